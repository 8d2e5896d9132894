/* What the keys override in every scene. */
#include "base/maths.h"
#include "live/session.h"
#include "support/suite.h"
#include "support/tempdir.h"

#define FIRST "[scene]\namount = 2\nwind = 1\nupside_down = yes\nspeed = 4\ntrail = 2\n"

static Options options;
static Playlist playlist;
static UserSources user_sources;
static Session session;

static void play(const char *first, const char *keys)
{
    const View view = {80, 24, 0.5F, .depth = DEPTH_256};
    Error error;

    tempdir_write("a.ini", first);
    tempdir_write("b.ini", "[emitter b]\nrate = 10\nlife = 100\nspeed = 0\n");
    options = (Options){.fps = 30, .speed = 1};
    session = (Session){.options = &options};
    string_list_add(&options.scenes, "a.ini");
    string_list_add(&options.scenes, "b.ini");
    ck_assert_msg(playlist_open(&playlist, &options, &error) == 0, "%s", error.message);
    ck_assert(show_open(&session.show, &playlist, &user_sources, &session.feeds, &view, &error));
    for (; *keys; keys++)
        input_handle(&session, &(Event){.kind = EVENT_KEY, .key = (uint32_t)*keys});
}

static void finish(void)
{
    session_close(&session);
    playlist_close(&playlist);
    options_free(&options);
}

static const SceneDef *played(void)
{
    return scene_def(player_scene(show_player(session.show)));
}

START_TEST(keys_work_on_what_the_scene_says_and_are_no_edit)
{
    play(FIRST, "+wv]]");
    ck_assert_float_eq(played()->amount, 3);
    ck_assert_float_eq(played()->wind, 1.25F);
    ck_assert(!played()->upside_down);
    ck_assert_float_eq(played()->speed, 8);
    ck_assert_float_eq(played()->trail, 1);
    ck_assert_str_eq(scene_text(show_scene(session.show)), FIRST);
    ck_assert_ptr_null(show_unsaved(session.show));
}
END_TEST

START_TEST(overrides_last_into_the_next_scene)
{
    play(FIRST, "+wvttcn");
    ck_assert_float_eq(played()->amount, 1.5F);
    ck_assert_float_eq(played()->wind, 0.25F);
    ck_assert(played()->upside_down);
    ck_assert_float_eq(played()->trail, 1);
    ck_assert(palette_equal(&show_view(session.show)->palette, &named_palettes[0].palette));
}
END_TEST

START_TEST(keys_that_come_back_leave_no_override)
{
    play(FIRST, "+-wWvv][tTcC");
    for (Override which = 0; which < OVERRIDE_COUNT; which++)
        ck_assert(show_override(session.show, which) == override_defs[which].none);
    ck_assert_str_eq(scene_text(player_scene(show_player(session.show))), FIRST);
}
END_TEST

START_TEST(the_key_for_speed_goes_beyond_the_range_of_a_scene)
{
    play("[scene]\nspeed = 10\n[emitter a]\nrate = 10\nlife = 100\nspeed = 0\n", "]]");
    show_advance(session.show, 1);
    ck_assert_double_eq_tol((double)player_particle_count(show_player(session.show)), 200, 2);
}
END_TEST

START_TEST(the_key_for_the_trail_reaches_layers)
{
    play("[layer b]\nscene = b.ini\n", "ttt");
    ck_assert_float_eq(played()->layers[0].scene->trail, 4);
}
END_TEST

static const struct {
    const char *text;
    double fps;
} needs[] = {
    {"[layer a]\nscene = b.ini\nset = scene.fps=10\n", 10},
    {"[layer a]\nscene = b.ini\nset = scene.fps=10\nset = scene.speed=2\n", 20},
    {"[layer a]\nscene = b.ini\nset = scene.fps=10\n[layer b]\nscene = b.ini\n", 30},
    {"[layer a]\nscene = b.ini\nset = scene.fps=10\nset = scene.wind=1\n", INFINITY},
};

START_TEST(a_scene_needs_the_frames_that_its_layers_do)
{
    play(needs[_i].text, "");
    ck_assert(show_needed_fps(session.show) == needs[_i].fps);
}
END_TEST

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, NULL, finish);
    tcase_add_test(tests, keys_work_on_what_the_scene_says_and_are_no_edit);
    tcase_add_test(tests, overrides_last_into_the_next_scene);
    tcase_add_test(tests, keys_that_come_back_leave_no_override);
    tcase_add_test(tests, the_key_for_speed_goes_beyond_the_range_of_a_scene);
    tcase_add_test(tests, the_key_for_the_trail_reaches_layers);
    tcase_add_loop_test(tests, a_scene_needs_the_frames_that_its_layers_do, 0, COUNT_OF(needs));
}
