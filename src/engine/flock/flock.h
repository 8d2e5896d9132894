/* The flock force: Reynolds's separation, alignment and cohesion. */
#pragma once

#include "flock/crowd.h"
#include "scene/defs.h"

/* A member that is slower than this has no heading. */
#define FLOCK_SLOWEST 1e-12F

CrowdLaw flock_law(const ForceDef *def);
