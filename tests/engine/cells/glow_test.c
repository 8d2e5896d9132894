/* The light that dense sparks cast. */
#include "support/player_fixture.h"
#include "support/suite.h"

enum { COLS = 80, ROWS = 24, MIDDLE = COLS / 2, BESIDE = 47 };

/* It fills columns 34 to 45 of rows 9 to 14. */
#define CLUSTER "[emitter a]\n burst = 3000\n blend = alpha\n area = 0.5, 0.5\n"

static Player *player;
static View view;

static void set_up(void)
{
    view = fixture_view(COLS, ROWS);
}

static void put_away(void)
{
    player_close(player);
}

static const Grid *frame_of(const char *glow, const char *emitter, const char *color)
{
    player_close(player);
    player = fixture_open(&view, "[scene]\n %s\n%s color = %s\n", glow, emitter, color);
    return fixture_frame(player, 0);
}

static const struct {
    const char *color;
    int strongest, weakest;
} hues[] = {{"#ffd060", RED, BLUE},
            {"#60ff90", GREEN, RED},
            {"#60d0ff", BLUE, RED},
            {"#ff80ff", RED, GREEN}};

static const Rgb themes[] = {{0, 0, 0}, {0x23, 0x26, 0x27}, {0x28, 0x2a, 0x36}};

static Rgb background_at(const Grid *grid, size_t col)
{
    return ink_rgb(grid_at(grid, col, ROWS / 2)->background, view.own_background);
}

START_TEST(dense_sparks_light_the_cells_behind_and_around_them)
{
    for (view.depth = DEPTH_256; view.depth <= DEPTH_TRUE; view.depth++) {
        for (view.glyphs = GLYPHS_BLOCKS; view.glyphs < GLYPH_SET_COUNT; view.glyphs++) {
            const Grid *grid = frame_of("glow = 1", CLUSTER, hues[_i].color);

            ck_assert_uint_ne(grid_at(grid, MIDDLE, ROWS / 2)->background, INK_DEFAULT);
            ck_assert(perceived_is_lit(grid_at(grid, BESIDE, ROWS / 2)));
            ck_assert(!perceived_is_lit(grid_at(grid, 60, ROWS / 2)));
        }
    }
}

START_TEST(in_exact_colours_the_light_has_the_hue_of_the_sparks)
{
    view.depth = DEPTH_TRUE;

    const Rgba light =
        perceived_color(grid_at(frame_of("glow = 1", CLUSTER, hues[_i].color), BESIDE, ROWS / 2));

    ck_assert_float_eq(light[hues[_i].strongest], rgba_brightness(light));
    ck_assert_float_gt(rgba_brightness(light), 3 * light[hues[_i].weakest]);
}

/* Inks 232 to 255 are the greys. */
START_TEST(in_256_colours_the_light_is_grey_and_never_darker_than_the_theme)
{
    for (size_t i = 0; i < COUNT_OF(themes); i++) {
        view.own_background = themes[i];

        const Grid *grid = frame_of("glow = 1", CLUSTER, hues[_i].color);

        ck_assert(perceived_is_lit(grid_at(grid, BESIDE, ROWS / 2)));
        for (const Cell *cell = grid->cells; cell < grid->cells + COLS * ROWS; cell++) {
            ck_assert(cell->glyph == ' ' || cell->glyph >= U'⠀');
            if (cell->background != INK_DEFAULT) {
                ck_assert_uint_ge(ink_index(cell->background), 232);
                ck_assert_int_gt(ink_rgb(cell->background, themes[i]).g, themes[i].g);
            }
        }
    }
}

START_TEST(faint_grey_light_makes_no_hole_in_a_deep_colour)
{
    view.own_background = (Rgb){0, 0, 120};
    ck_assert(!perceived_is_lit(grid_at(frame_of("glow = 1", CLUSTER, "gold"), BESIDE, ROWS / 2)));
}

START_TEST(a_glow_falls_off_with_distance)
{
    view.depth = _i ? DEPTH_TRUE : DEPTH_256;

    const Grid *grid = frame_of("glow = 1", CLUSTER, "gold");

    for (size_t col = BESIDE; col < BESIDE + 3; col++)
        ck_assert_int_gt(background_at(grid, col).r, background_at(grid, col + 2).r);
}

START_TEST(there_is_none_unless_a_scene_asks)
{
    ck_assert_uint_eq(perceived_lit_cells(frame_of("", CLUSTER, "red")), 12 * 6);
}

START_TEST(a_lone_spark_stays_one_cell)
{
    ck_assert_uint_eq(perceived_lit_cells(frame_of("glow = 1", "[emitter a]\n burst = 1\n", "red")),
                      1);
}

START_TEST(there_is_none_in_ascii_in_few_colours_or_on_a_light_background)
{
    view.glyphs = _i == 0 ? GLYPHS_ASCII : GLYPHS_AUTO;
    view.depth = _i == 1 ? DEPTH_16 : DEPTH_256;
    view.own_background = _i == 2 ? (Rgb){255, 255, 255} : (Rgb){0};
    ck_assert_uint_eq(perceived_lit_cells(frame_of("glow = 1", CLUSTER, "red")), 12 * 6);
}

START_TEST(a_glow_takes_the_palettes_colour_and_fades_with_the_scene)
{
    view.depth = DEPTH_TRUE;
    view.palette = (Palette){1, .colors = {{0, 0, 255}}};

    const Rgba light =
        perceived_color(grid_at(frame_of("glow = 1", CLUSTER, "red"), BESIDE, ROWS / 2));

    ck_assert(light[BLUE] > 0 && light[RED] == 0);
    player_set_brightness(player, 0);
    ck_assert_uint_eq(perceived_lit_cells(player_cells(player)), 0);
}

START_TEST(the_halves_of_a_wide_character_are_lit_alike)
{
    const Grid *grid = frame_of(
        "glow = 1", CLUSTER "[emitter b]\n burst = 40\n area = 1, 1\n glyph = 火\n", "white");
    size_t lit = 0;

    for (const Cell *cell = grid->cells + 1; cell < grid->cells + COLS * ROWS; cell++)
        if (cell->glyph == GLYPH_NONE) {
            ck_assert_uint_eq(cell[-1].glyph, U'火');
            ck_assert_uint_eq(cell[-1].background, cell->background);
            lit += cell->background != INK_DEFAULT;
        }
    ck_assert_uint_gt(lit, 0);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, put_away);
    tcase_add_loop_test(tests, dense_sparks_light_the_cells_behind_and_around_them, 0,
                        COUNT_OF(hues));
    tcase_add_loop_test(tests, in_exact_colours_the_light_has_the_hue_of_the_sparks, 0,
                        COUNT_OF(hues));
    tcase_add_loop_test(tests, in_256_colours_the_light_is_grey_and_never_darker_than_the_theme, 0,
                        COUNT_OF(hues));
    tcase_add_test(tests, faint_grey_light_makes_no_hole_in_a_deep_colour);
    tcase_add_loop_test(tests, a_glow_falls_off_with_distance, 0, 2);
    tcase_add_test(tests, there_is_none_unless_a_scene_asks);
    tcase_add_test(tests, a_lone_spark_stays_one_cell);
    tcase_add_loop_test(tests, there_is_none_in_ascii_in_few_colours_or_on_a_light_background, 0,
                        3);
    tcase_add_test(tests, a_glow_takes_the_palettes_colour_and_fades_with_the_scene);
    tcase_add_test(tests, the_halves_of_a_wide_character_are_lit_alike);
}
