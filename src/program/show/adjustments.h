/* What keys and options change in any scene, as keys of [scene]. */
#pragma once

#include "show/show.h"

/* The scene that is playing, written so that it looks the same by itself. The glyphs, palette and
 * background of config.ini are left out, since they are how this user plays every scene. */
Scene *adjustments_written(const Show *show, Error *error);

/* Makes them part of the scene, as a change that can be undone, and takes them off the show. */
bool adjustments_keep(Show *show, Error *error);

/* Sees to it that none of them, and nothing in config.ini, hides a change to this key of [scene].
 */
bool adjustments_make_way(Show *show, const char *key, Error *error);
