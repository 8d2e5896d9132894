/* Compiles and runs formulas that are known to be right. */
#pragma once

#include "formula/formula.h"

/* Fails the test if the text has a fault. It knows no names but the language's. */
Formula *formula_from(const char *text);

/* For a formula that reads no particle. */
double formula_at_time(const char *text, double seconds);

void formula_run_text(const char *text, double seconds, const FormulaParticles *particles,
                      float *results);
