/* Estimates the range of a formula by sampling, for decisions that are made before a scene
 * plays. */
#pragma once

#include "formula/formula.h"
#include "scene/value.h"

/* The lowest and highest results over the first ten minutes, on a variety of screens, levels and
 * particles. The real results can go beyond them. Returns 0..0 if no sample is finite. A long
 * formula gets fewer samples, so that even the largest file opens quickly. */
Span formula_bounds(const Formula *formula);

/* Whether no sample is finite. Samples are reliable only for `u` and `random`, so this is false if
 * the formula uses anything else. It is also false for NULL. */
bool formula_is_never_finite(const Formula *formula);
