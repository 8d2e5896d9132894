/* Steps one number or colour of a value up or down. */
#include "editor/nudge.h"

#include "editor/formula_text.h"
#include "scenefile/lexer.h"

#include <stdio.h>
#include <string.h>

static const double smallest_step = 1e-5;
static const double epsilon = 1e-6; /* the rounding tolerance, as a fraction of a step */

static const double hue_step = 1.0 / 24; /* as a fraction of the colour wheel */
static const double lightness_step = 0.06;
static const double least_saturation = 0.05; /* a colour with less counts as grey */
static const double darkest_hued = 0.2, lightest_hued = 0.7;

/* Each from 0 to 1. */
typedef struct {
    double hue, saturation, lightness;
} Hsl;

/* Returns a round step of about a tenth of `size`, giving 1, 1.1 ... 2, 2.2 ... 4, 4.5 ... 10. */
static double step_for(double size)
{
    const double decade = pow(10, floor(log10(size)));

    if (size < 2 * decade)
        return decade / 10;
    return size < 4 * decade ? decade / 5 : decade / 2;
}

/* Returns the next round number above, or below if `direction` is -1. Opposite steps cancel out. */
static double step_from(const Setting *setting, double number, double direction)
{
    const double size = fabs(number + direction * epsilon * fabs(number));
    double step = setting->finest_step;

    if (!setting->steps_evenly && size > 0) {
        const bool is_whole = setting->finest_step >= 1;
        const bool is_tiny = !is_whole && fabs(number) < setting->finest_step * (1 - epsilon);

        step = fmax(step_for(size), is_tiny ? smallest_step : setting->finest_step);
    }
    return direction * step * (floor(direction * number / step + epsilon) + 1);
}

/* Writes the value with the setting's part replaced. Adds a space after each comma outside a
 * formula, because nudging `1.9,0` would otherwise give the ambiguous `2,0`. */
static void write_with(const Setting *setting, const char *part, Buffer *value)
{
    const char *old = setting->value;
    int depth = 0;

    for (size_t i = 0; old[i]; i++) {
        depth += (old[i] == '{') - (old[i] == '}');
        if (i == setting->start)
            buffer_add_string(value, part);
        if (i < setting->start || i >= setting->start + setting->length)
            buffer_add(value, old + i, 1);
        if (depth == 0 && old[i] == ',' && old[i + 1] != ' ')
            buffer_add_string(value, " ");
    }
}

void nudge_number(const Setting *setting, int steps, Buffer *value)
{
    const double direction = steps < 0 ? -1 : 1;
    char text[FORMULA_NUMBER_BYTES];
    double number = 0;

    if (setting->in_formula)
        number = formula_text_number(setting);
    else
        lexer_number(setting->value + setting->start, &number);
    for (; steps != 0 && number >= setting->least && number <= setting->most;
         steps -= (int)direction)
        number = step_from(setting, number, direction);
    number = fmax(setting->least, fmin(number, setting->most));
    write_with(setting,
               setting->in_formula ? formula_text_format(setting, number, text)
                                   : lexer_format_number(number, text),
               value);
}

static Hsl hsl_of(Rgb color)
{
    const double r = color.r / 255.0;
    const double g = color.g / 255.0;
    const double b = color.b / 255.0;
    const double most = fmax(r, fmax(g, b));
    const double chroma = most - fmin(r, fmin(g, b));
    const double lightness = most - chroma / 2;

    if (chroma == 0)
        return (Hsl){0, 0, lightness};

    const double sixths = most == r   ? (g - b) / chroma + 6
                          : most == g ? (b - r) / chroma + 2
                                      : (r - g) / chroma + 4;

    return (Hsl){sixths / 6, chroma / (1 - fabs(2 * lightness - 1)), lightness};
}

/* `peak` is the hue at which the channel is strongest. */
static unsigned channel_of(Hsl color, double peak)
{
    const double distance = fabs(remainder(color.hue - peak, 1));
    const double chroma = color.saturation * (1 - fabs(2 * color.lightness - 1));
    const double share = fmax(0, fmin(2 - 6 * distance, 1));

    return (unsigned)lround(255 * (color.lightness + chroma * (share - 0.5)));
}

static void write_color(const Setting *setting, Hsl color, Buffer *value)
{
    char text[NUMBER_BYTES];

    snprintf(text, sizeof text, "#%02x%02x%02x", channel_of(color, 0), channel_of(color, 1.0 / 3),
             channel_of(color, 2.0 / 3));
    write_with(setting, text, value);
}

void nudge_hue(const Setting *setting, int steps, Buffer *value)
{
    Hsl color = hsl_of(setting->color);

    if (color.saturation < least_saturation)
        color = (Hsl){0, 1, fmax(darkest_hued, fmin(color.lightness, lightest_hued))};
    else
        color.hue += steps * hue_step;
    write_color(setting, color, value);
}

void nudge_lightness(const Setting *setting, int steps, Buffer *value)
{
    Hsl color = hsl_of(setting->color);

    color.lightness = fmax(0, fmin(color.lightness + steps * lightness_step, 1));
    write_color(setting, color, value);
}
