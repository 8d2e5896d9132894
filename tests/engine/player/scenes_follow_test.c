/* Every built-in scene answers levels and beats in a way that can be seen, and is safe to watch. */
#include "player/player_state.h"
#include "scenefile/builtin.h"

#include "support/flashes.h"
#include "support/player_fixture.h"
#include "support/suite.h"

#include <string.h>

enum { COLS = 80, ROWS = 24, LOOKS_A_SECOND = 4, SECONDS = 5, LOOKS = SECONDS * LOOKS_A_SECOND };
enum { NEARLY_EMPTY = COLS * ROWS / 40 }; /* lit cells */

/* What tells one level from the next is at least this many times as great. */
static const double margin = 1.1;

/* Of a still, summed over its cells. */
typedef enum { LIT_CELLS, LUMINANCE, MEASURES } Measure;

typedef struct {
    double mean[MEASURES];
    int changes; /* looks that differ from the one before */
} Sight;

static Player *open_following(const char *scene, const Levels *levels)
{
    const View view = fixture_view(COLS, ROWS);
    Player *player = fixture_open_seeded(&view, scene, 1);

    player_set_levels(player, levels);
    return player;
}

static double luminance_of(const Grid *grid)
{
    double sum = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        sum += perceived_luminance(perceived_color(&grid->cells[i]));
    return sum;
}

static Sight sight_at(const char *scene, float level)
{
    const Levels levels = levels_all_at(level);
    Player *player = open_following(scene, &levels);
    uint64_t last_seen = perceived_fingerprint(fixture_frame(player, 0));
    Sight sight = {0};

    for (int look = 0; look < LOOKS; look++) {
        player_skip(player, 1.0 / LOOKS_A_SECOND);

        const Grid *grid = fixture_frame(player, 0);
        const uint64_t seen = perceived_fingerprint(grid);

        sight.mean[LIT_CELLS] += (double)perceived_lit_cells(grid) / LOOKS;
        sight.mean[LUMINANCE] += luminance_of(grid) / LOOKS;
        sight.changes += seen != last_seen;
        last_seen = seen;
    }
    player_close(player);
    return sight;
}

static bool shows_levels_in_order(const char *scene)
{
    const Sight low = sight_at(scene, 0.1F);
    const Sight middle = sight_at(scene, 0.5F);
    const Sight high = sight_at(scene, 0.9F);

    for (Measure m = 0; m < MEASURES; m++)
        if (middle.mean[m] > margin * low.mean[m] && high.mean[m] > margin * middle.mean[m])
            return true;
    return false;
}

static double flashes_in_a_flood(const char *scene, int frames_a_beat)
{
    const Levels levels = levels_all_at(1);
    Player *player = open_following(scene, &levels);
    const double flashes = flashes_most_with(player, 2, ACT_BEAT, frames_a_beat);

    player_close(player);
    return flashes;
}

static const char *builtin_called(const char *name)
{
    for (size_t i = 0; i < builtin_scene_count; i++)
        if (strcmp(builtin_scenes[i].name, name) == 0)
            return builtin_scenes[i].text;
    ck_abort_msg("no scene is called %s", name);
}

/* Those in the air, of every emitter that is named for them. */
static size_t rockets_of(const Player *player)
{
    size_t count = 0;

    for (size_t i = 0; i < player->def->emitter_count; i++)
        if (strstr(player->def->emitters[i].name, "rocket"))
            count += player->world->emitters[i].pool.count;
    return count;
}

START_TEST(a_scene_says_how_it_follows)
{
    Player *player = open_following(builtin_scenes[_i].text, NULL);

    ck_assert_msg(scene_def_follows(player->def), "%s reads no level", builtin_scenes[_i].name);
    player_close(player);
}

START_TEST(a_scene_is_alive_at_level_0)
{
    const Builtin *builtin = &builtin_scenes[_i];
    const Sight sight = sight_at(builtin->text, 0);

    ck_assert_msg(sight.mean[LIT_CELLS] >= NEARLY_EMPTY, "%s lights only %.0f cells", builtin->name,
                  sight.mean[LIT_CELLS]);
    if (builtin->text == builtin_called("spectrum"))
        ck_assert_double_le(sight.mean[LIT_CELLS], COLS);
    else
        ck_assert_msg(sight.changes > LOOKS / 2, "%s stands still", builtin->name);
}

START_TEST(a_scene_shows_more_at_each_higher_level)
{
    ck_assert_msg(shows_levels_in_order(builtin_scenes[_i].text),
                  "%s looks much the same at two of 0.1, 0.5 and 0.9", builtin_scenes[_i].name);
}

START_TEST(a_scene_that_only_hurries_is_caught)
{
    ck_assert(!shows_levels_in_order("[emitter dots]\n burst = 300\n area = 100%, 100%\n"
                                     "speed = 1\n walls = wrap\n"
                                     "[follow pace]\n scale = scene.speed\n"));
}

/* In every frame, and at five a second, which leaves a flash the time to fade. */
static const int frames_a_beat[] = {1, 6};

START_TEST(a_flood_of_beats_gives_at_most_three_flashes_a_second)
{
    for (size_t i = 0; i < COUNT_OF(frames_a_beat); i++) {
        const double flashes = flashes_in_a_flood(builtin_scenes[_i].text, frames_a_beat[i]);

        ck_assert_msg(flashes <= 3, "%s flashes %.1f times", builtin_scenes[_i].name, flashes);
    }
}

START_TEST(a_lamp_that_answers_every_beat_is_caught)
{
    const char *lamp = "[emitter lamp]\n burst = 1\n life = 0.1\n shape = rectangle\n radius = 3\n"
                       "[action light]\n when = beat\n start = lamp\n";

    ck_assert_double_eq_tol(flashes_in_a_flood(lamp, 6), 5, 0.6);
}

START_TEST(fireworks_launch_one_rocket_a_beat_and_no_other)
{
    Levels lines = levels_all_at(0.8F);

    lines.named[LEVEL_STEADY] = 0;

    Player *player = open_following(builtin_called("fireworks"), &lines);

    for (int look = 0; look < LOOKS; look++) {
        player_advance(player, 1.0 / LOOKS_A_SECOND);
        ck_assert_uint_eq(rockets_of(player), 0);
    }
    for (size_t beats = 1; beats <= 8; beats++) {
        player_act(player, ACT_BEAT);
        player_advance(player, 0.05);
        ck_assert_uint_eq(rockets_of(player), beats);
    }
    player_close(player);
}

void add_tests(TCase *tests)
{
    const int scenes = (int)builtin_scene_count;

    tcase_add_loop_test(tests, a_scene_says_how_it_follows, 0, scenes);
    tcase_add_loop_test(tests, a_scene_is_alive_at_level_0, 0, scenes);
    tcase_add_loop_test(tests, a_scene_shows_more_at_each_higher_level, 0, scenes);
    tcase_add_test(tests, a_scene_that_only_hurries_is_caught);
    tcase_add_loop_test(tests, a_flood_of_beats_gives_at_most_three_flashes_a_second, 0, scenes);
    tcase_add_test(tests, a_lamp_that_answers_every_beat_is_caught);
    tcase_add_test(tests, fireworks_launch_one_rocket_a_beat_and_no_other);
}
