/* The functions of formulas: against the C library's, over time, and as random numbers. */
#include "formula/formula.h"

#include "base/maths.h"
#include "base/random.h"
#include "support/formula_fixture.h"
#include "support/suite.h"

#include <string.h>

enum { COUNT = FORMULA_BATCH, SAMPLES = 40 * COUNT };

static const double sixty_days = 60 * 86400.0;

/* The errors allowed are relative to the result, unless `absolute` is set. */
static const struct {
    const char *text; /* of `a` and `b` */
    double (*of_one)(double);
    double (*of_two)(double, double);
    float low, high;
    bool absolute;
    double in_doubles, in_floats;
} accuracies[] = {
    {"sin(a)", sin, NULL, -7, 7, true, 2e-15, 1e-6},
    {"cos(a)", cos, NULL, -7, 7, true, 2e-15, 1e-6},
    {"sin(a)", sin, NULL, -1e-9F, 1e-9F, false, 1e-15, 3e-7},
    {"sin(a)", sin, NULL, -1000, 1000, true, 3e-13, 1e-4},
    {"tan(a)", tan, NULL, -1.4F, 1.4F, false, 3e-15, 2e-6},
    {"exp(a)", exp, NULL, -80, 80, false, 1e-15, 1e-7},
    {"log(a)", log, NULL, 0.5F, 2, false, 1e-15, 1e-7},
    {"log(a)", log, NULL, 0, 1e30F, false, 1e-15, 1e-7},
    {"atan2(a, b)", NULL, atan2, -5, 5, false, 1e-15, 1e-7},
    {"a^b", NULL, pow, 0.1F, 20, false, 3e-14, 1e-7},
};

static void check_near(double value, double expected, size_t row, double tolerance)
{
    const double scale = accuracies[row].absolute ? 1 : fabs(expected);

    if (!(fabs(value - expected) <= tolerance * scale))
        ck_abort_msg("%s is %.17g, not %.17g", accuracies[row].text, value, expected);
}

static Formula *with_names(const char *text, const FormulaName *names)
{
    size_t error_offset = 0;
    Error error;

    return formula_compile(&(FormulaSource){text, strlen(text), names, 2}, &error_offset, &error);
}

START_TEST(functions_agree_with_the_c_library)
{
    Formula *shared =
        with_names(accuracies[_i].text, (FormulaName[]){{"a", NULL, 0}, {"b", NULL, 1}});
    Formula *each = with_names(accuracies[_i].text, (FormulaName[]){{"a", "x", 0}, {"b", "y", 0}});
    Random random = {1};

    for (size_t i = 0; i < SAMPLES; i++) {
        float inputs[2];
        const FormulaScene scene = {.inputs = inputs};
        PreparedFormula prepared;
        float result = 0;

        for (size_t k = 0; k < 2; k++)
            inputs[k] = random_between(&random, accuracies[_i].low, accuracies[_i].high);

        const double expected = accuracies[_i].of_one ? accuracies[_i].of_one(inputs[0])
                                                      : accuracies[_i].of_two(inputs[0], inputs[1]);

        formula_prepare(&prepared, each, &scene);
        formula_run(&prepared, &(FormulaParticles){1, .variables = {inputs, inputs + 1}}, &result);
        check_near(formula_value(shared, &scene), expected, _i, accuracies[_i].in_doubles);
        check_near(result, expected, _i, accuracies[_i].in_floats);
    }
    formula_free(shared);
    formula_free(each);
}

START_TEST(exp_and_log_reach_the_ends_of_doubles)
{
    ck_assert_double_eq_tol(formula_at_time("log(t)", 5e-324), log(5e-324), 1e-12);
    ck_assert_double_eq_tol(formula_at_time("log(t)", 1.7e308), log(1.7e308), 1e-12);
    ck_assert_double_eq_tol(formula_at_time("exp(t)", 709.7) / exp(709.7), 1, 1e-15);
    ck_assert_double_eq_tol(formula_at_time("exp(t)", -720) / exp(-720), 1, 1e-9);
}

START_TEST(a_sine_reaches_one_and_never_passes_it)
{
    float x[COUNT], results[COUNT];

    for (size_t i = 0; i < COUNT; i++)
        x[i] = i % 2 ? powf(1.18F, (float)i) : (float)i * 1e-6F;
    formula_run_text("cos(x)", 0, &(FormulaParticles){COUNT, .variables = {x}}, results);
    ck_assert_float_eq(results[0], 1);
    for (size_t i = 0; i < COUNT; i++) {
        ck_assert_float_le(fabsf(results[i]), 1);
        ck_assert_double_le(fabs(formula_at_time("sin(t)", x[i])), 1);
    }
}

/* The largest second difference over a second of steps, in which floats would show as stairs. */
static double roughness(const char *text, double start)
{
    const float x = 0.3F, y = -0.7F, u = 0.37F;
    double worst = 0;
    float values[3] = {0};

    for (int step = 0; step < 120; step++) {
        const double seconds = start + step / 120.0;
        const FormulaParticles particle = {
            1, {[VARIABLE_X] = &x, [VARIABLE_Y] = &y, [VARIABLE_U] = &u}, .ages = &seconds};

        formula_run_text(text, seconds, &particle, &values[step % 3]);
        if (step >= 2)
            worst =
                fmax(worst, fabsf(values[0] + values[1] + values[2] - 3 * values[(step - 1) % 3]));
    }
    return worst;
}

