/* Banners: text in large letters. This file breaks the text into lines, and draws it into a bitmap
 * with one pixel for each pixel of the font. */
#include "picture/banner.h"

#include "base/maths.h"
#include "picture/font.h"

#include <string.h>

/* In pixels. */
enum { LETTER_GAP = 1, LINE_GAP = 1, MAX_PIXELS = 1 << 22 };

enum { MAX_LARGE_BYTES = 1024 };

const Rgb banner_colors[BANNER_COLOR_COUNT] = {
    {255, 215, 95}, {255, 135, 0}, {255, 95, 135}, {215, 95, 255}, {95, 175, 255},
};

static const Pixel white = {{UINT8_MAX, UINT8_MAX, UINT8_MAX}, UINT8_MAX};

bool banner_read(Banner *banner, const Text *text, bool is_message)
{
    *banner = (Banner){.is_plain = true, .is_message = is_message};
    buffer_add_string(&banner->words, "");
    if (!text_words(text, &banner->words, &banner->cells))
        return false;
    banner->is_large = banner->words.length > 0 && banner->words.length <= MAX_LARGE_BYTES &&
                       banner_can_write(banner->words.bytes);
    for (const char *at = banner->words.bytes; *at; at++)
        banner->is_plain &= banner_cell(banner, at).foreground == INK_DEFAULT &&
                            banner_cell(banner, at).background == INK_DEFAULT;
    banner->is_tinted = banner->is_plain && !is_message;
    return true;
}

void banner_free(Banner *banner)
{
    buffer_free(&banner->words);
    buffer_free(&banner->cells);
}

TextCell banner_cell(const Banner *banner, const char *at)
{
    TextCell cell;

    memcpy(&cell, &banner->cells.bytes[(size_t)(at - banner->words.bytes) * sizeof cell],
           sizeof cell);
    return cell;
}

/* Returns the colour of a letter. Large letters have no background, so if the text has a background
 * colour, the letter uses that colour. Otherwise black on yellow would be invisible. */
static Pixel pixel_of(const Banner *banner, const char *at)
{
    if (!banner)
        return white;

    TextCell cell = banner_cell(banner, at);

    if (cell.background != INK_DEFAULT)
        cell.glyph = ' ';
    return (Pixel){text_cell_color(&cell), UINT8_MAX};
}

static bool may_break_after(char character, BannerBreaks breaks)
{
    return breaks == BREAK_ANYWHERE && strchr("-._/@", character);
}

/* For a `small` style, only the letter's width is set. */
static LargeLetter next_letter(const char **text, const BannerStyle *style)
{
    if (style->small)
        return (LargeLetter){.width = glyph_width(glyph_next(text))};
    return font_next_letter(text);
}

BannerLine banner_line(const char *start, const BannerStyle *style)
{
    BannerLine line = {start, start, start, 0, LETTER_CAPITALS, LETTER_BASELINE};
    BannerLine broken = line; /* the line as it would be if broken at the last break point */

    while (*line.end && *line.end != '\n') {
        const char *after = line.end;
        const LargeLetter letter = next_letter(&after, style);
        const char *newline = memchr(line.end, '\n', (size_t)(after - line.end));
        const size_t gap = line.width > 0 && !style->small ? LETTER_GAP : 0;
        const size_t width = line.width + gap + letter.width;

        if (*line.end == ' ' && style->breaks != BREAK_NOWHERE) {
            broken = line;
            broken.next = after;
        }
        if (width > style->width && broken.width > 0)
            return broken;
        if (width > style->width && line.width > 0 && style->breaks == BREAK_ANYWHERE)
            return line;
        line.width = width;
        line.top = smaller(line.top, letter.top);
        line.bottom = larger(line.bottom, letter.bottom);
        line.end = line.next = newline ? newline : after; /* glyph_next skips newlines */
        if (may_break_after(after[-1], style->breaks))
            broken = line;
    }
    line.next += *line.end == '\n';
    return line;
}

