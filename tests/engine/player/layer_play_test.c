/* Scenes played as layers: each in a world of its own, in its place and at its time. */
#include "scenefile/builtin.h"
#include "support/allocations.h"
#include "support/player_fixture.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <stdio.h>

enum { COLS = 60, ROWS = 20 };

static const Rgb red = {255, 0, 0}, blue = {0, 0, 255};
static View view;

static void set_up(void)
{
    view = fixture_view(COLS, ROWS);
    view.depth = DEPTH_TRUE;
    tempdir_write_scene("x.ini", "x");
    tempdir_write_scene("o.ini", "o");
    tempdir_write(
        "red.ini",
        "[emitter e]\nburst = 1\nshape = rectangle\nradius = 10\ncolor = #ff0000\nblend = alpha\n");
    tempdir_write("light.ini",
                  "[emitter e]\nburst = 1\nshape = rectangle\nradius = 10\ncolor = #0000ff\n");
    tempdir_write("drip.ini", "[emitter e]\nrate = 60\n");
    tempdir_write("pen.ini", "[emitter e]\nrate = 60\nlife = 0.05\nat = pointer\nglyph = x\n");
    tempdir_write("brief.ini", "[emitter e]\nburst = 1\nlife = 1\n");
}

static const Cell *find(const Grid *grid, Glyph glyph)
{
    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        if (grid->cells[i].glyph == glyph)
            return &grid->cells[i];
    return NULL;
}

static void assert_at(const Grid *grid, Glyph glyph, size_t col, size_t row)
{
    ck_assert_ptr_nonnull(find(grid, glyph));
    ck_assert_uint_eq((size_t)(find(grid, glyph) - grid->cells) % grid->cols, col);
    ck_assert_uint_eq((size_t)(find(grid, glyph) - grid->cells) / grid->cols, row);
}

static size_t count_lit(const Grid *grid)
{
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        count += grid->cells[i].glyph != ' ' || grid->cells[i].background != INK_DEFAULT;
    return count;
}

static void assert_same(const Grid *a, const Grid *b)
{
    size_t differences = 0;

    for (size_t i = 0; i < a->cols * a->rows; i++)
        differences += !cell_equal(&a->cells[i], &b->cells[i]);
    ck_assert_uint_eq(differences, 0);
}

static void change(Player *player, const char *assignment)
{
    Error error;
    Scene *scene = scene_with(player_scene(player), assignment, &error);

    ck_assert_msg(scene && player_reload(player, scene, &error), "%s", error.message);
}

START_TEST(one_layer_gives_the_frames_of_its_scene)
{
    const View usual = fixture_view(40, 12);
    Player *alone = fixture_open_seeded(&usual, builtin_scenes[_i].text, 1);
    Player *layered = fixture_open(&usual, "[layer a]\nscene = %s\n", builtin_scenes[_i].name);

    for (int frame = 0; frame < 20; frame++)
        assert_same(fixture_frame(alone, 0.037), fixture_frame(layered, 0.037));
    ck_assert_uint_eq(player_particle_count(alone), player_particle_count(layered));
    player_close(alone);
    player_close(layered);
}

static const struct {
    const char *text;
    Rgb color;
} orders[] = {
    {"[layer a]\nscene = light.ini\n[layer b]\nscene = red.ini\n", {255, 0, 0}},
    {"[layer a]\nscene = red.ini\n[layer b]\nscene = light.ini\n", {255, 0, 255}},
    {"[layer a]\nscene = light.ini\n[layer b]\nscene = red.ini\nalpha = 0.2\n", {51, 0, 204}},
    {"[obstacle back]\narea = 9, 9\ncolor = #00ff00\n[layer a]\nscene = red.ini\n"
     "[emitter front]\nburst = 1\nshape = rectangle\nradius = 10\ncolor = #0000ff\n",
     {255, 0, 255}},
    {"[layer a]\nscene = red.ini\n[obstacle front]\narea = 9, 9\ncolor = #00ff00\n", {0, 255, 0}},
};

