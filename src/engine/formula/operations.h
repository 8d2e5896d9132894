/* The arithmetic of each kind of term, as loops over rows (arrays) of floats or doubles. */
#pragma once

#include "formula/terms.h"

/* Whether the operation is implemented only for doubles. */
bool operation_needs_doubles(TermKind kind);

/* These apply an operation to `count` values. No operand may overlap `out`. `scene` is used only by
 * the band functions, and `ids` only by TERM_RANDOM. */
void operation_on_floats(TermKind kind, size_t count, float *out, const float *const *operands);
void operation_on_doubles(TermKind kind, size_t count, double *out, const double *const *operands,
                          const FormulaScene *scene, const uint32_t *ids);

/* Applies an operation to a single value, using the same code as operation_on_doubles. */
double operation_value(TermKind kind, const double operands[TERM_OPERANDS],
                       const FormulaScene *scene);
