/* Scenes that follow levels and beats. */
#include "player/player_state.h"

#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>
#include <string.h>

#define STREAM "[emitter a]\n rate = 600\n"

static const View *view(void)
{
    static View usual;

    usual = fixture_view(64, 16); /* x runs from -2 to 2 */
    return &usual;
}

static Player *player;

static void put_away(void)
{
    player_close(player);
}

static void set_all(float level)
{
    const Levels levels = levels_all_at(level);

    player_set_levels(player, &levels);
}

static double births_in(double seconds)
{
    const size_t before = player_particle_count(player);

    player_advance(player, seconds);
    return (double)(player_particle_count(player) - before);
}

static const struct {
    const char *sections;
    float level; /* below 0, there is no source */
    double rate;
} rates[] = {
    {"[follow f]\n scale = a.rate\n by = 0.2, 1.5", -1, 600},
    {"[follow f]\n scale = a.rate\n by = 0.2, 1.5", 0, 120},
    {"[follow f]\n scale = a.rate\n by = 0.2, 1.5", 0.5F, 510},
    {"[follow f]\n scale = a.rate\n by = 0.2, 1.5", 1, 900},
    {"[follow f]\n Scale = A . Rate,\n by = 0, 100% at 25%, 4", 0.25F, 600},
    {"[follow f]\n scale = a.rate\n by = 2\n [follow g]\n scale = a.rate\n by = 0, 3", 0.5F, 1800},
    {"[follow f]\n scale = scene.speed\n by = 0.5, 2", 0, 300},
    {"[follow f]\n scale = scene.speed\n by = 0.5, 2", 1, 1200},
    {"[scene]\n speed = 0.25", -1, 150},
    {"", 0, 60},
    {"", 1, 960},
    {"[follow f]", 0, 600},
    {"[action b]\n when = beat", 0, 600},
};

START_TEST(a_rate_is_scaled_by_the_factor_at_the_level)
{
    player = fixture_open(view(), STREAM "%s", rates[_i].sections);
    if (rates[_i].level >= 0)
        set_all(rates[_i].level);
    ck_assert_double_eq_tol(births_in(2), 2 * rates[_i].rate, 1.5);
}

START_TEST(a_section_follows_only_its_own_level)
{
    Levels levels = levels_all_at(0);

    player = fixture_open(view(), STREAM "[follow f]\n scale = a.rate\n by = 0, 1\n level = %s",
                          level_words[_i].text);
    levels.named[level_words[_i].value] = 0.5F;
    player_set_levels(player, &levels);
    ck_assert_double_eq_tol(births_in(1), 300, 1.5);
}

START_TEST(a_change_shows_in_the_next_step_plus_its_smooth)
{
    const double seconds = 0.5 * _i;

    player = fixture_open(view(),
                          "[emitter a]\n rate = 6000\n max = 100000\n"
                          "[follow f]\n scale = a.rate\n by = 0, 1\n smooth = %g",
                          seconds);
    set_all(0);
    ck_assert_double_eq(births_in(1), 0);
    set_all(1);
    if (seconds > 0) {
        ck_assert_double_lt(births_in(1.0 / 60), 15);
        births_in(seconds);
    }
    ck_assert_double_ge(births_in(1.0 / 60), 94);
}

START_TEST(the_first_level_holds_for_the_prewarm)
{
    player = fixture_open(view(), STREAM "[scene]\n prewarm = 2\n"
                                         "[follow f]\n scale = a.rate, scene.speed\n by = 0.5\n");
    set_all(1);
    ck_assert_double_eq_tol(births_in(0), 600, 1.5);
}

START_TEST(without_its_source_a_scene_is_as_written_again)
{
    player = fixture_open(view(), STREAM "%s", _i ? "[follow f]\n scale = a.rate" : "");
    set_all(0);
    births_in(1);
    player_set_levels(player, NULL);
    ck_assert_double_eq_tol(births_in(1), 600, 1.5);
}

START_TEST(a_burst_that_lives_for_ever_grows_and_shrinks_and_is_not_born_again)
{
    player =
        fixture_open(view(), "[emitter a]\n burst = 100\n area = 1\n"
                             "[follow f]\n scale = a.burst, a.area\n by = 0.5, 2\n smooth = 0");

    set_all(0);

    const Pool *pool = &player->world->emitters[0].pool;
    const float first = pool->x[0];

    for (int i = 0; i < 4; i++) {
        set_all((float)(i % 2));
        player_advance(player, 0.1);
        ck_assert_uint_eq(pool->count, i % 2 ? 200 : 50);
        ck_assert_float_eq(pool->x[0], first);
    }
}