START_TEST(layers_are_drawn_in_the_files_order)
{
    Player *player = fixture_open(&view, "%s", orders[_i].text);

    ck_assert_uint_eq(grid_at(fixture_frame(player, 0), 30, 10)->background,
                      ink_exact(orders[_i].color));
    player_close(player);
}

START_TEST(a_layer_hides_only_what_its_particles_cover)
{
    Player *player = fixture_open(&view, "[layer a]\nscene = x.ini\n[layer b]\nscene = "
                                         "red.ini\nset = e.radius=0.3\nset = e.at=1, 0\n");

    ck_assert_ptr_nonnull(find(fixture_frame(player, 0), 'x'));
    change(player, "b.e.at=0, 0");
    player_restart(player);
    ck_assert_ptr_null(find(fixture_frame(player, 0), 'x'));
    player_close(player);
}

START_TEST(an_area_is_a_screen_of_its_own)
{
    const View small = fixture_view(COLS / 2, ROWS / 2);
    const View large = fixture_view(COLS, ROWS);
    Player *alone = fixture_open(&small, "[layer a]\nscene = fountain\n");
    Player *player =
        fixture_open(&large, "[layer a]\nscene = fountain\nat = 25%%, -25%%\narea = 50%%, 50%%\n");
    const Grid *expected = fixture_frame(alone, 1);
    const Grid *grid = fixture_frame(player, 1);

    ck_assert_uint_gt(count_lit(expected), 20);
    ck_assert_uint_eq(count_lit(grid), count_lit(expected));
    for (size_t row = 0; row < small.rows; row++)
        for (size_t col = 0; col < small.cols; col++)
            ck_assert(cell_equal(grid_at(expected, col, row),
                                 grid_at(grid, COLS / 2 + col, ROWS / 2 + row)));
    player_close(alone);
    player_close(player);
}

START_TEST(an_area_is_cut_at_the_edge_and_follows_the_screens_size)
{
    Error error;
    Player *player =
        fixture_open(&view, "[layer a]\nscene = red.ini\nat = -50%%, 50%%\narea = 50%%, 50%%\n"
                            "[layer off]\nscene = red.ini\nat = 90, 0\n");

    ck_assert_uint_eq(count_lit(fixture_frame(player, 0)), 15 * 5);
    view.cols = 120;
    ck_assert(player_set_view(player, &view, &error));
    ck_assert_uint_eq(count_lit(fixture_frame(player, 0)), 30 * 5);
    player_close(player);
}

START_TEST(an_area_has_its_scenes_background_and_palette)
{
    Player *player =
        fixture_open(&view, "[layer a]\nscene = light.ini\narea = 50%%, 100%%\nat = -25%%, 0\n"
                            "set = e.color=#ffffff\nset = scene.palette=#ff0000, #ff0000\n"
                            "[layer b]\nscene = x.ini\narea = 50%%, 100%%\nat = 25%%, 0\nset = "
                            "scene.background=#0000ff\n");
    const Grid *grid = fixture_frame(player, 0);

    ck_assert_uint_eq(grid_at(grid, 29, 0)->background, ink_exact(red));
    ck_assert_uint_eq(grid_at(grid, 30, 0)->background, ink_exact(blue));
    player_close(player);
}

static const char *const nested_backgrounds[] = {
    "[scene]\nbackground = #0000ff\n[layer a]\nscene = x.ini\n",
    "[scene]\nbackground = #0000ff\n[layer a]\nscene = x.ini\n[emitter e]\n",
    "[layer a]\nscene = x.ini\nset = scene.background=#0000ff\n[layer b]\nscene = x.ini\n",
};

START_TEST(an_areas_background_is_behind_the_layers_in_it)
{
    tempdir_write("inner.ini", nested_backgrounds[_i]);

    Player *player = fixture_open(&view, "[layer in]\nscene = inner.ini\narea = 50%%, 100%%\n");
    const Grid *grid = fixture_frame(player, 0);

    ck_assert_uint_eq(grid_at(grid, 15, 0)->background, ink_exact(blue));
    ck_assert_ptr_nonnull(find(grid, 'x'));
    player_close(player);
}

