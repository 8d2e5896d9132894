/* Finds how far a job has got in a line of its output. */
#pragma once

#include <stdbool.h>

/* A percentage has a total of 100. */
typedef struct {
    double done, total;
    bool is_open;  /* the line stops at the total, so more of its digits may be to come */
    bool is_prose; /* a word in small letters follows, so it may be no meter at all */
    bool in_brackets;
    char name[128]; /* what a percentage outside brackets is of, as "TOTAL" in "TOTAL 6 3 50%" */
} Progress;

/* As in "42%", "3/10" or "3 of 10". A percentage wins, unless the line starts with a count in
 * brackets. `progress` is set only if there is one. */
bool progress_text_find(const char *line, Progress *progress);

/* A percentage without its sign, as the line's first word. Returns what follows it, or NULL. */
const char *progress_text_leading(const char *line, Progress *progress);
