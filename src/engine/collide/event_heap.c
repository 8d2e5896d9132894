/* The heap of coming impacts. */
#include "collide/event_heap.h"

#include <stdlib.h>

bool agenda_init(Agenda *agenda, size_t capacity)
{
    *agenda = (Agenda){
        .heap = calloc(capacity + 1, sizeof(Appointment)),
        .places = calloc(capacity, sizeof(uint32_t)),
    };
    return agenda->heap && agenda->places;
}

void agenda_free(Agenda *agenda)
{
    free(agenda->heap);
    free(agenda->places);
}

static void put(Agenda *agenda, size_t place, Appointment appointment)
{
    agenda->heap[place] = appointment;
    agenda->places[appointment.disc] = (uint32_t)place;
}

/* Moves the hole at `place` up or down to where the appointment belongs. */
static void sift(Agenda *agenda, size_t place, Appointment appointment)
{
    const Appointment *heap = agenda->heap;

    for (; place > 1 && appointment.time < heap[place / 2].time; place /= 2)
        put(agenda, place, heap[place / 2]);
    for (size_t child = 2 * place; child <= agenda->count; child = 2 * place) {
        child += child < agenda->count && heap[child + 1].time < heap[child].time;
        if (heap[child].time >= appointment.time)
            break;
        put(agenda, place, heap[child]);
        place = child;
    }
    put(agenda, place, appointment);
}

void agenda_set(Agenda *agenda, uint32_t disc, float time)
{
    const size_t place = agenda->places[disc] ? agenda->places[disc] : ++agenda->count;

    sift(agenda, place, (Appointment){time, disc});
}

void agenda_cancel(Agenda *agenda, uint32_t disc)
{
    const size_t place = agenda->places[disc];

    if (place == 0)
        return;

    const Appointment last = agenda->heap[agenda->count--];

    agenda->places[disc] = 0;
    if (last.disc != disc)
        sift(agenda, place, last);
}

void agenda_clear(Agenda *agenda)
{
    for (; agenda->count > 0; agenda->count--)
        agenda->places[agenda->heap[agenda->count].disc] = 0;
}