START_TEST(a_wide_character_stays_out_of_an_area_that_covers_its_right_half)
{
    tempdir_write_scene("wide.ini", "火");

    Player *player = fixture_open(&view, "[layer a]\nscene = wide.ini\n[layer b]\nscene = red.ini\n"
                                         "area = 2.9, 100%%\nat = 1.5, 0\n");
    const Grid *grid = fixture_frame(player, 0);

    ck_assert_uint_eq(count_lit(grid), 29 * ROWS);
    ck_assert_uint_eq(grid_at(grid, 31, 10)->background, ink_exact(red));
    player_close(player);
}

START_TEST(a_layer_has_its_own_forces_and_trail)
{
    tempdir_write("shot.ini", "[emitter e]\nburst = 1\nvelocity = 1, 0\n");

    Player *alone = fixture_open(&view, "[layer a]\nscene = shot.ini\n");
    Player *player =
        fixture_open(&view, "[scene]\ntrail = 9\n[force g]\nstrength = 9\n[emitter none]\n"
                            "[layer a]\nscene = shot.ini\n[layer b]\nscene = shot.ini\nset = "
                            "e.burst=0\nset = scene.trail=9\n");

    for (int frame = 0; frame < 20; frame++)
        assert_same(fixture_frame(alone, 0.05), fixture_frame(player, 0.05));
    change(player, "a.scene.trail=9");
    fixture_frame(player, 0.1);
    ck_assert_uint_gt(count_lit(fixture_frame(player, 0.1)), 2);
    player_close(alone);
    player_close(player);
}

START_TEST(the_scenes_amount_speed_and_wind_reach_its_layers)
{
    Player *player =
        fixture_open(&view, "[scene]\namount = 2\nspeed = 3\n[layer a]\nscene = drip.ini\n");
    Player *windy = fixture_open(&view, "[scene]\nwind = 1\n[layer a]\nscene = x.ini\n");
    Player *alone = fixture_open(&view, "[scene]\nwind = 1\n[emitter e]\nburst = 1\nglyph = x\n");

    fixture_frame(player, 1);
    ck_assert_uint_eq(player_particle_count(player), 60 * 2 * 3);
    ck_assert_ptr_null(find(fixture_frame(windy, 9), 'x'));
    player_restart(windy);
    assert_same(fixture_frame(windy, 1), fixture_frame(alone, 1));
    player_close(player);
    player_close(windy);
    player_close(alone);
}

START_TEST(a_shadow_darkens_what_is_behind_and_round_a_letter)
{
    Player *player = fixture_open(
        &view, "[layer a]\nscene = red.ini\n[layer b]\nscene = x.ini\nset = scene.shadow=1\n");
    const Grid *grid = fixture_frame(player, 0);
    const Cell *letter = find(grid, 'x');

    ck_assert_uint_eq(letter[0].background, INK_DEFAULT);
    ck_assert_uint_eq(letter[1].background, INK_DEFAULT);
    ck_assert_uint_eq(letter[5].background, ink_exact(red));
    player_close(player);
}

START_TEST(a_timeline_shows_each_layer_in_its_time)
{
    Player *player = fixture_open(&view, "[layer a]\nscene = x.ini\nduration = 1\n[layer b]\nscene "
                                         "= o.ini\ndelay = 2\nduration = 1\n");
    const Glyph expected[] = {'x', 0, 'o', 0};

    player_advance(player, 0.5);
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const Grid *grid = fixture_frame(player, i > 0);

        ck_assert_uint_eq(count_lit(grid), expected[i] != 0);
        ck_assert(!expected[i] || find(grid, expected[i]));
    }
    player_close(player);
}

START_TEST(a_layer_fades_in)
{
    Player *player = fixture_open(&view, "[layer a]\nscene = red.ini\ndelay = 1\nfade = 2\n");
    const Rgb halfway = ink_rgb(fixture_frame(player, 2)->cells->background, blue);

    ck_assert_int_lt(abs(halfway.r - 128), 6);
    ck_assert_uint_eq(fixture_frame(player, 1.1)->cells->background, ink_exact(red));
    player_close(player);
}

