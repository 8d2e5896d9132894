/* What the benchmarks share: a clock, medians, and rows that set a figure beside its target. */
#pragma once

#include <time.h>

typedef enum { AT_MOST, AT_LEAST } Bound;

double score_seconds(clockid_t clock);
double score_cpu_milliseconds(void);

/* Sorts the figures, of which there is at least one. */
double score_median(double *figures, size_t count);

/* The argument of --seconds, which may be missing. */
double score_read_seconds(const char *text);

void score_heading(const char *title);

/* A figure that has no target of its own. */
void score_note(const char *name, double figure, const char *unit);
void score_check(const char *name, double figure, const char *unit, Bound bound, double target);

/* Ends the benchmark: nothing could be measured. A missed target is no such failure. */
_Noreturn void score_abandon(const char *subject, const char *cause);
