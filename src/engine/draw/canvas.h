/* What a frame is drawn on.
 *
 * Dots and lines go on a fine plane, and glows and bodies on a soft one behind it. Kept apart, a
 * spark is never averaged into the smoke around it, and smoke is not drawn at braille's cost.
 *
 * A sample's alpha is how much it hides of what is behind, so light that is added has none. */
#pragma once

#include "base/glyph.h"
#include "base/ink.h"
#include "draw/glow.h"
#include "draw/paint_cache.h"
#include "draw/plane.h"
#include "draw/sparse_plane.h"
#include "picture/mosaic.h"
#include "scene/defs.h"

/* Units a second: fast enough for ASCII to show any line as a stroke. */
#define STROKE_SPEED 2.0F

/* A cell's summed motion. Directions are doubled, so that opposite ones agree on a stroke. */
typedef struct {
    float level;  /* weight * (vx^2 - vy^2) */
    float rising; /* weight * 2 vx vy */
    float weight;
} Motion;

typedef struct {
    Glyph glyph;      /* GLYPH_NONE where there is none */
    const Tile *text; /* the user's own character, or NULL for a scene's */
    Rgb color;        /* dimmed by its alpha */
    uint8_t opacity;  /* 0 for one that is light, and hides nothing */
    bool as_written;  /* its colour is still that of the text */
    char ascii;       /* what stands in for it where only ASCII will do, or 0 for a likeness */
} Letter;

enum { EIGHTHS = 8 };

/* The highest of an emitter's bars in one column. */
typedef struct {
    Paint paint;
    size_t height; /* in eighths of a cell, from the bottom of the screen; 0 for none */
    size_t particle;
} BarTop;

/* One array for each field, with an entry for each sample of the soft plane. All the solids on a
 * sample count as one, at the depth by which half of their opacity is had. */
typedef struct {
    float *depth, *opacity;
    float *veil;        /* the opacity of those in front of that depth */
    float *trail_depth; /* of the nearest thing that was drawn here lately */
    float *trail_left;  /* the share of the trail's time for which that holds */
} DepthSamples;

/* See depth.h. All zero in a flat scene. */
typedef struct {
    DepthSamples samples; /* in one block, which begins at `depth` */
    bool has_solids;      /* the scene may have some; otherwise the samples are not kept */
    bool keeps_trails;    /* otherwise nothing is noted in their arrays */
    Plane surface;        /* scratch, like `soft` */
    Vec2 *sums;           /* for each sample of that: weighted depths, and their weights */
} DepthBuffer;

typedef struct {
    size_t cols, rows;
    GlyphSet glyphs;
    SparsePlane fine, fine_trail;
    Plane soft, soft_trail;
    bool has_trail;
    const void *typeset_by; /* the player that last did so; NULL if it has been drawn on since */
    Plane field;            /* scratch for metaballs and for what covers, like `soft` */
    Motion *motion;         /* for each cell; NULL unless the glyphs have strokes */
    PaintCache *kept;
    Glow glow;
    float glow_strength;   /* like `shadow_strength` */
    uint8_t *shadow;       /* for each cell, from canvas_cast_shadow */
    float shadow_strength; /* that it was cast with; 0 if the canvas has been drawn on since */
    Letter *letters;
    bool has_letters;
    BarTop *skyline;  /* scratch, for each column */
    uint8_t *eighths; /* for each cell, how many of them a bar fills */
    bool has_bars;
    DepthBuffer depth;
} Canvas;

/* On failure, call canvas_free all the same. */
bool canvas_init(Canvas *canvas, size_t cols, size_t rows, GlyphSet glyphs);
void canvas_free(Canvas *canvas);
void canvas_begin(Canvas *canvas);

/* For an empty canvas with no trail: gives its pages back to the system until it is drawn on. */
void canvas_release(Canvas *canvas);

/* Ends a frame that comes `seconds` after the last. What was drawn fades in `trail` seconds. */
void canvas_end(Canvas *canvas, float seconds, float trail);
void canvas_forget_trail(Canvas *canvas);

