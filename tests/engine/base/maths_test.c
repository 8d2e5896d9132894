/* The shared arithmetic, against libm and published values. */
#include "base/maths.h"
#include "base/random.h"

#include "support/suite.h"

START_TEST(wave_is_within_a_thousandth_of_the_sine)
{
    double worst = 0;

    for (int i = -30000; i < 30000; i++)
        worst = fmax(worst, fabs(wave((float)i / 4096) - sin(2 * M_PI * i / 4096)));
    ck_assert_double_lt(worst, 0.001);
}

START_TEST(a_phase_still_resolves_a_step_after_ten_years)
{
    ck_assert_float_eq_tol(phase(10 * 365 * 86400.0 + 1.0 / 60, 0.25F), 0.25 / 60, 1e-6);
    ck_assert_float_eq_tol(phase(1, -0.25F), 0.75, 1e-6);
}

START_TEST(clamp_turns_a_nan_into_the_lower_bound)
{
    ck_assert_float_eq(clamp(NAN, 2, 3), 2);
    ck_assert_float_eq(clamp(INFINITY, 2, 3), 3);
}

START_TEST(the_generator_gives_the_high_halves_of_splitmix64)
{
    Random random = {0};

    ck_assert_uint_eq(random_bits(&random), 0xe220a839);
    ck_assert_uint_eq(random_bits(&random), 0x6e789e6a);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, wave_is_within_a_thousandth_of_the_sine);
    tcase_add_test(tests, a_phase_still_resolves_a_step_after_ten_years);
    tcase_add_test(tests, clamp_turns_a_nan_into_the_lower_bound);
    tcase_add_test(tests, the_generator_gives_the_high_halves_of_splitmix64);
}
