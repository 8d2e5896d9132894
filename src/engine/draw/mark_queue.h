/* Marks that wait to be drawn from the farthest to the nearest, so that their soft edges and
 * whatever shines through them come out right. */
#pragma once

#include "draw/brush.h"

typedef struct {
    Mark mark;
    const Brush *brush;
} QueuedMark;

typedef struct {
    size_t count;
    QueuedMark *items;
    uint64_t *order, *spare;     /* a key for each depth, above the item's index */
    Brush brushes[MAX_SECTIONS]; /* for each emitter */
} MarkQueue;

/* NULL if memory runs out. */
MarkQueue *mark_queue_create(size_t capacity);
void mark_queue_free(MarkQueue *queue);

/* A copy that lasts until the next one for that emitter. */
const Brush *mark_queue_keep_brush(MarkQueue *queue, const Brush *brush);

/* The brush must be such a copy. The caller sees to it that there is room. */
void mark_queue_add(MarkQueue *queue, const Brush *brush, const Mark *mark);

/* Marks at one depth keep the order that they came in. */
void mark_queue_sort(MarkQueue *queue);

static inline const QueuedMark *mark_queue_at(const MarkQueue *queue, size_t place)
{
    return &queue->items[(uint32_t)queue->order[place]];
}
