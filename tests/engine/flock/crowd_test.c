/* The crowd against a comparison of all pairs, under a law that only counts. */
#include "flock/crowd.h"

#include "base/random.h"
#include "support/suite.h"

static const float reach = 0.1F;

static Crowd crowd;
static size_t looked_at;

static void tally(Influence *influence, Vec2 at, Vec2 other, float weight)
{
    const Vec2 offset = vec2_subtract(other, at);

    if (vec2_length(offset) < reach) {
        influence->force.x += weight;
        influence->push = vec2_add(influence->push, vec2_scale(offset, weight));
    }
}

/* Leaves the number of neighbours in force.x, and the sum of their offsets in push. */
static void count_neighbours(const void *rules, const MemberPacket *packet, const Sample *sample,
                             Influence influences[CROWD_LANES])
{
    (void)rules;
    for (size_t lane = 0; lane < CROWD_LANES; lane++) {
        influences[lane] = (Influence){0};
        for (const SlotRun *run = sample->runs; run < sample->runs + sample->run_count; run++)
            for (uint32_t i = run->first; i < run->end; i += sample->stride, looked_at++)
                tally(&influences[lane], (Vec2){packet->x[lane], packet->y[lane]},
                      sample->members[i].at, (float)sample->stride);
    }
}

static Influence by_all_pairs(size_t index)
{
    Influence influence = {0};

    for (size_t i = 0; i < crowd.count; i++)
        if (crowd.members[i].is_felt)
            tally(&influence, crowd.members[index].at, crowd.members[i].at, 1);
    return influence;
}

static void scatter(size_t count, float half_width, float share_feeling, float share_felt)
{
    Random random = {1};

    ck_assert(crowd_init(&crowd, count));
    for (crowd.count = 0; crowd.count < count; crowd.count++) {
        Member *member = &crowd.members[crowd.count];

        member->at.x = random_between(&random, -half_width, half_width);
        member->at.y = random_between(&random, -half_width, half_width);
        member->feels = random_share(&random) < share_feeling;
        member->is_felt = random_share(&random) < share_felt;
    }
}

static void feel(uint32_t sample_size, uint64_t seed)
{
    const CrowdLaw law = {reach, sample_size, NULL, count_neighbours};

    ck_assert(crowd_feel(&crowd, &law, seed, &(Cancel){0}));
}

static const struct {
    size_t count;
    float half_width, share_feeling, share_felt;
} crowds[] = {
    {20, 0.1F, 1, 1}, {50, 0.3F, 1, 1},      {65, 0.3F, 1, 1},    {2000, 1, 1, 1},
    {2000, 9, 1, 1},  {2000, 1, 0.5F, 0.5F}, {2000, 1, 0.01F, 1}, {2000, 1, 1, 0.01F},
};

START_TEST(each_member_meets_each_of_its_neighbours_once)
{
    scatter(crowds[_i].count, crowds[_i].half_width, crowds[_i].share_feeling,
            crowds[_i].share_felt);
    feel(10000, 1);
    for (size_t i = 0; i < crowd.count; i++)
        if (crowd.members[i].feels)
            ck_assert_float_eq(crowd.influences[i].force.x, by_all_pairs(i).force.x);
    crowd_free(&crowd);
}

START_TEST(samples_average_to_the_whole_and_lean_no_way)
{
    enum { STEPS = 400, WATCHED = 20 };
    Influence sums[WATCHED] = {0};

    scatter(1500, 0.2F, 0.1F, 1);
    for (size_t i = 0; i < WATCHED; i++)
        crowd.members[i].feels = true;
    for (uint64_t step = 0; step < STEPS; step++) {
        feel(48, step);
        for (size_t i = 0; i < WATCHED; i++) {
            sums[i].force.x += crowd.influences[i].force.x;
            sums[i].push = vec2_add(sums[i].push, crowd.influences[i].push);
        }
    }
    for (size_t i = 0; i < WATCHED; i++) {
        const Influence whole = by_all_pairs(i);
        const Vec2 error = vec2_subtract(vec2_scale(sums[i].push, 1.0F / STEPS), whole.push);

        ck_assert_float_eq_tol(sums[i].force.x / STEPS / whole.force.x, 1, 0.05F);
        ck_assert_float_lt(vec2_length(error) / whole.force.x, 0.03F * reach);
    }
    crowd_free(&crowd);
}

START_TEST(at_one_point_each_member_looks_at_no_more_than_a_sample)
{
    enum { COUNT = 20000, SAMPLE = 48 };

    scatter(COUNT, 0, 1, 1);
    looked_at = 0;
    feel(SAMPLE, 1);
    ck_assert_uint_le(looked_at, (size_t)COUNT * (SAMPLE + 1));
    ck_assert_float_eq_tol(crowd.influences[0].force.x / COUNT, 1, 0.03F);
    crowd_free(&crowd);
}

static bool always(void *context)
{
    (void)context;
    return true;
}

/* Runs with few felt members, and with many, though too few for the sort to be cancelled. */
START_TEST(a_cancel_leaves_most_of_a_large_crowd_unvisited)
{
    const size_t count = _i == 0 ? 80000 : 400000;
    const CrowdLaw law = {reach, 48, NULL, count_neighbours};
    size_t visited = 0;

    scatter(count, 0.01F, 1, _i == 0 ? 1 : 20 / (float)count);
    ck_assert(!crowd_feel(&crowd, &law, 1, &(Cancel){.interrupt = always}));
    for (size_t i = 0; i < count; i++)
        visited += crowd.influences[i].force.x > 0;
    ck_assert_uint_lt(visited, count / 2);
    crowd_free(&crowd);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_member_meets_each_of_its_neighbours_once, 0, COUNT_OF(crowds));
    tcase_add_test(tests, samples_average_to_the_whole_and_lean_no_way);
    tcase_add_test(tests, at_one_point_each_member_looks_at_no_more_than_a_sample);
    tcase_add_loop_test(tests, a_cancel_leaves_most_of_a_large_crowd_unvisited, 0, 2);
}
