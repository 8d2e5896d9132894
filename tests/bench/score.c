/* What the benchmarks share: a clock, medians, and rows that set a figure beside its target. */
#include "bench/score.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define ROW "  %-44s %8.2f "

double score_seconds(clockid_t clock)
{
    struct timespec now;

    if (clock_gettime(clock, &now) != 0)
        score_abandon("clock", "cannot be read");
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int compare_figures(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;

    return (a > b) - (a < b);
}

double score_median(double *figures, size_t count)
{
    qsort(figures, count, sizeof *figures, compare_figures);
    return (figures[(count - 1) / 2] + figures[count / 2]) / 2;
}

double score_read_seconds(const char *text)
{
    char *end = NULL;
    const double seconds = text ? strtod(text, &end) : 0;

    if (!end || *end || !isfinite(seconds) || seconds < 1)
        score_abandon("--seconds", "give a number, 1 or more");
    return seconds;
}

void score_heading(const char *title)
{
    printf("\n%s\n", title);
}

void score_note(const char *name, double figure, const char *unit)
{
    printf(ROW "%s\n", name, figure, unit);
}

void score_check(const char *name, double figure, const char *unit, Bound bound, double target)
{
    const bool met = bound == AT_MOST ? figure <= target : figure >= target;

    printf(ROW "%-7s %-8s %-5.3g %s\n", name, figure, unit,
           bound == AT_MOST ? "at most" : "at least", target, met ? "met" : "MISSED");
}

_Noreturn void score_abandon(const char *subject, const char *cause)
{
    fprintf(stderr, "bench: %s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

double score_cpu_milliseconds(void)
{
    return 1e3 * score_seconds(CLOCK_PROCESS_CPUTIME_ID);
}
