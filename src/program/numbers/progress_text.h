/* Finds a job's progress in one line of its output. */
#pragma once

#include <stdbool.h>

/* A percentage has a total of 100. */
typedef struct {
    double done, total;
    bool is_open;  /* the total ends the line, so more digits may follow */
    bool is_prose; /* a lower-case word follows, so it may not be progress */
    bool in_brackets;
    char name[128]; /* the label of a percentage outside brackets: "TOTAL" in "TOTAL 6 3 50%" */
} Progress;

/* Finds progress such as "42%", "3/10" or "3 of 10". A percentage has priority, unless the line
 * starts with a count in brackets. `progress` is set only on success. */
bool progress_text_find(const char *line, Progress *progress);

/* Reads the line's first word as a percentage without a '%'. Returns the rest of the line, or
 * NULL. */
const char *progress_text_leading(const char *line, Progress *progress);
