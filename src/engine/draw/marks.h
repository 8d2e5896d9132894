/* Turns an emitter's particles into marks, and passes the marks to the emitter's shape. */
#pragma once

#include "draw/brush.h"

/* Marks that are waiting to be drawn from the farthest to the nearest, so that soft edges and
 * translucent shapes blend correctly. */
typedef struct MarkQueue MarkQueue;

/* `capacity` is the most marks that will be queued at once. NULL if memory runs out. */
MarkQueue *mark_queue_create(size_t capacity);
void mark_queue_free(MarkQueue *queue);

/* Draws the emitter's particles, or adds them to `queue` if that is not NULL. A queue requires a
 * brush with a projection. */
void marks_draw(const Brush *brush, const ParticleColors *tables, MarkQueue *queue, Cancel *cancel);

/* Draws the queued marks from back to front, and empties the queue. */
void marks_draw_queue(MarkQueue *queue, Cancel *cancel);
