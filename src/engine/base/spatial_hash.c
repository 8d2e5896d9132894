/* The spatial hash has one grid, called a tier, for each size of circle, and is filled by a
 * counting sort. A pair is found by searching from its smaller circle, in a few cells of the larger
 * circle's grid. The cost is therefore linear for any mix of sizes. */
#include "base/spatial_hash.h"

#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS_PER_SLOT = 2, SLOTS_WORTH_A_GRID = 16, WORK_PER_SLOT = 10 };
enum { LONGEST_RADIUS_RUN = 512, PREFETCH_AHEAD = 16 };

/* The first tier holds radii below this value. Each later tier holds radii twice as large. */
static const float FINEST = 0x1p-10F;

/* The offset between consecutive rows, as a fraction of the ring of buckets. The golden ratio
 * spreads any number of rows evenly around the ring. */
static const double GOLDEN_SHARE = 0.381966;

typedef struct {
    Circle circle;
    uint32_t first_slot;
    size_t most, count;
} Search;

bool spatial_hash_init(SpatialHash *hash, size_t capacity)
{
    *hash = (SpatialHash){
        .circles = pages_calloc(capacity, sizeof(Circle)),
        .slots = pages_calloc(capacity, sizeof(Slot)),
        .found = pages_calloc(capacity + 1, sizeof(uint32_t)),
        .rows = pages_calloc(capacity, sizeof(uint32_t)),
        .bucket_starts = pages_calloc(capacity + 1, sizeof(uint32_t) * 2 * BUCKETS_PER_SLOT),
    };
    return hash->circles && hash->slots && hash->found && hash->rows && hash->bucket_starts;
}

void spatial_hash_free(SpatialHash *hash)
{
    free(hash->circles);
    free(hash->slots);
    free(hash->found);
    free(hash->rows);
    free(hash->bucket_starts);
}

/* Returns the tier for a radius. It reads the float's exponent directly, to avoid calling
 * ilogbf. */
static size_t size_class(float radius)
{
    enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };
    const float ratio = at_least(radius * (2 / FINEST), 1);
    uint32_t bits;

    memcpy(&bits, &ratio, sizeof bits);
    return smaller((bits >> FRACTION_BITS) - EXPONENT_BIAS, SPATIAL_HASH_TIERS - 1);
}

static int64_t cell_of(const Tier *tier, float coordinate)
{
    const float outermost = 1e18F;
    const float cells = clamp(coordinate * tier->cells_per_unit, -outermost, outermost);

    return (int64_t)cells - (cells < 0);
}

static uint32_t place_in_ring(const Tier *tier, int64_t column, int64_t row)
{
    return ((uint32_t)row * tier->row_stride + (uint32_t)column) & (tier->bucket_count - 1);
}

/* Returns the end of the run of circles that have the same radius as circle `first`. The tier is
 * looked up once for the whole run. */
static size_t end_of_same_radius(const SpatialHash *hash, size_t first)
{
    const size_t last = smaller(hash->count, first + LONGEST_RADIUS_RUN);
    size_t end = first + 1;

    while (end < last && hash->circles[end].radius == hash->circles[first].radius)
        end++;
    return end;
}

/* Assigns slots and buckets to each tier that has circles. Returns the total number of buckets. */
static uint32_t lay_out(SpatialHash *hash, Tier sizes[SPATIAL_HASH_TIERS], size_t count)
{
    uint32_t slots = 0;
    uint32_t buckets = 0;

    for (size_t i = 0, end; i < count; i = end) {
        Tier *tier = &sizes[size_class(hash->circles[i].radius)];

        end = end_of_same_radius(hash, i);
        tier->slot_count += (uint32_t)(end - i);
        tier->largest_radius = at_least(tier->largest_radius, hash->circles[i].radius);
    }
    hash->tier_count = 0;
    for (Tier *tier = sizes; tier < sizes + SPATIAL_HASH_TIERS; tier++) {
        if (tier->slot_count == 0)
            continue;
        tier->first_slot = slots;
        tier->first_bucket = buckets;
        tier->bucket_count = 1;
        while (tier->bucket_count < tier->slot_count * BUCKETS_PER_SLOT)
            tier->bucket_count *= 2;
        tier->row_stride = (uint32_t)(tier->bucket_count * GOLDEN_SHARE) | 1;
        tier->cells_per_unit = 1 / (2 * at_least(tier->largest_radius, FINEST / 8));
        slots += tier->slot_count;
        buckets += tier->bucket_count;
        hash->tiers[hash->tier_count++] = *tier;
    }
    return buckets;
}

