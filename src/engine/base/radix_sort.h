/* Sorts in linear time, and allocates nothing. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { RADIX_KEY_SHIFT = 32 };

/* Sorts the items by the key in their bits from RADIX_KEY_SHIFT up. The sort is stable. `spare` is
 * scratch space for `count` items. */
void radix_sort(uint64_t *items, uint64_t *spare, size_t count);
