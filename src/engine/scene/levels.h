/* What something outside tells a scene. Every source gives all of it, so any scene can follow any.
 */
#pragma once

#include <stddef.h>

/* The bands' centres are evenly spaced in pitch between these two, in Hz. */
enum { BANDS = 32, LOWEST_BAND = 50, HIGHEST_BAND = 10000 };

typedef enum {
    LEVEL_MAIN,
    LEVEL_BASS,
    LEVEL_MID,
    LEVEL_TREBLE,
    LEVEL_STEADY,   /* as much of `main` as the source's beats do not tell already */
    LEVEL_SPECTRUM, /* the bands, from the left of the screen to the right */
} Level;

/* Each is 0 to 1. */
typedef struct {
    float named[LEVEL_SPECTRUM];
    float bands[BANDS];
} Levels;

static inline Levels levels_all_at(float value)
{
    Levels levels;

    for (size_t i = 0; i < LEVEL_SPECTRUM; i++)
        levels.named[i] = value;
    for (size_t i = 0; i < BANDS; i++)
        levels.bands[i] = value;
    return levels;
}
