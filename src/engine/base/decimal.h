/* Parses decimal numbers such as 1.25e-3, independently of the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Both functions parse the start of `text`, stopping after `length` bytes or at a NUL. They return
 * the number of bytes read, or 0 if nothing matches.
 *
 * A sign is +, - or the Unicode minus. A number has no sign, and stops before "..", so that a range
 * such as 1..2 can be parsed. */
size_t decimal_sign(const char *text, size_t length, bool *negative);
size_t decimal_number(const char *text, size_t length, double *number);
