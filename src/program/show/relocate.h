/* A scene's text as it must read in another folder. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scenefile/scene.h"

#include <stdbool.h>

/* Fills the empty buffer with the text for a file at `path`. A picture that would not be found from
 * there gets its full path, and every other byte stays. */
bool relocate_text(const Scene *scene, const char *path, Buffer *text, Error *error);
