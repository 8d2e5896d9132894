/* Implements cinders_level, which derives a full set of levels from those that the caller sets. */
#include "cinders.h"

#include "api/cinders_scene.h"
#include "scenefile/keys.h"

#include <string.h>
#include <strings.h>

/* Levels are numbered with the named ones first, and then the bands. */
enum { NAMED = LEVEL_SPECTRUM, NO_LEVEL = NAMED + BANDS };

static size_t level_called(const char *name)
{
    for (size_t i = 0; i < NAMED; i++)
        if (strcasecmp(name, level_words[i].text) == 0)
            return level_words[i].value;
    for (int band = 0; strncasecmp(name, "band", strlen("band")) == 0 && band < BANDS; band++) {
        char number[sizeof "-2147483648"];

        snprintf(number, sizeof number, "%d", band + 1);
        if (strcmp(name + strlen("band"), number) == 0)
            return NAMED + (size_t)band;
    }
    return NO_LEVEL;
}

static Levels completed(const cinders_scene *scene)
{
    Levels levels = scene->levels;

    for (size_t i = 0; i < NAMED; i++) {
        if (!(scene->given_levels >> i & 1))
            levels.named[i] = levels.named[LEVEL_MAIN];
        snprintf(levels.values[i], sizeof levels.values[i], "%d%%",
                 (int)lroundf(100 * levels.named[i]));
    }
    for (size_t band = 0; band < BANDS; band++) {
        const float from_middle = 2 * (float)band / (BANDS - 1) - 1;
        const float outer = levels.named[from_middle < 0 ? LEVEL_BASS : LEVEL_TREBLE];

        if (!(scene->given_levels >> (NAMED + band) & 1))
            levels.bands[band] = lerp(levels.named[LEVEL_MID], outer, fabsf(from_middle));
        levels.left_bands[band] = levels.right_bands[band] = levels.bands[band];
    }
    return levels;
}

static bool set_level(cinders_scene *scene, const char *name, double value, Error *error)
{
    const size_t index = level_called(name);

    if (index == NO_LEVEL)
        return error_set(
            error,
            "unknown level '%.60s'; choose from main, bass, mid, treble, steady, left, right, cpu, "
            "memory, network, disk, numbers, lines, sound, progress and band1 to band%d",
            name, BANDS);
    if (isnan(value))
        return error_set(error, "%s: the level is not a number", name);

    float *level =
        index < NAMED ? &scene->levels.named[index] : &scene->levels.bands[index - NAMED];

    *level = (float)fmin(fmax(value, 0), 1);
    scene->given_levels |= (uint64_t)1 << index;

    const Levels levels = completed(scene);

    player_set_levels(scene->player, &levels);
    if (!scene->stepped)
        player_restart(scene->player);
    scene->drawn &= scene->stepped;
    scene->frame = NULL;
    return true;
}

bool cinders_level(cinders_scene *scene, const char *name, double level, cinders_error *error)
{
    Error cause;

    return report(given(scene && name, &cause) && set_level(scene, name, level, &cause), &cause,
                  error);
}
