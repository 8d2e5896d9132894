/* The spectrum of a made-up tune, for a scene that shows one while nothing is playing. */
#pragma once

#include "scene/levels.h"

#include <stdint.h>

/* At that many sixtieths of a second. */
void tune_bands(uint64_t steps, Levels *levels);