START_TEST(a_layer_is_not_simulated_until_it_runs_and_then_starts_afresh)
{
    Player *player = fixture_open(
        &view, "[layer a]\nscene = drip.ini\n"
               "[action on]\nwhen = click\nstart = a\n[action off]\nwhen = second\nstop = a\n");

    for (int round = 0; round < 2; round++) {
        fixture_frame(player, 5);
        ck_assert_uint_eq(player_particle_count(player), 0);
        player_act(player, ACT_CLICK);
        fixture_frame(player, 1);
        ck_assert_uint_eq(player_particle_count(player), 60);
        player_act(player, ACT_SECOND);
    }
    player_close(player);
}

START_TEST(the_pointer_and_clicks_reach_every_layer)
{
    tempdir_write(
        "mark.ini",
        "[emitter e]\nburst = 1\nat = pointer\nglyph = x\n[action a]\nwhen = click\nstart = e\n");

    Player *player =
        fixture_open(&view, "[layer a]\nscene = mark.ini\n"
                            "[layer b]\nscene = mark.ini\narea = 50%%, 50%%\nat = 25%%, -25%%\n");

    fixture_frame(player, 0);
    player_point(player, (ScreenPoint){40.5F, 13.5F});
    player_advance(player, 1);
    player_act(player, ACT_CLICK);

    const Grid *grid = fixture_frame(player, 0);

    ck_assert_uint_eq(player_particle_count(player), 2);
    ck_assert_uint_eq(count_lit(grid), 1);
    assert_at(grid, 'x', 40, 13);
    player_close(player);
}

START_TEST(a_layer_that_a_click_starts_has_the_users_pointer)
{
    tempdir_write("mark.ini", "[emitter e]\nburst = 1\nat = pointer\nglyph = x\n");

    Player *player = fixture_open(&view, "[layer a]\nscene = mark.ini\n"
                                         "[action on]\nwhen = click\nstart = a\n");

    fixture_frame(player, 0);
    player_point(player, (ScreenPoint){3.5F, 2.5F});
    player_act(player, ACT_CLICK);
    assert_at(fixture_frame(player, 0), 'x', 3, 2);
    player_close(player);
}

START_TEST(an_area_at_the_pointer_has_the_pointer_in_its_middle)
{
    Player *player =
        fixture_open(&view, "[layer a]\nscene = pen.ini\nat = pointer\narea = 25%%, 25%%\n");

    player_point(player, (ScreenPoint){10.5F, 4.5F});
    fixture_frame(player, 1);
    player_point(player, (ScreenPoint){40.5F, 13.5F});
    assert_at(fixture_frame(player, 1), 'x', 40, 13);
    player_close(player);
}

START_TEST(a_click_without_a_mouse_leaves_the_pointer_where_it_is)
{
    Player *player = fixture_open(&view, "[layer a]\nscene = pen.ini\narea = 25%%, 25%%\n");

    fixture_frame(player, 1);

    const ScreenPoint before = player_pointer(player);

    player_act(player, ACT_CLICK);
    ck_assert_float_eq_tol(player_pointer(player).col, before.col, 0.01F);
    assert_at(fixture_frame(player, 1), 'x', (size_t)before.col, (size_t)before.row);
    player_close(player);
}

START_TEST(levels_reach_every_layer_even_a_late_one)
{
    tempdir_write("led.ini", "[emitter e]\nrate = 60\n[follow f]\nscale = e.rate\nby = 0, 4\n");

    Player *player =
        fixture_open(&view, "[layer a]\nscene = led.ini\n[layer b]\nscene = led.ini\ndelay = 1\n");

    player_set_levels(player, &(Levels){.named[LEVEL_MAIN] = 0.5F});
    fixture_frame(player, 2);
    ck_assert_uint_eq(player_particle_count(player), 2 * 120 + 120);
    player_close(player);
}

