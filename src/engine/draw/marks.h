/* Turns an emitter's particles into marks for its shape: as they are, or as a camera sees them. */
#pragma once

#include "draw/brush.h"

/* Marks that wait to be drawn from the farthest to the nearest, so that their soft edges and
 * whatever shines through them come out right. */
typedef struct MarkQueue MarkQueue;

/* `capacity` is the most that will wait at once. NULL if memory runs out. */
MarkQueue *mark_queue_create(size_t capacity);
void mark_queue_free(MarkQueue *queue);

/* With a queue, which needs a brush with a projection, they wait there instead. */
void marks_draw(const Brush *brush, const ParticleColors *tables, MarkQueue *queue, Cancel *cancel);

/* From back to front. Leaves it empty. */
void marks_draw_queue(MarkQueue *queue, Cancel *cancel);
