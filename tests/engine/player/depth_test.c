/* How a scene with depth looks: sizes, brightness, and what hides what. */
#include "scenefile/scene.h"
#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#define CLEAR_CAMERA "[camera]\n fog = 0\n"
#define WORD \
    "[emitter far]\n burst = 1\n at = 0, 0, -1\n ascii_sprite = p\n [picture p]\n text = x\n"
#define BALL "[emitter ball]\n burst = 1\n blend = alpha\n color = #0000ff\n shape = disc\n"

static const GlyphSet sets[] = {GLYPHS_MIXED,         GLYPHS_BLOCKS,   GLYPHS_ASCII,
                                GLYPHS_BRAILLE,       GLYPHS_SEXTANTS, GLYPHS_OCTANTS,
                                GLYPHS_MIXED_SEXTANTS};

/* Each is white. */
static const char *const shapes[] = {
    "shape = dot",
    "shape = streak\n speed = 1\n tail = 0.2\n pinned = yes",
    "shape = ring\n radius = 0.2",
    "glyph = x",
    "shape = disc\n radius = 0.05",
    "shape = puff\n radius = 0.15",
    "shape = metaball\n radius = 0.2\n surface = white, white",
    "shape = liquid\n radius = 0.2\n surface = white, white",
    "sprite = dab\n radius = 0.05\n [picture dab]\n row = 1",
};

/* Each is blue, at z = 0, and covers the middle of the screen. */
static const char *const solids[] = {
    (BALL "radius = 0.9\n"),
    "[emitter front]\n burst = 8\n blend = alpha\n color = #0000ff\n shape = puff\n radius = 3\n",
    ("[emitter front]\n burst = 4\n blend = alpha\n shape = metaball\n radius = 2\n"
     "surface = #0000ff, #0000ff\n"),
    "[obstacle front]\n area = 1.6, 1.6\n color = #0000ff\n",
};

static View exact_view(GlyphSet glyphs)
{
    View view = fixture_view(30, 10);

    view.depth = DEPTH_TRUE;
    view.glyphs = glyphs;
    return view;
}

static Rgb rgb_of(Ink ink)
{
    return ink_rgb(ink, (Rgb){0});
}

static size_t white_in_the_middle(const Grid *grid)
{
    size_t count = 0;

    for (size_t row = 3; row < 7; row++)
        for (size_t col = 12; col < 18; col++)
            count += rgb_of(grid_at(grid, col, row)->foreground).r > 60 ||
                     rgb_of(grid_at(grid, col, row)->background).r > 60;
    return count;
}

/* These three close the player. */
static size_t white_at_first(Player *player)
{
    const size_t count = white_in_the_middle(fixture_frame(player, 0));

    player_close(player);
    return count;
}

static size_t lit_at_first(Player *player)
{
    const size_t count = perceived_lit_cells(fixture_frame(player, 0));

    player_close(player);
    return count;
}

static uint64_t fingerprint_after(Player *player, double seconds)
{
    const uint64_t fingerprint = perceived_fingerprint(fixture_frame(player, seconds));

    player_close(player);
    return fingerprint;
}

/* The file's order is the opposite of the order in depth. */
START_TEST(a_solid_hides_what_is_farther_and_not_what_is_nearer)
{
    const View view = exact_view(sets[_i / 2]);
    const char *const cloud = "[emitter cloud]\n burst = 100\n area = 1, 1\n";
    const char *const blend = _i % 2 ? "alpha" : "add";

    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        for (size_t s = 0; s < COUNT_OF(solids); s++) {
            Player *behind =
                fixture_open(&view, CLEAR_CAMERA "%s%sat = 0, 0, -0.5\n blend = %s\n%s\n",
                             solids[s], cloud, blend, shapes[i]);
            Player *before =
                fixture_open(&view, CLEAR_CAMERA "%sat = 0, 0, 0.5\n blend = %s\n%s\n%s", cloud,
                             blend, shapes[i], solids[s]);

            ck_assert_msg(white_at_first(behind) == 0, "%s shows through %s", shapes[i], solids[s]);
            ck_assert_msg(white_at_first(before) > 5, "%s is hidden by %s", shapes[i], solids[s]);
        }
    }
}

START_TEST(of_two_dots_or_letters_in_one_place_the_nearer_shows)
{
    static const char *const kinds[] = {"shape = dot", "glyph = x"};
    const View view = exact_view(GLYPHS_MIXED);

    ck_assert_uint_eq(
        white_at_first(fixture_open(&view,
                                    CLEAR_CAMERA
                                    "[emitter near]\n burst = 1\n blend = alpha\n color = #0000ff\n"
                                    "%s\n [emitter far]\n burst = 1\n at = 0, 0, -1\n %s\n",
                                    kinds[_i], kinds[_i])),
        0);
}

