/* Bars: their heights in eighths of a cell, their widths, and what other screens make of them. */
#include "support/player_fixture.h"
#include "support/suite.h"

enum { COLS = 20, ROWS = 10, MIDDLE = COLS / 2, FOOT = ROWS - 1 };

/* A row is 0.2 units high, and a column 0.1 wide. */
#define BAR "[emitter a]\n shape = bar\n burst = 1\n pinned = yes\n radius = 0.1\n"
#define RED_BAR BAR "color = #ff0000\n at = 0, {-1 + 0.025 * %d}\n"

static const Glyph tops[] = {' ', U'▁', U'▂', U'▃', U'▄', U'▅', U'▆', U'▇'};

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

static const Grid *red_bar(int eighths, const char *more)
{
    player_close(player);
    player = fixture_open(&view, RED_BAR "%s", eighths, more);
    return fixture_frame(player, 0.1);
}

static const Grid *frame_of(const char *text)
{
    player = fixture_open(&view, "%s", text);
    return fixture_frame(player, 0.1);
}

static bool is_solid(const Cell *cell)
{
    return cell->glyph == U'█' || (cell->glyph == ' ' && cell->background != INK_DEFAULT);
}

static const ColorDepth depths[] = {DEPTH_MONO, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_TRUE};
static const GlyphSet block_sets[] = {GLYPHS_BLOCKS, GLYPHS_MIXED, GLYPHS_SEXTANTS, GLYPHS_OCTANTS};

START_TEST(every_height_shows_to_an_eighth_of_a_cell)
{
    view.depth = depths[(size_t)_i % COUNT_OF(depths)];
    view.glyphs = block_sets[(size_t)_i / COUNT_OF(depths)];
    for (int eighths = 0; eighths < 24; eighths++) {
        const Grid *grid = red_bar(eighths, "");
        const size_t top = FOOT - (size_t)eighths / 8;

        for (size_t row = FOOT; row > top; row--)
            ck_assert(is_solid(grid_at(grid, MIDDLE, row)));
        ck_assert_uint_eq(grid_at(grid, MIDDLE, top)->glyph, tops[eighths % 8]);
        ck_assert_uint_eq(grid_at(grid, MIDDLE, top)->background, INK_DEFAULT);
        ck_assert_uint_eq(perceived_lit_cells(grid), 2 * (((size_t)eighths + 7) / 8));
    }
}

START_TEST(a_dim_bar_keeps_its_top)
{
    view.depth = depths[_i];

    const Grid *grid = frame_of(BAR "at = 0, -0.725\n color = #5f00af");

    ck_assert_uint_eq(grid_at(grid, MIDDLE, FOOT - 1)->glyph, U'▃');
}

START_TEST(the_console_has_halves)
{
    view.repertoire = REPERTOIRE_CONSOLE;
    view.depth = DEPTH_16;
    ck_assert_uint_eq(grid_at(red_bar(3, ""), MIDDLE, FOOT)->glyph, U'▄');
    ck_assert(is_solid(grid_at(red_bar(7, ""), MIDDLE, FOOT)));
}

START_TEST(in_ascii_the_top_grows_through_three_characters)
{
    view.repertoire = REPERTOIRE_ASCII;
    ck_assert_uint_eq(grid_at(red_bar(1, ""), MIDDLE, FOOT)->glyph, '_');
    ck_assert_uint_eq(grid_at(red_bar(4, ""), MIDDLE, FOOT)->glyph, '.');
    ck_assert_uint_eq(grid_at(red_bar(6, ""), MIDDLE, FOOT)->glyph, '=');
    ck_assert_uint_eq(perceived_lit_cells(red_bar(24, "")), 6);
}

START_TEST(a_bar_is_as_wide_wherever_it_stands)
{
    player = fixture_open(&view, BAR "at = %f, -0.8", 0.0125 * _i);
    ck_assert_uint_eq(perceived_lit_cells(fixture_frame(player, 0.1)), 2);
}

START_TEST(a_bar_stands_on_its_floor)
{
    const Grid *grid = red_bar(40, "floor_at = -0.6");

    ck_assert(is_solid(grid_at(grid, MIDDLE, FOOT - 2)));
    ck_assert_uint_eq(perceived_lit_cells(grid), 6);
    ck_assert_uint_eq(perceived_lit_cells(red_bar(8, "floor_at = 0")), 0);
}

