/* The spatial hash against a comparison of all pairs. */
#include "base/spatial_hash.h"

#include "base/random.h"
#include "support/suite.h"

static const size_t counts[] = {1, 33, SPATIAL_HASH_FEW, SPATIAL_HASH_FEW + 1, 1500};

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
    SpatialHash hash;

    ck_assert(spatial_hash_init(&hash, count));
    for (size_t i = 0; i < count; i++)
        hash.circles[i] = any_circle(&random);
    ck_assert(spatial_hash_sort(&hash, count, &(Cancel){0}));
    for (uint32_t first = 0; first < count; first++) {
        const Circle circle = any_circle(&random);
        const size_t found = spatial_hash_search(&hash, circle, first, count);
        size_t expected = 0;
        uint32_t checksum = 0;

        for (uint32_t slot = first; slot < count; slot++) {
            if (overlap(circle, hash.circles[hash.slots[slot].index])) {
                expected++;
                checksum += slot * slot;
            }
        }
        for (size_t i = 0; i < found; i++)
            checksum -= hash.found[i] * hash.found[i];
        ck_assert_uint_eq(found, expected);
        ck_assert_uint_eq(checksum, 0);
    }
    spatial_hash_free(&hash);
}

/* Of the points of a square lattice, 12 are within 2.1 spacings of each: Gauss's circle problem. */
START_TEST(points_find_their_neighbours_within_a_reach)
{
    enum { SIDE = 41, COUNT = SIDE * SIDE };
    const float spacing = 0.01F;
    const float reach = 2.1F * spacing;
    SpatialHash hash;

    ck_assert(spatial_hash_init(&hash, COUNT));
    for (size_t i = 0; i < COUNT; i++) {
        const size_t row = i / SIDE;

        hash.circles[i] = (Circle){{spacing * (float)(i % SIDE), spacing * (float)row}, reach / 2};
    }
    ck_assert(spatial_hash_sort(&hash, COUNT, &(Cancel){0}));
    ck_assert_uint_eq(spatial_hash_search(&hash, hash.circles[COUNT / 2], 0, COUNT), 1 + 12);
    spatial_hash_free(&hash);
}

/* Columns of the layout: a column, a square and a row. */
static const size_t widths[] = {1, 100, 10000};

START_TEST(a_search_looks_at_few_circles_whatever_the_layout)
{
    enum { COUNT = 10000 };
    size_t looked_at = 0;
    SpatialHash hash;

    ck_assert(spatial_hash_init(&hash, COUNT));
    for (size_t i = 0; i < COUNT; i++) {
        const size_t row = i / widths[_i];

        hash.circles[i] = (Circle){{0.02F * (float)(i % widths[_i]), 0.02F * (float)row}, 0.01F};
    }
    hash.circles[0].radius = 10;
    hash.circles[1].centre.x = 1e6F;
    ck_assert(spatial_hash_sort(&hash, COUNT, &(Cancel){0}));
    for (uint32_t slot = 0; slot < COUNT; slot++) {
        spatial_hash_search(&hash, hash.slots[slot].circle, slot + 1, COUNT);
        looked_at += hash.looked_at;
    }
    ck_assert_uint_lt(looked_at / COUNT, 20);
    spatial_hash_free(&hash);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_search_finds_each_overlapping_circle_once, 0, COUNT_OF(counts));
    tcase_add_test(tests, points_find_their_neighbours_within_a_reach);
    tcase_add_loop_test(tests, a_search_looks_at_few_circles_whatever_the_layout, 0,
                        COUNT_OF(widths));
}
