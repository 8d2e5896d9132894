/* Reads numbers such as 1.25e-3, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Both read the start of `text`, up to `length` bytes or a NUL, and return how many they took: 0 if
 * there is none. A sign is +, - or a typeset minus. The number has none, and ends before "..". */
size_t decimal_sign(const char *text, size_t length, bool *negative);
size_t decimal_number(const char *text, size_t length, double *number);
