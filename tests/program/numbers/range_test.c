/* The levels that numbers get. */
#include "numbers/range.h"

#include "base/maths.h"
#include "support/suite.h"

static const struct {
    RangeKind kind;
    double numbers[3];
    float levels[3];
} runs[] = {
    {RANGE_GROWING, {0, 42, 100}, {0, 0.42F, 1}},
    {RANGE_GROWING, {5000, 15000, 5000}, {2 / 3.F, 1, 1 / 3.F}},
    {RANGE_GROWING, {90, 180, 50}, {0.9F, 0.9F, 0.25F}},
    {RANGE_GROWING, {-90, -30, -60}, {0.1F, 0.7F, 0.4F}},
    {RANGE_GROWING, {-5000, -15000, -5000}, {1 / 3.F, 0, 2 / 3.F}},
    {RANGE_GROWING, {50, -100, 50}, {0.5F, 0, 0.75F}},
    {RANGE_RECENT, {0.02, 0.04, 0.025}, {0.5F, 1, 0.25F}},
    {RANGE_FIXED, {-10, 500, 5}, {0, 1, 0.5F}},
};

START_TEST(a_range_holds_what_comes_unless_it_is_fixed)
{
    NumberRange range = {.kind = runs[_i].kind, .bounds = {0, 10}};

    for (size_t i = 0; i < 3; i++)
        ck_assert_float_eq_tol(range_take(&range, runs[_i].numbers[i], 0), runs[_i].levels[i],
                               1e-5);
}

START_TEST(growing_never_shows_a_rise_as_a_fall)
{
    static const double numbers[] = {-1e6, -300, -101, -99, -5, 0, 5, 99, 101, 300, 1e6};
    const size_t count = COUNT_OF(numbers);

    for (size_t run = 0; run < count * count * count; run++) {
        const double before = numbers[run / count % count], after = numbers[run % count];
        NumberRange range = {.kind = RANGE_GROWING};

        range_take(&range, numbers[run / count / count], 0);

        const float from = range_take(&range, before, 0), to = range_take(&range, after, 0);

        ck_assert_msg(after > before ? to > from - 1e-6F : to < from + 1e-6F, "%g, %g", before,
                      after);
    }
}

/* After a spike at the start, numbers go from 10 to 20 and back. Returns the level of the last. */
static float level_of_peak(int count, double gap)
{
    NumberRange range = {.kind = RANGE_RECENT};

    range_take(&range, 1010, 0);
    for (int i = 1; i < count; i++)
        range_take(&range, i % 2 ? 10 : 20, i * gap);
    return range_take(&range, 20, count * gap);
}

START_TEST(a_spike_is_forgotten_after_half_a_minute_and_twenty_numbers)
{
    ck_assert_float_eq_tol(level_of_peak(14, 1), 0.01, 1e-5);
    ck_assert_float_eq(level_of_peak(30, 1), 1);
    ck_assert_float_eq_tol(level_of_peak(9, 60), 0.01, 1e-5);
    ck_assert_float_eq(level_of_peak(20, 60), 1);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_range_holds_what_comes_unless_it_is_fixed, 0, COUNT_OF(runs));
    tcase_add_test(tests, growing_never_shows_a_rise_as_a_fall);
    tcase_add_test(tests, a_spike_is_forgotten_after_half_a_minute_and_twenty_numbers);
}
