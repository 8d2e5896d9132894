/* Which of 256 inks stand for a colour, judged in Oklab. */
#include "cells/quantizer.h"
#include "cells/shade_search.h"
#include "support/oklab.h"
#include "support/player_fixture.h"
#include "support/suite.h"

#include <stdlib.h>

static const Rgb backdrops[] = {{0, 0, 0}, {0x23, 0x26, 0x27}, {0x28, 0x2a, 0x36}};

/* Less chroma than this is a grey, or nearly. */
static const float tinted = 0.04F;

static View view;
static Quantizer *quantizer;
static Player *player;

/* Each backdrop with even shades, then with stippled ones. */
static void look_at(size_t screen)
{
    view = fixture_view(80, 24);
    view.own_background = backdrops[screen % COUNT_OF(backdrops)];
    view.stipples_shades = screen >= COUNT_OF(backdrops);
    free(quantizer);
    quantizer = quantizer_create(&view);
}

static void put_away(void)
{
    free(quantizer);
    player_close(player);
    quantizer = NULL;
    player = NULL;
}

static Oklab seen(Rgba color)
{
    return oklab_of(rgba_to_rgb(color));
}

static bool has_turned(Oklab wanted, Oklab shown)
{
    return at_most(oklab_chroma(wanted), oklab_chroma(shown)) > tinted &&
           oklab_degrees_apart(wanted, shown) > 35;
}

START_TEST(a_colour_keeps_its_hue_or_goes_grey)
{
    look_at((size_t)_i);
    for (int i = 0; i < 11 * 11 * 11; i++) {
        const int r = i % 11, g = i / 11 % 11, b = i / 121;
        const Rgba color = (Rgba){(float)r, (float)g, (float)b} * (3.0F / 31);
        const Oklab wanted = oklab_of(ink_rgb(quantizer_exact(quantizer, color), (Rgb){0}));
        const ShadeMix *mix = quantizer_mix(quantizer, color);

        if (has_turned(wanted, seen(quantizer_mixture(quantizer, mix))) ||
            has_turned(wanted, seen(quantizer->colors[mix->solid])))
            ck_abort_msg("%d, %d, %d gets %d on %d, or %d", r, g, b, mix->front, mix->back,
                         mix->solid);
    }
}

/* Gold, amber, pale water, teal and violet. */
static const Rgb lights[] = {
    {255, 208, 96}, {255, 170, 0}, {160, 220, 255}, {0, 220, 200}, {150, 80, 255}};

START_TEST(a_fading_spark_keeps_its_hue_and_never_goes_grey)
{
    look_at((size_t)_i);
    for (size_t i = 0; i < COUNT_OF(lights); i++)
        for (int level = 3; level <= 20; level++) {
            const ColorIndex ink =
                quantizer_spark(quantizer, rgba_opaque(lights[i]) * (float)level / 20);
            const Oklab shown = seen(quantizer->colors[ink]);

            ck_assert_msg(oklab_chroma(shown) > 0.03F &&
                              oklab_degrees_apart(oklab_of(lights[i]), shown) < 40,
                          "light %zu at %d/20 gets %d", i, level, ink);
        }
}

/* Each such return is a blink, and a cell sent twice for nothing. */
START_TEST(a_fading_spark_never_returns_to_an_ink_that_it_has_left)
{
    const Rgba green = rgba_opaque((Rgb){0, 255, 42});
    bool has_left[INDEX_COUNT] = {false};

    look_at((size_t)_i);

    ColorIndex last = quantizer_spark(quantizer, green);

    for (int level = 255; level > 0; level--) {
        const ColorIndex ink = quantizer_spark(quantizer, green * (float)level / 255);

        ck_assert_msg(!has_left[ink], "%d comes back at %d/255", ink, level);
        has_left[last] = ink != last;
        last = ink;
    }
}

static bool is_red(Rgba ink)
{
    return ink[RED] > 0 && ink[GREEN] == 0;
}

