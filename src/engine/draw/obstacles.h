/* Draws obstacles. */
#pragma once

#include "draw/canvas.h"
#include "sim/state.h"

/* `lead` seconds after the last step. */
/* In a scene with depth it lies in the plane z = 0, and counts as `depth_bias` nearer. */
void obstacle_draw(const World *world, size_t index, float lead, float depth_bias, Canvas *canvas,
                   Cancel *cancel);
