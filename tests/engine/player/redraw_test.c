/* A player keeps what has not changed. Its frames equal those of a twin that keeps nothing. */
#include "draw/stillness.h"
#include "player/player_state.h"
#include "scenefile/builtin.h"

#include "support/player_fixture.h"
#include "support/suite.h"

#include <stdio.h>

enum { KEEPING, FORGETTING, TWINS };

static const double frame_seconds = 1.0 / 30;

/* Nothing moves in it. Each case adds lines to its last emitter, or further sections. */
static const char still_scene[] =
    "[scene]\nshadow = 0.5\n"
    "[picture tree]\ncolors = lime, red\nrow = .1..2.\nrow = 111222\n"
    "[picture words]\ntext = 桜a花 b\n"
    "[emitter stars]\narea = 100%, 100%\nburst = 150\n"
    "[emitter hills]\nshape = disc\nblend = alpha\npinned = yes\narea = 100%, 50%\nburst = 4\n"
    "radius = 0.3\ncolor = green..teal\n"
    "[emitter haze]\nshape = puff\npinned = yes\narea = 100%, 100%\nburst = 5\nradius = 0.5\n"
    "color = #402010\n"
    "[emitter subject]\narea = 100%, 100%\nburst = 12\nradius = 0.2\n";

static const char *const cases[] = {
    "shape = leaf\n",
    "shape = leaf\nspin = 90\n",
    "shape = rectangle\ntumble = 90\n",
    "shape = disc\ntwinkle = 0.8\n",
    "shape = disc\nfade_in = 1\n",
    "shape = disc\nlife = 1\nshrink = 0.5\nrepeat = 1.5\n",
    "shape = disc\nlife = 0.3..1\nrepeat = 1.2\n",
    "shape = puff\nlife = 2\nalpha = 1, 0\n",
    "shape = puff\nlife = 2\ncolor = red, blue\n",
    "shape = puff\nalpha = {0.5 + 0.5 * (sin(3 * t + x) > 0.9)}\n",
    "shape = leaf\nstretch = {1 + floor(2 * t)}\n",
    "shape = puff\nblend = erase\nalpha = 2\n",
    "shape = disc\nblend = alpha\nspeed = 0.5\nwalls = bounce\n",
    "shape = disc\npinned = yes\nspeed = 1\n",
    "shape = disc\n[force late]\nrunning = no\n[action go]\nevery = 1\nstart = late\n",
    "shape = disc\nrate = 2\n",
    "shape = disc\ndelay = 0.7\n",
    "shape = disc\n[action wipe]\nevery = 0.9\nclear = hills\nstart = subject\n",
    "shape = none\nlife = 0.8\non_death = hills\n",
    "shape = none\npinned = yes\nalong = stars\n",
    "shape = metaball\nsurface = red, yellow\n",
    "shape = ring\niridescence = 1\nspin = 100\n",
    "shape = bar\n",
    "sprite = tree\nframes = 2\nframe_rate = 3\n",
    "sprite = tree\nframes = 2\nlife = 1.5\n",
    "sprite = tree\nblend = alpha\nascii_sprite = words\n",
    "sprite = words\nspeed = 0.3\n",
    "glyph = 桜花x\nglyph_rate = 2\n",
    "glyph = abc\nglyph_by = life\nlife = 2\n",
    "emit_from = picture\n",
    "emit_from = picture\n[picture now]\ntime = %S\n",
    "sprite = now\n[picture now]\ntime = %S\n",
    "emit_from = picture\n[picture load]\nreadout = {value}\n",
    "sprite = load\n[picture load]\nreadout = {value}\n",
    "shape = leaf\norient = turn, mirror\nspeed = 1\n[force air]\ntype = drag\nstrength = 30\n",
    "shape = disc\n[follow size]\nscale = subject.radius, hills.alpha\n",
    "shape = disc\n[follow light]\nscale = scene.glow, scene.shadow\n",
    "shape = disc\n[obstacle bar]\nspin = 40\n",
    "shape = disc\n[obstacle bar]\n[action away]\nevery = 1\nturn = bar\nturn_by = 30\n",
    "shape = disc\n[obstacle bar]\nalpha = {0.3 + 0.6 * (t > 1)}\n",
    "shape = disc\n[link rope]\nonly = subject\n",
    "shape = disc\n[camera]\nyaw = 30\n",
    "shape = disc\n[camera]\nyaw = {30 * floor(t)}\n",
    ("shape = disc\n[layer inset]\nscene = fog\narea = 50%, 60%\nat = 40%, 0\ndelay = 0.8\n"
     "duration = 1\nfade = 0.3\n"),
};

