/* What formulas mean, what is said of those that are wrong, and their limits. */
#include "formula/formula.h"
#include "formula/token.h"

#include "base/maths.h"
#include "support/allocations.h"
#include "support/formula_fixture.h"
#include "support/suite.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>

enum { LONG_TEXT = 100000 };

static const FormulaName names[] = {
    {"width", NULL, 0},         {"bass", NULL, 1},
    {"bass", NULL, 0},          {"pi", "3", 0},
    {"plain", "-0.25", 0},      {"Share", " 30% ", 0},
    {"reach", "{0.5 + u}", 0},  {"sum", "{plain + 1}", 0},
    {"length", "7", 0},         {"hen", "{egg}", 0},
    {"egg", "{1 + hen}", 0},    {"farm", "{hen}", 0},
    {"typo", "{1 + widht}", 0}, {"outer", "{typo}", 0},
    {"blank", "", 0},           {"k1", "k2 * k2 * k2", 0},
    {"k2", "k3 * k3 * k3", 0},  {"k3", "k4 * k4 * k4", 0},
    {"k4", "k5 * k5 * k5", 0},  {"k5", "1 * 1 * 1", 0},
};
static const float inputs[] = {4, 0.5F};
static const float bands[] = {0.25F, 0.75F, 0};
static const float left_bands[] = {1, 0.5F, 0.25F}, right_bands[] = {0, 0.125F, 1};
static const FormulaScene scene = {10, inputs, {bands, left_bands, right_bands}, COUNT_OF(bands)};

static size_t error_offset;
static Error error;

static Formula *compiled(const char *text)
{
    return formula_compile(&(FormulaSource){text, strlen(text), names, COUNT_OF(names)},
                           &error_offset, &error);
}

static const struct {
    const char *text;
    double value;
} exact[] = {
    {"1 + 2 * 3", 7},
    {"(1 + 2) * 3", 9},
    {"8 - 3 - 2", 3},
    {"8 / 4 / 2", 1},
    {"-3^2", -9},
    {"2^-1", 0.5},
    {"2^3^2", 512},
    {"2^-1 * 4", 2},
    {"2 * -3", -6},
    {"- - +2", 2},
    {"(-2)^5", -32},
    {"(-2)^-2", 0.25},
    {"(-1)^101", -1},
    {"(-1)^100", 1},
    {"10^15", 1e15},
    {"0^0", 1},
    {"9^0.5", 3},
    {"0^0.3", 0},
    {"7 % 3", 1},
    {"-1 % 3", 2},
    {"1 % -3", -2},
    {"-1e-30 % 1", 0},
    {"1 + 1 < 3", 1},
    {"2 <= 2", 1},
    {"2 > 2", 0},
    {"2 >= 3", 0},
    {"2 == 2", 1},
    {"2 != 2", 0},
    {"(1 < 2) < 3", 1},
    {".5 + 5. + 1e1 + 25E-2", 15.75},
    {"T + PI - Tau / 2", 10},
    {"sin(pi)", 0},
    {"sin(pi / 2)", 1},
    {"cos(0)", 1},
    {"cos(pi)", -1},
    {"exp(0)", 1},
    {"log(1)", 0},
    {"atan2(0, 0)", 0},
    {"atan2(0, -1)", M_PI},
    {"abs(-2)", 2},
    {"floor(-0.5)", -1},
    {"min(1, 2) + max(10, 20)", 21},
    {"clamp(5, 1, 2)", 2},
    {"clamp(0, 1, 2)", 1},
    {"mix(2, 4, 0.25)", 2.5},
    {"step(1, 1)", 1},
    {"step(2, 1)", 0},
    {"smoothstep(0, 4, 1)", 0.15625},
    {"smoothstep(4, 0, 3)", 0.15625},
    {"smoothstep(1, 1, 1)", 1},
    {"if(-2, 3, 0 / 0)", 3},
    {"if(0, sqrt(-1), 4)", 4},
    {"1 / 0", INFINITY},
    {"log(0)", -INFINITY},
    {"exp(1000)", INFINITY},
    {"exp(-1 / 0)", 0},
    {"2 * yes + no", 2},
    {"band(0)", 0.25},
    {"band(0.25)", 0.5},
    {"band(1)", 0},
    {"band(1, 0.4)", 0},
    {"band(1, 0.5)", 0.75},
    {"band(0.25, -1)", 0.5},
    {"band(0.25, 0 / 0)", 0.5},
    {"band_right(0, 1 / 0)", 1},
    {"band_left(0.25)", 0.75},
    {"band_right(0.5)", 0.125},
    {"band_left(2) + band_right(2)", 1.25},
    {"band(-1 / 0)", 0.25},
    {"band(0 / 0)", 0.25},
    {"band(1e300)", 0},
    {"width * BASS", 2},
    {"plain^2", 0.0625},
    {"share", 0.3},
    {"2 * sum", 1.5},
    {"length", 7},
    {"\u22122\u00a0\u00d7\u202f3 \u2013 8 \u00f7 2", -10},
    {"2 \u00b7 \u03c0 \u2265 \u03c4", 1},
};

