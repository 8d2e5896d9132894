/* Turns an emitter's particles into marks for its shape: as they are, or as a camera sees them. */
#pragma once

#include "draw/mark_queue.h"

/* With a queue, which needs a brush with a projection, they wait there instead. */
void marks_draw(const Brush *brush, const ParticleColors *tables, MarkQueue *queue, Cancel *cancel);

/* From back to front. Leaves it empty. */
void marks_draw_queue(MarkQueue *queue, Cancel *cancel);