/* Half of red, over half of green, over blue. */
START_TEST(translucent_solids_are_laid_from_back_to_front)
{
    const View view = exact_view(GLYPHS_BLOCKS);
    Player *player = fixture_open(
        &view, CLEAR_CAMERA
        "[emitter red]\n like = ball\n at = 0, 0, 1\n color = #ff0000\n alpha = 0.5\n" BALL
        "radius = 1\n"
        "[emitter green]\n like = red\n at = 0, 0, 0.5\n color = #00ff00\n");
    const Rgb seen = rgb_of(cell_solid(grid_at(fixture_frame(player, 0), 15, 5)));

    ck_assert_float_eq_tol((float)seen.g / seen.r, 0.5, 0.1);
    ck_assert_float_eq_tol((float)seen.b / seen.r, 0.5, 0.1);
    player_close(player);
}

/* Sparks leave their trails and die, and then the ball comes. */
START_TEST(a_solid_hides_only_the_trails_behind_it)
{
    const View view = exact_view(GLYPHS_MIXED);
    Player *player = fixture_open(&view,
                                  "[scene]\n trail = 20\n" CLEAR_CAMERA BALL
                                  "radius = 0.9\n at = -3, 0\n velocity = 3, 0\n"
                                  "[emitter spark]\n burst = 200\n area = 1, 1\n life = 0.1\n"
                                  "at = 0, 0, %d\n",
                                  _i ? 1 : -1);

    for (int frame = 0; frame < 29; frame++)
        fixture_frame(player, 1.0 / 30);
    ck_assert((white_in_the_middle(fixture_frame(player, 1.0 / 30)) > 0) == _i);
    player_close(player);
}

START_TEST(a_plain_camera_changes_nothing)
{
    const View view = exact_view(GLYPHS_MIXED);
    const char *const cloud = "[emitter a]\n burst = 30\n area = 2, 1\n velocity = 0.3, 0.1\n";

    ck_assert_uint_eq(
        fingerprint_after(fixture_open(&view, "%s%s\n", cloud, shapes[_i]), 0.51),
        fingerprint_after(fixture_open(&view, CLEAR_CAMERA "%s%s\n", cloud, shapes[_i]), 0.51));
}

START_TEST(a_flat_emitter_ignores_the_camera_and_is_behind_all_else)
{
    const View view = exact_view(GLYPHS_MIXED);
    const char *const sky = "[emitter sky]\n burst = 300\n area = 100%, 100%\n flat = yes\n";

    ck_assert_uint_eq(
        fingerprint_after(fixture_open(&view, "%s", sky), 0),
        fingerprint_after(fixture_open(&view, "[camera]\n yaw = 50\n zoom = 3\n%s", sky), 0));
    ck_assert_uint_eq(
        white_at_first(fixture_open(&view, BALL "radius = 0.9\n at = 0, 0, -2\n%s", sky)), 0);
}

/* A square of side 1 covers 40 columns and 20 rows. */
static const struct {
    const char *text;
    size_t cells;
} figures[] = {
    {"zoom = 0.5\n [emitter a]\n burst = 1\n shape = rectangle\n radius = 0.5", 200},
    {"distance = 2\n [emitter a]\n burst = 1\n shape = rectangle\n radius = 0.25\n at = 0, 0, 1",
     800},
    {"distance = 2\n [emitter a]\n burst = 1\n shape = rectangle\n radius = 0.5\n at = 0, 0, -2",
     200},
    {"distance = 2\n [emitter a]\n burst = 1\n shape = rectangle\n at = 0, 0, 2", 0},
    {"distance = 2\n [emitter a]\n burst = 50\n area = 1, 1\n at = 0, 0, 3", 0},
    {"pitch = 60\n [emitter a]\n burst = 1\n shape = rectangle\n radius = 0.5", 400},
    {"yaw = 90\n [emitter a]\n burst = 1\n shape = rectangle\n radius = 0.5", 0},
    {"pitch = 60\n [emitter a]\n burst = 1\n shape = rectangle\n radius = 0.5\n at = 0, 0, 1e-4",
     800},
    {"pitch = 60\n [obstacle a]\n area = 1, 1", 400},
    {"yaw = 60\n zoom = 2\n [obstacle a]\n area = 0.5, 0.5", 400},
    {"yaw = 60\n [obstacle a]\n points = -1, 0.01 then 1, 0.01\n thickness = 0", 40},
};

