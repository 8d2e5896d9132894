/* Palettes: gradients from dim to bright that can recolour any scene. */
#include "base/palette.h"

#include "base/maths.h"
#include "base/suggest.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define HEX(bits)                                     \
    {                                                 \
        (bits) >> 16, (bits) >> 8 & 0xff, (bits)&0xff \
    }
#define RAMP(a, b, c, d, e, f)                                                   \
    {                                                                            \
        .count = 6, .colors = { HEX(a), HEX(b), HEX(c), HEX(d), HEX(e), HEX(f) } \
    }

/* Settings for the ramp that is generated from a single colour: the number of stops, the brightness
 * of the first stop, how near to white the last stop is, and the green added to blue. */
enum { RAMP_STOPS = 8 };
static const float ramp_darkest = 0.37F;
static const float ramp_whitest = 0.88F;
static const float green_in_blue = 0.37F;

/* Every palette gets lighter at each step, and starts with a colour whose hue a 256-colour terminal
 * can show.
 *
 * `harbor` and `beacon` run from blue to yellow, which people with red-green colour blindness can
 * distinguish. The palettes from `catppuccin` on use only colours of the themes that they are named
 * after.
 *
 * `terminal` is blue, followed by bright blue, magenta, red, yellow and white. Neighbouring colours
 * differ in one channel, so a mix of two is never close to a third colour. */
const NamedPalette named_palettes[] = {
    {"ember", "Deep red through orange to white heat",
     RAMP(0x5f0000, 0xc01000, 0xff5a00, 0xffa510, 0xffe060, 0xfffbe0)},
    {"ice", "Midnight blue to frost",
     RAMP(0x00106f, 0x0040c8, 0x1088ff, 0x58c8ff, 0xb0ecff, 0xffffff)},
    {"aurora", "Violet, teal and green of a polar night",
     RAMP(0x3c0078, 0x3040c0, 0x0098b0, 0x00d890, 0x80ff88, 0xe8ffd0)},
    {"sunset", "Purple dusk, rose and gold",
     RAMP(0x40006a, 0x901880, 0xe03868, 0xff7c48, 0xffc060, 0xfff0b8)},
    {"ocean", "Deep water to surf",
     RAMP(0x00205f, 0x005890, 0x0090a8, 0x10c8c0, 0x88f0d8, 0xf0fff8)},
    {"neon", "Ultraviolet, hot pink and electric cyan",
     RAMP(0x300088, 0x8000e0, 0xff18c0, 0xc890ff, 0x40f0ff, 0xe8ffff)},
    {"forest", "Moss, leaf and sunlight",
     RAMP(0x004818, 0x087420, 0x40a420, 0x90cc28, 0xd8ec60, 0xffffc0)},
    {"sakura", "Plum to cherry blossom",
     RAMP(0x5f0038, 0xa81860, 0xe85090, 0xff90b8, 0xffc8dc, 0xfff4f8)},
    {"gold", "Bronze to champagne",
     RAMP(0x5f3000, 0x985800, 0xd08c08, 0xf8bc28, 0xffe078, 0xfffadc)},
    {"amethyst", "Indigo to lilac",
     RAMP(0x28006f, 0x5818b8, 0x8c48f0, 0xb888ff, 0xdcc0ff, 0xfaf4ff)},
    {"rainbow",
     "Every hue, from violet to yellow",
     {.count = 7,
      .colors = {HEX(0x5000a0), HEX(0x2038ff), HEX(0xe81880), HEX(0xff6810), HEX(0x20d040),
                 HEX(0x30f0f0), HEX(0xffff50)}}},
    {"phosphor", "The green of an old monitor",
     RAMP(0x004800, 0x007808, 0x00b018, 0x10e830, 0x78ff80, 0xdcffdc)},
    {"silver", "Greys alone", RAMP(0x383838, 0x606060, 0x888888, 0xb0b0b0, 0xd8d8d8, 0xffffff)},
    {"harbor", "Navy to lamplight yellow; safe for colour-blind eyes",
     RAMP(0x00186a, 0x1848a8, 0x5880c0, 0xb0a890, 0xecd050, 0xffffb0)},
    {"beacon", "Blue, amber and white; safe for colour-blind eyes",
     RAMP(0x100880, 0x0050e0, 0x2888ff, 0xffa020, 0xffd470, 0xffffff)},
    {"catppuccin", "Mauve, pink and peach",
     RAMP(0x45475a, 0x8839ef, 0xea76cb, 0xcba6f7, 0xfab387, 0xf9e2af)},
    {"dracula", "Slate, purple, pink and yellow",
     RAMP(0x44475a, 0x6272a4, 0xbd93f9, 0xff79c6, 0xffb86c, 0xf1fa8c)},
    {"gruvbox", "Brick red, orange and cream",
     RAMP(0x9d0006, 0xcc241d, 0xd65d0e, 0xfe8019, 0xfabd2f, 0xfbf1c7)},
    {"nord", "Polar night, frost and snow",
     RAMP(0x434c5e, 0x5e81ac, 0x81a1c1, 0x88c0d0, 0xd8dee9, 0xeceff4)},
    {"solarized", "Violet, blue, cyan and parchment",
     RAMP(0x073642, 0x6c71c4, 0x268bd2, 0x2aa198, 0xeee8d5, 0xfdf6e3)},
    {"tokyo-night", "Indigo, violet and sky blue",
     RAMP(0x394b70, 0x3d59a1, 0x9d7cd8, 0x7aa2f7, 0x7dcfff, 0xb4f9f8)},
    {"terminal",
     "The colours of the terminal's own theme",
     {6,
      {HEX(0x0000b8), HEX(0x6161ff), HEX(0xff61ff), HEX(0xff6161), HEX(0xffff61), HEX(0xffffff)},
      .is_terminal = true}},
};

