/* Which disc is due to strike something next: a binary heap with one entry for a disc at most. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    float time;
    uint32_t disc;
} Appointment;

typedef struct {
    Appointment *heap; /* from heap[1], the earliest */
    uint32_t *places;  /* of each disc in the heap; 0 if it is not there */
    size_t count;
} Agenda;

/* False if memory runs out; agenda_free is due either way. */
bool agenda_init(Agenda *agenda, size_t capacity);
void agenda_free(Agenda *agenda);

/* Replaces the disc's appointment, if it has one. */
void agenda_set(Agenda *agenda, uint32_t disc, float time);
void agenda_cancel(Agenda *agenda, uint32_t disc);
void agenda_clear(Agenda *agenda);