START_TEST(motion_is_as_smooth_after_sixty_days)
{
    /* A second difference is at most the acceleration over 120^2. */
    static const struct {
        const char *text;
        double acceleration;
    } cases[] = {
        {"sin(t)", 1},
        {"sin(3 * t + 5 * u)", 9},
        {"sin(t * (1 + u))", 1.37 * 1.37},
        {"(t * 0.1 + u) % 1", 0},
        {"noise(x, y, t)", 25},
        {"sin(age)", 1},
        {"cos(if(u < 1, max(age, 0), 0) + x) * 2", 2},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const double most = cases[i].acceleration / (120 * 120) + 2e-6;

        ck_assert_msg(roughness(cases[i].text, 0) < most, "%s", cases[i].text);
        ck_assert_msg(roughness(cases[i].text, sixty_days) < most, "%s", cases[i].text);
    }
    ck_assert_double_eq_tol(formula_at_time("sin(t)", sixty_days), sin(sixty_days), 1e-8);
}

/* For particles whose `i` and id count from `first`. */
static void sample(const char *text, uint32_t first, float values[SAMPLES])
{
    for (uint32_t done = 0; done < SAMPLES; done += COUNT) {
        uint32_t ids[COUNT];
        float numbers[COUNT];

        for (uint32_t i = 0; i < COUNT; i++) {
            ids[i] = first + done + i;
            numbers[i] = (float)ids[i];
        }
        formula_run_text(text, first,
                         &(FormulaParticles){COUNT, {[VARIABLE_I] = numbers}, .ids = ids},
                         values + done);
    }
}

/* Of pairs in a 10 by 10 grid. For 99 degrees of freedom, it passes 160 once in 10,000 tries. */
static double chi_squared(const float *a, const float *b)
{
    const double expected = SAMPLES / 100.0;
    int counts[100] = {0};
    double sum = 0;

    for (size_t i = 0; i < SAMPLES; i++) {
        if (!(a[i] >= 0 && a[i] < 1 && b[i] >= 0 && b[i] < 1))
            ck_abort_msg("%g or %g is out of range", a[i], b[i]);
        counts[(int)(a[i] * 10.0) * 10 + (int)(b[i] * 10.0)]++;
    }
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        sum += (counts[i] - expected) * (counts[i] - expected) / expected;
    return sum;
}

START_TEST(random_numbers_are_even_and_independent)
{
    static const struct {
        const char *text;
        uint32_t first;
    } others[] = {{"random(2)", 0},        {"random(0)", 0},    {"random(-1)", 0},
                  {"random(1)", 1},        {"random(0)", 1},    {"random(i)", 0},
                  {"random(1 + 1e-9)", 0}, {"random(0 / 0)", 0}};
    static float a[SAMPLES], b[SAMPLES];

    sample("random(1)", 0, a);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        sample(others[i].text, others[i].first, b);
        ck_assert_msg(chi_squared(a, b) < 160, "%s", others[i].text);
    }
}

START_TEST(a_random_number_depends_only_on_the_particle_and_k)
{
    static float a[SAMPLES], b[SAMPLES];

    sample("random(3)", 0, a);
    sample("random(3 + 0 * i)", 7, b);
    for (size_t i = 7; i < SAMPLES; i++)
        if (a[i] != b[i - 7])
            ck_abort_msg("particle %zu", i);
}

/* Gradient noise on a square lattice is 0 at every whole number. */
START_TEST(noise_is_as_strong_at_whole_numbers_as_between)
{
    static const char *const texts[] = {"noise(i)",       "noise(i + 0.5)",
                                        "noise(0, i)",    "noise(0, 0, i)",
                                        "noise(i, i, i)", "noise(i % 99, i / 99)"};
    static float values[SAMPLES];

    for (size_t k = 0; k < COUNT_OF(texts); k++) {
        double sum = 0, squares = 0, peak = 0;

        sample(texts[k], 0, values);
        for (size_t i = 0; i < SAMPLES; i++) {
            sum += values[i];
            squares += values[i] * values[i];
            peak = fmax(peak, fabsf(values[i]));
        }
        ck_assert_double_eq_tol(sum / SAMPLES, 0, 0.02);
        ck_assert_double_eq_tol(sqrt(squares / SAMPLES), 0.4, 0.05);
        ck_assert_double_eq_tol(peak, 0.95, 0.051);
    }
}

START_TEST(noise_has_no_jump_between_cells)
{
    static float values[SAMPLES];

    sample("noise(i / 256, -i / 512, i / 1024)", 0, values);
    for (size_t i = 2; i < SAMPLES; i++)
        if (fabsf(values[i] - 2 * values[i - 1] + values[i - 2]) > 1e-3)
            ck_abort_msg("at %zu", i);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, functions_agree_with_the_c_library, 0, COUNT_OF(accuracies));
    tcase_add_test(tests, exp_and_log_reach_the_ends_of_doubles);
    tcase_add_test(tests, a_sine_reaches_one_and_never_passes_it);
    tcase_add_test(tests, motion_is_as_smooth_after_sixty_days);
    tcase_add_test(tests, random_numbers_are_even_and_independent);
    tcase_add_test(tests, a_random_number_depends_only_on_the_particle_and_k);
    tcase_add_test(tests, noise_is_as_strong_at_whole_numbers_as_between);
    tcase_add_test(tests, noise_has_no_jump_between_cells);
}
