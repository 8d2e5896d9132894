/* Compiles and runs formulas that are known to be right. */
#pragma once

#include "formula/formula.h"

/* Fails the test if the text has an error. Only the language's built-in names are defined. */
Formula *formula_from(const char *text);

/* Evaluates a formula that uses no particle values. */
double formula_at_time(const char *text, double seconds);

void formula_run_text(const char *text, double seconds, const FormulaParticles *particles,
                      float *results);