START_TEST(formulas_give_what_arithmetic_does)
{
    for (size_t i = 0; i < COUNT_OF(exact); i++) {
        Formula *formula = compiled(exact[i].text);

        ck_assert_msg(formula, "%s: %s", exact[i].text, error.message);

        const double value = formula_value(formula, &scene);

        ck_assert_msg(value == exact[i].value, "%s is %.17g", exact[i].text, value);
        formula_free(formula);
    }
}

START_TEST(what_has_no_value_is_not_a_number)
{
    static const char *const texts[] = {"0 / 0",    "1 % 0",      "sqrt(-1)",   "log(-1)",
                                        "(-8)^0.3", "sin(1 / 0)", "exp(0 / 0)", "noise(1 / 0)"};

    for (size_t i = 0; i < COUNT_OF(texts); i++)
        ck_assert_msg(isnan(formula_at_time(texts[i], 0)), "%s", texts[i]);
}

static const struct {
    const char *text;
    size_t error_offset;
    const char *message;
} wrong[] = {
    {" ", 0, "empty"},
    {"1 +", 2, "missing after '+'"},
    {"1 + * 2", 4, "missing before '*'"},
    {"()", 1, "missing before ')'"},
    {"min(1,)", 6, "missing before ')'"},
    {"2x", 1, "write * to multiply"},
    {"2(x+1)", 1, "write * to multiply"},
    {"2 length", 2, "write * to multiply"},
    {"pow(x, 2)", 0, "x^2"},
    {"x**2", 1, "x^2"},
    {"x\u00b2", 1, "x^2"},
    {"1 + fract(x)", 4, "x % 1"},
    {"mod(x, 2)", 0, "a % b"},
    {"x mod 2", 2, "a % b"},
    {"LERP(0, 1, u)", 0, "mix("},
    {"hypot(x, y)", 0, "sqrt("},
    {"length(x, y)", 6, "write * to multiply"},
    {"x < 1 ? 2 : 3", 6, "if("},
    {"x < 1 && y < 1", 6, "(a < b) * (b < c)"},
    {"0 < x < 1", 6, "do not chain"},
    {"if(x = 1, 2, 3)", 5, "=="},
    {"2 * random", 4, "random(1)"},
    {"sin x", 0, "needs brackets"},
    {"random()", 0, "takes 1 argument, not 0; write random(1)"},
    {"clamp(x, 1)", 0, "takes 3 arguments, not 2"},
    {"noise(1, 2, 3, 4)", 0, "1 to 3"},
    {"0,5 * x", 1, "with a point"},
    {"sin(0,5)", 0, "with a point"},
    {"x, y", 1, "one number"},
    {"2 * (1 + sin(x)", 4, "never closed"},
    {"sin(x", 3, "never closed"},
    {"x)", 1, "no '('"},
    {"30% * x", 2, "0.3 for 30%"},
    {"50% + 0.1", 2, "0.3 for 30%"},
    {"50%-x", 2, "without its $"},
    {"1..2", 1, "mix(1, 2, random(1))"},
    {"1e999", 0, "too large"},
    {"x + widht", 4, "unknown name 'widht'; did you mean 'width'?"},
    {"smothstep(0, 1, u)", 0, "did you mean 'smoothstep'?"},
    {"x # y", 2, "'#' has no meaning"},
    {"x \x1b", 2, "'?' has no meaning"},
    {"1 + outer", 4, "in 'typo': unknown name 'widht'"},
    {"2 * farm", 4, "'hen' depends on itself: hen -> egg -> hen"},
    {"1 + blank", 4, "in 'blank': the formula is empty"},
    {"1 + k1", 4, "at most 256"},
};

START_TEST(an_error_gives_the_place_and_the_cause)
{
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        ck_assert_msg(!compiled(wrong[i].text), "%s", wrong[i].text);
        ck_assert_msg(error_offset == wrong[i].error_offset &&
                          strstr(error.message, wrong[i].message),
                      "%s: at %zu, %s", wrong[i].text, error_offset, error.message);
    }
}

START_TEST(a_formula_knows_what_it_reads)
{
    static const struct {
        const char *text;
        unsigned uses;
    } cases[] = {
        {"sin(sum) * noise(2)", 0},
        {"t * width", USES_TIME | USES_INPUTS},
        {"band(0.5)", USES_BANDS},
        {"band_left(0.5)", USES_BANDS},
        {"band_right(0.5)", USES_BANDS},
        {"random(1)", USES_RANDOM},
        {"reach * age + vz", 1 << VARIABLE_U | 1 << VARIABLE_AGE | 1 << VARIABLE_VZ},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Formula *formula = compiled(cases[i].text);

        ck_assert_uint_eq(formula_uses(formula), cases[i].uses);
        formula_free(formula);
    }
}

static bool are_equal(const char *first, const char *second)
{
    Formula *a = compiled(first);
    Formula *b = compiled(second);
    const bool equal = formula_equal(a, b);

    formula_free(a);
    formula_free(b);
    return equal;
}

