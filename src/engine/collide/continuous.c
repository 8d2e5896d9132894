/* Event-driven motion. The lattice holds the circle that each disc cannot leave at its present
 * speed; a disc that is struck searches it again along its new line. */
#include "collide/continuous.h"

#include "collide/time_of_impact.h"

#include <stdlib.h>

/* Fast discs fly a step in several legs, so that their circles take in few neighbours. */
enum { MOST_LEGS = 8 };
static const float RADII_PER_LEG = 2;

/* Strays are discs that were knocked well out of their circles, where no search would find them,
 * so every disc that is struck tries them all. When there are too many the discs are sorted anew,
 * or, once a step has sorted this many again, the oldest stray is forgotten. */
enum { STRAYS = 16, MOST_SORTED_AGAIN = 8192 };

/* Roughly nanoseconds. The allowance ends the impacts of a step in a crush that has no solution. */
enum {
    WORK_PER_COPY = 20,
    WORK_PER_SEARCH = 100,
    WORK_PER_LOOK = 2,
    WORK_PER_TRIAL = 6,
    ALLOWANCE_PER_DISC = 20000,
    LEAST_ALLOWANCE = 1000000,
};

typedef struct {
    Flight *flight;
    Lattice *lattice;
    Disc *discs;
    uint32_t count;
    float seconds;  /* of the whole step */
    float now, end; /* of this leg */
    uint32_t strays[STRAYS];
    size_t stray_count;
    size_t sorted_again;
    size_t allowance;
    Patience *patience;
} Leg;

typedef struct {
    float time;
    uint32_t other;
} Earliest;

bool flight_init(Flight *flight, size_t capacity)
{
    flight->forecasts = calloc(capacity, sizeof(Forecast));
    flight->unsorted = discs_allocate(capacity);
    return agenda_init(&flight->agenda, capacity) && flight->unsorted && flight->forecasts;
}

void flight_free(Flight *flight)
{
    agenda_free(&flight->agenda);
    free(flight->forecasts);
    free(flight->unsorted);
}

static void spend(Leg *leg, size_t work)
{
    leg->allowance -= smaller(work, leg->allowance);
    if (!patience_lasts(leg->patience, work))
        leg->allowance = 0;
}

static void consider(Earliest *earliest, float time, uint32_t other)
{
    if (time < earliest->time)
        *earliest = (Earliest){time, other};
}

static void try_disc(const Leg *leg, uint32_t index, uint32_t other, Earliest *earliest)
{
    consider(earliest, impact_time(&leg->discs[index], &leg->discs[other], leg->now, leg->seconds),
             other);
}

static void try_walls(const Leg *leg, const Disc *disc, Earliest *earliest)
{
    const Vec2 end = moved_by(disc->at, disc->velocity, leg->end);
    const Vec2 stopped = disc_within_walls(disc, end);

    if (stopped.x == end.x && stopped.y == end.y)
        return;
    for (Side side = 0; side < SIDE_COUNT; side++)
        consider(earliest, impact_time_at_wall(disc, side, leg->now, leg->seconds),
                 leg->count + side);
}

/* The circle round all that a disc covers in the rest of the leg. */
static Circle path_ahead(const Leg *leg, const Disc *disc)
{
    const float half = (leg->end - leg->now) / 2;

    return (Circle){moved_by(disc->at, disc->velocity, leg->now + half),
                    disc->radius + vec2_length(disc->velocity) * half};
}

/* Books a disc's next impact, with a wall, a stray or a disc from `first_slot` on. */
static void foresee(Leg *leg, uint32_t index, uint32_t first_slot)
{
    Lattice *lattice = leg->lattice;
    const Disc *disc = &leg->discs[index];
    const size_t found = lattice_search(lattice, path_ahead(leg, disc), first_slot, leg->count);
    Earliest earliest = {.time = leg->end};

    for (size_t i = 0; i < found; i++)
        __builtin_prefetch(&leg->discs[lattice->found[i]]);
    try_walls(leg, disc, &earliest);
    for (size_t i = 0; i < found; i++)
        try_disc(leg, index, lattice->found[i], &earliest);
    for (size_t i = 0; i < smaller(leg->stray_count, STRAYS); i++)
        try_disc(leg, index, leg->strays[i], &earliest);
    spend(leg, WORK_PER_SEARCH + lattice->looked_at * WORK_PER_LOOK + found * WORK_PER_TRIAL);

    if (earliest.time >= leg->end) {
        agenda_cancel(&leg->flight->agenda, index);
        return;
    }
    leg->flight->forecasts[index] = (Forecast){
        .other = earliest.other,
        .strikes = earliest.other < leg->count ? leg->discs[earliest.other].strikes : 0,
    };
    agenda_set(&leg->flight->agenda, index, earliest.time);
}

