/* The paint of emitters that stand still, kept so that it need only be laid again. */
#pragma once

#include "base/fingerprint.h"
#include "draw/plane.h"

typedef struct {
    uint16_t col, row;
} CellPlace;

/* One emitter's. */
typedef struct {
    size_t count;
    const CellPlace *places;
    const Rgba *samples; /* cell by cell, and in each row by row */
} KeptPaint;

typedef struct PaintCache PaintCache;

/* For paint on planes like this one. NULL if memory runs out. */
PaintCache *paint_cache_create(const Plane *plane);
void paint_cache_free(PaintCache *cache);
void paint_cache_clear(PaintCache *cache);

/* For an empty one: gives its pages back to the system. */
void paint_cache_release(PaintCache *cache);

/* The paint is valid until the cache next changes. */
bool paint_cache_find(const PaintCache *cache, size_t emitter, Fingerprint looks, KeptPaint *paint);

/* Keeps what is on the plane, if the emitter looked the same the last time and there is room. */
void paint_cache_offer(PaintCache *cache, size_t emitter, Fingerprint looks, const Plane *plane);
