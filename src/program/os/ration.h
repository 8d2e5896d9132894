/* Holds this process to a share of the host. */
#pragma once

#include <stddef.h>

/* From now on it sleeps whenever it has used more than this share of one processor, from 0 to 1,
 * whatever it is doing. So it runs as on a slower machine. It can save up one second's share. */
void ration_processor(double share);

/* An allocation that would take its address space past this fails. macOS does not enforce that. */
void ration_memory(size_t bytes);

void ration_no_core_file(void);
