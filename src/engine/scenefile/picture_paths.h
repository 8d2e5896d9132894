/* Finds the image files that a scene names, and holds them to a limit before any is decoded. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>

/* Appends the path of a file that a scene names. The path is relative to the scene's folder, unless
 * it starts with / or ~/. */
bool picture_path(const char *scene_path, const char *file, Buffer *path, Error *error);

/* Limits the total size of a scene's image files before any is decoded. A scene with many files
 * then loads no slower than a scene with one picture of the largest size. */
bool picture_paths_check(const Document *document, const char *scene_path, Error *error);