START_TEST(sizes_follow_zoom_perspective_and_tilt)
{
    const View view = fixture_view(120, 40);
    const size_t lit = lit_at_first(fixture_open(&view, CLEAR_CAMERA "%s\n", figures[_i].text));

    ck_assert_double_eq_tol((double)lit, (double)figures[_i].cells,
                            0.05 * (double)figures[_i].cells + 0.5);
}

START_TEST(a_body_leans_with_the_cameras_roll)
{
    const View view = exact_view(GLYPHS_BLOCKS);
    const char *const bar = "[emitter a]\n burst = 1\n shape = rectangle\n radius = 0.2\n"
                            "stretch = 4\n";
    const char *const depth = _i ? "at = 0, 0, 1\n" : "";
    const size_t cols[] = {12, 17};
    Player *player = fixture_open(&view, CLEAR_CAMERA "roll = 45\n%s%s", bar, depth);
    const Grid *grid = fixture_frame(player, 0);

    for (size_t i = 0; i < 4; i++)
        ck_assert_int_eq(grid_at(grid, cols[i % 2], 3 + i / 2 * 3)->glyph != ' ' ||
                             rgb_of(grid_at(grid, cols[i % 2], 3 + i / 2 * 3)->background).r > 60,
                         i == 1 || i == 2);
    player_close(player);
}

START_TEST(a_tilted_flat_scene_keeps_the_order_of_its_file)
{
    const View view = exact_view(GLYPHS_MIXED);

    for (size_t s = 0; s < COUNT_OF(solids); s++) {
        const char *const cloud = "[emitter cloud]\n burst = 100\n area = 1, 1\n";
        const char *const camera = CLEAR_CAMERA "yaw = 25\n pitch = 15\n";

        ck_assert_uint_eq(
            white_at_first(fixture_open(&view, "%s%s%s\n%s", camera, cloud, shapes[_i], solids[s])),
            0);
        ck_assert_uint_gt(
            white_at_first(fixture_open(&view, "%s%s%s%s\n", camera, solids[s], cloud, shapes[_i])),
            5);
    }
}

/* The last three have a third number, so only what they are keeps them in the plane. */
START_TEST(turbulence_leaves_a_flat_scene_colliders_liquids_and_flocks_in_the_plane)
{
    static const char *const kinds[] = {
        "",
        "at = 0, 0, 0.01\n collide = yes\n",
        "at = 0, 0, 0.01\n [force a]\n type = liquid\n",
        "at = 0, 0, 0.01\n [force a]\n type = flock\n",
    };
    const View view = exact_view(GLYPHS_MIXED);
    Player *player = fixture_open(&view,
                                  CLEAR_CAMERA "yaw = 90\n [force stir]\n type = turbulence\n"
                                               "strength = 5\n [emitter sand]\n shape = dot\n"
                                               "burst = 100\n area = 1, 1\n%s",
                                  kinds[_i]);
    size_t lit = 0;

    for (int frame = 0; frame < 10; frame++)
        lit = perceived_lit_cells(fixture_frame(player, 0.1));
    ck_assert_uint_gt(lit, 0);
    ck_assert_uint_le(lit, view.rows);
    player_close(player);
}

/* With a fog of 1, half as bright one unit behind and half as bright again one unit in front. */
START_TEST(near_things_are_brighter)
{
    static const char *const greys[] = {"#404040", "#808080", "#c0c0c0"};
    const View view = exact_view(GLYPHS_BLOCKS);
    const char *const square = "[emitter a]\n burst = 1\n shape = rectangle\n radius = 2\n";
    const char *const blend = _i / 3 ? "alpha" : "add";

    ck_assert_uint_eq(
        fingerprint_after(fixture_open(&view,
                                       "[camera]\n fog = 1\n%scolor = #808080\n"
                                       "at = 0, 0, %d\n blend = %s\n",
                                       square, _i % 3 - 1, blend),
                          0),
        fingerprint_after(
            fixture_open(&view, "%scolor = %s\n blend = %s\n", square, greys[_i % 3], blend), 0));
}