static void write_line(Bitmap *bitmap, const Banner *banner, const BannerLine *line, size_t left,
                       size_t top)
{
    for (const char *at = line->start; at < line->end;) {
        const Pixel pixel = pixel_of(banner, at);
        const LargeLetter letter = font_next_letter(&at);

        for (size_t y = line->top; y < line->bottom; y++)
            for (size_t x = 0; x < letter.width; x++)
                if (letter.rows[y] >> x & 1)
                    *bitmap_at(bitmap, left + x, top + y - line->top) = pixel;
        left += letter.width + LETTER_GAP;
    }
}

void banner_write_line(const BannerLine *line, Bitmap *bitmap)
{
    write_line(bitmap, NULL, line, 0, 0);
}

/* Returns the distance to the next line. It always includes room for descenders, so that lines are
 * evenly spaced. */
static size_t pitch_of(const BannerLine *line)
{
    return larger(line->bottom, LETTER_DESCENDERS) - line->top + LINE_GAP;
}

/* `banner` supplies the colours. If it is NULL, the letters are white. */
static bool write_lines(const char *text, const Banner *banner, const BannerStyle *style,
                        Bitmap *bitmap)
{
    size_t width = 1, height = FONT_ASCENT, top = 0;
    BannerLine line;

    for (const char *at = text; *at; at = line.next, top += pitch_of(&line)) {
        line = banner_line(at, style);
        width = larger(width, line.width);
        height = top + line.bottom - line.top;
    }
    *bitmap = (Bitmap){0};
    if (width > MAX_PIXELS / height || !bitmap_create(bitmap, width, height))
        return false;
    top = 0;
    for (const char *at = text; *at; at = line.next, top += pitch_of(&line)) {
        line = banner_line(at, style);
        write_line(bitmap, banner, &line, style->centred ? (width - line.width) / 2 : 0, top);
    }
    return true;
}

static bool row_is_clear(const Bitmap *bitmap, size_t y)
{
    return bitmap_is_clear(&(Bitmap){bitmap->width, 1, bitmap_at(bitmap, 0, y)});
}

static void drop_clear_rows(Bitmap *bitmap)
{
    size_t top = 0;

    while (bitmap->height > 1 && row_is_clear(bitmap, bitmap->height - 1))
        bitmap->height--;
    while (top + 1 < bitmap->height && row_is_clear(bitmap, top))
        top++;
    bitmap->height -= top;
    memmove(bitmap->pixels, bitmap_at(bitmap, 0, top),
            bitmap->width * bitmap->height * sizeof(Pixel));
}

bool banner_can_write(const char *text)
{
    while (*text)
        if (*text == '\n')
            text++;
        else if (font_next_letter(&text).is_missing)
            return false;
    return true;
}

bool banner_write(const char *text, Bitmap *bitmap)
{
    return write_lines(text, NULL, &(BannerStyle){SIZE_MAX, BREAK_NOWHERE, .centred = true},
                       bitmap);
}

bool banner_set(const Banner *banner, const BannerStyle *style, Bitmap *bitmap)
{
    if (!write_lines(banner->words.bytes, banner, style, bitmap))
        return false;
    if (!banner->is_message)
        drop_clear_rows(bitmap);
    return true;
}

Rgb banner_color_at(const Rgb *colors, size_t count, float share)
{
    const float place = share * (float)(count - 1);
    const size_t stop = (size_t)place;

    return color_mix(colors[stop], colors[smaller(stop + 1, count - 1)], place - floorf(place));
}

void banner_tint(const Bitmap *bitmap, const Rgb *colors, size_t count)
{
    for (size_t x = 0; x < bitmap->width; x++) {
        const Rgb color =
            banner_color_at(colors, count, (float)x / (float)larger(1, bitmap->width - 1));

        for (size_t y = 0; y < bitmap->height; y++)
            bitmap_at(bitmap, x, y)->color = color;
    }
}