const size_t named_palette_count = COUNT_OF(named_palettes);

/* Parses the first `length` bytes as a colour, ignoring surrounding spaces, and appends it. */
static bool add_color(Palette *palette, const char *text, size_t length, Error *error)
{
    const size_t blanks = strspn(text, " ");
    char word[64];

    while (length > blanks && text[length - 1] == ' ')
        length--;
    if (length == blanks)
        return error_set(error,
                         "a colour is missing from the list; write a list such as navy,#f80,white");
    if (palette->count == PALETTE_MAX_COLORS)
        return error_set(error, "too many colours; a palette has at most %d", PALETTE_MAX_COLORS);
    snprintf(word, sizeof word, "%.*s", (int)smaller(length - blanks, sizeof word), text + blanks);
    return color_parse(word, &palette->colors[palette->count++], error);
}

static bool parse_colors(const char *text, Palette *palette, Error *error)
{
    Palette parsed = {0};

    do {
        const size_t length = strcspn(text, ",");

        if (!add_color(&parsed, text, length, error))
            return false;
        text += length;
    } while (*text++);
    *palette = parsed;
    return true;
}

/* Reports a word that is neither a palette nor a colour. On entry, `error` holds the message from
 * color_parse. That message is kept if it suggests a colour and no palette's name is similar. */
static bool report_unknown_name(const char *text, Error *error)
{
    Suggestion suggestion = {.typed = text};

    for (size_t i = 0; i < named_palette_count; i++)
        suggest_consider(&suggestion, named_palettes[i].name);
    if (strcasecmp(text, "theme") == 0)
        suggestion.best = "terminal";
    if (suggestion.best)
        return error_set(error, "unknown palette '%s'; did you mean '%s'?", text, suggestion.best);
    if (strstr(error->message, "; did you mean"))
        return false;
    error_set(error,
              "unknown palette '%.40s'; use auto, a list of colours (such as navy,#f80,white), "
              "or one of",
              text);
    for (size_t i = 0; i < named_palette_count; i++)
        error_set(error, "%s%s %s", error->message, i ? "," : "", named_palettes[i].name);
    return false;
}

