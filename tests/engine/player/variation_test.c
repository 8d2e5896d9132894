/* Keys that formulas vary while a scene plays. */
#include "player/player_state.h"

#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include <stdio.h>

#define A "[emitter a]\n"

static Player *player;

static void open_scene(const char *text)
{
    const View view = fixture_view(64, 16); /* x runs from -2 to 2 */

    player = fixture_open(&view, "%s", text);
}

static void put_away(void)
{
    player_close(player);
}

static const EmitterDef *first_def(void)
{
    return player->def->emitters;
}

static const Pool *first_pool(void)
{
    return &player->world->emitters[0].pool;
}

static void set_all(float level)
{
    const Levels levels = levels_all_at(level);

    player_set_levels(player, &levels);
}

static void change(const char *assignment)
{
    Error error;
    Scene *scene = scene_with(player_scene(player), assignment, &error);

    ck_assert_msg(scene && player_reload(player, scene, &error), "%s", error.message);
}

START_TEST(an_emitter_that_time_moves_fast_draws_an_even_curve)
{
    open_scene(A "rate = 900\nat = {cos(9 * t)}, 0, {sin(9 * t)}");
    player_advance(player, 0.5);
    ck_assert_uint_eq(first_pool()->count, 450);
    for (size_t i = 0; i < first_pool()->count; i++) {
        ck_assert_double_eq_tol(first_pool()->x[i], cos((double)(i + 1) / 100), 0.004);
        ck_assert_double_eq_tol(first_pool()->z[i], sin((double)(i + 1) / 100), 0.004);
    }
}

START_TEST(an_emitter_that_time_makes_jump_leaves_nothing_on_the_way)
{
    open_scene(A "rate = 900\nat = {floor(10 * t) % 2}, 0");
    player_advance(player, 0.5);
    for (size_t i = 0; i < first_pool()->count; i++)
        ck_assert_float_eq_tol(first_pool()->x[i], roundf(first_pool()->x[i]), 1e-6F);
}

START_TEST(the_births_are_the_integral_of_the_rate_at_any_frame_rate)
{
    static const int frame_rates[] = {1, 7, 30, 144};

    open_scene(A "rate = {300 * t^2}");
    for (int frame = 0; frame < 2 * frame_rates[_i]; frame++)
        player_advance(player, 1.0 / frame_rates[_i]);

    /* The sum of 300 * (k / 60)^2 / 60, for k from 1 to 120 */
    ck_assert_uint_eq(first_pool()->count, 300 * (120 * 121 * 241 / 6) / (60 * 60 * 60));
}

static const struct {
    const char *x;
    float at_2_seconds;
} places[] = {
    {"{t}", 2},           {"25% - {t}", -1}, {"{10 * t}%", 0.8F},      {"{t} + 0.5", 2.5F},
    {"0.5 - {t}", -1.5F}, {"{t}..{t}", 2},   {"{1e9 * t}", 100},       {"{width + height}", 6},
    {"{bass}", 0.5F},     {"{heat + t}", 3}, {"{sqrt(1 - t) + 7}", 7},
};

START_TEST(a_place_is_its_formulas_value_in_range_or_the_last_finite_one)
{
    char text[100];

    snprintf(text, sizeof text, A "at = %s, 0\n[follow heat]", places[_i].x);
    open_scene(text);
    player_advance(player, 2);

    const Coordinate *x = &first_def()->at.x;

    ck_assert_float_eq_tol(length_in_units(x->low, 4), places[_i].at_2_seconds, 1e-6F);
    ck_assert_float_eq_tol(length_in_units(x->high, 4), places[_i].at_2_seconds, 1e-6F);
}

START_TEST(an_angle_turns_for_ever_and_its_range_stays_as_wide)
{
    open_scene(A "direction = {700 * t}..{700 * t + 30}\n[camera]\nyaw = {15 * t}");
    for (int step = 0; step < 600; step++) {
        const Span *span = first_def()->direction.choices;

        player_advance(player, 1.0 / 60);
        ck_assert_float_eq_tol(span->high - span->low, 30, 1e-3F);
    }
    player_set_clock(player, 60 * 24 * 3600);
    player_advance(player, 0.1);
    ck_assert_float_eq_tol(player->def->camera.yaw, 1.5F, 1e-5F);
}

START_TEST(the_opening_burst_sees_time_0_at_each_start)
{
    open_scene(A "burst = {5 + 100 * t}\nlife = 9\nat = {pointer_x}, {t}");

    const float x = first_pool()->x[0];

    ck_assert_float_eq(x, player->world->space.pointer.x);
    player_advance(player, 1);
    player_restart(player);
    ck_assert(first_pool()->count == 5 && first_pool()->x[0] == x && first_pool()->y[0] == 0);
}

