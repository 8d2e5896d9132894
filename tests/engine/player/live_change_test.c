/* A change to a scene that is playing disturbs nothing else. Most tests play it beside a twin that
 * is left alone. */
#include "scenefile/builtin.h"
#include "scenefile/document.h"

#include "support/player_fixture.h"
#include "support/scene_fixture.h"
#include "support/suite.h"

#include "cinders.h"

#include <string.h>

#define FRAME (1.0 / 30)

/* One dot in the middle of column 30, row 10, of 60x20. A unit is 20 columns or 10 rows. */
#define DOT "[emitter a]\n burst = 1\n at = 0.025, -0.05\n"

static Player *player, *twin;
static View view;
static Error error;

static void play(const char *text)
{
    view = fixture_view(60, 20);
    player = fixture_open_seeded(&view, text, 1);
    twin = fixture_open_seeded(&view, text, 1);
    fixture_frame(player, 0);
    fixture_frame(twin, 0);
}

static void put_away(void)
{
    player_close(player);
    player_close(twin);
}

static void reload(Scene *scene)
{
    ck_assert_msg(scene && player_reload(player, scene, &error), "%s", error.message);
}

static void set(const char *assignment)
{
    reload(scene_with(player_scene(player), assignment, &error));
}

static void assert_next_frames_match(double seconds)
{
    ck_assert_uint_eq(perceived_fingerprint(fixture_frame(player, seconds)),
                      perceived_fingerprint(fixture_frame(twin, seconds)));
}

static size_t count_after(double seconds)
{
    player_advance(player, seconds);
    return player_particle_count(player);
}

static const Cell *cell_after(double seconds, size_t col, size_t row)
{
    return grid_at(fixture_frame(player, seconds), col, row);
}

static void assert_same_output(cinders_scene *a, cinders_scene *b)
{
    ck_assert(strcmp(cinders_ansi(a, CINDERS_LINES, NULL), cinders_ansi(b, CINDERS_LINES, NULL)) ==
              0);
}

static void set_to_own_value(cinders_scene *scene, const Entry *entry, const char *section)
{
    Buffer key = {0};
    cinders_error failure;

    buffer_format(&key, "%s.%s", section, entry->key->name);
    if (entry->key->type != KEY_ROW)
        ck_assert_msg(cinders_set(scene, key.bytes, entry->value, &failure), "%s", failure.message);
    buffer_free(&key);
}

START_TEST(setting_any_key_to_the_value_that_it_has_gives_the_very_same_frames)
{
    Scene *file = scene_accepted(builtin_scenes[_i].text);
    const Document *document = scene_document(file);
    cinders_scene *changed = cinders_open(builtin_scenes[_i].name, 1, NULL);
    cinders_scene *alone = cinders_open(builtin_scenes[_i].name, 1, NULL);

    ck_assert(cinders_resize(changed, 40, 12, NULL) && cinders_resize(alone, 40, 12, NULL));
    cinders_act(changed, CINDERS_CLICK);
    cinders_act(alone, CINDERS_CLICK);
    for (size_t s = 0; s < document->section_count; s++) {
        const Section *section = &document->sections[s];

        for (size_t e = 0; e < section->entry_count; e++)
            set_to_own_value(changed, &document->entries[section->first_entry + e], section->name);
        ck_assert(cinders_option(changed, "colors", "256", NULL));
        assert_same_output(changed, alone);
        cinders_step(changed, 0.2);
        cinders_step(alone, 0.2);
    }
    assert_same_output(changed, alone);
    cinders_close(changed);
    cinders_close(alone);
    scene_free(file);
}

/* Sections before all the others move every index, and so have everything built anew. */
START_TEST(a_save_that_adds_or_removes_idle_sections_gives_the_very_same_frames)
{
    Buffer longer = {0};

    buffer_format(&longer, "[emitter unused]\nrunning = no\ncollide = yes\n%s",
                  builtin_scenes[_i].text);
    play(builtin_scenes[_i].text);
    for (int i = 0; i < 12; i++) {
        reload(scene_accepted(i % 3 ? builtin_scenes[_i].text : longer.bytes));
        if (i == 2) {
            player_act(player, ACT_CLICK);
            player_act(twin, ACT_CLICK);
        }
        assert_next_frames_match(0.25);
    }
    buffer_free(&longer);
}

