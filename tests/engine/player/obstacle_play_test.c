/* Obstacles as a player shows them: how they look, pictures, live changes and mistakes. */
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/sim_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

/* A column is 0.05 wide and a row 0.1 high. */
enum { COLS = 40, ROWS = 20 };

static Player *player;

static void put_away(void)
{
    player_close(player);
}

static View view_in(GlyphSet glyphs)
{
    View view = fixture_view(COLS, ROWS);

    view.glyphs = glyphs;
    return view;
}

/* The first cell that shows it, as a count from the top left. */
static size_t cell_of(const Grid *grid, Glyph glyph)
{
    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        if (grid->cells[i].glyph == glyph)
            return i;
    return SIZE_MAX;
}

static const struct {
    const char *keys;
    size_t cells;
} looks[] = {
    {"area = 1, 0.4", 80},
    {"area = 0.4, 1\n angle = 90", 80},
    {"area = 0.2\n columns = 3\n rows = 2\n spacing = 0.6", 48},
    {"area = 0.5, 0.2\n columns = 101\n rows = 41\n spacing = 0.0049", 80},
    {"area = 1, 0.4\n columns = 256\n rows = 256\n spacing = 0\n alpha = 0.001", 80},
    {"area = 0.5, 0\n at = 0, 0.03\n columns = 256\n rows = 64\n spacing = 0.0018, 0", 20},
    {"area = 0.2\n columns = 255\n rows = 255\n spacing = 0.6", 72},
    {"area = 1000%", COLS *ROWS},
    {"area = 1, 0\n at = 0, 0.05", 20},
    {"area = 1, 0.4\n alpha = 0", 0},
    {"area = 1, 0.4\n running = no", 0},
    {"area = 1, 0.4\n at = 50, 0", 0},
};

START_TEST(an_obstacle_lights_the_cells_that_it_covers)
{
    const View view = view_in(GLYPHS_MIXED);

    player = fixture_open(&view, "[obstacle a]\n %s", looks[_i].keys);
    ck_assert_uint_eq(perceived_lit_cells(fixture_frame(player, 0)), looks[_i].cells);
}

START_TEST(in_ascii_a_thin_line_is_written_with_the_stroke_of_its_slope)
{
    static const char *const points[] = {"-1, 0.05 then 1, 0.05", "0.02, -1 then 0.02, 1",
                                         "-0.4, -0.8 then 0.4, 0.8"};
    const View view = view_in(GLYPHS_ASCII);

    player = fixture_open(&view, "[obstacle a]\n points = %s", points[_i]);
    ck_assert_uint_ne(cell_of(fixture_frame(player, 0), (Glyph) "-|/"[_i]), SIZE_MAX);
}

START_TEST(an_obstacle_hides_the_dots_that_come_before_it_in_the_file)
{
    static const char dot[] = "[emitter a]\n burst = 1\n at = 0.01, 0.01\n pinned = yes\n";
    static const char box[] = "[obstacle b]\n color = navy\n";
    const View view = view_in(GLYPHS_MIXED);

    player = fixture_open(&view, "%s%s", _i ? box : dot, _i ? dot : box);

    const Glyph shown = grid_at(fixture_frame(player, 0), COLS / 2, ROWS / 2 - 1)->glyph;

    ck_assert_int_eq(shown > U'⠀' && shown <= U'⣿', _i);
}

/* The text is on rows 9 and 10, and has a gap from column 19 to 20. */
static const struct {
    float x;
    size_t row;
} landings[] = {{-0.17F, 8}, {0.17F, 9}, {0.02F, ROWS - 1}, {0.6F, ROWS - 1}};

START_TEST(a_particle_lands_on_a_texts_characters_and_falls_through_its_blanks)
{
    static const char text[] = "abc\ndef  ghi";
    const View view = view_in(GLYPHS_MIXED);
    Source *source = source_from_text(text, strlen(text), TEXT_CENTRED, &(Error){""});
    const Source *const sources[] = {source};

    player = fixture_open(&view,
                          "[emitter a]\n burst = 1\n glyph = @\n at = %g, 0.9\n bounce = 0\n"
                          "floor = bounce\n floor_at = -0.95\n [force fall]\n strength = 10\n"
                          "[obstacle b]\n shape = picture\n [picture own]\n text = 0123456789",
                          (double)landings[_i].x);
    ck_assert(player_set_sources(player, sources, 1, &(Error){""}));

    const Grid *grid = fixture_frame(player, 0);

    for (int i = 0; i < 10; i++)
        grid = fixture_frame(player, 0.1);
    ck_assert_uint_eq(cell_of(grid, 'a'), 9 * COLS + 16);
    ck_assert_uint_eq(cell_of(grid, '@') / COLS, landings[_i].row);
    player_set_sources(player, NULL, 0, &(Error){""});
    source_free(source);
}

