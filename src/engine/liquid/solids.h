/* What walls, obstacles and floaters do to drops, and what drops do to floaters. */
#pragma once

#include "liquid/wetting.h"

/* Changes the velocities of the drops that are near solids, and moves the floaters on. */
void solids_push(const Wetting *wetting, const Substep *substep);

/* Moves the drops on, but through no wall or obstacle. */
void solids_move_drops(const Substep *substep);
