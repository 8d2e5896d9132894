/* Finds the image files that a scene names, and holds them to a limit before any is decoded. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>

/* Adds the file's path to the buffer: beside the scene's, unless it starts with / or ~/. */
bool picture_path(const char *scene_path, const char *file, Buffer *path, Error *error);

/* So that a scene with many files is no slower to read than one with the largest picture. */
bool picture_paths_check(const Document *document, const char *scene_path, Error *error);