static void keep_unsorted(SpatialHash *hash, size_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const Circle circle = hash->circles[i];

        hash->slots[i] = (Slot){.circle = circle, .index = i};
        short_list_put(&hash->short_list, i, circle);
    }
}

/* Computes each circle's bucket, and stores it in `found`. Returns false if cancelled. */
static bool find_buckets(SpatialHash *hash, const Tier sizes[SPATIAL_HASH_TIERS], Cancel *cancel)
{
    for (size_t i = 0; i < hash->count;) {
        const Tier tier = sizes[size_class(hash->circles[i].radius)];
        const size_t end = end_of_same_radius(hash, i);

        if (!cancel_allows(cancel, WORK_PER_SLOT * (end - i)))
            return false;
        for (; i < end; i++) {
            const Vec2 centre = hash->circles[i].centre;

            hash->rows[i] = (uint32_t)cell_of(&tier, centre.y);
            hash->found[i] =
                tier.first_bucket + place_in_ring(&tier, cell_of(&tier, centre.x), hash->rows[i]);
        }
    }
    return true;
}

/* Replaces each bucket number in `found` by the circle's slot. Circles in the same bucket keep
 * their original order. */
static void find_slots(SpatialHash *hash, size_t bucket_count)
{
    uint32_t *restrict starts = hash->bucket_starts;
    uint32_t *restrict places = hash->found;
    uint32_t total = 0;

    memset(starts, 0, (bucket_count + 1) * sizeof *starts);
    for (size_t i = 0; i < hash->count; i++)
        starts[places[i]]++;
    for (size_t i = 0; i <= bucket_count; i++)
        starts[i] = total += starts[i];
    for (size_t i = hash->count; i-- > 0;)
        places[i] = --starts[places[i]];
}

bool spatial_hash_sort(SpatialHash *hash, size_t count, Cancel *cancel)
{
    hash->count = count;
    if (count <= SPATIAL_HASH_FEW) {
        keep_unsorted(hash, count);
        return true;
    }

    Tier sizes[SPATIAL_HASH_TIERS] = {0};
    const size_t bucket_count = lay_out(hash, sizes, count);
    const uint32_t *places = hash->found;

    if (!find_buckets(hash, sizes, cancel))
        return false;
    find_slots(hash, bucket_count);
    for (uint32_t i = 0; i < count && cancel_allows(cancel, WORK_PER_SLOT); i++) {
        __builtin_prefetch(&hash->slots[places[smaller(i + PREFETCH_AHEAD, count - 1)]], 1);
        hash->slots[places[i]] = (Slot){hash->circles[i], i, hash->rows[i]};
    }
    return !cancel->requested;
}

/* Tests the slots from `from` up to `to` for overlap. If `row` is not NULL, only slots in that row
 * can match. */
static inline void scan(SpatialHash *hash, Search *search, size_t from, size_t to,
                        const uint32_t *row)
{
    const Circle circle = search->circle;
    const size_t first = larger(from, search->first_slot);
    size_t count = search->count;
    size_t i = first;

    for (; i < to && count < search->most; i++) {
        const Slot *slot = &hash->slots[i];
        const float dx = slot->circle.centre.x - circle.centre.x;
        const float dy = slot->circle.centre.y - circle.centre.y;
        const float reach = slot->circle.radius + circle.radius;
        const bool in_row = !row || slot->row == *row;

        hash->found[count] = (uint32_t)i;
        count += (size_t)(dx * dx + dy * dy < reach * reach) & (size_t)in_row;
    }
    search->count = count;
    hash->looked_at += i - first + 1;
}