START_TEST(gold_light_never_gets_a_red_ink)
{
    look_at((size_t)_i);
    for (int level = 1; level <= 50; level++) {
        const Rgba gold = rgba_opaque(lights[0]) * (float)level / 50;
        const ShadeMix *mix = quantizer_mix(quantizer, quantizer_over_backdrop(quantizer, gold));

        ck_assert_msg(!is_red(quantizer->colors[mix->solid]) &&
                          !is_red(quantizer->colors[mix->back]) &&
                          !is_red(quantizer->colors[mix->front]),
                      "at %d/50 it gets %d on %d, or %d", level, mix->front, mix->back, mix->solid);
    }
}

START_TEST(dim_yellow_never_gets_a_green_ink)
{
    look_at((size_t)_i);
    for (int level = 1; level <= 50; level++) {
        const Rgba yellow = rgba_opaque((Rgb){255, 255, 0}) * (float)level / 50;
        const ColorIndex ink = quantizer_mix(quantizer, yellow)->solid;
        const Rgba shown = quantizer->colors[ink];

        ck_assert_msg(ink == INDEX_BACKGROUND || shown[GREEN] <= shown[RED], "at %d/50 it gets %d",
                      level, ink);
    }
}

#define BALL "[emitter a]\n burst = 1\n shape = puff\n radius = 0.5\n color = #ff2060\n speed = 0\n"

/* The sum over all shades of the distance between their two inks. */
static float grain_of(const Grid *grid)
{
    float sum = 0;

    for (const Cell *cell = grid->cells; cell < grid->cells + grid->cols * grid->rows; cell++)
        if (cell->glyph >= U'░' && cell->glyph <= U'▓')
            sum += oklab_distance(oklab_of(ink_rgb(cell->foreground, grid->backdrop)),
                                  oklab_of(ink_rgb(cell->background, grid->backdrop)));
    return sum;
}

static float grain_when_stippled_over_even(ColorDepth depth)
{
    look_at(0);
    view.depth = depth;
    player = fixture_open(&view, BALL);

    const float even = grain_of(fixture_frame(player, 0));

    view.stipples_shades = true;
    ck_assert(player_set_view(player, &view, &(Error){0}));
    return grain_of(fixture_frame(player, 0)) / even;
}

START_TEST(where_shades_are_stippled_a_soft_ball_has_under_half_the_grain)
{
    ck_assert_float_lt(grain_when_stippled_over_even(DEPTH_256), 0.5F);
}

START_TEST(sixteen_colours_keep_their_shades_even_if_stippled)
{
    ck_assert_float_eq(grain_when_stippled_over_even(DEPTH_16), 1);
}

START_TEST(a_dim_wash_is_not_lost_where_shades_are_stippled)
{
    static const Rgb washes[] = {{48, 0, 0}, {0, 48, 48}, {0, 0, 48}, {48, 0, 48}, {20, 20, 20}};

    look_at(COUNT_OF(backdrops));
    for (size_t i = 0; i < COUNT_OF(washes); i++) {
        const ShadeMix *mix = quantizer_mix(quantizer, rgba_opaque(washes[i]));

        ck_assert_float_lt(
            oklab_distance(oklab_of(washes[i]), seen(quantizer_mixture(quantizer, mix))), 0.04F);
    }
}

static float mismatch_of(const Wanted *wanted, Rgba shown)
{
    Swatches one = {.count = 1};
    float costs[MOST_SWATCHES];

    swatches_put(&one, 0, swatch_of(shown));
    mismatch_costs(wanted, &one, costs);
    return costs[0];
}

