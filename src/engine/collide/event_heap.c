/* A binary heap of upcoming impacts. */
#include "collide/event_heap.h"

#include "base/pages.h"

#include <stdlib.h>

bool event_heap_init(EventHeap *events, size_t capacity)
{
    *events = (EventHeap){
        .heap = pages_calloc(capacity + 1, sizeof(HeapEvent)),
        .places = pages_calloc(capacity, sizeof(uint32_t)),
    };
    return events->heap && events->places;
}

void event_heap_free(EventHeap *events)
{
    free(events->heap);
    free(events->places);
}

static void put(EventHeap *events, size_t place, HeapEvent event)
{
    events->heap[place] = event;
    events->places[event.disc] = (uint32_t)place;
}

/* Moves the hole at `place` up or down to where the event belongs. */
static void sift(EventHeap *events, size_t place, HeapEvent event)
{
    const HeapEvent *heap = events->heap;

    for (; place > 1 && event.time < heap[place / 2].time; place /= 2)
        put(events, place, heap[place / 2]);
    for (size_t child = 2 * place; child <= events->count; child = 2 * place) {
        child += child < events->count && heap[child + 1].time < heap[child].time;
        if (heap[child].time >= event.time)
            break;
        put(events, place, heap[child]);
        place = child;
    }
    put(events, place, event);
}

void event_heap_set(EventHeap *events, uint32_t disc, float time)
{
    const size_t place = events->places[disc] ? events->places[disc] : ++events->count;

    sift(events, place, (HeapEvent){time, disc});
}

void event_heap_cancel(EventHeap *events, uint32_t disc)
{
    const size_t place = events->places[disc];

    if (place == 0)
        return;

    const HeapEvent last = events->heap[events->count--];

    events->places[disc] = 0;
    if (last.disc != disc)
        sift(events, place, last);
}

void event_heap_clear(EventHeap *events)
{
    for (; events->count > 0; events->count--)
        events->places[events->heap[events->count].disc] = 0;
}
