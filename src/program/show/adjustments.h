/* What keys and options change in any scene, as keys of [scene]. */
#pragma once

#include "show/show.h"

/* The scene that is playing, written so that it looks the same by itself. */
Scene *adjustments_written(const Show *show, Error *error);

/* Makes them part of the scene, as a change that can be undone, and takes them off the show. */
bool adjustments_keep(Show *show, Error *error);

/* Whether this key of [scene] is among them, so that a change to it alone would not show as it is
 * written. */
bool adjustments_include(const Show *show, const char *key);