START_TEST(a_turn_adds_to_the_cameras_angles_and_outlasts_a_reload)
{
    const View view = exact_view(GLYPHS_MIXED);
    const char *const cube = "[emitter a]\n burst = 200\n area = 1, 1, 1\n";
    Player *player = fixture_open(&view, "%s", cube);
    Error error;

    ck_assert(!player_has_camera(player));
    ck_assert(player_reload(
        player, scene_accepted("[camera]\n [emitter a]\n burst = 200\n area = 1, 1, 1\n"), &error));
    ck_assert(player_has_camera(player));
    player_turn(player, 40, 20);
    ck_assert(player_reload(
        player,
        scene_accepted("[camera]\n yaw = 10\n [emitter a]\n burst = 200\n area = 1, 1, 1\n"),
        &error));
    ck_assert_uint_eq(
        fingerprint_after(player, 0),
        fingerprint_after(fixture_open(&view, "[camera]\n yaw = 50\n pitch = 20\n%s", cube), 0));
}

START_TEST(an_ascii_sprite_is_not_shown_for_a_particle_without_a_radius)
{
    const View view = exact_view(GLYPHS_ASCII);

    ck_assert_uint_eq(lit_at_first(fixture_open(&view,
                                                BALL "ascii_sprite = p\n radius = {%d * (1 + i)}\n"
                                                     "[picture p]\n text = (@)\n",
                                                _i)),
                      3 * (size_t)_i);
}

START_TEST(a_solid_that_an_edit_has_removed_hides_nothing)
{
    const View view = exact_view(GLYPHS_ASCII);
    Player *player = fixture_open(&view, CLEAR_CAMERA BALL "radius = 0.9\n" WORD);

    ck_assert_uint_eq(white_in_the_middle(fixture_frame(player, 0)), 0);
    ck_assert(player_reload(player, scene_accepted(CLEAR_CAMERA WORD), &(Error){0}));
    ck_assert_uint_eq(white_at_first(player), 1);
}

START_TEST(a_turn_reaches_a_layer)
{
    const View view = exact_view(GLYPHS_MIXED);
    const char *const text = "[layer a]\n scene = orrery\n";
    Player *player = fixture_open(&view, "%s", text);

    fixture_frame(player, 0);
    ck_assert(player_has_camera(player));
    player_turn(player, 40, 20);
    ck_assert_uint_ne(fingerprint_after(player, 0),
                      fingerprint_after(fixture_open(&view, "%s", text), 0));
}

START_TEST(what_starts_at_the_pointer_appears_under_it)
{
    const View view = exact_view(GLYPHS_MIXED);
    Player *player = fixture_open(&view,
                                  "[camera]\n yaw = %d\n pitch = 20\n zoom = 0.5\n distance = 9\n"
                                  "[emitter a]\n at = pointer\n burst = 1\n glyph = x\n"
                                  "[action b]\n when = click\n start = a\n",
                                  45 * _i);

    player_point(player, (ScreenPoint){20.5F, 3.5F});
    player_act(player, ACT_CLICK);
    ck_assert_uint_eq(grid_at(fixture_frame(player, 0), 20, 3)->glyph, 'x');
    player_close(player);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_solid_hides_what_is_farther_and_not_what_is_nearer, 0,
                        2 * COUNT_OF(sets));
    tcase_add_loop_test(tests, of_two_dots_or_letters_in_one_place_the_nearer_shows, 0, 2);
    tcase_add_test(tests, translucent_solids_are_laid_from_back_to_front);
    tcase_add_loop_test(tests, a_solid_hides_only_the_trails_behind_it, 0, 2);
    tcase_add_loop_test(tests, a_plain_camera_changes_nothing, 0, COUNT_OF(shapes));
    tcase_add_test(tests, a_flat_emitter_ignores_the_camera_and_is_behind_all_else);
    tcase_add_loop_test(tests, sizes_follow_zoom_perspective_and_tilt, 0, COUNT_OF(figures));
    tcase_add_loop_test(tests, a_body_leans_with_the_cameras_roll, 0, 2);
    tcase_add_loop_test(tests, a_tilted_flat_scene_keeps_the_order_of_its_file, 0,
                        COUNT_OF(shapes));
    tcase_add_loop_test(
        tests, turbulence_leaves_a_flat_scene_colliders_liquids_and_flocks_in_the_plane, 0, 4);
    tcase_add_loop_test(tests, near_things_are_brighter, 0, 6);
    tcase_add_test(tests, a_turn_adds_to_the_cameras_angles_and_outlasts_a_reload);
    tcase_add_loop_test(tests, an_ascii_sprite_is_not_shown_for_a_particle_without_a_radius, 0, 2);
    tcase_add_test(tests, a_solid_that_an_edit_has_removed_hides_nothing);
    tcase_add_test(tests, a_turn_reaches_a_layer);
    tcase_add_loop_test(tests, what_starts_at_the_pointer_appears_under_it, 0, 5);
}
