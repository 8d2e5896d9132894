/* Draws a scent, coloured by its level, on the plane where z is 0. */
#pragma once

#include "canvas/canvas.h"
#include "state/state.h"

/* `force` must be the index of a scent that has colours. */
void scent_map_draw(const World *world, size_t force, bool on_paper, Canvas *canvas,
                    Cancel *cancel);
