/* Members are sorted into cells as wide as the reach, and each packet looks at the nine cells
 * around it. Every packet draws a new sample in every step, evenly from all nine cells. So the
 * sampling errors have no preferred direction, do not show the grid, and cancel over a few
 * steps. */
#include "flock/crowd.h"

#include "base/pages.h"
#include "base/random.h"

#include <stdlib.h>

/* If at most this many members feel, or are felt, testing all pairs is faster than sorting. An
 * example is a hawk among starlings. */
enum { FEW = 32 };

enum { WORK_PER_PACKET = 60, WORK_PER_NEIGHBOUR = 5, PREFETCH_AHEAD = 32 };

typedef struct {
    Crowd *crowd;
    const CrowdLaw *law;
    Random random;
    Cancel *cancel;
    Sample all; /* every member that the current packet could feel */
    size_t work_per_packet;
    size_t waiting; /* the number of members in the packet so far */
    MemberPacket packet;
    Influence *results[CROWD_LANES]; /* where each member's influence is stored */
} NeighbourSearch;

bool crowd_init(Crowd *crowd, size_t capacity)
{
    *crowd = (Crowd){
        .capacity = capacity,
        .members = pages_calloc(capacity, sizeof(Member)),
        .influences = pages_calloc(capacity, sizeof(Influence)),
        .felt = pages_calloc(capacity, sizeof(Member)),
        .felt_before = pages_calloc(capacity + 1, sizeof(uint32_t)),
    };
    return spatial_hash_init(&crowd->hash, capacity) && crowd->members && crowd->influences &&
           crowd->felt && crowd->felt_before;
}

void crowd_free(Crowd *crowd)
{
    spatial_hash_free(&crowd->hash);
    free(crowd->members);
    free(crowd->influences);
    free(crowd->felt);
    free(crowd->felt_before);
}

static Sample pick_sample(NeighbourSearch *search)
{
    Sample sample = search->all;

    for (size_t i = 0; sample.stride > 1 && i < sample.run_count; i++)
        sample.runs[i].first += (uint32_t)random_index(&search->random, sample.stride);
    return sample;
}

static void flush_packet(NeighbourSearch *search)
{
    if (search->waiting == 0)
        return;

    const Sample sample = pick_sample(search);
    Influence influences[CROWD_LANES];

    search->law->sum(search->law->rules, &search->packet, &sample, influences);
    for (size_t lane = 0; lane < search->waiting; lane++)
        *search->results[lane] = influences[lane];
    search->waiting = 0;
    cancel_allows(search->cancel, search->work_per_packet);
}

static inline void add_to_packet(NeighbourSearch *search, const Member *member, Influence *result)
{
    const size_t lane = search->waiting;
    MemberPacket *packet = &search->packet;

    if (!member->feels)
        return;
    __builtin_prefetch(result, 1);
    search->results[lane] = result;
    packet->x[lane] = member->at.x;
    packet->y[lane] = member->at.y;
    packet->vx[lane] = member->velocity.x;
    packet->vy[lane] = member->velocity.y;
    packet->kind[lane] = member->kind;
    packet->age[lane] = member->age;
    if (++search->waiting == CROWD_LANES)
        flush_packet(search);
}

static void search_all_pairs(NeighbourSearch *search)
{
    Crowd *crowd = search->crowd;
    uint32_t count = 0;

    for (size_t i = 0; i < crowd->count; i++)
        if (crowd->members[i].is_felt)
            crowd->felt[count++] = crowd->members[i];
    search->all = (Sample){crowd->felt, 1, {{0, count}}, 1};
    search->work_per_packet = WORK_PER_PACKET + WORK_PER_NEIGHBOUR * (size_t)count;
    for (uint32_t i = 0; i < crowd->count && !search->cancel->requested; i++)
        add_to_packet(search, &crowd->members[i], &crowd->influences[i]);
    flush_packet(search);
}

static bool sort(Crowd *crowd, float reach, Cancel *cancel)
{
    const Slot *slots = crowd->hash.slots;
    uint32_t count = 0;

    for (size_t i = 0; i < crowd->count; i++)
        crowd->hash.circles[i] = (Circle){crowd->members[i].at, reach / 2};
    if (!spatial_hash_sort(&crowd->hash, crowd->count, cancel))
        return false;
    for (size_t slot = 0; slot < crowd->count; slot++) {
        const Member *member = &crowd->members[slots[slot].index];

        if (slot + PREFETCH_AHEAD < crowd->count)
            __builtin_prefetch(&crowd->members[slots[slot + PREFETCH_AHEAD].index]);
        crowd->felt_before[slot] = count;
        crowd->felt[count] = *member;
        count += member->is_felt;
    }
    crowd->felt_before[crowd->count] = count;
    return true;
}

static void look_around(NeighbourSearch *search, const Neighbourhood *around)
{
    const uint32_t *felt_before = search->crowd->felt_before;
    Sample *all = &search->all;
    uint32_t count = 0;

    all->members = search->crowd->felt;
    all->run_count = around->run_count;
    for (size_t i = 0; i < around->run_count; i++) {
        all->runs[i] =
            (SlotRun){felt_before[around->runs[i].first], felt_before[around->runs[i].end]};
        count += all->runs[i].end - all->runs[i].first;
    }
    all->stride = 1 + count / (search->law->sample_size + 1);
    search->work_per_packet =
        WORK_PER_PACKET + WORK_PER_NEIGHBOUR * smaller(count, search->law->sample_size);
}

static void search_cells(NeighbourSearch *search)
{
    const Crowd *crowd = search->crowd;
    const Slot *slots = crowd->hash.slots;

    for (uint32_t slot = 0; slot < crowd->count && !search->cancel->requested;) {
        const Neighbourhood around = spatial_hash_around(&crowd->hash, slot);

        look_around(search, &around);
        for (; slot < around.cell.end && !search->cancel->requested; slot++) {
            const uint32_t index = slots[slot].index;
            const uint32_t *before = &crowd->felt_before[slot];
            /* If the member has a sorted copy, that copy is already in the cache. */
            const Member *member =
                before[1] > before[0] ? &crowd->felt[before[0]] : &crowd->members[index];

            add_to_packet(search, member, &crowd->influences[index]);
        }
        flush_packet(search);
    }
}

static bool has_few_on_a_side(const Crowd *crowd)
{
    size_t feeling = 0;
    size_t felt = 0;

    for (size_t i = 0; i < crowd->count && smaller(feeling, felt) <= FEW; i++) {
        feeling += crowd->members[i].feels;
        felt += crowd->members[i].is_felt;
    }
    return smaller(feeling, felt) <= FEW;
}

bool crowd_feel(Crowd *crowd, const CrowdLaw *law, uint64_t seed, Cancel *cancel)
{
    NeighbourSearch search = {.crowd = crowd, .law = law, .random = {seed}, .cancel = cancel};

    if (has_few_on_a_side(crowd))
        search_all_pairs(&search);
    else if (sort(crowd, law->reach, cancel))
        search_cells(&search);
    return !cancel->requested;
}
