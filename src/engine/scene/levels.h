/* The levels that a scene can follow, such as loudness or CPU load. Every source provides the
 * levels from `main` to `right` and the bands, so any scene can follow any source. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The bands' centres are evenly spaced in pitch between these two, in Hz. */
enum { BANDS = 32, LOWEST_BAND = 50, HIGHEST_BAND = 10000 };

enum { LEVEL_VALUE_BYTES = 16 };

typedef enum {
    LEVEL_MAIN,
    LEVEL_BASS,
    LEVEL_MID,
    LEVEL_TREBLE,
    LEVEL_STEADY, /* the part of `main` that the source does not report as beats */
    LEVEL_LEFT,
    LEVEL_RIGHT,

    /* Each source also has a level of its own, which is 0 while it is not followed. */
    LEVEL_CPU,
    LEVEL_MEMORY,
    LEVEL_NETWORK,
    LEVEL_DISK,
    LEVEL_NUMBERS,
    LEVEL_LINES,
    LEVEL_SOUND,
    LEVEL_PROGRESS,

    LEVEL_SPECTRUM, /* the bands, from the left of the screen to the right */
} Level;

/* A bit for each Level. */
typedef unsigned LevelSet;

enum { SOURCE_COUNT = LEVEL_SPECTRUM - LEVEL_CPU };

/* An ordered list of sources without duplicates. Each is identified by its own level. */
typedef struct {
    size_t count;
    Level items[SOURCE_COUNT];
} LevelList;

static inline bool level_list_has(const LevelList *list, Level source)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i] == source)
            return true;
    return false;
}

static inline void level_list_add(LevelList *list, Level source)
{
    if (!level_list_has(list, source))
        list->items[list->count++] = source;
}

/* Each level and band is 0 to 1. */
typedef struct {
    float named[LEVEL_SPECTRUM];
    float bands[BANDS]; /* of both channels together */
    float left_bands[BANDS], right_bands[BANDS];

    /* The measurement behind each level, with its unit, such as "42%" or "1.2 MB/s". May be
     * empty. */
    char values[LEVEL_SPECTRUM][LEVEL_VALUE_BYTES];
} Levels;

static inline Levels levels_all_at(float value)
{
    Levels levels = {0};

    for (size_t i = 0; i < LEVEL_SPECTRUM; i++)
        levels.named[i] = value;
    for (size_t i = 0; i < BANDS; i++)
        levels.bands[i] = levels.left_bands[i] = levels.right_bands[i] = value;
    return levels;
}
