/* What each kind of term does, as a loop over rows of floats or of doubles. */
#pragma once

#include "formula/terms.h"

/* Whether it has no loop over floats. */
bool operation_needs_doubles(TermKind kind);

/* `scene` is for the bands and `ids` for TERM_RANDOM. No operand may overlap `out`. */
void operation_on_floats(TermKind kind, size_t count, float *out, const float *const *operands);
void operation_on_doubles(TermKind kind, size_t count, double *out, const double *const *operands,
                          const FormulaScene *scene, const uint32_t *ids);

/* The same loop, for one value. */
double operation_value(TermKind kind, const double operands[TERM_OPERANDS],
                       const FormulaScene *scene);
