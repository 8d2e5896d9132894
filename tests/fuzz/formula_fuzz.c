/* Any text gives a formula or a printable error, and any formula runs on any values. The first line
 * is the formula, and the next two are the texts of the names `a` and `b`. */
#include "fuzz/fuzz.h"

#include "base/maths.h"
#include "formula/formula.h"

#include <float.h>

static void run(const Formula *formula)
{
    static const float odd[] = {0, -0.0F, 1, -2.5F, 1e-42F, 3e9F, -FLT_MAX, INFINITY, NAN};
    static float values[FORMULA_BATCH + VARIABLE_AGE], results[FORMULA_BATCH];
    static double ages[FORMULA_BATCH];
    static uint32_t ids[FORMULA_BATCH];
    const FormulaScene scene = {5e6, odd, {odd, odd, odd}, COUNT_OF(odd)};
    const unsigned uses = formula_uses(formula);
    FormulaParticles particles = {.count = 67,
                                  .ages = (uses & 1U << VARIABLE_AGE) ? ages : NULL,
                                  .ids = (uses & USES_RANDOM) ? ids : NULL};
    PreparedFormula prepared;

    for (size_t i = 0; i < particles.count + VARIABLE_AGE; i++)
        ages[i] = values[i] = odd[i % COUNT_OF(odd)];
    for (size_t v = 0; v < VARIABLE_AGE; v++)
        particles.variables[v] = (uses & 1U << v) ? values + v : NULL;
    formula_prepare(&prepared, formula, &scene);
    formula_run(&prepared, &particles, results);

    /* They are the same particle, one in a loop's vector body and one in its tail. */
    const float first = results[2], again = results[2 + 7 * COUNT_OF(odd)];

    REQUIRE(first == again || (isnan(first) && isnan(again)));
    if (!(uses & USES_PARTICLE)) {
        const float shared = (float)formula_value(formula, uses ? &scene : NULL);

        REQUIRE(first == shared || (isnan(first) && isnan(shared)));
    }
}

static void compile(const FormulaSource *source)
{
    size_t fault = 0;
    Error error = {""};
    Formula *formula = formula_compile(source, &fault, &error);
    Error printable = error;

    glyph_make_printable(printable.message);
    REQUIRE(formula || (fault <= source->length && error.message[0]));
    REQUIRE(strcmp(error.message, printable.message) == 0);
    if (formula)
        run(formula);
    formula_free(formula);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *line_end = memchr(data, '\n', size);
    const size_t length = line_end ? (size_t)(line_end - data) : size;
    char *texts = strndup((const char *)data + length, size - length);
    char *rest = texts + (*texts == '\n');
    const char *a = strsep(&rest, "\n");
    const FormulaName names[] = {{"a", a, 0}, {"b", rest, 1}, {"width", NULL, 7}};

    compile(&(FormulaSource){(const char *)data, length, names, COUNT_OF(names)});
    free(texts);
    return 0;
}
