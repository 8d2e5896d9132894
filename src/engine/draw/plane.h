/* A sheet of premultiplied RGBA samples, several to a cell, that knows which cells are empty. */
#pragma once

#include "draw/rgba.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PLANE_ACROSS = 2 };

/* The samples that a shape takes at a time. So many spare ones follow the last row; see run.h. */
enum { PLANE_RUN = 8 };

/* Samples from `left` and `top` up to, but without, `right` and `bottom`. */
typedef struct {
    size_t left, top, right, bottom;
} Patch;

typedef struct {
    size_t cols, rows;
    size_t down;          /* samples in a cell, which has PLANE_ACROSS the other way */
    size_t width, height; /* in samples */
    Rgba *samples;        /* row by row from the top, unclamped */
    bool *used;           /* for each cell: whether any of its samples may be other than 0 */
    Patch claimed;        /* by the last plane_claim that found any */
} Plane;

/* What is laid on a sample. */
typedef struct {
    Rgba color;  /* not premultiplied; its alpha is 1, or 0 for light */
    float alpha; /* may be above 1 */
    bool covers; /* hides what is there, rather than adding to it */
} Paint;

bool plane_init(Plane *plane, size_t cols, size_t rows, size_t down);
void plane_free(Plane *plane);
void plane_clear(Plane *plane);

/* Both must be of one size. */
bool plane_equal(const Plane *a, const Plane *b);

/* The samples whose centres lie within `reach` of a point, with their cells marked as used.
 * Empty if none is on the screen. */
Patch plane_claim(Plane *plane, Vec2 centre, Vec2 reach);

/* Marks the cells of a patch as used, or not. */
void plane_mark(Plane *plane, Patch patch, bool used);

/* The samples of a row of cells, from its first used cell to its last. Empty if it has none. */
Patch plane_used_in_row(const Plane *plane, size_t row);

/* Fades `trail` for a share of its time, and adds to it what is `fresh`. */
void plane_leave_trail(Plane *trail, const Plane *fresh, float share);

/* Fills an empty plane from one with the same cells. */
void plane_resample(Plane *to, const Plane *from);

/* The top left sample of a cell. */
static inline Rgba *plane_cell(const Plane *plane, size_t col, size_t row)
{
    return plane->samples + row * plane->down * plane->width + col * PLANE_ACROSS;
}

/* The cell that holds a sample. */
static inline size_t plane_cell_of(const Plane *plane, size_t x, size_t y)
{
    return (uint32_t)y / (uint32_t)plane->down * plane->cols + x / PLANE_ACROSS;
}

/* As plane_claim, for a shape that marks its own cells. */
static inline Patch plane_patch(const Plane *plane, Vec2 centre, Vec2 reach)
{
    const Vec2 size = {(float)(int32_t)plane->width, (float)(int32_t)plane->height};
    const Rgba limits = {size.x, size.y, size.x, size.y};
    const Rgba sides = (Rgba){centre.x, centre.y, centre.x, centre.y} +
                       (Rgba){-reach.x, -reach.y, reach.x, reach.y};
    int32_t after[4]; /* the first sample whose centre is past each side */

    for (int i = 0; i < 4; i++)
        after[i] = (int32_t)clamp(sides[i] + 0.5F, 0, limits[i]);
    if (after[0] >= after[2] || after[1] >= after[3])
        return (Patch){0};
    return (Patch){(uint32_t)after[0], (uint32_t)after[1], (uint32_t)after[2], (uint32_t)after[3]};
}

static inline size_t patch_area(Patch patch)
{
    return (patch.right - patch.left) * (patch.bottom - patch.top);
}

static inline void paint_sample(Rgba *sample, const Paint *paint, float coverage)
{
    const float weight = paint->alpha * coverage;

    if (paint->covers)
        *sample = rgba_mix(*sample, paint->color, at_most(weight, 1));
    else
        *sample += paint->color * weight;
}
