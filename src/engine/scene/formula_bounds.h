/* How large a formula gets, for what must be decided before a scene plays. */
#pragma once

#include "formula/formula.h"
#include "scene/value.h"

enum { FEW_SAMPLES = 8, MANY_SAMPLES = 256 };

/* The least and the most that it comes to at so many times of the first ten minutes, over a spread
 * of screens, levels and particles. It can go beyond them. 0..0 if no sample is finite. */
Span formula_bounds(const Formula *formula, size_t samples);
