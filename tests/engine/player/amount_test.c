/* The amount thins or thickens a built-in scene's effect, and leaves its setting whole. */
#include "scenefile/builtin.h"
#include "support/player_fixture.h"
#include "support/sim_fixture.h"
#include "support/suite.h"

/* The least and the most that keys reach, and back. */
static const float amounts[] = {0.1F, 8, 1};

START_TEST(lasting_scenery_keeps_its_number_at_any_amount)
{
    World *world = sim_start("%s", builtin_scenes[_i].text);
    size_t counts[MAX_SECTIONS] = {0};

    world_step(world);
    for (size_t e = 0; e < world->def->emitter_count; e++)
        counts[e] = world->emitters[e].pool.count;
    for (size_t i = 0; i < COUNT_OF(amounts); i++) {
        world->amount = amounts[i];
        world_step(world);
        for (size_t e = 0; e < world->def->emitter_count; e++) {
            const Emitter *it = &world->emitters[e];

            if (it->permanent && it->def->scenery == SCENERY_YES && it->def->rate == 0)
                ck_assert_msg(it->pool.count == counts[e], "%s.%s", builtin_scenes[_i].name,
                              it->def->name);
        }
    }
}

/* Scenes whose setting is laid out by number, and what turns their effect off. */
static const struct {
    const char *name, *sets;
} settings[] = {
    {"lava", "set = blob.running=no"},
    {"metaballs", "set = drop.running=no"},
    {"galton", "set = ball.running=no\nset = first.running=no"},
    {"bouquet", "set = stem.running=no"},
    {"clouds", "set = near.running=no"},
    {"fireworks", "set = rocket.running=no"},
    {"orrery", "set = sky.running=no"},
};

static Player *open_setting(const View *view, int which, float amount)
{
    return fixture_open(
        view, "[scene]\namount = %g\n[layer a]\nscene = %s\nset = scene.prewarm=0.2\n%s\n",
        (double)amount, settings[which].name, settings[which].sets);
}

START_TEST(a_setting_looks_the_same_at_any_amount)
{
    enum { COLS = 80, ROWS = 24, CELLS = COLS * ROWS };
    const View view = fixture_view(COLS, ROWS);
    Player *few = open_setting(&view, _i, amounts[0]);
    Player *many = open_setting(&view, _i, amounts[1]);
    const Cell *expected = fixture_frame(few, 0.1)->cells;
    const Cell *cells = fixture_frame(many, 0.1)->cells;
    size_t differences = 0;

    for (size_t i = 0; i < CELLS; i++)
        differences += !cell_equal(&expected[i], &cells[i]);
    ck_assert_msg(differences == 0, "%s differs in %zu cells", settings[_i].name, differences);
    player_close(few);
    player_close(many);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lasting_scenery_keeps_its_number_at_any_amount, 0,
                        (int)builtin_scene_count);
    tcase_add_loop_test(tests, a_setting_looks_the_same_at_any_amount, 0, COUNT_OF(settings));
}