/* A square of radius 0.5 covers 16 columns by 8 rows. */
START_TEST(looks_follow_on_the_particles_that_are_alive)
{
    player = fixture_open(view(),
                          "[emitter a]\n burst = 1\n shape = rectangle\n radius = 0.25\n"
                          "[follow f]\n scale = a.%s\n by = 0, 2\n smooth = 0",
                          _i ? "alpha" : "radius");
    set_all(0);
    ck_assert_uint_eq(perceived_lit_cells(fixture_frame(player, 0.1)), 0);
    set_all(1);
    ck_assert_uint_eq(perceived_lit_cells(fixture_frame(player, 1.0 / 30)), _i ? 32 : 128);
}

START_TEST(a_force_follows)
{
    player = fixture_open(view(), "[emitter a]\n burst = 1\n [force g]\n strength = 2\n"
                                  "[follow f]\n scale = g.strength\n by = 0, 3");
    set_all(0.5F);
    player_advance(player, 1);
    ck_assert_float_eq_tol(player->world->emitters[0].pool.vy[0], -3, 0.01F);
}

static const struct {
    const char *assignment;
    double rate;
} edits[] = {
    {"a.rate=100", 50},       {"f.by=0, 4", 1200},  {"f.by=0, 1, 2, 3, 4", 1200},
    {"f.scale=nothing", 600}, {"a.color=red", 300},
};

START_TEST(an_edit_is_made_to_what_is_written_and_followed_at_once)
{
    Error error = {""};

    player = fixture_open(view(), STREAM "[follow f]\n scale = a.rate\n by = 0, 1\n smooth = 9");
    set_all(0.5F);
    births_in(1);
    ck_assert(player_reload(player, scene_with(player_scene(player), edits[_i].assignment, &error),
                            &error));
    ck_assert_uint_eq(player_particle_count(player), 300);
    ck_assert_double_eq_tol(births_in(1), edits[_i].rate, 1.5);
}

START_TEST(a_reload_of_the_same_text_leaves_a_changing_level_on_its_way)
{
    const char *text = scene_builtin_text(_i ? "fire" : "snow");
    Player *twin = fixture_open_seeded(view(), text, 1);

    player = fixture_open_seeded(view(), text, 1);
    for (int frame = 0; frame < 20; frame++) {
        const Levels levels = levels_all_at(frame < 5 ? 0.1F : 0.9F);

        player_set_levels(player, &levels);
        player_set_levels(twin, &levels);
        if (frame % 3 == 1)
            ck_assert(player_reload(player, scene_accepted(text), &(Error){""}));
        ck_assert_uint_eq(perceived_fingerprint(fixture_frame(player, 0.05)),
                          perceived_fingerprint(fixture_frame(twin, 0.05)));
    }
    player_close(twin);
}

START_TEST(an_opening_burst_follows_and_so_does_that_of_a_restart)
{
    player = fixture_open(view(), "[emitter a]\n burst = 200\n life = 9\n %s",
                          _i ? "[follow f]\n scale = a.burst\n by = 0.1, 1.6" : "");
    set_all(0);
    player_advance(player, 0.1);
    ck_assert_uint_eq(player_particle_count(player), 20);
    set_all(1);
    player_restart(player);
    ck_assert_uint_eq(player_particle_count(player), 320);
}

#define SLOW "[follow slow]\n scale = a.rate\n by = 0.1, 1\n smooth = 600\n"

START_TEST(a_section_keeps_its_level_when_another_comes_before_it)
{
    player = fixture_open(view(), STREAM SLOW);
    set_all(0);
    births_in(0.1);
    set_all(1);
    ck_assert(player_reload(player, scene_accepted(STREAM "[follow other]\n" SLOW), &(Error){""}));
    ck_assert_double_eq_tol(births_in(1), 60, 3);
}

START_TEST(an_emitter_that_is_renamed_is_started_by_its_opening_action)
{
    static const char format[] =
        "[emitter %s]\n rate = 600\n [action b]\n when = %s\n start = %s\n";
    const char *when = _i ? "source" : "start";
    char text[128];

    snprintf(text, sizeof text, format, "old", when, "old");
    player = fixture_open_seeded(view(), text, 1);
    if (_i)
        set_all(1);
    births_in(1);
    snprintf(text, sizeof text, format, "new", when, "new");
    ck_assert(player_reload(player, scene_accepted(text), &(Error){""}));
    ck_assert_double_eq_tol(births_in(1), 600, 1.5);
}

START_TEST(two_sections_that_follow_the_spectrum_multiply)
{
    player =
        fixture_open(view(), STREAM "speed = 1\n direction = up\n"
                                    "[follow f]\n level = spectrum\n scale = a.speed\n by = 0.5\n"
                                    "[follow g]\n level = spectrum\n scale = a.speed\n by = 3\n");
    births_in(0.5);
    ck_assert_float_eq_tol(player->world->emitters[0].pool.vy[200], 1.5F, 0.001F);
}