static const char fireworks[] =
    "[scene]\n trail = 0.9\n glow = 1\n prewarm = 3.1\n"
    "[emitter rocket]\n at = 0, -1\n area = 84%, 0\n burst = 3\n repeat = 1.1..1.3\n fit = width\n"
    "direction = 87..93\n speed = 1.2..1.7\n life = 0.75..1.4\n along = tail\n"
    "on_death = peony or halo or willow\n"
    "[emitter tail]\n rate = 24\n speed = 0..0.07\n life = 0.2..0.6\n"
    "[emitter peony]\n burst = 64\n pattern = sphere\n speed = 1.2..1.3\n life = 1.5..1.9\n"
    "drag = 1.7\n color = red or cyan\n color_per = burst\n alpha = 1.8, 1.8 at 70%, 0\n"
    "[emitter halo]\n like = peony\n pattern = even\n"
    "[emitter willow]\n burst = 44\n speed = 0.8..0.9\n life = 2.2..2.8\n along = tail\n"
    "[force fall]\n type = gravity\n strength = 0.6\n"
    "[action launch]\n when = click\n start = peony\n";

static const char *const there_and_back[][2] = {
    {"scene.trail=0.5", "scene.trail=0.9"},
    {"scene.prewarm=1", "scene.prewarm=3.1"},
    {"rocket.speed=1", "rocket.speed=1.2..1.7"},
    {"rocket.burst=9", "rocket.burst=3"},
    {"rocket.repeat=5", "rocket.repeat=1.1..1.3"},
    {"tail.rate=90000", "tail.rate=24"},
    {"peony.max=20000", "peony.max=auto"},
    {"peony.alpha=1", "peony.alpha=1.8, 1.8 at 70%, 0"},
    {"halo.shape=puff", "halo.shape=dot"},
    {"willow.collide=yes", "willow.collide=no"},
    {"fall.type=mutual_gravity", "fall.type=gravity"},
    {"launch.every=50", "launch.every=0"},
};

START_TEST(a_change_that_is_taken_back_leaves_no_mark)
{
    play(fireworks);
    for (int i = 0; i < 40; i++) {
        set(there_and_back[_i][0]);
        set(there_and_back[_i][1]);
        assert_next_frames_match(0.1);
    }
}

START_TEST(nudging_the_trail_keeps_every_particle)
{
    play(fireworks);
    for (int i = 0; i < 120; i++) {
        set(i % 2 ? "scene.trail=0.9" : "scene.trail=1");
        player_advance(twin, FRAME);
        ck_assert_uint_eq(count_after(FRAME), player_particle_count(twin));
    }
}

START_TEST(a_trail_lasts_through_other_colours_and_glyphs)
{
    play("[scene]\n trail = forever\n" DOT "velocity = 1, 0\n life = 1\n");
    for (int i = 0; i < 40; i++)
        fixture_frame(player, FRAME);
    ck_assert_uint_eq(player_particle_count(player), 0);
    if (_i == 0) {
        set("scene.glyphs=blocks");
    } else {
        view.depth = _i == 1 ? DEPTH_TRUE : DEPTH_256;
        view.glyphs = _i == 2 ? GLYPHS_ASCII : GLYPHS_AUTO;
        ck_assert(player_set_view(player, &view, &error));
    }
    ck_assert(perceived_is_lit(cell_after(FRAME, 40, 10)));
    ck_assert(!perceived_is_lit(cell_after(FRAME, 20, 10)));
}

