/* Sorts in linear time, and allocates nothing. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { RADIX_KEY_SHIFT = 32 };

/* Sorts the items by their bits from RADIX_KEY_SHIFT up, and keeps equal ones in their order.
 * `spare` has room for as many. */
void radix_sort(uint64_t *items, uint64_t *spare, size_t count);
