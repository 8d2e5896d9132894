/* Generates the spectrum of an imaginary tune, for scenes that show a spectrum when there is no
 * sound. */
#pragma once

#include "scene/levels.h"

#include <stdint.h>

/* Sets the bands for a time of `steps` sixtieths of a second. */
void tune_bands(uint64_t steps, Levels *levels);
