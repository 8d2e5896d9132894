/* Links points that are near each other, in linear time at any density. */
#include "constraint/near.h"

#include "base/random.h"

#include <stdlib.h>

/* The most points tested in each row of three cells. In a flat crowd that has more, every point
 * gets all its links anyway. */
enum { MOST_LOOKS = 64 };

enum { WORK_PER_POINT = 40, WORK_PER_LOOK = 3 };

typedef struct {
    NearSearch *search;
    Link *links;
    size_t count;
} NearLinks;

bool near_init(NearSearch *search, size_t capacity)
{
    *search = (NearSearch){
        .places = calloc(capacity + 1, sizeof(Vec3)),
        .partners = calloc(capacity + 1, sizeof(NearPartners)),
        .seekers = calloc(capacity + 1, sizeof(uint32_t)),
    };
    return spatial_hash_init(&search->hash, capacity + 1) && search->places && search->partners &&
           search->seekers;
}

void near_free(NearSearch *search)
{
    spatial_hash_free(&search->hash);
    free(search->places);
    free(search->partners);
    free(search->seekers);
}

static float distance_squared(const NearSearch *search, uint32_t from, uint32_t to)
{
    const Vec3 span = vec3_subtract(search->places[to], search->places[from]);

    return vec3_dot(span, span);
}

static bool is_within_reach(const NearSearch *search, uint32_t from, uint32_t to)
{
    return distance_squared(search, from, to) < search->reach * search->reach;
}

static bool has_room(const NearSearch *search, uint32_t point)
{
    return search->partners[point].count < NEAR_MOST_LINKS;
}

static bool are_joined(const NearSearch *search, uint32_t from, uint32_t to)
{
    const NearPartners *partners = &search->partners[from];

    for (uint32_t i = 0; i < partners->count; i++)
        if (partners->others[i] == to)
            return true;
    return false;
}

static void join(NearLinks *made, uint32_t from, uint32_t to)
{
    const NearSearch *search = made->search;
    NearPartners *partners = search->partners;

    partners[from].others[partners[from].count++] = to;
    partners[to].others[partners[to].count++] = from;
    made->links[made->count++] =
        (Link){from, to, sqrtf(distance_squared(search, from, to)) / search->reach};
}

/* Looks only at later slots, so that each pair is tested once. Returns the cost, for
 * cancel_allows. */
static size_t seek(NearLinks *made, uint32_t slot, SlotRun run, Random *random)
{
    const NearSearch *search = made->search;
    const Slot *slots = search->hash.slots;
    const uint32_t from = search->seekers[slots[slot].index];
    const size_t first = larger(run.first, slot + 1);
    const size_t count = run.end - smaller(first, run.end);
    size_t next = first + (count > MOST_LOOKS ? random_index(random, count) : 0);
    size_t looks = 0;

    for (; looks < smaller(count, MOST_LOOKS) && has_room(search, from); looks++) {
        const uint32_t to = search->seekers[slots[next].index];

        if (is_within_reach(search, from, to) && has_room(search, to) &&
            !are_joined(search, from, to))
            join(made, from, to);
        next = next + 1 < run.end ? next + 1 : first;
    }
    return WORK_PER_POINT + WORK_PER_LOOK * looks;
}

static size_t sort_seekers(NearSearch *search, Cancel *cancel)
{
    size_t count = 0;

    for (uint32_t i = 0; i < search->count; i++) {
        const Vec3 at = search->places[i];

        if (has_room(search, i) && isfinite(at.x + at.y)) {
            search->hash.circles[count] = (Circle){{at.x, at.y}, search->reach / 2};
            search->seekers[count++] = i;
        }
    }
    return spatial_hash_sort(&search->hash, count, cancel) ? count : 0;
}

size_t near_renew(NearSearch *search, Link *links, size_t count, uint64_t seed, Cancel *cancel)
{
    NearLinks made = {search, links, 0};
    Random random = {seed};

    for (size_t i = 0; i < search->count; i++)
        search->partners[i].count = 0;
    for (size_t i = 0; i < count; i++)
        if (is_within_reach(search, links[i].from, links[i].to))
            join(&made, links[i].from, links[i].to);

    const size_t seekers = sort_seekers(search, cancel);

    for (uint32_t slot = 0; slot < seekers && !cancel->requested;) {
        const Neighbourhood around = spatial_hash_around(&search->hash, slot);

        for (; slot < around.cell.end && !cancel->requested; slot++)
            for (size_t i = 0; i < around.run_count; i++)
                cancel_allows(cancel, seek(&made, slot, around.runs[i], &random));
    }
    return made.count;
}
