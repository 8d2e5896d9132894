/* Allocates, clears and fades a Plane. See plane.h. */
#include "canvas/plane.h"

#include "base/pages.h"
#include "canvas/trail.h"

#include <stdlib.h>
#include <string.h>

bool plane_init(Plane *plane, size_t cols, size_t rows, size_t down)
{
    *plane = (Plane){
        .cols = cols,
        .rows = rows,
        .down = down,
        .width = cols * PLANE_ACROSS,
        .height = rows * down,
        .samples = pages_calloc(cols * PLANE_ACROSS * rows * down + PLANE_RUN, sizeof(Rgba)),
        .used = pages_calloc(cols * rows, sizeof(bool)),
    };
    return plane->samples && plane->used;
}

void plane_free(Plane *plane)
{
    free(plane->samples);
    free(plane->used);
    *plane = (Plane){0};
}

void plane_release(Plane *plane)
{
    pages_release(plane->samples, plane->width * plane->height * sizeof(Rgba));
}

void plane_clear(Plane *plane)
{
    for (size_t row = 0; row < plane->rows; row++) {
        const Patch used = plane_used_in_row(plane, row);

        for (size_t y = used.top; y < used.bottom; y++)
            memset(plane->samples + y * plane->width + used.left, 0,
                   (used.right - used.left) * sizeof(Rgba));
    }
    memset(plane->used, 0, plane->cols * plane->rows * sizeof(bool));
}

bool plane_equal(const Plane *a, const Plane *b)
{
    for (size_t cell = 0; cell < a->cols * a->rows; cell++)
        for (size_t y = 0; (a->used[cell] || b->used[cell]) && y < a->down; y++)
            if (!rgba_all_equal(plane_cell(a, cell % a->cols, cell / a->cols) + y * a->width,
                                plane_cell(b, cell % a->cols, cell / a->cols) + y * a->width,
                                PLANE_ACROSS))
                return false;
    return true;
}

static inline void mark_cells(Plane *plane, Patch patch, bool used)
{
    const size_t cols = (patch.right - 1) / PLANE_ACROSS - patch.left / PLANE_ACROSS + 1;
    bool *first = plane->used + plane_cell_of(plane, patch.left, patch.top);
    bool *last = plane->used + plane_cell_of(plane, patch.left, patch.bottom - 1);

    /* Most shapes are so small that a call to memset or a loop would cost more than painting
     * them. */
    if (cols <= 3 && (size_t)(last - first) <= plane->cols) {
        first[0] = first[cols / 2] = first[cols - 1] = used;
        last[0] = last[cols / 2] = last[cols - 1] = used;
        return;
    }
    for (size_t row = 0; row <= (size_t)(last - first); row += plane->cols)
        memset(first + row, used, cols * sizeof(bool));
}

void plane_mark(Plane *plane, Patch patch, bool used)
{
    if (patch_area(patch) > 0)
        mark_cells(plane, patch, used);
}

Patch plane_claim(Plane *plane, Vec2 centre, Vec2 reach)
{
    const Patch patch = plane_patch(plane, centre, reach);

    if (patch.right == 0)
        return patch;
    mark_cells(plane, patch, true);
    plane->claimed = patch;
    return patch;
}

Patch plane_used_in_row(const Plane *plane, size_t row)
{
    const bool *used = plane->used + row * plane->cols;
    const bool *first = memchr(used, 1, plane->cols);
    size_t end = plane->cols;

    if (!first)
        return (Patch){0};
    while (!used[end - 1])
        end--;
    return (Patch){(size_t)(first - used) * PLANE_ACROSS, row * plane->down, end * PLANE_ACROSS,
                   (row + 1) * plane->down};
}

/* Returns whether anything is still visible in the cell. */
static bool renew_cell(Plane *trail, const Plane *fresh, size_t col, size_t row, Fade fade)
{
    Rgba *old = plane_cell(trail, col, row);
    const Rgba *new = plane_cell(fresh, col, row);
    bool left = false;

    for (size_t y = 0; y < trail->down; y++, old += trail->width, new += trail->width)
        left |= trail_renew(old, new, PLANE_ACROSS, fade);
    return left;
}

void plane_leave_trail(Plane *trail, const Plane *fresh, float share)
{
    const Fade fade = trail_fade(share);

    for (size_t row = 0, cell = 0; row < trail->rows; row++)
        for (size_t col = 0; col < trail->cols; col++, cell++)
            if (trail->used[cell] || fresh->used[cell])
                trail->used[cell] = renew_cell(trail, fresh, col, row, fade);
}

void plane_resample(Plane *to, const Plane *from)
{
    for (size_t cell = 0; cell < to->cols * to->rows; cell++) {
        if (!from->used[cell])
            continue;

        const Rgba *source = plane_cell(from, cell % to->cols, cell / to->cols);
        Rgba *target = plane_cell(to, cell % to->cols, cell / to->cols);

        to->used[cell] = true;
        for (size_t y = 0; y < to->down; y++)
            memcpy(target + y * to->width, source + y * from->down / to->down * from->width,
                   PLANE_ACROSS * sizeof(Rgba));
    }
}
