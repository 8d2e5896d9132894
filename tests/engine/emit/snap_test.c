/* Spawns that keep to the screen's cells. */
#include "support/player_fixture.h"
#include "support/sim_fixture.h"
#include "support/suite.h"

/* On 120x40 a column is 0.025 wide and a row 0.05 high. */
START_TEST(a_spawn_moves_to_the_middle_of_its_boxs_first_cell)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0.09, -0.14\n snap = 1, 1\n"
                             "[emitter b]\n burst = 1\n at = 0.09, -0.14\n snap = 4, 5\n"
                             "[emitter c]\n burst = 1\n at = 0.09, -0.14\n snap = 2, 0\n");

    SIM_ASSERT_NEAR(sim_first(world, "a").at, 0.0875, -0.125, 1e-5);
    SIM_ASSERT_NEAR(sim_first(world, "b").at, 0.0125, -0.025, 1e-5);
    SIM_ASSERT_NEAR(sim_first(world, "c").at, 0.0625, -0.14, 1e-5);
}

static const struct {
    const char *parent, *snap;
    size_t boxes;
} journeys[] = {
    {"velocity = 0, -1", "1, 1", 20},
    {"velocity = 1, 0", "1, 1", 40},
    {"velocity = 1, 0", "4, 0", 10},
    {"velocity = 1, 0", "0, 1", 0},
    {"velocity = 0, 12", "1, 1", 240},
    {"", "1, 1", 0},
    {"velocity = 1, 0\n pinned = yes", "1, 1", 0},
};

START_TEST(along_gives_one_spawn_for_each_box_that_is_entered)
{
    World *world = sim_start("[emitter a]\n burst = 1\n at = 0.01, 0.02\n along = b\n %s\n"
                             "[emitter b]\n snap = %s\n",
                             journeys[_i].parent, journeys[_i].snap);

    sim_run(world, 1);
    ck_assert_uint_eq(sim_count(world, "b"), journeys[_i].boxes);
}

static const size_t heights[] = {5, 24, 55, 500};

/* Frames fall between steps, and each head speeds up or slows down. */
START_TEST(a_tail_has_no_gaps_on_a_screen_of_any_height)
{
    const View view = fixture_view(8, heights[_i / 2]);
    Player *player =
        fixture_open(&view,
                     "[emitter tail]\n glyph = x\n snap = 1, 1\n pinned = yes\n"
                     "[emitter head]\n glyph = O\n burst = 1\n at = 0, 1.1\n snap = 1, 0\n"
                     "velocity = 0, -1.5\n along = tail\n [force f]\n strength = %d",
                     _i % 2 ? 2 : -1);

    fixture_frame(player, 0.1);
    for (int frame = 0; frame < 30; frame++) {
        const Grid *grid = fixture_frame(player, 0.023);
        size_t row = 0;

        while (row < view.rows - 1 && grid_at(grid, 4, row)->glyph == 'x')
            row++;
        ck_assert_uint_eq(grid_at(grid, 4, row)->glyph, 'O');
    }
    player_close(player);
}

START_TEST(a_burst_that_fits_the_columns_ignores_the_rows)
{
    World *world = sim_start("[emitter a]\n burst = 60\n fit = columns\n");

    world_resize(world, 200, _i ? 10 : 100, 0.5F);
    world_restart(world, 1);
    ck_assert_uint_eq(sim_count(world, "a"), 100);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_spawn_moves_to_the_middle_of_its_boxs_first_cell);
    tcase_add_loop_test(tests, along_gives_one_spawn_for_each_box_that_is_entered, 0,
                        COUNT_OF(journeys));
    tcase_add_loop_test(tests, a_tail_has_no_gaps_on_a_screen_of_any_height, 0,
                        2 * COUNT_OF(heights));
    tcase_add_loop_test(tests, a_burst_that_fits_the_columns_ignores_the_rows, 0, 2);
}