START_TEST(a_resize_shows_before_the_next_step)
{
    const View wider = fixture_view(128, 16);
    Error error;

    open_scene(A "drag = {width}");
    player_advance(player, 1);
    ck_assert(player_set_view(player, &wider, &error));
    ck_assert_float_eq(first_def()->drag, 8);
}

START_TEST(a_layer_has_its_own_time_and_width)
{
    open_scene("[layer l]\nscene = snow\narea = 50%, 100%\ndelay = 1\nalpha = {t / 6}\n"
               "set = scene.wind={width + t}");
    player_advance(player, 3);
    ck_assert_float_eq_tol(player->def->layers[0].alpha, 0.5F, 1e-6F);

    const Player *layer = player->layers[0].player;

    ck_assert_double_eq_tol(layer->def->wind, 2 + 2 + layer->def->prewarm, 0.02);
}

START_TEST(the_table_of_a_curve_follows_its_formula)
{
    open_scene(A "burst = 100\nradius = 0.5..{if(t < 1, 0.5, 0)}");
    player_advance(player, 2);

    Span radii = {1, 0};

    for (size_t i = 0; i < first_pool()->count; i++) {
        const float radius = emitter_radius(player->world->emitters, i, world_now(player->world));

        radii = (Span){at_most(radii.low, radius), at_least(radii.high, radius)};
    }
    ck_assert(radii.low < 0.05F && radii.high > 0.45F);
}

START_TEST(a_lull_in_the_rate_does_not_end_a_scene)
{
    open_scene(A "rate = {60 * (t > 1)}\nlife = 0.1\nduration = 2");
    player_set_mode(player, PLAY_ONCE);
    player_advance(player, 0.5);
    ck_assert(!player_is_finished(player));
    player_advance(player, 2);
    ck_assert(player_is_finished(player));
}

START_TEST(a_level_glides_and_arrives_within_a_second)
{
    open_scene(A "drag = {main}\nbounce = {band(0.5)}");
    set_all(0);
    player_advance(player, 1);
    ck_assert(first_def()->drag == 0 && first_def()->bounce == 0);
    set_all(1);
    player_advance(player, 1.0 / 60);
    ck_assert_float_lt(first_def()->drag, 0.2F);
    player_advance(player, 0.1);
    ck_assert(first_def()->drag > 0.6F && first_def()->bounce > 0.9F);
    player_advance(player, 0.9);
    ck_assert(first_def()->drag == 1 && first_def()->bounce == 1);
}

START_TEST(with_no_source_the_bands_play_a_tune)
{
    Span heard = {1, 0};

    open_scene(A "bounce = {band(0)}");
    for (int step = 0; step < 120; step++) {
        player_advance(player, 1.0 / 60);
        heard = (Span){at_most(heard.low, first_def()->bounce),
                       at_least(heard.high, first_def()->bounce)};
    }
    ck_assert_float_gt(heard.high - heard.low, 0.3F);
}

START_TEST(each_channel_has_its_own_level_and_bands)
{
    Levels levels = levels_all_at(0);

    levels.named[LEVEL_LEFT] = 0.25F;
    levels.named[LEVEL_RIGHT] = 1;
    levels.bands[0] = 0.5F;
    levels.left_bands[0] = 0.125F;
    levels.right_bands[0] = 0.75F;
    open_scene(A "drag = {left}\ndensity = {right}\nbounce = {band(0)}\n"
                 "friction = {band_left(0)}\ntwinkle = {band_right(0)}");
    player_set_levels(player, &levels);
    player_advance(player, 1);
    ck_assert(first_def()->drag == 0.25F && first_def()->density == 1);
    ck_assert(first_def()->bounce == 0.5F);
    ck_assert(first_def()->friction == 0.125F && first_def()->twinkle == 0.75F);
}

START_TEST(a_band_rises_at_once_and_falls_gradually)
{
    open_scene(A "bounce = {band_left(0.5)}");
    set_all(0);
    player_advance(player, 1);
    set_all(1);
    player_advance(player, 1.0 / 60);
    ck_assert(first_def()->bounce == 1);
    set_all(0);
    player_advance(player, 1.0 / 60);
    ck_assert(first_def()->bounce > 0.5F && first_def()->bounce < 1);
}

START_TEST(the_made_up_tune_is_in_stereo)
{
    Span lean = {0};

    open_scene(A "bounce = {band_left(0.7)}\nfriction = {band_right(0.7)}");
    for (int step = 0; step < 240; step++) {
        player_advance(player, 1.0 / 60);

        const float rightward = first_def()->friction - first_def()->bounce;

        lean = (Span){at_most(lean.low, rightward), at_least(lean.high, rightward)};
    }
    ck_assert(lean.low < -0.05F && lean.high > 0.05F);
}

