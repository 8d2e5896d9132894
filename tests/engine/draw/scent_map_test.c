/* A scent as it is drawn: where, in what colour, over what, and through changes to its scene. */
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

enum { COLS = 60, ROWS = 20 };

#define SPOT "[emitter spot]\n burst = 1\n at = 0.725, 0.45\n shape = none\n"
#define RED_SCENT "[force f]\n type = scent\n toward = spot\n deposit = 0.1\n color = blue, red\n"
#define MOULD                                                                                   \
    "[emitter mould]\n burst = 500\n area = 100%\n speed = 0.3\n walls = wrap\n shape = none\n" \
    "[force f]\n type = scent\n deposit = 0.005\n color = green, white\n"

static View view;

static void set_up(void)
{
    view = fixture_view(COLS, ROWS);
    view.depth = DEPTH_TRUE;
}

/* The middle of the light, in cells. */
static Vec2 middle_of(const Grid *grid)
{
    Vec2 sum = {0};
    float total = 0;

    for (size_t row = 0; row < ROWS; row++) {
        for (size_t col = 0; col < COLS; col++) {
            const float light = rgba_brightness(perceived_color(&grid->cells[row * COLS + col]));

            sum = vec2_moved(sum, (Vec2){(float)col + 0.5F, (float)row + 0.5F}, light);
            total += light;
        }
    }
    ck_assert_double_gt(total, 0);
    return vec2_scale(sum, 1 / total);
}

/* A unit is 20 columns or 10 rows. */
static void assert_shown_at(Player *player, double x, double y)
{
    const Vec2 middle = middle_of(fixture_frame(player, 1));

    ck_assert_double_eq_tol(middle.x, 30 + 20 * x, 0.6);
    ck_assert_double_eq_tol(middle.y, 10 - 10 * y, 0.6);
    player_close(player);
}

START_TEST(it_shows_where_it_was_left_in_every_glyph_set)
{
    assert_shown_at(
        fixture_open(&view, "[scene]\n glyphs = %s\n" SPOT RED_SCENT, glyph_sets[_i].name), 0.725,
        0.45);
}

/* Risen by 60 degrees, a camera sees y halved, and the point 0.45 sin 60 nearer than the middle. */
static const struct {
    const char *keys;
    double x, y;
} cameras[] = {
    {"pitch = 60", 0.725, 0.225},
    {"yaw = 180", -0.725, 0.45},
    {"zoom = 2\n at = 0.5, 0.25", 0.45, 0.4},
    {"pitch = 60\n distance = 1.39", 0.725 * 1.39, 0.225 * 1.39},
};

START_TEST(it_lies_on_the_plane_that_the_camera_sees)
{
    assert_shown_at(fixture_open(&view, SPOT RED_SCENT "[camera]\n %s\n", cameras[_i].keys),
                    cameras[_i].x, cameras[_i].y);
}

START_TEST(unseen_or_edge_on_it_shows_nothing)
{
    Player *player = fixture_open(&view, SPOT "%s",
                                  _i ? RED_SCENT "[camera]\n pitch = 90\n"
                                     : "[force f]\n type = scent\n deposit = 1\n");

    ck_assert_uint_eq(perceived_lit_cells(fixture_frame(player, 1)), 0);
    player_close(player);
}

START_TEST(at_its_strongest_it_has_its_last_colour_and_as_paint_hides_what_is_before_it)
{
    Player *player = fixture_open(&view,
                                  "[emitter wall]\n burst = 1\n shape = rectangle\n radius = 10\n"
                                  "color = #00ff00\n" SPOT RED_SCENT "blend = %s\n spread = 0.1\n"
                                  "half_life = 1\n",
                                  _i ? "alpha" : "add");
    const Grid *grid = fixture_frame(player, 3);
    const Rgba color = perceived_color(&grid->cells[5 * COLS + 44]);

    ck_assert_double_eq_tol(color[RED], 1, 0.02);
    ck_assert_double_eq_tol(color[GREEN], _i ? 0 : 1, 0.02);
    ck_assert_double_eq_tol(perceived_color(&grid->cells[0])[GREEN], 1, 0.02);
    player_close(player);
}

static bool match_after(Player *player, Player *twin, double seconds)
{
    return perceived_fingerprint(fixture_frame(player, seconds)) ==
           perceived_fingerprint(fixture_frame(twin, seconds));
}

static const struct {
    const char *text;
    bool shows_later;
} changes[] = {
    {MOULD "sensor_angle = 10\n", true},
    {MOULD "half_life = 2\n", true},
    {MOULD "spread = 0.5\n", true},
    {MOULD "running = no\n", true},
    {"[force first]\n type = scent\n strength = 0\n" MOULD, false},
    {"[emitter unused]\n running = no\n" MOULD, false},
};

START_TEST(it_outlasts_a_change_to_the_scene)
{
    Player *player = fixture_open_seeded(&view, MOULD, 1);
    Player *twin = fixture_open_seeded(&view, MOULD, 1);

    ck_assert(match_after(player, twin, 0.5));
    ck_assert(player_reload(player, scene_accepted(changes[_i].text), &(Error){0}));
    ck_assert(match_after(player, twin, 0));
    ck_assert_int_eq(!match_after(player, twin, 0.5), changes[_i].shows_later);
    player_close(player);
    player_close(twin);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_loop_test(tests, it_shows_where_it_was_left_in_every_glyph_set, 0, GLYPH_SET_COUNT);
    tcase_add_loop_test(tests, it_lies_on_the_plane_that_the_camera_sees, 0, COUNT_OF(cameras));
    tcase_add_loop_test(tests, unseen_or_edge_on_it_shows_nothing, 0, 2);
    tcase_add_loop_test(
        tests, at_its_strongest_it_has_its_last_colour_and_as_paint_hides_what_is_before_it, 0, 2);
    tcase_add_loop_test(tests, it_outlasts_a_change_to_the_scene, 0, COUNT_OF(changes));
}
