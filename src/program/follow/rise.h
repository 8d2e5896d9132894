/* Detects sharp rises in a level. They serve as beats for sources that have no beats of their
 * own. */
#pragma once

#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
    bool begun;
    bool has_beat; /* the current rise has already given a beat */
    float last;    /* the previous level */
    float base;    /* the baseline: it falls with the level at once, and rises slowly */
} Rise;

/* Adds a level measured `seconds` after the previous one, and returns whether it makes a beat. The
 * first level never does. */
bool rise_is_sharp(Rise *rise, float level, double seconds);
