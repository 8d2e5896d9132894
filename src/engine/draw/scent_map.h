/* Draws a scent, coloured by its level, on the plane where z is 0. */
#pragma once

#include "draw/canvas.h"
#include "state/state.h"

/* The force must be a scent that has colours. */
void scent_map_draw(const World *world, size_t force, bool on_paper, Canvas *canvas,
                    Cancel *cancel);
