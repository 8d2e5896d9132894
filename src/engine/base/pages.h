/* Keeps allocated memory that is not in use from being resident. */
#pragma once

#include <stddef.h>

/* Releases the whole pages within the range, until they are next written. Afterwards each byte
 * either keeps its value or reads as zero. `memory` may be NULL. */
void pages_release(void *memory, size_t bytes);

/* calloc for a large block of which a scene may use little. When calloc reuses freed memory, it
 * writes the zeros and so makes the whole block resident. This releases those pages again. */
void *pages_calloc(size_t count, size_t size);
