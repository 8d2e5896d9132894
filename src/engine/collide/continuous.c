/* Event-driven motion. For each disc, the spatial hash holds a circle that the disc cannot leave at
 * its present speed. A disc that is struck searches the hash again along its new path. */
#include "collide/continuous.h"

#include "base/pages.h"
#include "collide/time_of_impact.h"

#include <stdlib.h>
#include <string.h>

/* If the discs are fast, a step is split into substeps, so that each disc's circle has few
 * neighbours. */
enum { MOST_SUBSTEPS = 8 };
static const float RADII_PER_SUBSTEP = 2;

/* An escapee is a disc that was knocked well out of its circle, so that no search would find it.
 * Every disc that is struck checks all escapees. When there are too many, the discs are sorted
 * again. After a step has re-sorted MOST_SORTED_AGAIN discs, the oldest escapee is forgotten
 * instead. */
enum { ESCAPEES = 16, MOST_SORTED_AGAIN = 8192 };

/* Where this many discs share a cell, those that overlap deeply were spawned in a heap, and count
 * as buried. Buried discs take no part in impacts, because each would have to test all the others.
 * The contact solver separates them. */
enum { CROWD = 16 };
static const float BURIED_SHARE = 0.75F; /* of the distance at which two discs touch */

/* Roughly in nanoseconds. The allowance limits the work of one step, because the impacts in a
 * jammed heap may never end. */
enum {
    WORK_PER_COPY = 20,
    WORK_PER_SEARCH = 100,
    WORK_PER_LOOK = 2,
    WORK_PER_TRIAL = 6,
    ALLOWANCE_PER_DISC = 20000,
    LEAST_ALLOWANCE = 1000000,
};

typedef struct {
    Continuous *continuous;
    SpatialHash *hash;
    Disc *discs, *spare; /* each sort copies from one array to the other */
    uint32_t count;
    float seconds;  /* of the whole step */
    float now, end; /* of this substep */
    uint32_t escapees[ESCAPEES];
    ShortList escapee_paths;
    size_t escapee_count;
    size_t sorted_again;
    size_t allowance;
    Cancel *cancel;
} Substep;

typedef struct {
    float time;
    uint32_t other;
} Earliest;

bool continuous_init(Continuous *continuous, size_t capacity)
{
    continuous->predictions = pages_calloc(capacity, sizeof(Prediction));
    continuous->buried = pages_calloc(capacity, sizeof(bool));
    continuous->spare = discs_allocate(capacity);
    return event_heap_init(&continuous->events, capacity) && continuous->spare &&
           continuous->predictions && continuous->buried;
}

void continuous_free(Continuous *continuous)
{
    event_heap_free(&continuous->events);
    free(continuous->predictions);
    free(continuous->buried);
    free(continuous->spare);
}

static void spend(Substep *substep, size_t work)
{
    substep->allowance -= smaller(work, substep->allowance);
    if (!cancel_allows(substep->cancel, work))
        substep->allowance = 0;
}

static void consider(Earliest *earliest, float time, uint32_t other)
{
    if (time < earliest->time)
        *earliest = (Earliest){time, other};
}

static void try_disc(const Substep *substep, uint32_t index, uint32_t other, Earliest *earliest)
{
    if (!substep->continuous->buried[other])
        consider(earliest,
                 time_of_impact(&substep->discs[index], &substep->discs[other], substep->now,
                                substep->seconds),
                 other);
}

static void try_walls(const Substep *substep, const Disc *disc, Earliest *earliest)
{
    const Vec2 end = vec2_moved(disc->at, disc->velocity, substep->end);
    const Vec2 stopped = disc_within_walls(disc, end);

    if (stopped.x == end.x && stopped.y == end.y)
        return;
    for (Side side = 0; side < SIDE_COUNT; side++)
        consider(earliest, time_of_impact_at_wall(disc, side, substep->now, substep->seconds),
                 substep->count + side);
}

/* The circle that contains a disc's whole path in the rest of the substep. */
static Circle path_ahead(const Substep *substep, const Disc *disc)
{
    const float half = (substep->end - substep->now) / 2;

    return (Circle){vec2_moved(disc->at, disc->velocity, substep->now + half),
                    disc->radius + vec2_length(disc->velocity) * half};
}

static void try_escapees(const Substep *substep, uint32_t index, Circle path, Earliest *earliest)
{
    const uint32_t in_use = (1U << smaller(substep->escapee_count, ESCAPEES)) - 1;

    for (uint32_t bits = short_list_overlapping(&substep->escapee_paths, path) & in_use; bits;
         bits &= bits - 1)
        try_disc(substep, index, substep->escapees[__builtin_ctz(bits)], earliest);
}

