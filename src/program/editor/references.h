/* Takes a section's name out of the values that have it. */
#pragma once

#include "scenefile/document.h"
#include "scenefile/scene.h"

/* A list that it leaves empty becomes `nothing`. NULL, and an error, if it fails. */
Scene *references_remove(const Scene *scene, const Section *gone, Error *error);