START_TEST(the_time_of_day_does_not_run_at_the_scenes_speed)
{
    player = fixture_open(view(), "[scene]\n speed = %s", _i ? "3" : "0.25");
    player_set_time(player, 0, TIME_RUNS);
    player_advance(player, 5);
    ck_assert_double_eq_tol(player->time, 5 * 60, 1.5);
}

static const char launcher[] = "[emitter a]\n burst = 1\n [action b]\n when = beat\n start = a\n";

START_TEST(each_beat_causes_an_action_unless_that_is_cooling_down)
{
    player = fixture_open(view(), "%s cooldown = %g", launcher, 0.25 * _i);
    for (int i = 0; i < 30; i++) {
        player_act(player, ACT_BEAT);
        player_act(player, ACT_BEAT);
        player_advance(player, 0.1);
    }
    ck_assert_uint_eq(player_particle_count(player), _i ? 10 : 60);
}

START_TEST(an_action_for_beats_changes_nothing_until_one_comes)
{
    static const char gusty[] = "[emitter a]\n burst = 1..1000\n repeat = 0.1\n";

    player = fixture_open(view(), "%s", gusty);

    const double without = births_in(1);

    put_away();
    player = fixture_open(view(), "%s [action b]\n when = beat\n clear = a", gusty);
    ck_assert_double_eq(births_in(1), without);
}

START_TEST(an_action_for_a_source_happens_once_when_it_comes_and_at_each_restart)
{
    player =
        fixture_open(view(), "[emitter a]\n burst = 7\n [action b]\n when = source\n start = a");
    ck_assert_double_eq(births_in(1), 0);
    set_all(0);
    ck_assert_double_eq(births_in(1), 7);
    set_all(1);
    ck_assert_double_eq(births_in(1), 0);
    player_restart(player);
    ck_assert_double_eq(births_in(1), 7);
}

START_TEST(what_a_scene_does_when_idle_gives_way_to_a_source_that_it_follows)
{
    player = fixture_open(view(), "%s idle = 1", launcher);
    player_act(player, ACT_BEAT); /* which, unlike a click, is not the user */
    ck_assert_double_eq(births_in(3.5), 3);
    set_all(0.5F);
    ck_assert_double_eq(births_in(3.5), 0);
    player_set_mode(player, PLAY_ONCE);
    ck_assert_double_eq(births_in(3.5), 3);
}

static const char bars[] =
    "[emitter a]\n rate = 6000\n area = 100%, 0\n direction = up\n speed = 1\n"
    "pinned = yes\n [follow f]\n level = spectrum\n scale = a.speed\n by = 0, 1\n";

START_TEST(a_band_speeds_up_the_births_at_its_place_across_the_screen)
{
    static const size_t bands[] = {0, 10, BANDS - 1};
    const float place = -2 + 4 * (float)bands[_i] / (BANDS - 1);
    Levels levels = levels_all_at(0);

    player = fixture_open(view(), "%s", bars);
    levels.bands[bands[_i]] = 1;
    player_set_levels(player, &levels);
    ck_assert_double_gt(births_in(0.5), 2000);

    const Pool *pool = &player->world->emitters[0].pool;

    for (size_t i = 0; i < pool->count; i++)
        ck_assert_float_eq_tol(
            pool->vy[i], at_least(1 - fabsf(pool->x[i] - place) * (BANDS - 1) / 4, 0), 0.001F);
}

START_TEST(with_no_source_the_spectrum_plays_a_tune_in_every_part)
{
    Span speeds[4] = {{1, 0}, {1, 0}, {1, 0}, {1, 0}};

    player = fixture_open(view(), "%s smooth = 0", bars);
    births_in(2.5);

    const Pool *pool = &player->world->emitters[0].pool;

    for (size_t i = 0; i < pool->count; i++) {
        Span *span = &speeds[(size_t)clamp(pool->x[i] + 2, 0, 3)];

        *span = (Span){at_most(span->low, pool->vy[i]), at_least(span->high, pool->vy[i])};
    }
    for (size_t i = 0; i < COUNT_OF(speeds); i++)
        ck_assert_float_gt(speeds[i].high - speeds[i].low, 0.4F);
}

static const char everything[] =
    "[scene]\n trail = 0.2\n [emitter emitter]\n rate = 60\n burst = 9\n repeat = 0.1\n life = 1\n"
    "area = 1\n speed = 1\n shape = disc\n collide = yes\n walls = bounce\n [force force]\n"
    "[obstacle obstacle]\n [action action]\n every = 0.2\n start = emitter\n";

