/* Draws obstacles. */
#pragma once

#include "canvas/canvas.h"
#include "state/camera.h"

/* Draws obstacle `index` as it is `lead` seconds after the last step. `projection` is NULL in a
 * flat scene. Otherwise the obstacle lies in the plane z = 0, and hides things as if it were
 * `depth_bias` nearer. */
void obstacle_draw(const World *world, size_t index, float lead, const Projection *projection,
                   float depth_bias, Canvas *canvas, Cancel *cancel);
