/* One grid for each size of circle, filled by a counting sort. A pair is found by its smaller
 * circle, in a few cells of the larger one's grid, so the cost is linear at any mix of sizes. */
#include "collide/spatial_hash.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS_PER_SLOT = 2, SLOTS_WORTH_A_GRID = 16, WORK_PER_SLOT = 10 };

/* Each tier holds radii twice those of the last, and the first those up to this. */
static const float FINEST = 0x1p-10F;

/* Rows that start this share of the ring apart spread evenly round it, however many they are. */
static const double GOLDEN_SHARE = 0.381966;

typedef struct {
    Circle circle;
    uint32_t first_slot;
    size_t most, count;
} Search;

bool lattice_init(Lattice *lattice, size_t capacity)
{
    *lattice = (Lattice){
        .circles = calloc(capacity, sizeof(Circle)),
        .slots = calloc(capacity, sizeof(Slot)),
        .found = calloc(capacity + 1, sizeof(uint32_t)),
        .bucket_starts = calloc(capacity + 1, sizeof(uint32_t) * 2 * BUCKETS_PER_SLOT),
    };
    return lattice->circles && lattice->slots && lattice->found && lattice->bucket_starts;
}

void lattice_free(Lattice *lattice)
{
    free(lattice->circles);
    free(lattice->slots);
    free(lattice->found);
    free(lattice->bucket_starts);
}

/* Read from the float's exponent, which ilogbf would do through a call. */
static size_t size_class(float radius)
{
    enum { FRACTION_BITS = 23, EXPONENT_BIAS = 127 };
    const float ratio = at_least(radius * (2 / FINEST), 1);
    uint32_t bits;

    memcpy(&bits, &ratio, sizeof bits);
    return smaller((bits >> FRACTION_BITS) - EXPONENT_BIAS, LATTICE_TIERS - 1);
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

/* Gives each size that occurs its slots and buckets, and returns the number of buckets. */
static uint32_t lay_out(Lattice *lattice, Tier sizes[LATTICE_TIERS], size_t count)
{
    uint32_t slots = 0;
    uint32_t buckets = 0;

    for (size_t i = 0; i < count; i++) {
        Tier *tier = &sizes[size_class(lattice->circles[i].radius)];

        tier->slot_count++;
        tier->largest_radius = at_least(tier->largest_radius, lattice->circles[i].radius);
    }
    lattice->tier_count = 0;
    for (Tier *tier = sizes; tier < sizes + LATTICE_TIERS; tier++) {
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
        lattice->tiers[lattice->tier_count++] = *tier;
    }
    return buckets;
}

static void keep_unsorted(Lattice *lattice, size_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const Circle circle = lattice->circles[i];

        lattice->slots[i] = (Slot){.circle = circle, .index = i};
        lattice->few.x[i] = circle.centre.x;
        lattice->few.y[i] = circle.centre.y;
        lattice->few.radius[i] = circle.radius;
    }
}