static const char *const edits[] = {
    "scene.trail=0.2", "scene.trail=0",    "scene.trail=forever",   "scene.glow=3",
    "scene.glow=0",    "scene.amount=2",   "scene.background=navy", "scene.palette=ice",
    "hills.color=red", "hills.radius=0.4", "hills.burst=2",         "haze.shape=leaf",
    "haze.alpha=0.5",  "haze.stretch=2",   "hills.at=0.2, 0.1",     "subject.shine=1",
};

typedef struct {
    Player *players[TWINS];
    Player *overlays[TWINS];
    Overlay placing;
    View view;
    Grid last; /* as the keeping twin's last frame was left */
    Random random;
    size_t frames;
} Twins;

static void forget(Player *player)
{
    framebuffer_invalidate(&player->framebuffer);
    player->framebuffer.damage.has_begun = false;
    for (size_t i = 0; i < player->def->layer_count; i++)
        forget(player->layers[i].player);
}

static size_t pick(Random *random, size_t count)
{
    return random_bits(random) % count;
}

static Player *open_case(const View *view, size_t index)
{
    return fixture_open(view, "%s%s", still_scene, cases[index]);
}

static void change_view(Twins *twins)
{
    static const Rgb backgrounds[] = {{0}, {0x28, 0x2a, 0x36}, {0xff, 0xff, 0xff}};
    View *view = &twins->view;
    const size_t what = pick(&twins->random, 4);
    Error error;

    if (what == 0) {
        view->cols = 30 + pick(&twins->random, 50);
        view->rows = 8 + pick(&twins->random, 10);
    } else if (what == 1) {
        view->glyphs = (GlyphSet)pick(&twins->random, GLYPH_SET_COUNT);
    } else if (what == 2) {
        view->depth = (ColorDepth)pick(&twins->random, DEPTH_TRUE + 1);
    } else {
        view->own_background = backgrounds[pick(&twins->random, COUNT_OF(backgrounds))];
    }
    for (size_t i = 0; i < TWINS; i++)
        ck_assert(player_set_view(twins->players[i], view, &error));
}

/* One that names a section which the scene lacks is refused, for both. */
static void edit(Twins *twins)
{
    const char *assignment = edits[pick(&twins->random, COUNT_OF(edits))];
    Error error;

    for (size_t i = 0; i < TWINS; i++) {
        Scene *scene = scene_with(player_scene(twins->players[i]), assignment, &error);

        ck_assert(!scene || player_reload(twins->players[i], scene, &error));
    }
}

static void follow(Twins *twins)
{
    static const Act acts[] = {ACT_CLICK, ACT_BEAT, ACT_ALARM};
    Levels levels = levels_all_at(random_share(&twins->random));
    const size_t what = pick(&twins->random, 8);

    snprintf(levels.values[LEVEL_MAIN], LEVEL_VALUE_BYTES, "%zu%%", pick(&twins->random, 100));
    for (size_t i = 0; i < TWINS; i++) {
        if (what < COUNT_OF(acts))
            player_act(twins->players[i], acts[what]);
        else
            player_set_levels(twins->players[i], what == COUNT_OF(acts) ? NULL : &levels);
    }
}

static void move_overlay(Twins *twins)
{
    const float brightness = pick(&twins->random, 3) ? 1 : random_share(&twins->random);

    twins->placing = (Overlay){.col = (int)pick(&twins->random, 40) - 10,
                               .row = (int)pick(&twins->random, 12) - 3,
                               .alpha = (float)pick(&twins->random, 3) / 2};
    for (size_t i = 0; i < TWINS; i++)
        player_set_brightness(twins->players[i], brightness);
}

