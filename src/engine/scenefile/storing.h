/* Stores the parsed numbers of a value in their field. A per-particle formula goes into the
 * emitter's definition, and any other formula becomes one of the scene's variations. */
#pragma once

#include "scene/value.h"
#include "scenefile/scanner.h"

#include <stdbool.h>
#include <stddef.h>

/* Stores the term plus `plus` in `number`, which is part of the key's field. */
bool storing_put(Scanner *scanner, const NumberTerm *term, float plus, float *number);

/* Copies the numbers that were stored last, with their formulas. */
void storing_copy(const Scanner *scanner, void *to, const void *from, size_t size);

/* Call this after both ends of a range have been stored. */
void storing_end_range(const Scanner *scanner, Span *range);

/* Stores the formula that computes this key for each particle. */
void storing_give_particles(const Scanner *scanner, const Formula *formula);