bool lattice_sort(Lattice *lattice, size_t count, Patience *patience)
{
    lattice->count = count;
    if (count <= LATTICE_FEW) {
        keep_unsorted(lattice, count);
        return true;
    }

    Tier sizes[LATTICE_TIERS] = {0};
    const size_t bucket_count = lay_out(lattice, sizes, count);
    uint32_t *starts = lattice->bucket_starts;
    uint32_t *buckets = lattice->found;

    memset(starts, 0, (bucket_count + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++) {
        const Vec2 centre = lattice->circles[i].centre;
        const Tier *tier = &sizes[size_class(lattice->circles[i].radius)];

        if (!patience_lasts(patience, WORK_PER_SLOT))
            return false;
        buckets[i] = tier->first_bucket +
                     place_in_ring(tier, cell_of(tier, centre.x), cell_of(tier, centre.y));
        starts[buckets[i]]++;
    }
    for (size_t i = 0; i < bucket_count; i++)
        starts[i + 1] += starts[i];
    for (uint32_t i = (uint32_t)count; i-- > 0 && patience_lasts(patience, WORK_PER_SLOT);) {
        const Circle circle = lattice->circles[i];
        const int64_t row = cell_of(&sizes[size_class(circle.radius)], circle.centre.y);

        lattice->slots[--starts[buckets[i]]] = (Slot){circle, i, (uint32_t)row};
    }
    return !patience->spent;
}

/* Looks through a run of slots for those in `row`, or in any row if `row` is NULL. */
static inline void scan(Lattice *lattice, Search *search, size_t from, size_t to,
                        const uint32_t *row)
{
    const Circle circle = search->circle;
    const size_t first = larger(from, search->first_slot);
    size_t count = search->count;
    size_t i = first;

    for (; i < to && count < search->most; i++) {
        const Slot *slot = &lattice->slots[i];
        const float dx = slot->circle.centre.x - circle.centre.x;
        const float dy = slot->circle.centre.y - circle.centre.y;
        const float reach = slot->circle.radius + circle.radius;
        const bool in_row = !row || slot->row == *row;

        lattice->found[count] = (uint32_t)i;
        count += (size_t)(dx * dx + dy * dy < reach * reach) & (size_t)in_row;
    }
    search->count = count;
    lattice->looked_at += i - first + 1;
}

static void search_tier(Lattice *lattice, Search *search, const Tier *tier)
{
    const Vec2 centre = search->circle.centre;
    const float reach = search->circle.radius + tier->largest_radius;
    const int64_t left = cell_of(tier, centre.x - reach);
    const int64_t bottom = cell_of(tier, centre.y - reach);
    const int64_t top = cell_of(tier, centre.y + reach);
    const int64_t columns = cell_of(tier, centre.x + reach) - left + 1;
    const uint32_t *starts = &lattice->bucket_starts[tier->first_bucket];

    if (columns >= tier->slot_count || top - bottom >= tier->slot_count / columns) {
        scan(lattice, search, tier->first_slot, tier->first_slot + tier->slot_count, NULL);
        return;
    }
    for (int64_t y = bottom; y <= top; y++) {
        const uint32_t row = (uint32_t)y;
        const size_t from = place_in_ring(tier, left, y);
        const size_t to = from + (size_t)columns;

        scan(lattice, search, starts[from], starts[smaller(to, tier->bucket_count)], &row);
        if (to > tier->bucket_count)
            scan(lattice, search, starts[0], starts[to - tier->bucket_count], &row);
    }
}

/* A bit for each of a run of circles, from `first` on, that overlaps this one. */
VECTORISED static uint32_t overlapping(const Few *few, size_t first, const Circle *circle)
{
    uint32_t bits = 0;

    for (uint32_t i = 0; i < LATTICE_RUN; i++) {
        const float dx = few->x[first + i] - circle->centre.x;
        const float dy = few->y[first + i] - circle->centre.y;
        const float reach = few->radius[first + i] + circle->radius;

        bits |= (uint32_t)(dx * dx + dy * dy < reach * reach) << i;
    }
    return bits;
}

static size_t search_few(Lattice *lattice, const Circle *circle, uint32_t first_slot, size_t most)
{
    size_t count = 0;

    for (size_t first = first_slot; first < lattice->count; first += LATTICE_RUN) {
        for (uint32_t bits = overlapping(&lattice->few, first, circle); bits; bits &= bits - 1) {
            const size_t slot = first + (size_t)__builtin_ctz(bits);

            if (slot >= lattice->count || count == most)
                return count;
            lattice->found[count++] = (uint32_t)slot;
        }
    }
    return count;
}

size_t lattice_search(Lattice *lattice, Circle circle, uint32_t first_slot, size_t most)
{
    Search search = {.circle = circle, .first_slot = first_slot, .most = most};

    lattice->looked_at = 0;
    if (lattice->count <= LATTICE_FEW)
        return search_few(lattice, &circle, first_slot, most);
    for (const Tier *tier = lattice->tiers; tier < lattice->tiers + lattice->tier_count; tier++) {
        const uint32_t end = tier->first_slot + tier->slot_count;

        if (end <= first_slot)
            continue;
        if (tier->slot_count < SLOTS_WORTH_A_GRID)
            scan(lattice, &search, tier->first_slot, end, NULL);
        else
            search_tier(lattice, &search, tier);
    }
    return search.count;
}