/* Schedules a disc's next impact, with a wall, an escapee or a disc from `first_slot` on. */
static void predict_impact(Substep *substep, uint32_t index, uint32_t first_slot)
{
    SpatialHash *hash = substep->hash;
    const Disc *disc = &substep->discs[index];
    const bool buried = substep->continuous->buried[index];
    const Circle path = path_ahead(substep, disc);
    const size_t found = spatial_hash_search(hash, path, first_slot, buried ? 0 : substep->count);
    Earliest earliest = {.time = substep->end};

    for (size_t i = 0; i < found; i++)
        __builtin_prefetch(&substep->discs[hash->found[i]]);
    try_walls(substep, disc, &earliest);
    for (size_t i = 0; i < found; i++)
        try_disc(substep, index, hash->found[i], &earliest);
    if (!buried && substep->escapee_count > 0)
        try_escapees(substep, index, path, &earliest);
    spend(substep, WORK_PER_SEARCH + hash->looked_at * WORK_PER_LOOK + found * WORK_PER_TRIAL);

    if (earliest.time >= substep->end) {
        event_heap_cancel(&substep->continuous->events, index);
        return;
    }
    substep->continuous->predictions[index] = (Prediction){
        .other = earliest.other,
        .impacts = earliest.other < substep->count ? substep->discs[earliest.other].impacts : 0,
    };
    event_heap_set(&substep->continuous->events, index, earliest.time);
}

/* Updates the path of an escapee that has changed course. Returns false if the disc is not an
 * escapee. */
static bool follow_escapee(Substep *substep, uint32_t index)
{
    const float leeway = 1.01F; /* for rounding errors */

    for (size_t i = 0; i < smaller(substep->escapee_count, ESCAPEES); i++) {
        if (substep->escapees[i] == index) {
            const Circle path = path_ahead(substep, &substep->discs[index]);

            short_list_put(&substep->escapee_paths, i, (Circle){path.centre, leeway * path.radius});
            return true;
        }
    }
    return false;
}

static void note_if_escaped(Substep *substep, uint32_t index)
{
    const Disc *disc = &substep->discs[index];
    const Circle home = substep->hash->slots[index].circle;
    const Vec2 offset =
        vec2_subtract(vec2_moved(disc->at, disc->velocity, substep->end), home.centre);

    if (follow_escapee(substep, index) || vec2_dot(offset, offset) <= home.radius * home.radius)
        return;
    substep->escapees[substep->escapee_count++ % ESCAPEES] = index;
    follow_escapee(substep, index);
}

static void resolve_event(Substep *substep, HeapEvent event)
{
    const Prediction prediction = substep->continuous->predictions[event.disc];
    Disc *disc = &substep->discs[event.disc];

    substep->now = event.time;
    if (prediction.other >= substep->count) {
        impact_bounce_off_wall(disc, (Side)(prediction.other - substep->count), substep->now,
                               substep->seconds);
        follow_escapee(substep, event.disc);
    } else if (substep->discs[prediction.other].impacts == prediction.impacts) {
        impact_bounce(disc, &substep->discs[prediction.other], substep->now, substep->seconds);
        note_if_escaped(substep, event.disc);
        note_if_escaped(substep, prediction.other);
        predict_impact(substep, prediction.other, 0);
    }
    predict_impact(substep, event.disc, 0);
}

/* Successive impacts are scattered over the discs, which may not all fit in the processor's
 * cache. */
static void prefetch_next_events(const Substep *substep)
{
    const EventHeap *events = &substep->continuous->events;

    for (size_t place = 2; place <= smaller(3, events->count); place++) {
        const uint32_t index = events->heap[place].disc;
        const uint32_t other = substep->continuous->predictions[index].other;

        __builtin_prefetch(&substep->discs[index]);
        __builtin_prefetch(&substep->discs[smaller(other, substep->count)]);
        __builtin_prefetch(&substep->hash->slots[index]);
        __builtin_prefetch(&substep->hash->slots[smaller(other, substep->count)]);
    }
}