static const struct {
    const char *text;
    double seconds; /* 0 if it never finishes */
} endings[] = {
    {"[layer a]\nscene = drip.ini\n", 0},
    {"[layer a]\nscene = drip.ini\n[layer b]\nscene = brief.ini\n", 1},
    {"[layer a]\nscene = brief.ini\n[layer b]\nscene = brief.ini\ndelay = 2\n", 3},
    {"[layer a]\nscene = drip.ini\nduration = 1\n[layer b]\nscene = drip.ini\ndelay = 1\nduration "
     "= 1\n",
     2},
    {"[layer a]\nscene = drip.ini\n[layer title]\nscene = x.ini\nduration = 1\n", 0},
    {"[layer a]\nscene = brief.ini\n[action go]\nwhen = start\ndelay = 2\nstart = a\n", 3},
    {"[layer a]\nscene = brief.ini\n[action end]\nwhen = start\ndelay = 2\nfinish = yes\n", 2},
    {"[layer a]\nscene = brief.ini\n[action go]\nevery = 2\nstart = a\n", 0},
    {"[layer a]\nscene = drip.ini\n[emitter e]\nburst = 1\nlife = 1\n[action go]\nwhen = "
     "click\nstart = e\n",
     0},
    {"[emitter e]\nrate = 1\n[layer a]\nscene = brief.ini\n"
     "[action go]\nwhen = start\ndelay = 2\nstart = a\n",
     3},
};

START_TEST(played_once_it_ends_with_the_layers_that_end)
{
    Player *player = fixture_open(&view, "%s", endings[_i].text);
    const double seconds = endings[_i].seconds;

    player_set_mode(player, PLAY_ONCE);
    ck_assert_int_eq(player_can_finish(player), seconds > 0);
    player_advance(player, seconds > 0 ? seconds - 0.1 : 5);
    ck_assert(!player_is_finished(player));
    player_advance(player, 0.2);
    ck_assert_int_eq(player_is_finished(player), seconds > 0);

    const size_t particles = player_particle_count(player);

    player_advance(player, 1);
    ck_assert(seconds == 0 || player_particle_count(player) == particles);
    player_close(player);
}

START_TEST(a_finished_scene_plays_again_for_a_new_text_or_size)
{
    Error error;
    Source *text = source_from_text("x", 1, TEXT_CENTRED, &error);
    const Source *const texts[] = {text, text};
    Player *player =
        fixture_open(&view, "[layer a]\nscene = drip.ini\n[layer b]\nscene = decrypt\n");

    ck_assert(player_set_sources(player, texts, 2, &error));
    player_set_mode(player, PLAY_ONCE);
    fixture_frame(player, 20);
    ck_assert(player_is_finished(player));
    view.cols--;
    if (_i == 0)
        ck_assert(player_set_sources(player, texts, 1, &error));
    else if (_i == 1)
        ck_assert(player_set_view(player, &view, &error));
    else
        player_act(player, ACT_NEXT);
    fixture_frame(player, 0.1);
    ck_assert(!player_is_finished(player));
    ck_assert_ptr_nonnull(find(fixture_frame(player, 20), 'x'));
    player_close(player);
    source_free(text);
}

START_TEST(a_change_in_a_layer_may_change_the_glyph_set_of_all)
{
    view.draws_sextants = true;

    Player *player = fixture_open(&view, "[layer a]\nscene = x.ini\n[layer b]\nscene = drip.ini\n");

    fixture_frame(player, 0);
    change(player, "b.e.shape=disc");
    change(player, "b.e.at=1, 0");
    ck_assert_int_eq(player_glyphs(player), GLYPHS_MIXED_SEXTANTS);
    ck_assert_ptr_nonnull(find(fixture_frame(player, 0), 'x'));
    player_close(player);
}

static bool always(void *context)
{
    (void)context;
    return true;
}

