/* An alarm is plain at a glance in every scene and on every screen, and is safe to watch. */
#include "player/player.h"
#include "scenefile/builtin.h"

#include "support/flashes.h"
#include "support/player_fixture.h"
#include "support/suite.h"

enum { COLS = 60, ROWS = 18, CELLS = COLS * ROWS, FPS = 30 };

#define FRAME (1.0 / FPS)
#define DOT "[emitter dot]\nburst = 1\nlife = 100\nglyph = o\n"
#define ANSWER "[emitter mark]\nburst = 1\nlife = 100\n[action a]\nwhen = alarm\nstart = mark\n"

typedef struct {
    ColorDepth depth;
    GlyphSet glyphs;
    bool is_light;
} Look;

static const Look looks[] = {
    {DEPTH_TRUE, GLYPHS_AUTO, false}, {DEPTH_256, GLYPHS_AUTO, false},
    {DEPTH_16, GLYPHS_AUTO, false},   {DEPTH_8, GLYPHS_ASCII, false},
    {DEPTH_MONO, GLYPHS_AUTO, false}, {DEPTH_MONO, GLYPHS_ASCII, false},
    {DEPTH_TRUE, GLYPHS_AUTO, true},
};

static Player *open_with(const char *scene, Look look)
{
    View view = fixture_view(COLS, ROWS);

    view.depth = look.depth;
    view.glyphs = look.glyphs;
    if (look.is_light)
        view_set_background(&view, (Background){BACKGROUND_COLOR, {255, 255, 255}});

    Player *player = fixture_open_seeded(&view, scene, 1);

    fixture_frame(player, 0);
    return player;
}

static bool is_red(const Cell *cell)
{
    const Rgba light = perceived_color(cell);

    return light[RED] > 0.02F && light[RED] > 1.2F * at_least(light[GREEN], light[BLUE]);
}

static size_t red_cells(const Grid *grid)
{
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        count += is_red(&grid->cells[i]);
    return count;
}

static bool is_flushed(const Grid *grid)
{
    return red_cells(grid) > CELLS * 9 / 10;
}

static bool is_on_edge(size_t cell)
{
    return cell < COLS || cell >= CELLS - COLS || (cell + 2) % COLS < 4;
}

/* A scene may be red already, or the screen have no red. So the edges must change too. */
START_TEST(every_scene_shows_an_alarm_on_every_screen)
{
    for (const Look *look = looks; look < looks + COUNT_OF(looks); look++) {
        Player *player = open_with(builtin_scenes[_i].text, *look);
        Grid calm = {0};
        size_t edge = 0, changed = 0;

        ck_assert(grid_resize(&calm, COLS, ROWS));
        grid_copy(&calm, fixture_frame(player, 0.2));
        player_act(player, ACT_ALARM);

        const Grid *grid = player_cells(player);

        for (size_t i = 0; i < CELLS; i++) {
            edge += is_on_edge(i);
            changed += is_on_edge(i) && !cell_equal(&grid->cells[i], &calm.cells[i]);
        }
        ck_assert_msg(changed > edge / 3, "%s, look %td", builtin_scenes[_i].name, look - looks);
        ck_assert_msg(look->depth < DEPTH_256 || is_flushed(grid), "%s, look %td: %zu are red",
                      builtin_scenes[_i].name, look - looks, red_cells(grid));
        grid_free(&calm);
        player_close(player);
    }
}

/* The longer gap lets each flush ebb, which is when they flash the most. */
START_TEST(alarms_give_at_most_three_flashes_a_second)
{
    static const int gaps[] = {1, 48};

    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        Player *player = open_with(builtin_scenes[_i].text, looks[i]);
        const double flashes = flashes_most_with(player, 3, ACT_ALARM, gaps[i]);

        ck_assert_msg(flashes <= 3, "%s: %g flashes", builtin_scenes[_i].name, flashes);
        player_close(player);
    }
}

START_TEST(a_lamp_that_answers_alarms_keeps_to_three_flashes_too)
{
    static const char lamp[] =
        "[scene]\ntrail = 0\n"
        "[emitter lamp]\nburst = 1\nlife = 0.1\nshape = rectangle\nradius = 3\n"
        "color = white\n[action a]\nwhen = alarm, beat\nstart = lamp\n";
    Player *player = open_with(lamp, looks[0]);
    const double flashes = flashes_most_with(player, 3, ACT_ALARM, 1 + 3 * _i);

    ck_assert_msg(flashes >= 2 && flashes <= 3, "%g flashes", flashes);
    ck_assert_double_gt(flashes_most_with(player, 3, ACT_BEAT, 6), 3);
    player_close(player);
}

START_TEST(a_stream_of_alarms_is_one_flush_that_leaves_no_trace)
{
    Player *player = open_with(DOT, looks[0]);
    const uint64_t calm = perceived_fingerprint(fixture_frame(player, 0));

    for (int frame = 0; frame < 5 * FPS; frame++) {
        if (frame % (FPS / 2) == 0)
            player_act(player, ACT_ALARM);
        ck_assert(is_flushed(fixture_frame(player, FRAME)));
    }
    ck_assert(perceived_fingerprint(fixture_frame(player, 1.5)) == calm);
    player_close(player);
}

