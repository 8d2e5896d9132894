/* Box-drawing characters, drawn as lines that meet those of the next cell. */
#pragma once

#include "raster/stencil.h"

#include <stdbool.h>

/* Draws on an empty stencil. False for any other character. */
bool line_stencil(uint32_t point, Stencil *stencil);