START_TEST(a_frame_that_was_broken_off_cancels_no_later_work_of_a_layer)
{
    tempdir_write("heavy.ini", "[emitter e]\nburst = 1000\nshape = puff\nradius = 2\n");

    Error error;
    const char *text = "[layer a]\nscene = heavy.ini\n[layer b]\nscene = clock\n";
    Player *players[] = {fixture_open(&view, "%s", text), fixture_open(&view, "%s", text)};

    view.cols++;
    for (size_t i = 0; i < COUNT_OF(players); i++) {
        player_advance(players[i], 0);
        player_set_interrupt(players[i], i == 0 ? always : NULL, NULL);
        player_draw(players[i]);
        player_set_interrupt(players[i], NULL, NULL);
        ck_assert(player_set_view(players[i], &view, &error));
        player_advance(players[i], 0);
    }
    ck_assert_uint_eq(player_particle_count(players[0]), player_particle_count(players[1]));
    player_close(players[0]);
    player_close(players[1]);
}

static const char *const changes[] = {"b.e.glyph=o", "b.scene=o.ini", "b.area=50%, 50%",
                                      "b.alpha=0.9", "b.e.max=9"};

START_TEST(a_change_to_one_layer_disturbs_no_other)
{
    const char *text = "[layer a]\nscene = fireworks\n[layer b]\nscene = b.ini\n";

    tempdir_write("b.ini", "[emitter e]\nburst = 1\nglyph = x\n");

    Player *player = fixture_open(&view, "%s", text);
    Player *twin = fixture_open(&view, "%s", text);

    fixture_frame(player, 2);
    fixture_frame(twin, 2);
    change(player, changes[_i]);
    ck_assert_ptr_nonnull(find(fixture_frame(player, 0.5), _i < 2 ? 'o' : 'x'));
    fixture_frame(twin, 0.5);
    change(player, "b.running=no");
    change(twin, "b.running=no");
    assert_same(fixture_frame(player, 0.1), fixture_frame(twin, 0.1));
    ck_assert_uint_gt(count_lit(fixture_frame(player, 0)), 10);
    player_close(player);
    player_close(twin);
}

static const char letter_scene[] = "[emitter e]\nemit_from = picture\n";

START_TEST(a_layers_picture_is_shown_by_that_layer_alone_and_outranks_the_users)
{
    tempdir_write("letter.ini", letter_scene);

    Error error;
    Player *player = fixture_open(&view,
                                  "[picture a]\ntext = A\n[picture b]\ntext = B\n"
                                  "[layer left]\nscene = letter.ini\npicture = a\nat = -25%%, 0\n"
                                  "[layer right]\nscene = letter.ini\nat = 25%%, 0\n%s",
                                  letter_scene);
    const Grid *grid = fixture_frame(player, 0.1);
    Source *users = source_from_text("U", 1, TEXT_CENTRED, &error);

    assert_at(grid, 'A', (COLS - 1) / 2 - COLS / 4, (ROWS - 1) / 2);
    assert_at(grid, 'B', (COLS - 1) / 2, (ROWS - 1) / 2);
    ck_assert(player_set_sources(player, (const Source *const *)&users, 1, &error));
    grid = fixture_frame(player, 0.1);
    ck_assert(find(grid, 'A') && find(grid, 'U') && !find(grid, 'B'));
    change(player, "a.text=C");
    grid = fixture_frame(player, 0.1);
    ck_assert(find(grid, 'C') && !find(grid, 'A'));
    change(player, "left.picture=nothing");
    ck_assert_ptr_null(find(fixture_frame(player, 0.1), 'C'));
    player_close(player);
    source_free(users);
}
END_TEST

START_TEST(a_layer_that_plays_once_stands_still_at_its_end_while_the_others_go_on)
{
    tempdir_write("second.ini", "[emitter e]\nrate = 60\n"
                                "[action end]\nwhen = start\ndelay = 1\nfinish = yes\n");

    Player *player = fixture_open(&view, "[layer a]\nscene = second.ini\nonce = yes\n"
                                         "[layer b]\nscene = second.ini\n");

    player_advance(player, 3);
    ck_assert_double_eq_tol((double)player_particle_count(player), 60 + 180, 3);
    ck_assert(!player_is_finished(player));
    change(player, "a.once=no");
    player_advance(player, 2);
    ck_assert_double_eq_tol((double)player_particle_count(player), 120 + 300, 3);
    player_close(player);
}
END_TEST

