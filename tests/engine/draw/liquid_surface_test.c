/* A liquid is drawn as one body, whatever the glyphs, and goes on through a live change. */
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <string.h>

enum { COLS = 60, ROWS = 20 };

/* 1083 drops, each of 0.001386, stand 0.5 deep in a tank 3 wide: the last five rows. */
enum { SURFACE_ROW = 15 };

#define FORCES "[force liquid]\n type = liquid\n reach = 0.08\n [force gravity]\n"
#define WATER "[emitter water]\n walls = bounce\n"
#define TANK WATER "burst = 1083\n at = 0, -0.75\n area = 3, 0.5\n"
#define DAM WATER "burst = 1083\n at = -1, -0.25\n area = 1, 1.5\n"
#define STILL FORCES "[scene]\n prewarm = 3\n"

static Player *player;

static void put_away(void)
{
    player_close(player);
}

static void open_exact(const char *text)
{
    View view = fixture_view(COLS, ROWS);

    view.depth = DEPTH_TRUE;
    player = fixture_open(&view, "%s", text);
}

static Rgb color_at(const Grid *grid, size_t col, size_t row)
{
    return ink_rgb(grid_at(grid, col, row)->background, (Rgb){0});
}

static void assert_filled_to_the_surface(const Grid *grid)
{
    for (size_t row = 0; row < ROWS; row++)
        for (size_t col = 0; col < COLS && row != SURFACE_ROW - 1; col++)
            if (perceived_is_lit(grid_at(grid, col, row)) != (row >= SURFACE_ROW))
                ck_abort_msg("column %zu of row %zu is wrong", col, row);
}

static const GlyphSet sets[] = {GLYPHS_ASCII,    GLYPHS_BLOCKS,  GLYPHS_BRAILLE,
                                GLYPHS_SEXTANTS, GLYPHS_OCTANTS, GLYPHS_MIXED};

START_TEST(a_still_tank_is_filled_without_a_gap_up_to_its_level)
{
    View view = fixture_view(COLS, ROWS);

    view.glyphs = sets[_i / 2];
    view.depth = _i % 2 ? DEPTH_MONO : DEPTH_256;
    player = fixture_open(&view, TANK STILL);
    assert_filled_to_the_surface(fixture_frame(player, 0));
}

START_TEST(water_is_blue_and_darker_the_deeper)
{
    open_exact(TANK STILL);

    const Grid *grid = fixture_frame(player, 0);

    for (size_t row = SURFACE_ROW + 1; row < ROWS - 1; row++) {
        const Rgb color = color_at(grid, COLS / 2, row);

        ck_assert(color.b > color.g && color.g > color.r);
        ck_assert_int_lt(color_at(grid, COLS / 2, row + 1).g, color.g);
    }
}

START_TEST(surface_gives_the_colours_down_to_the_depth_of_surface_at)
{
    open_exact(TANK "surface = red, red at 95%, lime\n surface_at = 0.25\n" STILL);

    const Grid *grid = fixture_frame(player, 0);

    ck_assert_uint_eq(ink_exact(color_at(grid, COLS / 2, SURFACE_ROW + 1)),
                      ink_exact((Rgb){255, 0, 0}));
    ck_assert_uint_eq(ink_exact(color_at(grid, COLS / 2, SURFACE_ROW + 3)),
                      ink_exact((Rgb){0, 255, 0}));
}

START_TEST(two_emitters_of_one_liquid_are_one_body_in_their_own_colours)
{
    open_exact(WATER "burst = 433\n at = 0, -0.6\n area = 3, 0.2\n color = red\n"
                     "[emitter deep]\n walls = bounce\n burst = 650\n at = 0, -0.85\n"
                     "area = 3, 0.3\n color = lime\n mass = 3\n" STILL);

    const Grid *grid = fixture_frame(player, 0);
    const Rgb bottom = color_at(grid, COLS / 2, ROWS - 1);

    ck_assert_int_gt(color_at(grid, COLS / 2, SURFACE_ROW + 1).r, 150);
    ck_assert_int_eq(bottom.r, 0);

    /* By default the greys fall from 205 at a depth of 0.15 to 115 at 1. */
    ck_assert_double_eq_tol(bottom.g, 205 - 90 * (0.45 - 0.15) / 0.85, 7);
}

static size_t red_cells(const Grid *grid)
{
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        count += color_at(grid, i % COLS, i / COLS).r > 130;
    return count;
}

START_TEST(foam_shows_in_its_colour_while_a_dam_breaks)
{
    size_t most = 0;

    open_exact(DAM "foam = red\n" FORCES);
    for (int frame = 0; frame < 8; frame++)
        most = larger(most, red_cells(fixture_frame(player, 0.5)));
    ck_assert_uint_gt(most, 10);
    player_advance(player, 15);
    ck_assert_uint_eq(red_cells(fixture_frame(player, 0)), 0);
}

static const char *const changes[] = {
    "liquid.viscosity = 0.5", "liquid.pressure = 2", "liquid.tension = 0.15",
    "liquid.reach = 0.081",   "water.max = 2000",    "water.color = gold",
};

START_TEST(a_live_change_leaves_a_still_tank_level)
{
    Error error;

    open_exact(TANK STILL);
    fixture_frame(player, 0);
    ck_assert(player_reload(player, scene_with(player_scene(player), changes[_i], &error), &error));
    for (int frame = 0; frame < 4; frame++)
        assert_filled_to_the_surface(fixture_frame(player, 0.2));
}

static bool interrupt_at_once(void *asked)
{
    return ++*(size_t *)asked;
}

START_TEST(one_step_of_a_heavy_liquid_can_be_broken_off)
{
    size_t asked = 0;

    open_exact(WATER "burst = 100000\n" FORCES);
    player_advance(player, 0);
    player_set_interrupt(player, interrupt_at_once, &asked);
    player_advance(player, 1.0 / 60);
    ck_assert_uint_eq(asked, 1);
    ck_assert_uint_eq(player_particle_count(player), 100000);
}

START_TEST(a_liquid_does_not_merge_with_a_metaball)
{
    const Error error = scene_refused("[emitter a]\n shape = metaball\n surface = red\n"
                                      "[emitter b]\n shape = liquid\n merge = a\n");

    ck_assert_ptr_nonnull(strstr(error.message, "give 'a' shape = liquid"));
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_loop_test(tests, a_still_tank_is_filled_without_a_gap_up_to_its_level, 0,
                        2 * COUNT_OF(sets));
    tcase_add_test(tests, water_is_blue_and_darker_the_deeper);
    tcase_add_test(tests, surface_gives_the_colours_down_to_the_depth_of_surface_at);
    tcase_add_test(tests, two_emitters_of_one_liquid_are_one_body_in_their_own_colours);
    tcase_add_test(tests, foam_shows_in_its_colour_while_a_dam_breaks);
    tcase_add_loop_test(tests, a_live_change_leaves_a_still_tank_level, 0, COUNT_OF(changes));
    tcase_add_test(tests, one_step_of_a_heavy_liquid_can_be_broken_off);
    tcase_add_test(tests, a_liquid_does_not_merge_with_a_metaball);
}
