/* Caches the paint of emitters that are not changing, so that their particles need not be drawn
 * again in each frame. */
#pragma once

#include "base/fingerprint.h"
#include "canvas/plane.h"

typedef struct {
    uint16_t col, row;
} CellPlace;

/* The cached paint of one emitter. */
typedef struct {
    size_t count;
    const CellPlace *places;
    const Rgba *samples; /* cell by cell, and row by row within a cell */
} CachedPaint;

typedef struct PaintCache PaintCache;

/* The cache is for planes of the same size as `plane`. NULL if memory runs out. */
PaintCache *paint_cache_create(const Plane *plane);
void paint_cache_free(PaintCache *cache);
void paint_cache_clear(PaintCache *cache);

/* Returns the memory pages of an empty cache to the system. */
void paint_cache_release(PaintCache *cache);

/* Returns false unless the emitter's paint is cached with this fingerprint. `paint` is valid until
 * the cache next changes. */
bool paint_cache_find(const PaintCache *cache, size_t emitter, Fingerprint fingerprint,
                      CachedPaint *paint);

/* Caches what is on the plane, if the previous offer for this emitter had the same fingerprint and
 * there is room. */
void paint_cache_offer(PaintCache *cache, size_t emitter, Fingerprint fingerprint,
                       const Plane *plane);
