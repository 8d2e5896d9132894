/* Says what was probably meant by a word that names no scene. */
#pragma once

#include "cli/catalog.h"

void mistaken_scene_explain(const Catalog *catalog, const char *name, Error *error);

/* If the file is a picture, the error says how to show it. */
bool mistaken_scene_is_picture(const char *path, Error *error);