static const char ledge[] = "[emitter a]\n burst = 1\n glyph = @\n at = 0.02, 0.4\n bounce = 0\n"
                            "floor = bounce\n floor_at = -0.95\n [force fall]\n strength = 10\n"
                            "[obstacle b]\n area = 1, 0.1\n";

static const struct {
    const char *assignment;
    size_t row;
} changes[] = {
    {"b.color=red", 9},         {"b.at=0,-0.5", 14},          {"b.area=1,0.5", 7},
    {"b.running=no", ROWS - 1}, {"b.only=nothing", ROWS - 1}, {"a.obstacles=none", ROWS - 1},
    {"b.rows=2", 11},
};

START_TEST(a_live_change_to_an_obstacle_acts_on_the_particle_that_lies_on_it)
{
    const View view = view_in(GLYPHS_MIXED);
    Scene *scene = scene_accepted(ledge);
    Error error = {""};

    player = fixture_open(&view, "%s", ledge);
    for (int i = 0; i < 10; i++)
        fixture_frame(player, 0.1);
    ck_assert(player_reload(player, scene_with(scene, changes[_i].assignment, &error), &error));
    for (int i = 0; i < 10; i++)
        fixture_frame(player, 0.1);
    ck_assert_uint_eq(cell_of(fixture_frame(player, 0), '@') / COLS, changes[_i].row);
    scene_free(scene);
}

static const struct {
    const char *keys, *message;
} mistakes[] = {
    {"points = 0, 0", "a line needs at least two points"},
    {"points = 0, 0, 1, 1", "then"},
    {"shape = circel", "box"},
    {"only = rain", "rain"},
    {"columns = 257", "256"},
};

START_TEST(a_mistake_in_an_obstacle_is_refused_at_its_line)
{
    char text[256];

    snprintf(text, sizeof text, "[obstacle a]\n %s\n", mistakes[_i].keys);
    scene_refused_at(text, 2, mistakes[_i].message);
}

START_TEST(too_many_pieces_are_refused)
{
    const Error error = scene_refused("[obstacle a]\n columns = 256\n rows = 256\n mirror = x, y\n"
                                      "points = 0, 0 then 1, 0 then 1, 1\n");

    ck_assert_msg(strstr(error.message, "524288 pieces"), "%s", error.message);
}

static size_t grains_below_the_neck(const Pool *sand)
{
    size_t count = 0;

    for (size_t i = 0; i < sand->count; i++) {
        ck_assert_double_lt(hypotf(sand->x[i], sand->y[i]), 1);
        count += sand->y[i] < 0;
    }
    return count;
}

/* Beverloo: sand runs at one rate, however much is above it. */
START_TEST(the_hourglass_runs_evenly_and_keeps_its_sand_as_it_turns)
{
    World *world = sim_start("%s", scene_builtin_text("hourglass"));
    const Pool *sand = sim_pool(world, "sand");
    size_t below[3];

    for (size_t i = 0; i < COUNT_OF(below); i++) {
        sim_run(world, 3.3);
        below[i] = grains_below_the_neck(sand);
    }
    ck_assert_double_eq_tol((double)(below[2] - below[1]) / (double)(below[1] - below[0]), 1, 0.2);
    world_act(world, WHEN_CLICK, false);
    sim_run(world, 2.5);
    ck_assert_uint_lt(grains_below_the_neck(sand), below[2] * 2 / 3);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_loop_test(tests, an_obstacle_lights_the_cells_that_it_covers, 0, COUNT_OF(looks));
    tcase_add_loop_test(tests, in_ascii_a_thin_line_is_written_with_the_stroke_of_its_slope, 0, 3);
    tcase_add_loop_test(tests, an_obstacle_hides_the_dots_that_come_before_it_in_the_file, 0, 2);
    tcase_add_loop_test(tests, a_particle_lands_on_a_texts_characters_and_falls_through_its_blanks,
                        0, COUNT_OF(landings));
    tcase_add_loop_test(tests, a_live_change_to_an_obstacle_acts_on_the_particle_that_lies_on_it, 0,
                        COUNT_OF(changes));
    tcase_add_loop_test(tests, a_mistake_in_an_obstacle_is_refused_at_its_line, 0,
                        COUNT_OF(mistakes));
    tcase_add_test(tests, too_many_pieces_are_refused);
    tcase_add_test(tests, the_hourglass_runs_evenly_and_keeps_its_sand_as_it_turns);
}
