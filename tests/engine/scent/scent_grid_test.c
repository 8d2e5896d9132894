/* The grid of a scent, against the diffusion equation and exponential decay. */
#include "scent/scent_grid.h"

#include "base/random.h"
#include "support/suite.h"

enum { CAPACITY = 1 << 16, STEPS_PER_SECOND = 60 };

static ScentGrid grid;

static void set_up(void)
{
    ck_assert(scent_grid_init(&grid, CAPACITY));
}

static void put_away(void)
{
    scent_grid_free(&grid);
}

static ScentSettings lasting(float spread)
{
    return (ScentSettings){
        {1.5F, 1}, .spread = spread, .half_life = INFINITY, .seconds = 1.0F / STEPS_PER_SECOND};
}

static void mark(ScentSettings settings, Vec2 at, float amount)
{
    scent_grid_configure(&grid, &settings);
    scent_grid_mark(&grid, &at.x, &at.y, &(float){1}, 1, amount);
}

static void run(double seconds)
{
    for (long step = lround(seconds * STEPS_PER_SECOND); step > 0; step--)
        scent_grid_step(&grid);
}

static float level_at(const ScentGrid *of, float x, float y)
{
    float level = 0;

    scent_grid_read(of, &x, &y, 1, &level);
    return level;
}

typedef struct {
    double amount, x, y, x_variance, y_variance;
} Moments;

/* From readings at the middles of the cells. */
static Moments moments_of(const ScentGrid *of)
{
    const double width = 2.0 * of->settings.half_size.x / (double)of->cols;
    const double height = 2.0 * of->settings.half_size.y / (double)of->rows;
    Moments sums = {0};

    for (size_t row = 0; row < of->rows; row++) {
        for (size_t col = 0; col < of->cols; col++) {
            const double x = ((double)col + 0.5) * width - of->settings.half_size.x;
            const double y = ((double)row + 0.5) * height - of->settings.half_size.y;
            const double amount = level_at(of, (float)x, (float)y) * width * height;

            sums = (Moments){sums.amount + amount, sums.x + amount * x, sums.y + amount * y,
                             sums.x_variance + amount * x * x, sums.y_variance + amount * y * y};
        }
    }
    const double x = sums.x / sums.amount;
    const double y = sums.y / sums.amount;

    return (Moments){sums.amount, x, y, sums.x_variance / sums.amount - x * x,
                     sums.y_variance / sums.amount - y * y};
}

static const float spreads[] = {0.01F, 0.085F, 0.1F, 0.2F, 3};
static const Vec2 screens[] = {{1.5F, 1}, {1.667F, 1}, {0.7F, 1}, {12, 1}};

START_TEST(a_mark_in_a_corner_is_conserved_while_it_spreads)
{
    ScentSettings settings = lasting(spreads[_i / 4]);

    settings.wraps_across = _i & 1;
    settings.wraps_up = _i & 2;
    mark(settings, (Vec2){1.5F, -1}, 0.7F);
    run(1);
    ck_assert_double_eq_tol(moments_of(&grid).amount, 0.7, 0.001);
}

START_TEST(it_halves_in_each_half_life)
{
    ScentSettings settings = lasting(0.05F);

    settings.half_life = 0.25F;
    mark(settings, (Vec2){0}, 1);
    run(0.25);
    ck_assert_double_eq_tol(moments_of(&grid).amount, 0.5, 1e-4);
    run(0.5);
    ck_assert_double_eq_tol(moments_of(&grid).amount, 0.125, 1e-4);
}

START_TEST(its_variance_is_the_squared_spread_times_the_time_on_any_screen)
{
    const double spread = spreads[_i / 4];
    ScentSettings settings = lasting((float)spread);

    settings.half_size = screens[_i % 4];
    mark(settings, (Vec2){0}, 1);
    run(0.5);

    const Moments moments = moments_of(&grid);

    ck_assert_double_eq_tol(moments.x_variance / (spread * spread * 0.5), 1, 0.01);
    ck_assert_double_eq_tol(moments.y_variance / (spread * spread * 0.5), 1, 0.01);
}

START_TEST(a_mark_becomes_the_normal_distribution)
{
    const double variance = 0.08 * 0.08 * 2;

    mark(lasting(0.08F), (Vec2){0.3F, -0.2F}, 1);
    run(2);

    const Moments moments = moments_of(&grid);

    ck_assert_double_eq_tol(moments.x, 0.3, 1.0 / 128);
    ck_assert_double_eq_tol(moments.y, -0.2, 1.0 / 128);
    for (int i = 0; i < 5; i++) {
        const double way = 0.04 * i;
        const double density = exp(-way * way / variance) / (2 * M_PI * variance);

        ck_assert_double_eq_tol(
            level_at(&grid, (float)(moments.x + way), (float)(moments.y - way)) / density, 1, 0.01);
    }
}

