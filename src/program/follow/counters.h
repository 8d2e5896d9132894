/* The system's own counts of processor time and memory. */
#pragma once

#include "base/error.h"

/* In any one unit. */
typedef struct {
    double used, total;
} Usage;

/* Since the system started, over all processors. Waiting for a disk is not use. */
bool counters_cpu(Usage *usage, Error *error);

/* Caches that the system would give up are not use. */
bool counters_memory(Usage *usage, Error *error);

/* What those two make of the start of Linux's /proc/stat and /proc/meminfo. */
bool counters_parse_stat(const char *text, Usage *usage);
bool counters_parse_meminfo(const char *text, Usage *usage);
