/* Marks that wait to be drawn from the farthest to the nearest. */
#include "draw/mark_queue.h"

#include <stdlib.h>
#include <string.h>

enum { INDEX_BITS = 32, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

MarkQueue *mark_queue_create(size_t capacity)
{
    MarkQueue *queue = calloc(1, sizeof *queue);

    if (!queue)
        return NULL;
    queue->items = calloc(capacity + 1, sizeof *queue->items);
    queue->order = calloc(capacity + 1, sizeof *queue->order);
    queue->spare = calloc(capacity + 1, sizeof *queue->spare);
    if (queue->items && queue->order && queue->spare)
        return queue;
    mark_queue_free(queue);
    return NULL;
}

void mark_queue_free(MarkQueue *queue)
{
    if (!queue)
        return;
    free(queue->items);
    free(queue->order);
    free(queue->spare);
    free(queue);
}

/* A whole number that rises as the depth does. */
static uint32_t key_for(float depth)
{
    const uint32_t sign = 1U << 31;
    uint32_t bits = 0;

    memcpy(&bits, &depth, sizeof bits);
    return depth < 0 ? ~bits : bits | sign;
}

const Brush *mark_queue_keep_brush(MarkQueue *queue, const Brush *brush)
{
    Brush *kept = &queue->brushes[brush->emitter - brush->world->emitters];

    *kept = *brush;
    return kept;
}

void mark_queue_add(MarkQueue *queue, const Brush *brush, const Mark *mark)
{
    queue->items[queue->count] = (QueuedMark){*mark, brush};
    queue->order[queue->count] = (uint64_t)key_for(mark->depth) << INDEX_BITS | queue->count;
    queue->count++;
}

/* A radix sort, from the lowest digit. */
void mark_queue_sort(MarkQueue *queue)
{
    for (unsigned shift = INDEX_BITS; shift < 64 && queue->count > 1; shift += DIGIT_BITS) {
        uint64_t *from = queue->order;
        uint32_t starts[DIGITS + 1] = {0};

        for (size_t i = 0; i < queue->count; i++)
            starts[(from[i] >> shift) % DIGITS + 1]++;
        for (size_t digit = 1; digit < DIGITS; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < queue->count; i++)
            queue->spare[starts[(from[i] >> shift) % DIGITS]++] = from[i];
        queue->order = queue->spare;
        queue->spare = from;
    }
}
