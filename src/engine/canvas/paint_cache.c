/* Stores the paint of emitters that are not changing. See paint_cache.h. */
#include "canvas/paint_cache.h"

#include "base/pages.h"
#include "scene/defs.h"

#include <stdlib.h>

/* The capacity. A page uses no memory until paint is stored in it. */
enum { MOST_SCREENFULS = 3 };

typedef struct {
    Fingerprint fingerprint;
    bool is_cached;
    uint32_t first, count; /* a range of the cache's cells */
} Entry;

/* The cells of all entries are stored one after another, with no gaps. */
struct PaintCache {
    size_t cell_samples;
    size_t count, capacity; /* of cells */
    CellPlace *places;
    Rgba *samples;
    Entry entries[MAX_SECTIONS];
};

PaintCache *paint_cache_create(const Plane *plane)
{
    PaintCache *cache = calloc(1, sizeof *cache);

    if (!cache)
        return NULL;
    cache->cell_samples = PLANE_ACROSS * plane->down;
    cache->capacity = MOST_SCREENFULS * plane->cols * plane->rows;
    cache->places = malloc(cache->capacity * sizeof *cache->places);
    cache->samples = malloc(cache->capacity * cache->cell_samples * sizeof *cache->samples);
    if (cache->places && cache->samples)
        return cache;
    paint_cache_free(cache);
    return NULL;
}

void paint_cache_free(PaintCache *cache)
{
    if (!cache)
        return;
    free(cache->places);
    free(cache->samples);
    free(cache);
}

void paint_cache_clear(PaintCache *cache)
{
    cache->count = 0;
    memset(cache->entries, 0, sizeof cache->entries);
}

void paint_cache_release(PaintCache *cache)
{
    pages_release(cache->samples, cache->capacity * cache->cell_samples * sizeof *cache->samples);
}

static Rgba *samples_at(const PaintCache *cache, size_t cell)
{
    return cache->samples + cell * cache->cell_samples;
}

bool paint_cache_find(const PaintCache *cache, size_t emitter, Fingerprint fingerprint,
                      CachedPaint *paint)
{
    const Entry *entry = &cache->entries[emitter];

    *paint =
        (CachedPaint){entry->count, cache->places + entry->first, samples_at(cache, entry->first)};
    return entry->is_cached && entry->fingerprint == fingerprint;
}

static void close_gap(PaintCache *cache, Entry gone)
{
    const size_t end = gone.first + gone.count;
    const size_t later = cache->count - end;

    memmove(cache->places + gone.first, cache->places + end, later * sizeof *cache->places);
    memmove(samples_at(cache, gone.first), samples_at(cache, end),
            later * cache->cell_samples * sizeof *cache->samples);
    cache->count -= gone.count;
    for (Entry *entry = cache->entries; entry < cache->entries + MAX_SECTIONS; entry++)
        if (entry->first >= end)
            entry->first -= gone.count;
}

static void add_cell(PaintCache *cache, const Plane *plane, size_t col, size_t row)
{
    for (size_t y = 0; y < plane->down; y++)
        memcpy(samples_at(cache, cache->count) + y * PLANE_ACROSS,
               plane_cell(plane, col, row) + y * plane->width, PLANE_ACROSS * sizeof(Rgba));
    cache->places[cache->count++] = (CellPlace){(uint16_t)col, (uint16_t)row};
}

void paint_cache_offer(PaintCache *cache, size_t emitter, Fingerprint fingerprint,
                       const Plane *plane)
{
    Entry *entry = &cache->entries[emitter];
    size_t count = 0;

    if (entry->fingerprint != fingerprint) {
        if (entry->is_cached)
            close_gap(cache, *entry);
        *entry = (Entry){.fingerprint = fingerprint};
        return;
    }
    for (size_t cell = 0; cell < plane->cols * plane->rows; cell++)
        count += plane->used[cell];
    if (count > cache->capacity - cache->count)
        return;
    *entry = (Entry){fingerprint, true, (uint32_t)cache->count, (uint32_t)count};
    for (size_t row = 0; row < plane->rows; row++)
        for (size_t col = 0; col < plane->cols; col++)
            if (plane->used[row * plane->cols + col])
                add_cell(cache, plane, col, row);
}
