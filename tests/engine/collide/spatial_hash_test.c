/* The lattice against a comparison of all pairs. */
#include "collide/spatial_hash.h"

#include "base/random.h"
#include "support/suite.h"

static const size_t counts[] = {1, 33, LATTICE_FEW, LATTICE_FEW + 1, 1500};

/* Mostly small and on the screen; some are huge, have no size, or lie in a far-off cluster. */
static Circle any_circle(Random *random)
{
    const float x = random_between(random, -1.5F, 1.5F);
    const float y = random_between(random, -1, 1);
    const float share = random_share(random);
    const float radius = share < 0.05F ? 0 : 0.002F / (1.001F - share);

    return (Circle){{random_share(random) < 0.1F ? x / 10 - 5e4F : x, y}, radius};
}

static bool overlap(Circle a, Circle b)
{
    const Vec2 offset = vec2_subtract(a.centre, b.centre);

    return offset.x * offset.x + offset.y * offset.y <
           (a.radius + b.radius) * (a.radius + b.radius);
}

START_TEST(a_search_finds_each_overlapping_circle_once)
{
    const size_t count = counts[_i];
    Random random = {1};
    Lattice lattice;

    ck_assert(lattice_init(&lattice, count));
    for (size_t i = 0; i < count; i++)
        lattice.circles[i] = any_circle(&random);
    ck_assert(lattice_sort(&lattice, count, &(Patience){0}));
    for (uint32_t first = 0; first < count; first++) {
        const Circle circle = any_circle(&random);
        const size_t found = lattice_search(&lattice, circle, first, count);
        size_t expected = 0;
        uint32_t checksum = 0;

        for (uint32_t slot = first; slot < count; slot++) {
            if (overlap(circle, lattice.circles[lattice.slots[slot].index])) {
                expected++;
                checksum += slot * slot;
            }
        }
        for (size_t i = 0; i < found; i++)
            checksum -= lattice.found[i] * lattice.found[i];
        ck_assert_uint_eq(found, expected);
        ck_assert_uint_eq(checksum, 0);
    }
    lattice_free(&lattice);
}

/* Columns of the layout: a column, a square and a row. */
static const size_t widths[] = {1, 100, 10000};

START_TEST(a_search_looks_at_few_circles_whatever_the_layout)
{
    enum { COUNT = 10000 };
    size_t looked_at = 0;
    Lattice lattice;

    ck_assert(lattice_init(&lattice, COUNT));
    for (size_t i = 0; i < COUNT; i++) {
        const size_t row = i / widths[_i];

        lattice.circles[i] = (Circle){{0.02F * (float)(i % widths[_i]), 0.02F * (float)row}, 0.01F};
    }
    lattice.circles[0].radius = 10;
    lattice.circles[1].centre.x = 1e6F;
    ck_assert(lattice_sort(&lattice, COUNT, &(Patience){0}));
    for (uint32_t slot = 0; slot < COUNT; slot++) {
        lattice_search(&lattice, lattice.slots[slot].circle, slot + 1, COUNT);
        looked_at += lattice.looked_at;
    }
    ck_assert_uint_lt(looked_at / COUNT, 20);
    lattice_free(&lattice);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_search_finds_each_overlapping_circle_once, 0, COUNT_OF(counts));
    tcase_add_loop_test(tests, a_search_looks_at_few_circles_whatever_the_layout, 0,
                        COUNT_OF(widths));
}
