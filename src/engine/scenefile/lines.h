/* Reads the lines of a scene file into an outline. */
#pragma once

#include "base/error.h"
#include "scenefile/document.h"

#include <stdbool.h>
#include <stddef.h>

/* The outline is to be freed whether this fails or not. */
bool lines_read(Outline *outline, const char *text, size_t length, Error *error);
