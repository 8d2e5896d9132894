/* Memory that stays allocated, but need not stay resident. */
#pragma once

#include <stddef.h>

/* Gives the system back the whole pages among those bytes, until they are next written. Each byte
 * then either keeps its value or reads as zero. NULL has no pages. */
void pages_release(void *memory, size_t bytes);