START_TEST(only_an_edge_that_wraps_lets_it_through)
{
    ScentSettings settings = lasting(0.08F);

    settings.wraps_across = true;
    mark(settings, (Vec2){1.49F, 0.99F}, 1);
    run(1);
    ck_assert_double_gt(level_at(&grid, -1.45F, 0.99F), 10);
    ck_assert_double_eq_tol(level_at(&grid, 1.55F, 0.99F), level_at(&grid, -1.45F, 0.99F), 0.01);
    ck_assert_double_eq(level_at(&grid, 1.49F, -0.99F), 0);
    ck_assert_double_eq(level_at(&grid, 1.49F, 1.01F), 0);
}

START_TEST(a_point_off_the_grid_leaves_no_mark)
{
    static const float places[] = {1.6F, -1e30F, INFINITY, NAN};

    mark(lasting(0.05F), (Vec2){places[_i], 0}, 1);
    mark(lasting(0.05F), (Vec2){0, places[_i]}, 1);
    run(0.1);
    ck_assert_double_eq(moments_of(&grid).amount, 0);
    ck_assert_double_eq(level_at(&grid, places[_i], places[_i]), 0);
}

START_TEST(other_cells_keep_its_amount_and_its_place)
{
    const ScentSettings coarse = lasting(0.3F);
    const ScentSettings fine = lasting(0.01F);
    ScentGrid small;

    mark(lasting(0.08F), (Vec2){0.5F, 0.25F}, 1);
    run(0.5);
    ck_assert(scent_grid_init(&small, 4096));
    scent_grid_copy(&small, &grid);
    scent_grid_configure(&grid, &coarse);
    scent_grid_configure(&grid, &fine);
    for (int i = 0; i < 2; i++) {
        const Moments moments = moments_of(i ? &grid : &small);

        ck_assert_double_eq_tol(moments.amount, 1, 0.001);
        ck_assert_double_eq_tol(moments.x, 0.5, 0.01);
        ck_assert_double_eq_tol(moments.y, 0.25, 0.01);
    }
    scent_grid_free(&small);
}

static float any_of(Random *random, const float *values, size_t count)
{
    return values[random_index(random, count)];
}

START_TEST(no_law_outgrows_the_capacity_or_makes_a_level_denormal_or_infinite)
{
    static const float odd[] = {0, 1e-40F, 1e-20F, 1e-6F, 0.05F, 10, 1e30F, INFINITY, -1, NAN};
    static const float sizes[] = {0.0005F, 0.1F, 1, 1.7F, 500};
    Random random = {(uint64_t)_i};

    scent_grid_free(&grid);
    ck_assert(scent_grid_init(&grid, _i % 2 ? 4096 : SCENT_LEAST_CAPACITY));
    for (int round = 0; round < 100; round++) {
        ScentSettings settings = lasting(any_of(&random, odd, COUNT_OF(odd)));

        settings.half_life = any_of(&random, odd, COUNT_OF(odd));
        settings.half_size.x = any_of(&random, sizes, COUNT_OF(sizes));
        settings.half_size.y = any_of(&random, sizes, COUNT_OF(sizes));
        settings.wraps_across = round % 2;
        mark(settings, (Vec2){0}, any_of(&random, odd, COUNT_OF(odd)));
        run(0.2);

        const size_t count = (grid.cols + 2) * (grid.rows + 2);
        size_t faults = 0;

        ck_assert_uint_le(count, grid.capacity);
        for (size_t i = 0; i < count; i++)
            faults += grid.levels[i] != 0 && !(isnormal(grid.levels[i]) && grid.levels[i] > 0);
        ck_assert_uint_eq(faults, 0);
    }
}

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, put_away);
    tcase_add_loop_test(tests, a_mark_in_a_corner_is_conserved_while_it_spreads, 0, 20);
    tcase_add_test(tests, it_halves_in_each_half_life);
    tcase_add_loop_test(tests, its_variance_is_the_squared_spread_times_the_time_on_any_screen, 0,
                        16);
    tcase_add_test(tests, a_mark_becomes_the_normal_distribution);
    tcase_add_test(tests, only_an_edge_that_wraps_lets_it_through);
    tcase_add_loop_test(tests, a_point_off_the_grid_leaves_no_mark, 0, 4);
    tcase_add_test(tests, other_cells_keep_its_amount_and_its_place);
    tcase_add_loop_test(tests, no_law_outgrows_the_capacity_or_makes_a_level_denormal_or_infinite,
                        0, 6);
}
