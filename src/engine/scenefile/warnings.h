/* Warns about scene files that are valid but probably wrong, such as a section that can never show
 * anything. */
#pragma once

#include "scenefile/scene.h"

#include <stdbool.h>

/* Appends one line for each distinct warning in the scene and its layers, with the file and line
 * number. `played` is `written` with the user's overrides applied. A problem is reported only if
 * both versions have it. */
void warnings_list(const Scene *written, const Scene *played, bool user_gives_picture,
                   Buffer *lines);