static Grid *frame_of(Twins *twins, size_t twin, double seconds)
{
    Player *player = twins->players[twin];
    Overlay overlay = twins->placing;
    View view = twins->view;
    Error error;

    overlay.player = twins->overlays[twin];
    view.cols = 20;
    view.rows = 6;
    view.glyphs = player_glyphs(player);
    if (!view_equal(&view, &overlay.player->given_view))
        ck_assert(player_set_view(overlay.player, &view, &error));
    if (twin == FORGETTING) {
        forget(player);
        forget(overlay.player);
    }
    player_advance(player, seconds);
    player_draw(player);
    player_advance(overlay.player, seconds);
    player_draw(overlay.player);
    return player_cells_under(player, &overlay, 1);
}

static void check_cells(const Twins *twins, const Grid *kept, const Grid *full)
{
    const bool has_last = twins->last.cols == kept->cols && twins->last.rows == kept->rows;

    for (size_t i = 0; i < kept->cols * kept->rows; i++) {
        const size_t col = i % kept->cols;
        const size_t row = i / kept->cols;
        const Cell *cell = &kept->cells[i];

        if (!cell_equal(cell, &full->cells[i]) || cell->solid != full->cells[i].solid)
            ck_abort_msg("frame %zu differs at %zu, %zu", twins->frames, col, row);
        if (!cell_set_has(&kept->changed, col, row) &&
            !(has_last && cell_equal(cell, &twins->last.cells[i])))
            ck_abort_msg("frame %zu hides a change at %zu, %zu", twins->frames, col, row);
    }
}

static void compare_frames(Twins *twins, double seconds)
{
    Grid *kept = frame_of(twins, KEEPING, seconds);

    check_cells(twins, kept, frame_of(twins, FORGETTING, seconds));
    if (pick(&twins->random, 8) == 0) { /* as a panel does */
        const size_t row = pick(&twins->random, kept->rows);

        grid_overwrite_row(kept, row);
        grid_put(kept, pick(&twins->random, kept->cols), row, (Cell){.glyph = U'字'});
    }
    ck_assert(grid_resize(&twins->last, kept->cols, kept->rows));
    grid_copy(&twins->last, kept);
    cell_set_clear(&kept->changed);
    twins->frames++;
}

/* It is first left alone for so many frames. */
static void play_twins(const char *text, uint64_t seed, size_t undisturbed, size_t frames)
{
    static void (*const disturbances[])(Twins *) = {change_view, edit, edit, follow, move_overlay};
    Twins twins = {.view = fixture_view(70, 16), .random = {seed}};

    twins.view.glyphs = (GlyphSet)pick(&twins.random, GLYPH_SET_COUNT);
    for (size_t i = 0; i < TWINS; i++) {
        twins.players[i] = fixture_open_seeded(&twins.view, text, seed);
        twins.overlays[i] = open_case(&twins.view, seed % COUNT_OF(cases));
    }
    while (twins.frames < frames) {
        if (twins.frames >= undisturbed && pick(&twins.random, 4) == 0)
            disturbances[pick(&twins.random, COUNT_OF(disturbances))](&twins);
        compare_frames(&twins, (double)pick(&twins.random, 6) / 70);
    }
    for (size_t i = 0; i < TWINS; i++) {
        player_close(twins.players[i]);
        player_close(twins.overlays[i]);
    }
    grid_free(&twins.last);
}

START_TEST(a_builtin_scene_equals_its_full_redraw)
{
    play_twins(builtin_scenes[_i].text, (uint64_t)_i, 4, 24);
}
END_TEST

START_TEST(a_still_scene_equals_its_full_redraw)
{
    char text[2048];

    snprintf(text, sizeof text, "%s%s", still_scene, cases[_i]);
    play_twins(text, (uint64_t)_i, 50, 160);
}
END_TEST

static size_t count_changed(Grid *grid)
{
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        count += cell_set_has(&grid->changed, i % grid->cols, i / grid->cols);
    cell_set_clear(&grid->changed);
    return count;
}

static size_t changes_in_frame(Player *player)
{
    player_advance(player, frame_seconds);
    player_draw(player);
    return count_changed(player_cells(player));
}

