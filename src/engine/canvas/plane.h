/* A plane: an image of premultiplied RGBA samples, with several samples to a cell. It records which
 * cells are in use, so that empty cells cost nothing. */
#pragma once

#include "canvas/rgba.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PLANE_ACROSS = 2 };

/* The number of samples that a shape paints at a time (see run.h). This many spare samples follow a
 * plane's last row. */
enum { PLANE_RUN = 8 };

/* A rectangle of samples. `right` and `bottom` are exclusive. */
typedef struct {
    size_t left, top, right, bottom;
} Patch;

typedef struct {
    size_t cols, rows;
    size_t down;          /* rows of samples in a cell; a cell has PLANE_ACROSS columns */
    size_t width, height; /* in samples */
    Rgba *samples;        /* row by row from the top, unclamped */
    bool *used;           /* for each cell: whether any of its samples may be nonzero */
    Patch claimed;        /* the last patch from plane_claim that was not empty */
} Plane;

/* A colour, and how it is applied to a sample. */
typedef struct {
    Rgba color;  /* not premultiplied; its alpha is 1, or 0 for light */
    float alpha; /* may be above 1 */
    bool covers; /* hides what is there, rather than adding to it */
} Paint;

bool plane_init(Plane *plane, size_t cols, size_t rows, size_t down);
void plane_free(Plane *plane);
void plane_clear(Plane *plane);

/* Returns the memory pages of an empty plane to the system. */
void plane_release(Plane *plane);

/* The planes must have the same size. */
bool plane_equal(const Plane *a, const Plane *b);

/* Returns the samples whose centres lie within `reach` of `centre`, and marks their cells as used.
 * The patch is empty if none of them is on the screen. */
Patch plane_claim(Plane *plane, Vec2 centre, Vec2 reach);

/* Marks the cells of a patch as used, or not. */
void plane_mark(Plane *plane, Patch patch, bool used);

/* The samples of one row of cells, from the first used cell to the last. Empty if no cell is
 * used. */
Patch plane_used_in_row(const Plane *plane, size_t row);

/* Fades `trail` by `share` of a trail's duration, and then merges `fresh` into it. */
void plane_leave_trail(Plane *trail, const Plane *fresh, float share);

/* Copies a plane into an empty plane that has the same cells but maybe other samples per cell. */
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

/* Like plane_claim, but does not mark the cells. */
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