/* Each key is either refused, or takes the least and the greatest factor. */
START_TEST(no_factor_on_any_key_makes_a_number_that_is_not_finite)
{
    const KeyTable *table = &key_tables[_i];
    size_t scaled = 0;

    for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
        char text[512];
        Error error = {""};

        snprintf(text, sizeof text, "%s[follow f]\n by = 0, 100\n smooth = 0\n scale = %s.%s",
                 everything, table->name, key->name);

        Scene *scene = scene_parse("test.ini", text, strlen(text), &error);

        if (!scene) {
            ck_assert_msg(strstr(error.message, "cannot be scaled"), "%s", error.message);
            continue;
        }
        scaled++;
        player_close(player);
        player = player_open(scene, view(), 1, &error);
        for (int i = 0; i < 4; i++) {
            set_all((float)(i % 2));
            fixture_frame(player, 0.05);
        }

        const Pool *pool = &player->world->emitters[0].pool;

        for (size_t i = 0; i < pool->count; i++)
            ck_assert_msg(isfinite(pool->x[i] + pool->y[i] + pool->vx[i] + pool->vy[i]), "%s",
                          key->name);
    }
    ck_assert_uint_gt(scaled, 3);
}

static const struct {
    const char *keys, *message;
} mistakes[] = {
    {"scale = rate", "'rate' is not SECTION.KEY"},
    {"scale = flam.rate", "did you mean 'flame'?"},
    {"scale = flame.rte", "did you mean 'rate'?"},
    {"scale = flame.color", "'flame.color' cannot be scaled"},
    {"scale = flame.max", "'flame.max' cannot be scaled"},
    {"scale = f.smooth", "'f.smooth' cannot be scaled"},
    {"scale = flame.period", "scale scene.speed"},
    {"scale = flame.rate\n level = spectrum", "only an emitter's speed"},
    {"scale = flame.rate flame.speed", "put commas between"},
    {"by = 0.2..1.5", "such as 0.2, 1.5"},
    {"level = base", "did you mean 'bass'?"},
    {"by = -1, 1", "0 to 100"},
};

START_TEST(a_mistake_is_refused_at_its_line)
{
    char text[256];

    snprintf(text, sizeof text, "[follow f]\n %s\n [emitter flame]", mistakes[_i].keys);
    scene_refused_at(text, 2, mistakes[_i].message);
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_loop_test(tests, a_rate_is_scaled_by_the_factor_at_the_level, 0, COUNT_OF(rates));
    tcase_add_loop_test(tests, a_section_follows_only_its_own_level, 0, LEVEL_SPECTRUM);
    tcase_add_loop_test(tests, a_change_shows_in_the_next_step_plus_its_smooth, 0, 3);
    tcase_add_test(tests, the_first_level_holds_for_the_prewarm);
    tcase_add_loop_test(tests, without_its_source_a_scene_is_as_written_again, 0, 2);
    tcase_add_test(tests, a_burst_that_lives_for_ever_grows_and_shrinks_and_is_not_born_again);
    tcase_add_loop_test(tests, looks_follow_on_the_particles_that_are_alive, 0, 2);
    tcase_add_test(tests, a_force_follows);
    tcase_add_loop_test(tests, an_opening_burst_follows_and_so_does_that_of_a_restart, 0, 2);
    tcase_add_test(tests, a_section_keeps_its_level_when_another_comes_before_it);
    tcase_add_loop_test(tests, an_emitter_that_is_renamed_is_started_by_its_opening_action, 0, 2);
    tcase_add_test(tests, two_sections_that_follow_the_spectrum_multiply);
    tcase_add_loop_test(tests, the_time_of_day_does_not_run_at_the_scenes_speed, 0, 2);
    tcase_add_loop_test(tests, a_reload_of_the_same_text_leaves_a_changing_level_on_its_way, 0, 2);
    tcase_add_loop_test(tests, an_edit_is_made_to_what_is_written_and_followed_at_once, 0,
                        COUNT_OF(edits));
    tcase_add_loop_test(tests, each_beat_causes_an_action_unless_that_is_cooling_down, 0, 2);
    tcase_add_test(tests, an_action_for_beats_changes_nothing_until_one_comes);
    tcase_add_test(tests, an_action_for_a_source_happens_once_when_it_comes_and_at_each_restart);
    tcase_add_test(tests, what_a_scene_does_when_idle_gives_way_to_a_source_that_it_follows);
    tcase_add_loop_test(tests, a_band_speeds_up_the_births_at_its_place_across_the_screen, 0, 3);
    tcase_add_test(tests, with_no_source_the_spectrum_plays_a_tune_in_every_part);
    tcase_add_loop_test(tests, no_factor_on_any_key_makes_a_number_that_is_not_finite, KIND_SCENE,
                        KIND_FOLLOW);
    tcase_add_loop_test(tests, a_mistake_is_refused_at_its_line, 0, COUNT_OF(mistakes));
}