/* The period is no whole number of steps. */
START_TEST(a_layer_repeats_without_drift_but_not_when_played_once)
{
    Player *player =
        fixture_open(&view, "[layer a]\nscene = x.ini\ndelay = 1\nduration = 0.5\nrepeat = 2.01\n");

    player_advance(player, 100 * 2.01);
    ck_assert_ptr_null(find(fixture_frame(player, 0.95), 'x'));
    ck_assert_ptr_nonnull(find(fixture_frame(player, 0.1), 'x'));
    ck_assert_ptr_null(find(fixture_frame(player, 0.5), 'x'));
    player_set_mode(player, PLAY_ONCE);
    ck_assert_ptr_null(find(fixture_frame(player, 3.2), 'x'));
    ck_assert(player_is_finished(player));
    player_close(player);
}
END_TEST

START_TEST(a_late_layers_prewarm_is_whole_but_spread_over_the_frames_before)
{
    tempdir_write("warm.ini", "[scene]\nprewarm = 20\n[emitter e]\nrate = 600\nmax = 20000\n");

    Player *player =
        fixture_open(&view, "[layer a]\nscene = warm.ini\ndelay = 2\nduration = 1\nrepeat = 3\n");
    const Player *layer = player_layer(player, 0, &(ScreenPoint){0, 0});

    for (int frame = 0; frame < 5.5 * 30; frame++) {
        const size_t before = player_particle_count(layer);

        player_advance(player, 1.0 / 30);
        ck_assert_uint_lt(player_particle_count(layer), before + 20 * 600 / 10);
    }
    ck_assert_double_eq_tol((double)player_particle_count(player), 20.5 * 600, 20);
    player_close(player);
}
END_TEST

START_TEST(a_layer_keeps_no_particles_between_its_showings_nor_do_those_inside_it)
{
    tempdir_write("lasting.ini", "[emitter e]\nburst = 500\nlife = 100\n");
    tempdir_write("outer.ini", "[layer inner]\nscene = lasting.ini\n");

    Player *player =
        fixture_open(&view, "[layer a]\nscene = outer.ini\nduration = 1\nrepeat = 5\n");
    const Player *outer = player_layer(player, 0, &(ScreenPoint){0, 0});
    const Player *inner = player_layer(outer, 0, &(ScreenPoint){0, 0});

    for (int showing = 0; showing < 2; showing++) {
        fixture_frame(player, 0.5);
        ck_assert_uint_eq(player_particle_count(inner), 500);
        fixture_frame(player, 2);
        ck_assert_uint_eq(player_particle_count(inner), 0);
        fixture_frame(player, 2.5);
    }
    player_close(player);
}
END_TEST

START_TEST(a_restart_forgets_a_layer_that_was_started_ahead)
{
    Player *players[2];

    for (size_t i = 0; i < 2; i++) {
        players[i] = fixture_open(&view, "[layer a]\nscene = assemble\ndelay = 1\n");
        player_advance(players[i], 0.5 * (double)i);
        player_set_mode(players[i], PLAY_ONCE);
    }
    assert_same(fixture_frame(players[0], 1.5), fixture_frame(players[1], 1.5));
    player_close(players[0]);
    player_close(players[1]);
}
END_TEST

START_TEST(a_frame_of_layers_allocates_nothing)
{
    Player *player =
        fixture_open(&view, "[layer a]\nscene = campfire\nduration = 1\nfade = 0.3\n"
                            "[layer b]\nscene = fireworks+clock\ndelay = 0.5\narea = 50%%, 50%%\n"
                            "[action again]\nevery = 1.5\nstart = a\n");
    const size_t before = allocations;

    for (int frame = 0; frame < 60; frame++) {
        player_point(player, (ScreenPoint){(float)frame, 5});
        player_act(player, ACT_CLICK);
        fixture_frame(player, 1.0 / 30);
    }

    const size_t after = allocations;

    ck_assert_uint_eq(after, before);
    player_close(player);
}