bool palette_parse(const char *text, Palette *palette, Error *error)
{
    for (size_t i = 0; i < named_palette_count; i++) {
        if (strcasecmp(text, named_palettes[i].name) == 0) {
            *palette = named_palettes[i].palette;
            return true;
        }
    }
    if (parse_colors(text, palette, error))
        return true;
    return strpbrk(text, ",#") ? false : report_unknown_name(text, error);
}

bool palette_equal(const Palette *a, const Palette *b)
{
    return a->count == b->count && a->is_terminal == b->is_terminal &&
           memcmp(a->colors, b->colors, a->count * sizeof(Rgb)) == 0;
}

static uint8_t channel(float share)
{
    return (uint8_t)(clamp(share, 0, 1) * UINT8_MAX + 0.5F);
}

/* Returns a darker version of `hue`, which is at full brightness. `own` is the brightness of the
 * user's colour. Below that brightness the saturation increases, because a pale colour would
 * otherwise fade to grey. */
static Rgb shade_of(Vec3 hue, float own, float brightness)
{
    const float purity = clamp(2.5F * (own - brightness), 0, 1);

    return (Rgb){channel(brightness * hue.x * lerp(1, hue.x * hue.x, purity)),
                 channel(brightness * hue.y * lerp(1, hue.y * hue.y, purity)),
                 channel(brightness * hue.z * lerp(1, hue.z * hue.z, purity))};
}

/* Mixes the hue with white. For a blue hue the green channel rises faster, because light blue would
 * otherwise look lilac. */
static Rgb tint_of(Vec3 hue, float white)
{
    const float slowly = white * lerp(white, 1, 0.35F);
    const float sooner = lerp(slowly, white, at_least(hue.z - hue.x, 0));

    return (Rgb){channel(lerp(hue.x, 1, slowly)), channel(lerp(hue.y, 1, sooner)),
                 channel(lerp(hue.z, 1, slowly))};
}

/* Scales the colour to full brightness; `most` is its largest channel. Pure blue is too dark to
 * read, so some green is added to it. */
static Vec3 hue_of(Rgb color, float most)
{
    if (most == 0)
        return (Vec3){1, 1, 1};

    const float blueness = at_least((float)(color.b - color.r) / most, 0);

    return (Vec3){(float)color.r / most,
                  at_least((float)color.g / most, green_in_blue * blueness * blueness),
                  (float)color.b / most};
}

/* `full` is the stop at which the hue has full brightness. It comes earlier for a dark hue, such as
 * blue, so that the middle of every ramp is readable on black. */
Palette palette_ramp(const Palette *palette)
{
    if (palette->count != 1)
        return *palette;

    const Rgb color = palette->colors[0];
    const float most = (float)larger(color.r, larger(color.g, color.b));
    const Vec3 hue = hue_of(color, most);
    const float lightness = 0.3F * hue.x + 0.59F * hue.y + 0.11F * hue.z;
    const size_t full = lightness < 0.35F && hue.z == 1 ? 2
                        : lightness < 0.55F             ? 3
                        : lightness < 0.65F             ? 4
                        : lightness < 0.95F             ? 5
                                                        : RAMP_STOPS - 1;
    Palette ramp = {.count = RAMP_STOPS};

    for (size_t i = 0; i <= full; i++)
        ramp.colors[i] =
            shade_of(hue, most / UINT8_MAX, lerp(ramp_darkest, 1, (float)i / (float)full));
    for (size_t i = full + 1; i < RAMP_STOPS; i++)
        ramp.colors[i] =
            tint_of(hue, ramp_whitest * (float)(i - full) / (float)(RAMP_STOPS - 1 - full));
    return ramp;
}

size_t palette_find(const Palette *palette)
{
    size_t i = 0;

    while (i < named_palette_count && !palette_equal(&named_palettes[i].palette, palette))
        i++;
    return i;
}