START_TEST(what_is_past_the_screen_is_left_out)
{
    const Grid *grid = frame_of("[emitter a]\n shape = bar\n burst = 3\n pinned = yes\n"
                                "radius = 10\n floor_at = -100\n at = {90 * (i - 1)}, 100");

    ck_assert_uint_eq(perceived_lit_cells(grid), (size_t)COLS * ROWS);
}

START_TEST(only_the_highest_in_a_column_is_painted)
{
    view.depth = DEPTH_TRUE;

    const Grid *grid = frame_of("[emitter a]\n shape = bar\n burst = 5\n pinned = yes\n"
                                "color = #800000\n at = 0.05, {-0.725 - 0.1 * abs(i - 2)}");

    ck_assert_uint_eq(grid_at(grid, MIDDLE, FOOT)->background, ink_exact((Rgb){128, 0, 0}));
    ck_assert_uint_eq(grid_at(grid, MIDDLE, FOOT - 1)->glyph, U'▃');
}

START_TEST(colours_by_y_run_up_the_bar)
{
    view.depth = DEPTH_TRUE;

    const Grid *grid = frame_of(BAR "at = 0, 1\n color_by = y\n color = #ff0000, #0000ff");
    const Rgb foot = ink_rgb(grid_at(grid, MIDDLE, FOOT)->background, (Rgb){0});
    const Rgb head = ink_rgb(grid_at(grid, MIDDLE, 0)->background, (Rgb){0});

    ck_assert(foot.r > 200 && foot.b < 100 && head.b > 200 && head.r < 100);
}

START_TEST(the_top_stands_on_what_is_behind_it)
{
    view.depth = DEPTH_TRUE;

    const Grid *grid = frame_of("[emitter sky]\n shape = rectangle\n burst = 1\n radius = 5\n"
                                "color = #0000ff\n" BAR "blend = alpha\n color = #ff0000\n"
                                "at = 0, -0.875");
    const Cell *top = grid_at(grid, MIDDLE, FOOT);

    ck_assert_uint_eq(top->glyph, U'▅');
    ck_assert_uint_eq(top->foreground, ink_exact((Rgb){255, 0, 0}));
    ck_assert_uint_eq(top->background, ink_exact((Rgb){0, 0, 255}));
}

START_TEST(a_spark_shows_in_front_of_a_bar_but_leaves_its_top_whole)
{
    const Grid *grid = red_bar(11, "[emitter spark]\n burst = 2\n at = 0.02, {-0.92 + 0.2 * i}");

    ck_assert_uint_eq(grid_at(grid, MIDDLE, FOOT)->glyph >> 8, U'⠀' >> 8);
    ck_assert_uint_eq(grid_at(grid, MIDDLE, FOOT - 1)->glyph, U'▃');
}

START_TEST(a_spark_behind_a_bar_leaves_no_mark)
{
    const Grid *grid = frame_of("[emitter spark]\n burst = 1\n at = 0.02, -0.92\n" BAR
                                "at = 0, 0\n blend = alpha\n color = #ff3040");

    ck_assert(cell_equal(grid_at(grid, MIDDLE, FOOT), grid_at(grid, MIDDLE - 1, FOOT)));
}

START_TEST(a_camera_leaves_it_alone)
{
    const Grid *grid = red_bar(11, "[camera]\n yaw = 40\n pitch = 30");

    ck_assert_uint_eq(grid_at(grid, MIDDLE, FOOT - 1)->glyph, U'▃');
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, put_away);
    tcase_add_loop_test(tests, every_height_shows_to_an_eighth_of_a_cell, 0,
                        COUNT_OF(depths) * COUNT_OF(block_sets));
    tcase_add_loop_test(tests, a_dim_bar_keeps_its_top, 0, COUNT_OF(depths));
    tcase_add_test(tests, the_console_has_halves);
    tcase_add_test(tests, in_ascii_the_top_grows_through_three_characters);
    tcase_add_loop_test(tests, a_bar_is_as_wide_wherever_it_stands, 0, 9);
    tcase_add_test(tests, a_bar_stands_on_its_floor);
    tcase_add_test(tests, what_is_past_the_screen_is_left_out);
    tcase_add_test(tests, only_the_highest_in_a_column_is_painted);
    tcase_add_test(tests, colours_by_y_run_up_the_bar);
    tcase_add_test(tests, the_top_stands_on_what_is_behind_it);
    tcase_add_test(tests, a_spark_shows_in_front_of_a_bar_but_leaves_its_top_whole);
    tcase_add_test(tests, a_spark_behind_a_bar_leaves_no_mark);
    tcase_add_test(tests, a_camera_leaves_it_alone);
}