static void check_standstills(Player *player)
{
    double promised = 0;

    for (int frame = 1; frame < 90; frame++) {
        const double now = frame * frame_seconds;

        if (changes_in_frame(player) > 0)
            ck_assert_msg(now > promised - frame_seconds / 4, "it changes at %g, before %g", now,
                          promised);
        promised = fmax(promised, now + player_standstill(player));
    }
    player_close(player);
}

START_TEST(a_standstill_ends_no_later_than_the_picture_changes)
{
    const View view = fixture_view(60, 20);

    check_standstills(open_case(&view, (size_t)_i));
}
END_TEST

#define DISCS "[emitter a]\nshape = disc\nburst = 3\nradius = 0.3\narea = 0.2, 0.2\n"

/* Each has a frame that equals the last, with no particle under way, and then changes. */
static const char *const seemingly_still[] = {
    "[scene]\nspeed = 0.1\nwind = 100\n" DISCS,
    "[scene]\nspeed = 0.1\n" DISCS "collide = yes\n",
    "[scene]\nspeed = 0.1\n" DISCS "[force pull]\ntype = gravity\nstrength = 100\n",
    DISCS "life = 2\n[force pull]\ntype = gravity\nstrength = 0, 0, 0, 9\n",
    DISCS "[force pull]\ntype = gravity\nat = 1, 0\narea = 0.5, 2\n"
          "[action bring]\nevery = 1\nmove = pull\nto = 0, 0\n",
    "[scene]\nroam_period = 2\n" DISCS "alpha = {pointer_x > 0}\n",
    "[scene]\nroam_period = 2\n[layer a]\nscene = " SOURCE_DIR "/tests/engine/player/still.ini\n"
    "area = 50%, 50%\nat = pointer\n",
};

START_TEST(what_only_seems_still_is_promised_no_standstill)
{
    const View view = fixture_view(60, 20);

    check_standstills(fixture_open(&view, "%s", seemingly_still[_i]));
}
END_TEST

static const char *const coming_to_rest[] = {
    DISCS "speed = 1\n[force air]\ntype = drag\nstrength = 20\n",
    DISCS "walls = bounce\nbounce = 0\n[force pull]\ntype = gravity\nstrength = 9\n",
    DISCS "[emitter b]\n[force eddies]\ntype = turbulence\nonly = b\n",
    DISCS "at = {width / 4}, 0\n",
};

START_TEST(what_has_come_to_rest_stands_still_for_good)
{
    const View view = fixture_view(60, 20);
    Player *player = fixture_open(&view, "%s", coming_to_rest[_i]);

    for (int frame = 0; frame < 90; frame++)
        changes_in_frame(player);
    ck_assert_double_gt(player_standstill(player), 1e6);
    player_close(player);
}
END_TEST

static Player *open_sign(const char *picture)
{
    const View view = fixture_view(60, 20);

    return fixture_open(&view,
                        "[picture sign]\n%s\n[emitter a]\nsprite = sign\nburst = 1\npinned = yes\n",
                        picture);
}

static bool settles_and_is_kept(Player *player)
{
    for (int frame = 0; frame < 3; frame++)
        changes_in_frame(player);
    return player->framebuffer.was_kept;
}

/* A sprite's picture changes in place, so no particle tells of it. */
START_TEST(a_kept_clock_shows_the_next_minute)
{
    Player *player = open_sign("time = %M");

    player_set_time(player, 30, TIME_WAITS);
    ck_assert(settles_and_is_kept(player));
    player_set_time(player, 90, TIME_WAITS);
    ck_assert_uint_gt(changes_in_frame(player), 0);
    player_close(player);
}
END_TEST

START_TEST(a_kept_readout_shows_the_next_value)
{
    Player *player = open_sign("readout = {value}");
    Levels levels = {.values[LEVEL_MAIN] = "10%"};

    player_set_levels(player, &levels);
    ck_assert(settles_and_is_kept(player));
    levels.values[LEVEL_MAIN][0] = '7';
    player_set_levels(player, &levels);
    ck_assert_uint_gt(changes_in_frame(player), 0);
    player_close(player);
}
END_TEST

