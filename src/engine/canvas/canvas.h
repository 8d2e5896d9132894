/* The canvas: the samples and letters that a frame is drawn on, before they become cells.
 *
 * Dots and lines go on the fine plane. Puffs and bodies go on the soft plane, which is behind it
 * and has fewer samples. With two planes, a spark is never averaged into the smoke around it, and
 * smoke does not cost as much as braille.
 *
 * A sample's alpha is how much it hides of what is behind it. "Light" (`blend = add`) has an alpha
 * of 0, and "paint" covers what is behind it. */
#pragma once

#include "base/glyph.h"
#include "base/ink.h"
#include "canvas/glow.h"
#include "canvas/paint_cache.h"
#include "canvas/plane.h"
#include "canvas/sparse_plane.h"
#include "picture/mosaic.h"
#include "scene/defs.h"

/* In units a second. A line with this motion is always shown as a stroke in ASCII. */
#define STROKE_SPEED 2.0F

/* The sum of the motion in one cell, from which ASCII chooses a stroke. Angles are doubled, so that
 * opposite directions add up instead of cancelling. */
typedef struct {
    float level;  /* weight * (vx^2 - vy^2) */
    float rising; /* weight * 2 vx vy */
    float weight;
} Motion;

/* A character that is drawn in one cell. */
typedef struct {
    Glyph glyph;      /* GLYPH_NONE where there is none */
    const Tile *text; /* the character of the user's text, or NULL for a scene's glyph */
    Rgb color;        /* dimmed by its alpha */
    uint8_t opacity;  /* 0 for light, which hides nothing */
    bool as_written;  /* `color` is still the colour that the user's text has */
    char ascii;       /* the replacement on an ASCII screen, or 0 to choose a similar character */
} Letter;

enum { EIGHTHS = 8 };

/* The highest of an emitter's bars in one column. */
typedef struct {
    Paint paint;
    size_t height; /* in eighths of a cell, from the bottom of the screen; 0 for none */
    size_t particle;
} BarTop;

/* Each array has an entry for each sample of the soft plane. All the solids on a sample are merged
 * into one. Its depth is the point where half of their total opacity is reached. */
typedef struct {
    float *depth, *opacity;
    float *front_opacity; /* the opacity of the solids in front of `depth` */
    float *trail_depth;   /* the depth of the nearest thing that was drawn here recently */
    float *trail_left;    /* the share of the trail's duration for which trail_depth stays valid */
} DepthSamples;

/* See depth.h. All zero in a flat scene. */
typedef struct {
    DepthSamples samples; /* one allocation, which starts at `samples.depth` */
    bool has_solids;      /* the scene may have solids; if not, `samples` is not updated */
    bool keeps_trails;    /* if false, the two trail arrays are not updated */
    Plane surface;        /* a scratch plane of the same size as `soft` */
    Vec2 *sums; /* for each sample of `surface`: x sums the weighted depths, y the weights */
} DepthBuffer;

typedef struct {
    size_t cols, rows;
    GlyphSet glyphs;
    SparsePlane fine, fine_trail;
    Plane soft, soft_trail;
    bool has_trail;
    const void *typeset_by; /* the player that last typeset it; NULL if it has changed since */
    Plane field;    /* a scratch plane like `soft`, for metaballs and for paint that covers */
    Motion *motion; /* for each cell; NULL unless the glyphs have strokes */
    PaintCache *paint_cache;
    Glow glow;
    float glow_strength;   /* the strength that `glow` was cast with; 0 if drawn on since */
    uint8_t *shadow;       /* for each cell, from canvas_cast_shadow */
    float shadow_strength; /* the strength that `shadow` was cast with; 0 if drawn on since */
    Letter *letters;
    bool has_letters;
    BarTop *bar_tops; /* scratch, for each column */
    uint8_t *eighths; /* for each cell, how many eighths of its height a bar fills */
    bool has_bars;
    DepthBuffer depth;
} Canvas;

/* Call canvas_free even if this fails. */
bool canvas_init(Canvas *canvas, size_t cols, size_t rows, GlyphSet glyphs);
void canvas_free(Canvas *canvas);
void canvas_begin(Canvas *canvas);

/* Returns the canvas's memory pages to the system until it is next drawn on. The canvas must be
 * empty and have no trail. */
void canvas_release(Canvas *canvas);

/* Ends a frame that comes `seconds` after the previous frame. What was drawn fades out in `trail`
 * seconds. */
void canvas_end(Canvas *canvas, float seconds, float trail);
void canvas_forget_trail(Canvas *canvas);

/* Whether drawing the same frame again would change the trail. */
bool canvas_is_fading(const Canvas *canvas, float trail);

/* Copies the trail to a new canvas that has the same size but another glyph set. */
void canvas_copy_trail(Canvas *to, const Canvas *from);

/* `at` is in cells. */
void canvas_write(Canvas *canvas, Vec2 at, const Letter *letter);

/* Returns the letter at `at` for the caller to fill in, or NULL if that is off the screen. */
Letter *canvas_claim_letter(Canvas *canvas, Vec2 at);

/* Call this after painting soft sample (x, y). It dims the fine samples in the same place by
 * `share`, the paint's opacity. */
void canvas_hide_fine(Canvas *canvas, size_t x, size_t y, float share);

/* Like canvas_hide_fine, but also dims the cell's letter if the sample is in the cell's middle. */
void canvas_hide(Canvas *canvas, size_t x, size_t y, float share);

/* Like canvas_hide_fine, but dims the trails of both planes instead. */
void canvas_hide_trail(Canvas *canvas, size_t x, size_t y, float share);

/* Composites `field` over everything that has been drawn, and clears `field`. */
void canvas_composite_field(Canvas *canvas, Blend blend);
void canvas_composite_cached(Canvas *canvas, const CachedPaint *paint, Blend blend);

/* Computes `shadow`: how much each cell darkens the layers behind it, so that the finished canvas
 * stands out. `strength` is the scene's `shadow` key. */
void canvas_cast_shadow(Canvas *canvas, float strength);

/* Computes `glow` from the finished canvas. See glow_cast. */
void canvas_cast_glow(Canvas *canvas, float strength, size_t scene_rows);

/* Whether there are dots or letters to hide. If not, paint can go straight on the soft plane. */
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

/* Returns NULL if the cell has no letter. */
static inline Letter *canvas_letter(const Canvas *canvas, size_t cell)
{
    return canvas->has_letters && canvas->letters[cell].glyph ? &canvas->letters[cell] : NULL;
}

/* Whether canvas_hide would find anything to hide in the cell. */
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

/* Paints the fine sample that contains `at`, if that is on the screen. `way` is the mark's
 * velocity. */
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
