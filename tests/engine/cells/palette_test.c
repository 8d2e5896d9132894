/* The named palettes, and the user's own. */
#include "base/maths.h"
#include "base/palette.h"
#include "support/suite.h"

#include <string.h>

typedef struct {
    double r, g, b;
} Weights;

/* The luminance of sRGB, and the shares of red, green and blue light in what the two kinds of
 * red-green dichromat see as yellow (Vienot, Brettel and Mollon, 1999). Both see blue as it is. */
static const Weights luminance = {0.2126, 0.7152, 0.0722};
static const Weights dichromat_yellows[] = {{0.112, 0.888, 0}, {0.293, 0.707, 0}};

static double light(uint8_t level)
{
    return pow(level / 255.0, 2.2);
}

/* 0 to 1, in steps that look about equal. */
static double lightness(Rgb color, Weights weights)
{
    return cbrt(weights.r * light(color.r) + weights.g * light(color.g) +
                weights.b * light(color.b));
}

START_TEST(a_named_palette_runs_from_dim_to_bright)
{
    Palette palette;
    Error error;

    ck_assert(palette_parse(named_palettes[_i].name, &palette, &error));
    ck_assert_double_lt(lightness(palette.colors[0], luminance), 0.45);
    ck_assert_double_gt(lightness(palette.colors[palette.count - 1], luminance), 0.9);
    for (size_t i = 1; i < palette.count && !palette.is_terminal; i++) /* or the theme decides */
        ck_assert_double_gt(lightness(palette.colors[i], luminance),
                            lightness(palette.colors[i - 1], luminance));
}
END_TEST

START_TEST(two_palettes_keep_clear_steps_for_colour_blind_eyes)
{
    int safe = 0;

    for (size_t i = 0; i < named_palette_count; i++) {
        const Palette *palette = &named_palettes[i].palette;

        if (!strstr(named_palettes[i].about, "colour-blind"))
            continue;
        safe++;
        for (size_t j = 1; j < palette->count; j++)
            ck_assert_double_gt(lightness(palette->colors[j], dichromat_yellows[_i]) -
                                    lightness(palette->colors[j - 1], dichromat_yellows[_i]),
                                0.08);
    }
    ck_assert_int_eq(safe, 2);
}
END_TEST

START_TEST(a_list_of_colours_is_a_palette)
{
    const Rgb expected[] = {{0, 0, 128}, {255, 136, 0}, {255, 255, 255}};
    Palette palette;
    Error error;

    ck_assert(palette_parse("navy, #f80 ,WHITE", &palette, &error));
    ck_assert_uint_eq(palette.count, COUNT_OF(expected));
    ck_assert_mem_eq(palette.colors, expected, sizeof expected);
}
END_TEST

static const struct {
    const char *text, *fix;
} mistakes[] = {
    {"embre", "did you mean 'ember'?"},
    {"zzzzz", "one of ember, ice"},
    {"red,,blue", "a colour is missing"},
    {"red,bleu", "did you mean 'blue'?"},
    {"red,red,red,red,red,red,red,red,red,red,red,red,red,red,red,red,red", "at most 16"},
};

START_TEST(a_wrong_palette_gets_its_mend)
{
    Palette palette;
    Error error;

    ck_assert(!palette_parse(mistakes[_i].text, &palette, &error));
    ck_assert_msg(strstr(error.message, mistakes[_i].fix), "%s", error.message);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_named_palette_runs_from_dim_to_bright, 0,
                        (int)named_palette_count);
    tcase_add_loop_test(tests, two_palettes_keep_clear_steps_for_colour_blind_eyes, 0,
                        COUNT_OF(dichromat_yellows));
    tcase_add_test(tests, a_list_of_colours_is_a_palette);
    tcase_add_loop_test(tests, a_wrong_palette_gets_its_mend, 0, COUNT_OF(mistakes));
}
