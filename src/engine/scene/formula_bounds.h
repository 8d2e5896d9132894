/* How large a formula gets, for what must be decided before a scene plays. */
#pragma once

#include "formula/formula.h"
#include "scene/value.h"

/* The least and the most that it comes to at a sample of times of the first ten minutes, over a
 * spread of screens, levels and particles. It can go beyond them. 0..0 if no sample is finite. A
 * long formula gets fewer samples, so that a file at the limits still opens quickly. */
Span formula_bounds(const Formula *formula);

/* Likewise by samples, so it is false unless the formula reads only `u` and `random`, whose ranges
 * are known. False for NULL. */
bool formula_is_never_finite(const Formula *formula);
