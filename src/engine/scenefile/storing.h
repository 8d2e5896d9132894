/* Puts the numbers of a value in their field, and the formulas among them where they are played
 * from: with the emitter if they read a particle, and otherwise in the scene's variations. */
#pragma once

#include "scene/value.h"
#include "scenefile/scanner.h"

#include <stdbool.h>
#include <stddef.h>

/* `number` is in the key's field. It gets the term and `plus`. */
bool storing_put(Scanner *scanner, const NumberTerm *term, float plus, float *number);

/* Copies the numbers that were stored last, with their formulas. */
void storing_copy(const Scanner *scanner, void *to, const void *from, size_t size);

/* Follows the storing of both its ends. */
void storing_end_range(const Scanner *scanner, Span *range);

/* The formula gives each particle the key's number. */
void storing_give_particles(const Scanner *scanner, const Formula *formula);
