/* Which disc is due to strike something next: a binary heap with one entry for a disc at most. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    float time;
    uint32_t disc;
} HeapEvent;

typedef struct {
    HeapEvent *heap;  /* from heap[1], the earliest */
    uint32_t *places; /* of each disc in the heap; 0 if it is not there */
    size_t count;
} EventHeap;

/* False if memory runs out; event_heap_free is due either way. */
bool event_heap_init(EventHeap *events, size_t capacity);
void event_heap_free(EventHeap *events);

/* Replaces the disc's event, if it has one. */
void event_heap_set(EventHeap *events, uint32_t disc, float time);
void event_heap_cancel(EventHeap *events, uint32_t disc);
void event_heap_clear(EventHeap *events);