/* Puts disc i in slot i, which makes neighbours in space neighbours in memory. */
static bool sort_discs(Substep *substep)
{
    const Slot *slots = substep->hash->slots;
    Disc *unsorted = substep->discs;

    for (size_t i = 0; i < substep->count && cancel_allows(substep->cancel, WORK_PER_COPY); i++) {
        const Disc *disc = &substep->discs[i];
        const float travel = vec2_length(disc->velocity) * (substep->end - substep->now);

        substep->hash->circles[i] =
            (Circle){vec2_moved(disc->at, disc->velocity, substep->now), disc->radius + travel};
    }
    if (substep->cancel->requested ||
        !spatial_hash_sort(substep->hash, substep->count, substep->cancel))
        return false;
    for (size_t i = 0; i < substep->count && cancel_allows(substep->cancel, WORK_PER_COPY); i++) {
        __builtin_prefetch(
            &unsorted[slots[smaller(i + DISC_PREFETCH_AHEAD, substep->count - 1)].index]);
        substep->spare[i] = unsorted[slots[i].index];
    }
    if (substep->cancel->requested)
        return false;
    substep->discs = substep->spare;
    substep->spare = unsorted;
    return true;
}

static bool are_within(Circle a, Circle b, float share)
{
    const Vec2 offset = vec2_subtract(a.centre, b.centre);
    const float reach = share * (a.radius + b.radius);

    return vec2_dot(offset, offset) < reach * reach;
}

static void mark_buried(Substep *substep)
{
    const Slot *slots = substep->hash->slots;
    const Disc *discs = substep->discs;
    bool *buried = substep->continuous->buried;

    memset(buried, 0, substep->count * sizeof *buried);
    for (size_t i = 0; substep->count > SPATIAL_HASH_FEW && i + CROWD < substep->count; i++) {
        if (!are_within(slots[i].circle, slots[i + CROWD].circle, 1))
            continue;
        for (size_t j = i + 1; j <= i + CROWD; j++)
            if (are_within((Circle){slots[i].circle.centre, discs[i].radius},
                           (Circle){slots[j].circle.centre, discs[j].radius}, BURIED_SHARE))
                buried[i] = buried[j] = true;
        if (!cancel_allows(substep->cancel, (size_t)CROWD * WORK_PER_LOOK))
            return;
    }
}

static bool should_sort_again(const Substep *substep)
{
    const size_t escapees_per_impact = 2;

    return substep->escapee_count + escapees_per_impact > ESCAPEES &&
           substep->sorted_again + substep->count <= MOST_SORTED_AGAIN;
}

/* Returns false if it stopped early because the discs must be sorted again. */
static bool run_substep(Substep *substep)
{
    EventHeap *events = &substep->continuous->events;

    if (!sort_discs(substep))
        return true;
    mark_buried(substep);
    substep->escapee_count = 0;
    for (uint32_t slot = 0; slot < substep->count && substep->allowance > 0; slot++)
        predict_impact(substep, slot, slot + 1);
    while (events->count > 0 && substep->allowance > 0 && !should_sort_again(substep)) {
        prefetch_next_events(substep);
        resolve_event(substep, events->heap[1]);
    }

    const bool arrived = events->count == 0 || substep->allowance == 0;

    event_heap_clear(events);
    return arrived;
}

static size_t substeps_needed(const Disc *discs, size_t count, float seconds)
{
    float travel = 0;
    float radii = 0;

    if (count <= SPATIAL_HASH_FEW)
        return 1;
    for (size_t i = 0; i < count; i++) {
        travel += at_most(vec2_length(discs[i].velocity) * seconds,
                          discs[i].radius * RADII_PER_SUBSTEP * MOST_SUBSTEPS);
        radii += discs[i].radius;
    }
    return (size_t)clamp(1 + travel / (radii * RADII_PER_SUBSTEP), 1, MOST_SUBSTEPS);
}

void continuous_step(Continuous *continuous, SpatialHash *hash, Disc *discs, size_t count,
                     float seconds, Cancel *cancel)
{
    const size_t substeps = substeps_needed(discs, count, seconds);
    Substep substep = {
        .continuous = continuous,
        .hash = hash,
        .discs = discs,
        .spare = continuous->spare,
        .count = (uint32_t)count,
        .seconds = seconds,
        .allowance = LEAST_ALLOWANCE + count * ALLOWANCE_PER_DISC,
        .cancel = cancel,
    };

    for (size_t i = 1; i <= substeps && substep.allowance > 0 && !cancel->requested; i++) {
        substep.now = substep.end;
        substep.end = seconds * ((float)i / (float)substeps);
        while (!run_substep(&substep))
            substep.sorted_again += count;
    }
    for (size_t i = 0; i < count; i++) {
        const Disc disc = substep.discs[i];

        discs[i] = disc;
        discs[i].at = vec2_moved(disc.at, disc.velocity, seconds);
    }
}
