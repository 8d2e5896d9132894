/* A binary heap of upcoming impacts, ordered by time, with at most one entry for each disc. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    float time;
    uint32_t disc;
} HeapEvent;

typedef struct {
    HeapEvent *heap;  /* starts at heap[1], which is the earliest */
    uint32_t *places; /* each disc's index in the heap; 0 if it has no entry */
    size_t count;
} EventHeap;

/* Returns false if memory runs out. Call event_heap_free either way. */
bool event_heap_init(EventHeap *events, size_t capacity);
void event_heap_free(EventHeap *events);

/* Replaces the disc's event, if it has one. */
void event_heap_set(EventHeap *events, uint32_t disc, float time);
void event_heap_cancel(EventHeap *events, uint32_t disc);
void event_heap_clear(EventHeap *events);