START_TEST(a_lasting_trail_wears_away_under_a_still_solid)
{
    play_twins("[scene]\ntrail = forever\n[camera]\nyaw = 10\n"
               "[emitter flash]\nshape = disc\nburst = 1\nradius = 0.5\nlife = 0.2\nat = 0, 0, -1\n"
               "[emitter glass]\nshape = disc\nburst = 1\nradius = 0.5\nblend = alpha\n"
               "alpha = 0.1\ncolor = navy\n",
               1, 30, 30);
}
END_TEST

START_TEST(a_still_scene_is_not_drawn_again_once_its_trail_has_faded)
{
    const View view = fixture_view(60, 20);
    Player *player = fixture_open(&view, "[scene]\ntrail = 0.5\n"
                                         "[emitter stays]\nshape = disc\nburst = 1\nat = -1, 0\n"
                                         "[emitter goes]\nshape = disc\nburst = 1\nlife = 1\n");

    changes_in_frame(player);
    changes_in_frame(player);
    ck_assert_double_eq_tol(player_standstill(player), 1 - 2 * frame_seconds, frame_seconds);
    for (int frame = 0; frame < 33; frame++)
        changes_in_frame(player);
    ck_assert_double_eq(player_standstill(player), 0);
    for (int frame = 0; frame < 15; frame++)
        changes_in_frame(player);
    ck_assert_double_gt(player_standstill(player), 1e6);
    ck_assert_uint_eq(changes_in_frame(player), 0);
    player_close(player);
}
END_TEST

START_TEST(a_scene_that_comes_back_shows_what_an_overlay_has_become)
{
    const View view = fixture_view(20, 6);
    Player *scenes[] = {fixture_open(&view, "[scene]\n"), fixture_open(&view, "[scene]\n")};
    const Overlay overlay = {fixture_open(&view, "[emitter a]\nglyph = a\nburst = 1\ndelay = 1\n"),
                             .alpha = 1};

    player_draw(overlay.player);
    player_cells_under(scenes[0], &overlay, 1);
    player_advance(overlay.player, 2);
    player_draw(overlay.player);
    player_cells_under(scenes[1], &overlay, 1);
    ck_assert_uint_eq(fixture_first_lit(player_cells_under(scenes[0], &overlay, 1))->glyph, 'a');
    player_close(overlay.player);
    player_close(scenes[0]);
    player_close(scenes[1]);
}
END_TEST

START_TEST(scenery_is_kept_while_something_moves_over_it)
{
    const View view = fixture_view(60, 20);
    Player *player = fixture_open(&view, "[emitter wall]\nshape = disc\nradius = 5\nburst = 1\n"
                                         "color = navy\n"
                                         "[emitter fly]\nburst = 1\nvelocity = 3, 0\n");
    const World *world = player->world;
    CachedPaint paint;

    changes_in_frame(player);
    changes_in_frame(player);
    ck_assert_uint_eq(changes_in_frame(player), 2); /* where the fly was, and where it is */
    ck_assert(paint_cache_find(player->framebuffer.groups->canvas.paint_cache, 0,
                               emitter_fingerprint(world, world->emitters, &(FrameParams){0}),
                               &paint));
    ck_assert_uint_eq(paint.count, view.cols * view.rows);
    player_close(player);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_builtin_scene_equals_its_full_redraw, 0, (int)builtin_scene_count);
    tcase_add_loop_test(tests, a_still_scene_equals_its_full_redraw, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, a_standstill_ends_no_later_than_the_picture_changes, 0,
                        COUNT_OF(cases));
    tcase_add_loop_test(tests, what_only_seems_still_is_promised_no_standstill, 0,
                        COUNT_OF(seemingly_still));
    tcase_add_loop_test(tests, what_has_come_to_rest_stands_still_for_good, 0,
                        COUNT_OF(coming_to_rest));
    tcase_add_test(tests, a_kept_clock_shows_the_next_minute);
    tcase_add_test(tests, a_kept_readout_shows_the_next_value);
    tcase_add_test(tests, a_lasting_trail_wears_away_under_a_still_solid);
    tcase_add_test(tests, a_still_scene_is_not_drawn_again_once_its_trail_has_faded);
    tcase_add_test(tests, a_scene_that_comes_back_shows_what_an_overlay_has_become);
    tcase_add_test(tests, scenery_is_kept_while_something_moves_over_it);
}
