/* Compiles and runs formulas that are known to be right. */
#include "support/formula_fixture.h"

#include <check.h>
#include <string.h>

Formula *formula_from(const char *text)
{
    const FormulaSource source = {.text = text, .length = strlen(text)};
    size_t fault = 0;
    Error error = {""};
    Formula *formula = formula_compile(&source, &fault, &error);

    if (!formula)
        ck_abort_msg("%s, at %zu of %.1000s", error.message, fault, text);
    return formula;
}

double formula_at_time(const char *text, double seconds)
{
    Formula *formula = formula_from(text);
    const double value = formula_value(formula, &(FormulaScene){.seconds = seconds});

    formula_free(formula);
    return value;
}

void formula_run_text(const char *text, double seconds, const FormulaParticles *particles,
                      float *results)
{
    Formula *formula = formula_from(text);
    const FormulaScene scene = {.seconds = seconds};
    PreparedFormula prepared;

    formula_prepare(&prepared, formula, &scene);
    formula_run(&prepared, particles, results);
    formula_free(formula);
}