/* Each is made after one second; the counts are those at once and after one more second. */
static const struct {
    const char *text, *change;
    size_t at_once, later;
} counts[] = {
    {"[emitter a]\n burst = 10\n", "a.burst=12", 12, 12},
    {"[emitter a]\n burst = 10\n", "a.burst=0", 0, 0},
    {"[emitter a]\n burst = 10\n duration = 0.5\n", "a.burst=12", 12, 12},
    {"[emitter a]\n burst = 10\n", "a.running=no", 0, 0},
    {"[emitter a]\n burst = 10\n", "a.max=4", 4, 4},
    {"[emitter a]\n burst = 10\n max = 4\n", "a.max=auto", 10, 10},
    {"[emitter a]\n burst = 10\n", "a.life=0.5", 10, 0},
    {"[emitter a]\n burst = 10\n", "a.repeat=0.4", 10, 30},
    {"[emitter a]\n burst = 10\n repeat = 0.6\n", "a.repeat=0", 20, 20},
    {"[emitter a]\n burst = 10\n repeat = 60\n", "a.repeat=0.7", 10, 20},
    {"[emitter a]\n burst = 10\n delay = 1.5\n", "a.speed=1", 0, 10},
    {"[emitter a]\n burst = 10\n delay = 60\n", "a.delay=0.5", 0, 10},
    {"[emitter a]\n burst = 10\n life = 0.5\n", "a.color=red", 0, 0},
    {"[emitter a]\n burst = 10\n life = 0.5\n", "a.speed=1", 10, 0},
    {"[emitter a]\n burst = 10\n life = 0.5\n", "a.life=5", 10, 10},
    {"[emitter a]\n rate = 10\n", "a.running=no", 10, 10},
    {"[emitter a]\n rate = 10\n running = no\n", "a.running=yes", 0, 10},
    {"[emitter a]\n rate = 10\n duration = 0.5\n", "a.duration=1", 5, 10},
    {"[emitter a]\n rate = 10\n duration = 1.5\n", "a.color=red", 10, 15},
    {"[emitter a]\n rate = 60000\n life = 5\n", "a.rate=0", 60000, 60000},
    {"[emitter a]\n rate = 10\n [emitter b]\n running = no\n", "a.on_birth=b", 10, 30},
    {"[emitter a]\n burst = 1\n velocity = 0, -9\n floor = bounce\n bounce = 0\n"
     "[emitter b]\n running = no\n",
     "a.on_hit=b", 1, 1},
    {"[emitter a]\n burst = 1\n [action go]\n every = 60\n start = a\n", "go.every=0.7", 0, 1},
    {"[emitter a]\n burst = 1\n [action go]\n every = 1.5\n start = a\n", "go.every=60", 0, 1},
    {"[emitter a]\n burst = 1\n [action go]\n every = 1.5\n start = a\n", "go.every=0", 0, 0},
    {"[emitter a]\n burst = 1\n [action go]\n when = start\n delay = 1.5\n start = a\n",
     "go.help=Go", 0, 1},
    {"[emitter a]\n rate = 10\n [action halt]\n when = start\n delay = 0.52\n stop = a\n",
     "a.duration=9", 5, 5},
};

START_TEST(a_change_does_what_it_says_to_births_and_timers_and_no_more)
{
    play(counts[_i].text);
    player_advance(player, 1);
    set(counts[_i].change);
    ck_assert_uint_eq(count_after(0), counts[_i].at_once);
    ck_assert_uint_eq(count_after(1), counts[_i].later);
}

START_TEST(a_particle_takes_its_new_looks_and_mass_where_it_is)
{
    play(DOT "velocity = 0.5, 0\n [force w]\n type = wind\n running = no\n");
    player_advance(player, 1);
    set("a.glyph=Z");
    set("a.color=#ff0000");
    ck_assert_uint_eq(cell_after(0, 40, 10)->glyph, 'Z');
    ck_assert_uint_eq(cell_after(0, 40, 10)->foreground, ink_indexed(196));

    /* 0.5 of a unit by its speed, and F / 2m = 0.25 by the wind. */
    set("a.mass=2");
    set("w.running=yes");
    ck_assert_uint_eq(cell_after(1, 55, 10)->glyph, 'Z');
}

