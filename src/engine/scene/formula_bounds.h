/* How large a formula gets, for what must be decided before a scene plays. */
#pragma once

#include "formula/formula.h"
#include "scene/value.h"

/* The least and the most that it comes to at a sample of times of the first ten minutes, over a
 * spread of screens, levels and particles. It can go beyond them. 0..0 if no sample is finite. A
 * long formula gets fewer samples, so that a file at the limits still opens quickly. */
Span formula_bounds(const Formula *formula);