static void search_tier(SpatialHash *hash, Search *search, const Tier *tier)
{
    const Vec2 centre = search->circle.centre;
    const float reach = search->circle.radius + tier->largest_radius;
    const int64_t left = cell_of(tier, centre.x - reach);
    const int64_t bottom = cell_of(tier, centre.y - reach);
    const int64_t top = cell_of(tier, centre.y + reach);
    const int64_t columns = cell_of(tier, centre.x + reach) - left + 1;
    const uint32_t *starts = &hash->bucket_starts[tier->first_bucket];

    if (columns >= tier->slot_count || top - bottom >= tier->slot_count / columns) {
        scan(hash, search, tier->first_slot, tier->first_slot + tier->slot_count, NULL);
        return;
    }
    for (int64_t y = bottom; y <= top; y++) {
        const uint32_t row = (uint32_t)y;
        const size_t from = place_in_ring(tier, left, y);
        const size_t to = from + (size_t)columns;

        scan(hash, search, starts[from], starts[smaller(to, tier->bucket_count)], &row);
        if (to > tier->bucket_count)
            scan(hash, search, starts[0], starts[to - tier->bucket_count], &row);
    }
}

/* Tests SPATIAL_HASH_RUN circles, starting at `first`. Returns a mask with a bit set for each that
 * overlaps `circle`. */
VECTORISED static uint32_t overlapping(const ShortList *short_list, size_t first,
                                       const Circle *circle)
{
    uint32_t bits = 0;

    for (uint32_t i = 0; i < SPATIAL_HASH_RUN; i++) {
        const float dx = short_list->x[first + i] - circle->centre.x;
        const float dy = short_list->y[first + i] - circle->centre.y;
        const float reach = short_list->radius[first + i] + circle->radius;

        bits |= (uint32_t)(dx * dx + dy * dy < reach * reach) << i;
    }
    return bits;
}

uint32_t short_list_overlapping(const ShortList *short_list, Circle circle)
{
    return overlapping(short_list, 0, &circle);
}

static size_t search_short_list(SpatialHash *hash, const Circle *circle, uint32_t first_slot,
                                size_t most)
{
    size_t count = 0;

    for (size_t first = first_slot; first < hash->count; first += SPATIAL_HASH_RUN) {
        for (uint32_t bits = overlapping(&hash->short_list, first, circle); bits;
             bits &= bits - 1) {
            const size_t slot = first + (size_t)__builtin_ctz(bits);

            if (slot >= hash->count || count == most)
                return count;
            hash->found[count++] = (uint32_t)slot;
        }
    }
    return count;
}

size_t spatial_hash_search(SpatialHash *hash, Circle circle, uint32_t first_slot, size_t most)
{
    Search search = {.circle = circle, .first_slot = first_slot, .most = most};

    hash->looked_at = 0;
    if (hash->count <= SPATIAL_HASH_FEW)
        return search_short_list(hash, &circle, first_slot, most);
    for (const Tier *tier = hash->tiers; tier < hash->tiers + hash->tier_count; tier++) {
        const uint32_t end = tier->first_slot + tier->slot_count;

        if (end <= first_slot)
            continue;
        if (tier->slot_count < SLOTS_WORTH_A_GRID)
            scan(hash, &search, tier->first_slot, end, NULL);
        else
            search_tier(hash, &search, tier);
    }
    return search.count;
}

Neighbourhood spatial_hash_around(const SpatialHash *hash, uint32_t slot)
{
    if (hash->count <= SPATIAL_HASH_FEW) {
        const SlotRun all = {0, (uint32_t)hash->count};

        return (Neighbourhood){all, 1, {all}};
    }

    const Tier *tier = hash->tiers;
    const uint32_t *starts = hash->bucket_starts;
    const Vec2 centre = hash->slots[slot].circle.centre;
    const int64_t column = cell_of(tier, centre.x);
    const int64_t row = cell_of(tier, centre.y);
    const uint32_t own = place_in_ring(tier, column, row);
    Neighbourhood around = {.cell = {starts[own], starts[own + 1]}};

    for (int64_t y = row - 1; y <= row + 1; y++) {
        const uint32_t from = place_in_ring(tier, column - 1, y);
        const uint32_t to = from + 3;

        around.runs[around.run_count++] =
            (SlotRun){starts[from], starts[smaller(to, tier->bucket_count)]};
        if (to > tier->bucket_count)
            around.runs[around.run_count++] = (SlotRun){0, starts[to - tier->bucket_count]};
    }
    return around;
}