START_TEST(formulas_are_equal_however_they_are_written)
{
    ck_assert(are_equal("(1 + 1) * X + 1", "2*x+1"));
    ck_assert(are_equal("reach^2", "(0.5 + u) * (0.5 + u)"));
    ck_assert(are_equal("wrong", "wrong"));
    ck_assert(!are_equal("x", "wrong"));
    ck_assert(!are_equal("x - y", "y - x"));
    ck_assert(!are_equal("x + 1", "x + 2"));
    ck_assert(!are_equal("width", "bass"));
}

START_TEST(numbers_are_found_but_not_digits_in_names)
{
    static const char text[] = "atan2(k1, -1.5e2) * .25";
    const FormulaToken first = formula_token(text, strlen(text), 11);
    const FormulaToken cut = formula_token(text, strlen(text) - 1, 19);

    ck_assert(first.start == 11 && first.length == 5 && first.number == 150);
    ck_assert(cut.start == 20 && cut.length == 2 && cut.number == 0.2);
}

/* `middle` within `count` of `before` and of `after`. */
static const char *nested(const char *before, const char *middle, const char *after, size_t count)
{
    static char text[4 * LONG_TEXT];
    char *end = text;

    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, before);
    end = stpcpy(end, middle);
    for (size_t i = 0; i < count; i++)
        end = stpcpy(end, after);
    return text;
}

static bool compiles(const char *text)
{
    Formula *formula = compiled(text);
    const bool did = formula;

    formula_free(formula);
    return did;
}

START_TEST(the_limits_are_as_stated)
{
    ck_assert(compiles(nested("(", "x", ")", FORMULA_MAX_DEPTH)));
    ck_assert(!compiles(nested("(", "sum", ")", FORMULA_MAX_DEPTH)));
    ck_assert(!compiles(nested("sin(", "x", ")", FORMULA_MAX_DEPTH + 1)));
    ck_assert_ptr_nonnull(strstr(error.message, "at most 32 deep"));
    ck_assert(compiles(nested("", "-x", "+x", FORMULA_MAX_TERMS / 2 - 1)));
    ck_assert(!compiles(nested("", "x", "+x", FORMULA_MAX_TERMS / 2)));
    ck_assert_uint_eq(error_offset, FORMULA_MAX_TERMS);
}

/* Each sum waits for all those after it, so that a batch takes several passes. */
static void run_a_crowded_formula(void)
{
    enum { SUMS = 28 };
    static float x[FORMULA_BATCH], results[FORMULA_BATCH];
    static char text[2048];
    char *end = text;

    for (int k = 1; k <= SUMS; k++)
        end += sprintf(end, "(x + t * %d) + (", k);
    end = stpcpy(end, "x");
    for (int k = 1; k <= SUMS; k++)
        end = stpcpy(end, ")");
    for (size_t i = 0; i < FORMULA_BATCH; i++)
        x[i] = (float)i;
    formula_run_text(text, 2, &(FormulaParticles){FORMULA_BATCH, .variables = {x}}, results);
    for (size_t i = 0; i < FORMULA_BATCH; i++)
        ck_assert_float_eq(results[i], (SUMS + 1) * x[i] + SUMS * (SUMS + 1));
}

static void *try_the_largest(void *unused)
{
    ck_assert(!compiles(nested("(", "", "", LONG_TEXT)));
    ck_assert(!compiles(nested("-", "", "", LONG_TEXT)));
    ck_assert(!compiles(nested("x^", "", "", LONG_TEXT)));
    ck_assert(compiles(nested("-", "x", "", FORMULA_MAX_TERMS - 1)));
    run_a_crowded_formula();
    return unused;
}

START_TEST(the_largest_formulas_fit_a_small_stack)
{
#ifdef SANITIZED
    const size_t kilobytes = 1024;
#else
    const size_t kilobytes = 128; /* a thread's, with musl */
#endif
    pthread_attr_t attributes;
    pthread_t thread;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, kilobytes * 1024);
    ck_assert_int_eq(pthread_create(&thread, &attributes, try_the_largest, NULL), 0);
    pthread_join(thread, NULL);
    pthread_attr_destroy(&attributes);
}

START_TEST(running_allocates_nothing)
{
    Formula *formula = compiled("noise(x, t)^band(x) + width");
    const float x[] = {1, 2};
    const size_t before = allocations;
    PreparedFormula prepared;
    float results[2];

    formula_prepare(&prepared, formula, &scene);
    formula_run(&prepared, &(FormulaParticles){2, .variables = {x}}, results);

    const size_t made = allocations - before;

    ck_assert_uint_eq(made, 0);
    formula_free(formula);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, formulas_give_what_arithmetic_does);
    tcase_add_test(tests, what_has_no_value_is_not_a_number);
    tcase_add_test(tests, an_error_gives_the_place_and_the_cause);
    tcase_add_test(tests, a_formula_knows_what_it_reads);
    tcase_add_test(tests, formulas_are_equal_however_they_are_written);
    tcase_add_test(tests, numbers_are_found_but_not_digits_in_names);
    tcase_add_test(tests, the_limits_are_as_stated);
    tcase_add_test(tests, the_largest_formulas_fit_a_small_stack);
    tcase_add_test(tests, running_allocates_nothing);
}
