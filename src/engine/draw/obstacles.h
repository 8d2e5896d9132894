/* Draws obstacles. */
#pragma once

#include "draw/canvas.h"
#include "sim/state.h"

/* Those that come after just so many emitters in the file, `lead` seconds after the last step. */
void obstacles_draw(const World *world, size_t emitters_behind, float lead, Canvas *canvas,
                    Cancel *cancel);