static void note_if_stray(Leg *leg, uint32_t index)
{
    const Disc *disc = &leg->discs[index];
    const Circle home = leg->lattice->slots[index].circle;
    const Vec2 offset = vec2_subtract(moved_by(disc->at, disc->velocity, leg->end), home.centre);

    if (dot_product(offset, offset) <= home.radius * home.radius)
        return;
    for (size_t i = 0; i < smaller(leg->stray_count, STRAYS); i++)
        if (leg->strays[i] == index)
            return;
    leg->strays[leg->stray_count++ % STRAYS] = index;
}

static void keep_appointment(Leg *leg, Appointment appointment)
{
    const Forecast forecast = leg->flight->forecasts[appointment.disc];
    Disc *disc = &leg->discs[appointment.disc];

    leg->now = appointment.time;
    if (forecast.other >= leg->count) {
        impact_bounce_off_wall(disc, (Side)(forecast.other - leg->count), leg->now, leg->seconds);
    } else if (leg->discs[forecast.other].strikes == forecast.strikes) {
        impact_bounce(disc, &leg->discs[forecast.other], leg->now, leg->seconds);
        note_if_stray(leg, appointment.disc);
        note_if_stray(leg, forecast.other);
        foresee(leg, forecast.other, 0);
    }
    foresee(leg, appointment.disc, 0);
}

/* Impacts come in order of time, from all over a crowd that may outgrow the processor's cache. */
static void prefetch_runners_up(const Leg *leg)
{
    const Agenda *agenda = &leg->flight->agenda;

    for (size_t place = 2; place <= smaller(3, agenda->count); place++) {
        const uint32_t index = agenda->heap[place].disc;
        const uint32_t other = leg->flight->forecasts[index].other;

        __builtin_prefetch(&leg->discs[index]);
        __builtin_prefetch(&leg->discs[smaller(other, leg->count)]);
        __builtin_prefetch(&leg->lattice->slots[index]);
    }
}

/* Puts disc i in slot i, which makes neighbours in space neighbours in memory. */
static bool sort_discs(Leg *leg)
{
    for (size_t i = 0; i < leg->count && patience_lasts(leg->patience, WORK_PER_COPY); i++) {
        const Disc *disc = &leg->discs[i];
        const float travel = vec2_length(disc->velocity) * (leg->end - leg->now);

        leg->flight->unsorted[i] = *disc;
        leg->lattice->circles[i] =
            (Circle){moved_by(disc->at, disc->velocity, leg->now), disc->radius + travel};
    }
    if (leg->patience->spent || !lattice_sort(leg->lattice, leg->count, leg->patience))
        return false;
    for (size_t i = 0; i < leg->count && patience_lasts(leg->patience, WORK_PER_COPY); i++)
        leg->discs[i] = leg->flight->unsorted[leg->lattice->slots[i].index];
    return !leg->patience->spent;
}

static bool should_sort_again(const Leg *leg)
{
    const size_t strays_per_impact = 2;

    return leg->stray_count + strays_per_impact > STRAYS &&
           leg->sorted_again + leg->count <= MOST_SORTED_AGAIN;
}

/* False if it stopped short, for the discs to be sorted again. */
static bool fly_leg(Leg *leg)
{
    Agenda *agenda = &leg->flight->agenda;

    if (!sort_discs(leg))
        return true;
    leg->stray_count = 0;
    for (uint32_t slot = 0; slot < leg->count && leg->allowance > 0; slot++)
        foresee(leg, slot, slot + 1);
    while (agenda->count > 0 && leg->allowance > 0 && !should_sort_again(leg)) {
        prefetch_runners_up(leg);
        keep_appointment(leg, agenda->heap[1]);
    }

    const bool arrived = agenda->count == 0 || leg->allowance == 0;

    agenda_clear(agenda);
    return arrived;
}

static size_t legs_needed(const Disc *discs, size_t count, float seconds)
{
    float travel = 0;
    float radii = 0;

    if (count <= LATTICE_FEW)
        return 1;
    for (size_t i = 0; i < count; i++) {
        travel += at_most(vec2_length(discs[i].velocity) * seconds,
                          discs[i].radius * RADII_PER_LEG * MOST_LEGS);
        radii += discs[i].radius;
    }
    return (size_t)clamp(1 + travel / (radii * RADII_PER_LEG), 1, MOST_LEGS);
}

void flight_step(Flight *flight, Lattice *lattice, Disc *discs, size_t count, float seconds,
                 Patience *patience)
{
    const size_t legs = legs_needed(discs, count, seconds);
    Leg leg = {
        .flight = flight,
        .lattice = lattice,
        .discs = discs,
        .count = (uint32_t)count,
        .seconds = seconds,
        .allowance = LEAST_ALLOWANCE + count * ALLOWANCE_PER_DISC,
        .patience = patience,
    };

    for (size_t i = 1; i <= legs && leg.allowance > 0 && !patience->spent; i++) {
        leg.now = leg.end;
        leg.end = seconds * ((float)i / (float)legs);
        while (!fly_leg(&leg))
            leg.sorted_again += count;
    }
    for (size_t i = 0; i < count; i++)
        discs[i].at = moved_by(discs[i].at, discs[i].velocity, seconds);
}