/* Whether drawing the same frame again would change the trail. */
bool canvas_is_fading(const Canvas *canvas, float trail);

/* To a new canvas of the same size, for other glyphs. */
void canvas_copy_trail(Canvas *to, const Canvas *from);

/* `at` is in cells. */
void canvas_write(Canvas *canvas, Vec2 at, const Letter *letter);

/* Likewise, but returns the letter there for the caller to set, or NULL off the screen. */
Letter *canvas_claim_letter(Canvas *canvas, Vec2 at);

/* For paint on one sample of the soft plane: takes that share from the fine samples that lie over
 * it. */
void canvas_hide_fine(Canvas *canvas, size_t x, size_t y, float share);

/* Likewise, and from a letter if the sample is in the middle of its cell. */
void canvas_hide(Canvas *canvas, size_t x, size_t y, float share);

/* Likewise, from what earlier frames have left on both planes. */
void canvas_hide_trail(Canvas *canvas, size_t x, size_t y, float share);

/* Lays the paint that is on `field` over all that has been drawn, and clears it. */
void canvas_lay_field(Canvas *canvas, Blend blend);
void canvas_lay_kept(Canvas *canvas, const KeptPaint *paint, Blend blend);

/* Finds how much of what is behind each cell is darkened, so that what the finished canvas shows
 * stands out. `strength` is the scene's `shadow`. */
void canvas_cast_shadow(Canvas *canvas, float strength);

/* As glow_cast, from the finished canvas. */
void canvas_cast_glow(Canvas *canvas, float strength, size_t scene_rows);

/* Without any, paint can go straight on the soft plane. */
static inline bool canvas_has_details(const Canvas *canvas)
{
    return canvas->fine.count > 0 || canvas->has_letters;
}

/* The finished planes, trails included. */
static inline const SparsePlane *canvas_fine(const Canvas *canvas)
{
    return canvas->has_trail ? &canvas->fine_trail : &canvas->fine;
}

static inline const Plane *canvas_soft(const Canvas *canvas)
{
    return canvas->has_trail ? &canvas->soft_trail : &canvas->soft;
}

static inline bool canvas_has_samples(const Canvas *canvas, size_t cell)
{
    return canvas_fine(canvas)->slots[cell] || canvas_soft(canvas)->used[cell];
}

/* NULL where there is none. */
static inline Letter *canvas_letter(const Canvas *canvas, size_t cell)
{
    return canvas->has_letters && canvas->letters[cell].glyph ? &canvas->letters[cell] : NULL;
}

/* Whether canvas_hide would find anything to hide there. */
static inline bool canvas_has_details_in(const Canvas *canvas, size_t cell)
{
    return canvas->fine.slots[cell] || canvas_letter(canvas, cell);
}

static inline uint8_t canvas_eighths(const Canvas *canvas, size_t cell)
{
    return canvas->has_bars ? canvas->eighths[cell] : 0;
}

static inline void motion_add(Motion *motion, Vec2 velocity, float weight)
{
    motion->level += weight * (velocity.x * velocity.x - velocity.y * velocity.y);
    motion->rising += weight * 2 * velocity.x * velocity.y;
    motion->weight += weight;
}

/* Paints the sample of the fine plane that `at` falls on, if any. `way` is how the mark moves. */
__attribute__((always_inline)) static inline void
canvas_plot(Canvas *canvas, Vec2 at, const Paint *paint, float coverage, Vec2 way)
{
    SparsePlane *fine = &canvas->fine;

    if (!(at.x >= 0 && at.x < (float)(int32_t)fine->width && at.y >= 0 &&
          at.y < (float)(int32_t)fine->height))
        return;

    const uint32_t x = (uint32_t)at.x;
    const uint32_t y = (uint32_t)at.y;
    const uint32_t down = (uint32_t)fine->down;
    const size_t shift = fine->across - 1;
    const size_t cell = y / down * fine->cols + (x >> shift);

    paint_sample(sparse_plane_light(fine, cell) + ((y % down) << shift) + (x & shift), paint,
                 coverage);
    if (canvas->motion)
        motion_add(&canvas->motion[cell], way, paint->alpha * coverage);
}