START_TEST(neither_a_long_frame_nor_a_restart_swallows_an_alarm)
{
    Player *player = open_with("[scene]\nprewarm = 5\n" DOT, looks[0]);

    player_act(player, ACT_ALARM);
    player_restart(player);
    ck_assert(is_flushed(fixture_frame(player, 3)));
    ck_assert(!is_flushed(fixture_frame(player, 3)));
    player_close(player);
}

START_TEST(a_scene_that_answers_is_not_flushed_unless_it_has_faded)
{
    Player *player = open_with(ANSWER, looks[0]);

    player_act(player, ACT_ALARM);
    ck_assert(!is_flushed(fixture_frame(player, FRAME)));
    ck_assert_uint_eq(player_particle_count(player), 1);
    player_set_brightness(player, 0);
    player_act(player, ACT_ALARM);
    ck_assert(is_flushed(fixture_frame(player, FRAME)));
    player_close(player);
}

START_TEST(the_next_scene_goes_on_with_an_alarm)
{
    Player *first = open_with(ANSWER, looks[0]), *next = open_with(ANSWER, looks[0]);

    player_inherit_alarm(next, first);
    ck_assert(!is_flushed(fixture_frame(next, FRAME)));
    player_act(first, ACT_ALARM);
    player_inherit_alarm(next, first);
    ck_assert(is_flushed(fixture_frame(next, FRAME)));
    player_close(first);
    player_close(next);
}

START_TEST(no_speed_makes_alarms_come_faster)
{
    Player *player = open_with(ANSWER, looks[0]);

    player_set_pace(player, 10);
    for (int frame = 0; frame < FPS; frame++) {
        player_act(player, ACT_ALARM);
        player_advance(player, 10 * FRAME);
    }
    ck_assert_uint_eq(player_particle_count(player), 3);
    player_close(player);
}

START_TEST(a_scene_that_plays_once_does_not_end_flushed)
{
    Player *player = open_with("[emitter e]\nburst = 1\nlife = 0.2\n", looks[0]);

    player_set_mode(player, PLAY_ONCE);
    player_act(player, ACT_ALARM);
    ck_assert(is_flushed(fixture_frame(player, FRAME)));
    for (int frame = 0; frame < FPS && !player_is_finished(player); frame++)
        fixture_frame(player, FRAME);
    ck_assert_uint_eq(perceived_lit_cells(player_cells(player)), 0);
    player_close(player);
}

/* The text fills the screen, so its letters of either width reach into the border. */
START_TEST(a_text_stays_legible_in_the_border)
{
    const View view = fixture_view(8, 1);
    Player *player =
        fixture_open(&view, "[picture p]\ntext = ab\u65e5\u672ccd\n"
                            "[emitter e]\nemit_from = picture\nshape = tile\npinned = yes\n");
    Grid calm = {0};

    ck_assert(grid_resize(&calm, view.cols, view.rows));
    grid_copy(&calm, fixture_frame(player, FRAME));
    ck_assert_uint_ge(perceived_lit_cells(&calm), 4);
    player_act(player, ACT_ALARM);

    const Grid *grid = fixture_frame(player, FRAME);

    for (size_t col = 0; col < view.cols; col++) {
        ck_assert(calm.cells[col].glyph == ' ' || grid->cells[col].glyph == calm.cells[col].glyph);
        ck_assert(grid->cells[col].foreground != grid->cells[col].background);
    }
    grid_free(&calm);
    player_close(player);
}

START_TEST(a_screen_of_any_shape_shows_it)
{
    static const size_t sizes[][2] = {{1, 1}, {80, 1}, {1, 30}, {19, 5}, {300, 100}};
    const View view = fixture_view(sizes[_i][0], sizes[_i][1]);
    Player *player = fixture_open(&view, DOT);

    player_act(player, ACT_ALARM);
    ck_assert_uint_gt(3 * red_cells(fixture_frame(player, FRAME)), view.cols * view.rows);
    player_close(player);
}

void add_tests(TCase *tests)
{
    const int scenes = (int)builtin_scene_count;

    tcase_add_loop_test(tests, every_scene_shows_an_alarm_on_every_screen, 0, scenes);
    tcase_add_loop_test(tests, alarms_give_at_most_three_flashes_a_second, 0, scenes);
    tcase_add_loop_test(tests, a_lamp_that_answers_alarms_keeps_to_three_flashes_too, 0, 4);
    tcase_add_test(tests, a_stream_of_alarms_is_one_flush_that_leaves_no_trace);
    tcase_add_test(tests, neither_a_long_frame_nor_a_restart_swallows_an_alarm);
    tcase_add_test(tests, a_scene_that_answers_is_not_flushed_unless_it_has_faded);
    tcase_add_test(tests, the_next_scene_goes_on_with_an_alarm);
    tcase_add_test(tests, no_speed_makes_alarms_come_faster);
    tcase_add_test(tests, a_scene_that_plays_once_does_not_end_flushed);
    tcase_add_test(tests, a_text_stays_legible_in_the_border);
    tcase_add_loop_test(tests, a_screen_of_any_shape_shows_it, 0, 5);
}