START_TEST(columns_and_rows_are_the_size_of_the_screen_in_cells)
{
    open_scene(A "drag = {columns}\ndensity = {rows}");
    player_advance(player, 0.1);
    ck_assert(first_def()->drag == (float)player->world->space.cols);
    ck_assert(first_def()->density == (float)player->world->space.rows);
}

START_TEST(a_follow_section_is_its_factor_times_what_is_written)
{
    open_scene(A "drag = {t}\ndensity = {3 * heat}\nradius = {u}\n[camera]\n[link l]\n"
                 "[follow heat]\nby = 0, 4\nscale = a.drag, a.radius, camera.zoom, l.reach");
    set_all(0.5F);
    player_advance(player, 3);

    const FormulaScene scene = world_formula_scene(player->world);
    const float u = 0.25F;
    const FormulaParticles particle = {.count = 1, .variables[VARIABLE_U] = &u};
    PreparedFormula prepared;
    float radius = 0;

    formula_prepare(&prepared, first_def()->formulas[PARTICLE_RADIUS], &scene);
    formula_run(&prepared, &particle, &radius);
    ck_assert(radius == 0.5F && curve_bounds(&first_def()->radius).high == 1);
    ck_assert(first_def()->drag == 6 && first_def()->density == 6);
    ck_assert(player->def->camera.zoom == 2 && player->def->links[0].reach == 0.4F);
}

START_TEST(a_formulas_value_is_no_edit)
{
    open_scene(A "burst = 3\nat = {t}, 0");
    player_advance(player, 1);
    change(_i ? "a.shape=disc" : "a.alpha=0.5");
    ck_assert_uint_eq(first_pool()->count, 3);
    ck_assert_float_eq_tol(first_pool()->x[0], 0, 1e-6F);
    ck_assert_float_eq(first_def()->at.x.low.units, 1);
}

START_TEST(the_births_that_an_edit_brings_see_the_new_formula)
{
    open_scene(A "burst = 3\nat = {t}, 0");
    player_advance(player, 1);
    change(_i ? "a.at={t / 4}, 0, 1" : "a.at={t / 4}, 0");
    ck_assert(first_pool()->count == 3 && first_pool()->x[0] == 0.25F);
    change("a.at=-1, 0");
    player_advance(player, 1);
    ck_assert_float_eq(first_def()->at.x.low.units, -1);
}

START_TEST(the_camera_moves_between_steps_and_leaves_no_trace)
{
    open_scene("[scene]\nspeed = 0.1\n" A
               "burst = 1\nglyph = X\nat = 0.03, -0.05\n[camera]\nat = {-60 * t}, 0");

    /* A step is a sixth of a second, and takes the camera 16 columns. */
    for (size_t quarter = 1; quarter < 7; quarter++) {
        player_advance(player, 1.0 / 24);
        player_draw(player);
        ck_assert_uint_eq(player_cells(player)->cells[8 * 64 + 32 + 4 * quarter].glyph, 'X');
        ck_assert_float_eq_tol(player->def->camera.at.x.low.units, quarter < 4 ? 0 : -1, 1e-5F);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_test(tests, an_emitter_that_time_moves_fast_draws_an_even_curve);
    tcase_add_test(tests, an_emitter_that_time_makes_jump_leaves_nothing_on_the_way);
    tcase_add_loop_test(tests, the_births_are_the_integral_of_the_rate_at_any_frame_rate, 0, 4);
    tcase_add_loop_test(tests, a_place_is_its_formulas_value_in_range_or_the_last_finite_one, 0,
                        COUNT_OF(places));
    tcase_add_test(tests, an_angle_turns_for_ever_and_its_range_stays_as_wide);
    tcase_add_test(tests, the_opening_burst_sees_time_0_at_each_start);
    tcase_add_test(tests, a_resize_shows_before_the_next_step);
    tcase_add_test(tests, a_layer_has_its_own_time_and_width);
    tcase_add_test(tests, the_table_of_a_curve_follows_its_formula);
    tcase_add_test(tests, a_lull_in_the_rate_does_not_end_a_scene);
    tcase_add_test(tests, a_level_glides_and_arrives_within_a_second);
    tcase_add_test(tests, with_no_source_the_bands_play_a_tune);
    tcase_add_test(tests, each_channel_has_its_own_level_and_bands);
    tcase_add_test(tests, a_band_rises_at_once_and_falls_gradually);
    tcase_add_test(tests, the_made_up_tune_is_in_stereo);
    tcase_add_test(tests, columns_and_rows_are_the_size_of_the_screen_in_cells);
    tcase_add_test(tests, a_follow_section_is_its_factor_times_what_is_written);
    tcase_add_loop_test(tests, a_formulas_value_is_no_edit, 0, 2);
    tcase_add_loop_test(tests, the_births_that_an_edit_brings_see_the_new_formula, 0, 2);
    tcase_add_test(tests, the_camera_moves_between_steps_and_leaves_no_trace);
}