START_TEST(an_overlay_stands_in_front_and_is_not_dimmed_with_the_scene)
{
    View small = view;

    small.cols = small.rows = 3;

    Player *player = fixture_open(&view, "[layer a]\nscene = red.ini\n");
    Player *mark = fixture_open(&small, "%s", tempdir_read("x.ini"));

    player_set_brightness(player, 0);
    player_draw(player);
    player_draw(mark);

    const Grid *grid = player_cells_under(player, &(Overlay){mark, 10, 4, 1, true}, 1);

    ck_assert_uint_eq(count_lit(grid), 1);
    assert_at(grid, 'x', 11, 5);
    ck_assert(find(grid, 'x')->urgent);
    player_close(player);
    player_close(mark);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_loop_test(tests, one_layer_gives_the_frames_of_its_scene, 0,
                        (int)builtin_scene_count);
    tcase_add_loop_test(tests, layers_are_drawn_in_the_files_order, 0, COUNT_OF(orders));
    tcase_add_test(tests, a_layer_hides_only_what_its_particles_cover);
    tcase_add_test(tests, an_area_is_a_screen_of_its_own);
    tcase_add_test(tests, an_area_is_cut_at_the_edge_and_follows_the_screens_size);
    tcase_add_test(tests, an_area_has_its_scenes_background_and_palette);
    tcase_add_loop_test(tests, an_areas_background_is_behind_the_layers_in_it, 0,
                        COUNT_OF(nested_backgrounds));
    tcase_add_test(tests, a_wide_character_stays_out_of_an_area_that_covers_its_right_half);
    tcase_add_test(tests, a_layer_has_its_own_forces_and_trail);
    tcase_add_test(tests, the_scenes_amount_speed_and_wind_reach_its_layers);
    tcase_add_test(tests, a_shadow_darkens_what_is_behind_and_round_a_letter);
    tcase_add_test(tests, a_timeline_shows_each_layer_in_its_time);
    tcase_add_test(tests, a_layer_fades_in);
    tcase_add_test(tests, a_layer_is_not_simulated_until_it_runs_and_then_starts_afresh);
    tcase_add_test(tests, the_pointer_and_clicks_reach_every_layer);
    tcase_add_test(tests, a_layer_that_a_click_starts_has_the_users_pointer);
    tcase_add_test(tests, an_area_at_the_pointer_has_the_pointer_in_its_middle);
    tcase_add_test(tests, a_click_without_a_mouse_leaves_the_pointer_where_it_is);
    tcase_add_test(tests, levels_reach_every_layer_even_a_late_one);
    tcase_add_loop_test(tests, played_once_it_ends_with_the_layers_that_end, 0, COUNT_OF(endings));
    tcase_add_loop_test(tests, a_finished_scene_plays_again_for_a_new_text_or_size, 0, 3);
    tcase_add_test(tests, a_change_in_a_layer_may_change_the_glyph_set_of_all);
    tcase_add_test(tests, a_frame_that_was_broken_off_cancels_no_later_work_of_a_layer);
    tcase_add_loop_test(tests, a_change_to_one_layer_disturbs_no_other, 0, COUNT_OF(changes));
    tcase_add_test(tests, a_layers_picture_is_shown_by_that_layer_alone_and_outranks_the_users);
    tcase_add_test(tests, a_layer_that_plays_once_stands_still_at_its_end_while_the_others_go_on);
    tcase_add_test(tests, a_layer_repeats_without_drift_but_not_when_played_once);
    tcase_add_test(tests, a_late_layers_prewarm_is_whole_but_spread_over_the_frames_before);
    tcase_add_test(tests, a_layer_keeps_no_particles_between_its_showings_nor_do_those_inside_it);
    tcase_add_test(tests, a_restart_forgets_a_layer_that_was_started_ahead);
    tcase_add_test(tests, a_frame_of_layers_allocates_nothing);
    tcase_add_test(tests, an_overlay_stands_in_front_and_is_not_dimmed_with_the_scene);
}