START_TEST(a_life_that_is_put_back_keeps_a_permanent_burst)
{
    play("[emitter a]\n burst = 10\n");
    set("a.life=1");
    player_advance(player, 0.5);
    set(_i ? "a.life=100" : "a.life=forever");
    ck_assert_uint_eq(count_after(40), 10);
    ck_assert_uint_eq(count_after(20), _i ? 0 : 10);
}

START_TEST(a_mass_by_density_follows_the_radius)
{
    play(DOT "shape = none\n along = b\n density = 1\n radius = 0.1\n [emitter b]\n life = 0.02\n"
             "[force w]\n type = wind\n strength = 4.18879\n only = a\n");
    set("a.radius=1"); /* a mass of 4 pi / 3, and so 1 unit a second squared */
    ck_assert(perceived_is_lit(cell_after(1, 40, 10)));
}

START_TEST(a_picture_whose_pieces_live_on_is_not_shown_again)
{
    play("[picture p]\n text = A\n [emitter a]\n emit_from = picture\n on_kill = b\n"
         "[emitter b]\n inherit = glyph\n [action break]\n when = click\n kill = a\n");
    player_act(player, ACT_CLICK);
    ck_assert_uint_eq(count_after(1), 1);
    set("a.speed=1");
    ck_assert_uint_eq(count_after(1), 1);
}

START_TEST(a_new_place_shows_at_once_and_leaves_other_emitters_alone)
{
    play(DOT "[emitter b]\n burst = 1\n at = 0.025, 0.45\n velocity = 0.5, 0\n");
    player_advance(player, 1);
    set("a.at=-0.475, -0.05");
    ck_assert(perceived_is_lit(cell_after(0, 20, 10)));
    ck_assert(perceived_is_lit(cell_after(0, 40, 5)));
    ck_assert_uint_eq(player_particle_count(player), 2);
}

START_TEST(a_changed_picture_shows_at_once_and_one_that_is_not_shown_changes_nothing)
{
    play("[picture one]\n text = A\n [picture two]\n text = B\n"
         "[emitter a]\n emit_from = picture\n velocity = 0.5, 0\n [emitter b]\n rate = 10\n"
         "shape = none\n");
    set("two.text=CC");
    assert_next_frames_match(1);
    set("one.text=Z");
    ck_assert_uint_eq(fixture_first_lit(fixture_frame(player, 0))->glyph, 'Z');
    ck_assert_uint_eq(player_particle_count(player), 11);
}

void add_tests(TCase *tests)
{
    const int scenes = (int)builtin_scene_count;

    tcase_add_checked_fixture(tests, NULL, put_away);
    tcase_add_loop_test(tests, setting_any_key_to_the_value_that_it_has_gives_the_very_same_frames,
                        0, scenes);
    tcase_add_loop_test(tests, a_save_that_adds_or_removes_idle_sections_gives_the_very_same_frames,
                        0, scenes);
    tcase_add_loop_test(tests, a_change_that_is_taken_back_leaves_no_mark, 0,
                        COUNT_OF(there_and_back));
    tcase_add_test(tests, nudging_the_trail_keeps_every_particle);
    tcase_add_loop_test(tests, a_trail_lasts_through_other_colours_and_glyphs, 0, 3);
    tcase_add_loop_test(tests, a_change_does_what_it_says_to_births_and_timers_and_no_more, 0,
                        COUNT_OF(counts));
    tcase_add_test(tests, a_particle_takes_its_new_looks_and_mass_where_it_is);
    tcase_add_loop_test(tests, a_life_that_is_put_back_keeps_a_permanent_burst, 0, 2);
    tcase_add_test(tests, a_mass_by_density_follows_the_radius);
    tcase_add_test(tests, a_picture_whose_pieces_live_on_is_not_shown_again);
    tcase_add_test(tests, a_new_place_shows_at_once_and_leaves_other_emitters_alone);
    tcase_add_test(tests,
                   a_changed_picture_shows_at_once_and_one_that_is_not_shown_changes_nothing);
}
