/* The beats of a level that has none of its own: its sharp rises. */
#pragma once

#include <stdbool.h>

/* Starts zeroed. */
typedef struct {
    bool begun;
    bool told;  /* the level has risen ever since the last beat */
    float last; /* the level */
    float base; /* falls with the level, and follows it up slowly */
} Rise;

/* Whether the level, `seconds` after the last one, makes a beat. The first never does. */
bool rise_is_sharp(Rise *rise, float level, double seconds);
