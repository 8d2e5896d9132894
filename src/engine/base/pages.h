/* Returns unused memory to the system without freeing it. */
#pragma once

#include <stddef.h>

/* Releases the whole pages within the range, until they are next written. Afterwards each byte
 * either keeps its value or reads as zero. `memory` may be NULL. */
void pages_release(void *memory, size_t bytes);
