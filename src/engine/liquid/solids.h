/* The forces of walls, obstacles and floaters on drops, and of drops on floaters. */
#pragma once

#include "liquid/wetting.h"

/* Changes the velocities of the drops that are near solids, and moves the floaters. */
void solids_push(const Wetting *wetting, const Substep *substep);

/* Moves the drops, and stops them at walls and obstacles. */
void solids_move_drops(const Substep *substep);