/* Infinite for one that may not be used. */
static float cost_of_shade(const Wanted *wanted, ShadeMix mix)
{
    const Rgba contrast = quantizer->colors[mix.front] - quantizer->colors[mix.back];
    const Rgba mixture = quantizer_mixture(quantizer, &mix);

    if (quantizer_is_too_dark(quantizer, mixture) ||
        (mix.back != INDEX_BACKGROUND && swatch_lightness(swatch_of(contrast)) <= 0))
        return INFINITY;
    return shade_grain_cost(quantizer, mix.back) * rgba_squared(contrast) / 3 +
           mismatch_of(wanted, mixture);
}

static float least_cost_of_all_shades(const Wanted *wanted, const Candidates *inks)
{
    float least = INFINITY;

    for (size_t back = 0; back < inks->colors.count; back++)
        for (size_t front = 1; front < inks->colors.count; front++)
            for (Shade shade = SHADE_LIGHT; shade < SHADE_FULL; shade++)
                least = at_most(least, cost_of_shade(wanted, (ShadeMix){inks->indices[front],
                                                                        inks->indices[back],
                                                                        .shade = (uint8_t)shade}));
    return least;
}

START_TEST(the_search_finds_as_good_a_shade_as_trying_them_all)
{
    Candidates inks = {.colors.count = 40};

    look_at((size_t)_i);
    for (size_t i = 0; i < inks.colors.count; i++) {
        inks.indices[i] = i == 0 ? INDEX_BACKGROUND : (ColorIndex)(17 + i * 37 % 239);
        swatches_put(&inks.colors, i, swatch_of(quantizer->colors[inks.indices[i]]));
    }
    for (int i = 0; i < 4 * 4 * 4; i++) {
        const int r = i % 4, g = i / 4 % 4, b = i / 16;
        const Wanted wanted = mismatch_wanted((Rgba){(float)r, (float)g, (float)b} * 0.3F, true);
        const ShadeMix found = shade_search(quantizer, &wanted, &inks, INDEX_BACKGROUND, INFINITY);

        ck_assert_float_eq(cost_of_shade(&wanted, found), least_cost_of_all_shades(&wanted, &inks));
    }
}

START_TEST(asking_for_the_solid_ink_first_changes_no_mix)
{
    look_at((size_t)_i);
    for (int i = 0; i < 6 * 6 * 6; i++) {
        const int r = i % 6, g = i / 6 % 6, b = i / 36;
        const Rgba color = (Rgba){(float)r, (float)g, (float)b} * 0.13F;
        const ShadeMix expected = quantizer_compute_mix(quantizer, quantizer_entry(color));

        ck_assert_uint_eq(quantizer_solid(quantizer, color), expected.solid);
        ck_assert_mem_eq(quantizer_mix(quantizer, color), &expected, sizeof expected);
        ck_assert_uint_eq(quantizer_solid(quantizer, color), expected.solid);
    }
}

void add_tests(TCase *tests)
{
    const int screens = 2 * COUNT_OF(backdrops);

    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_loop_test(tests, a_colour_keeps_its_hue_or_goes_grey, 0, screens);
    tcase_add_loop_test(tests, a_fading_spark_keeps_its_hue_and_never_goes_grey, 0,
                        COUNT_OF(backdrops));
    tcase_add_loop_test(tests, a_fading_spark_never_returns_to_an_ink_that_it_has_left, 0,
                        COUNT_OF(backdrops));
    tcase_add_loop_test(tests, gold_light_never_gets_a_red_ink, 0, screens);
    tcase_add_loop_test(tests, dim_yellow_never_gets_a_green_ink, 0, screens);
    tcase_add_loop_test(tests, the_search_finds_as_good_a_shade_as_trying_them_all, 0, screens);
    tcase_add_loop_test(tests, asking_for_the_solid_ink_first_changes_no_mix, 0, screens);
    tcase_add_test(tests, where_shades_are_stippled_a_soft_ball_has_under_half_the_grain);
    tcase_add_test(tests, sixteen_colours_keep_their_shades_even_if_stippled);
    tcase_add_test(tests, a_dim_wash_is_not_lost_where_shades_are_stippled);
}
