/* Allocates, clears and fades a SparsePlane. See sparse_plane.h. */
#include "canvas/sparse_plane.h"

#include "base/pages.h"
#include "canvas/plane.h"
#include "canvas/trail.h"

#include <stdlib.h>
#include <string.h>

bool sparse_plane_init(SparsePlane *sparse, size_t cols, size_t rows, size_t across, size_t down)
{
    const size_t cells = cols * rows + SPARSE_PLANE_SPARE_CELLS;

    *sparse = (SparsePlane){
        .cols = cols,
        .rows = rows,
        .across = across,
        .down = down,
        .width = cols * across,
        .height = rows * down,
        .slots = pages_calloc(cells, sizeof(uint32_t)),
        .cells = pages_calloc(cells + 1, sizeof(uint32_t)),
        .samples = pages_calloc((cells + 1) * across * down, sizeof(Rgba)),
    };
    return sparse->slots && sparse->cells && sparse->samples;
}

void sparse_plane_free(SparsePlane *sparse)
{
    free(sparse->slots);
    free(sparse->cells);
    free(sparse->samples);
    *sparse = (SparsePlane){0};
}

void sparse_plane_release(SparsePlane *sparse)
{
    pages_release(sparse->samples, sparse->width * sparse->height * sizeof(Rgba));
}

void sparse_plane_clear(SparsePlane *sparse)
{
    for (size_t slot = 1; slot <= sparse->count; slot++)
        sparse->slots[sparse->cells[slot]] = 0;
    memset(sparse->samples, 0, (sparse->count + 1) * sparse->across * sparse->down * sizeof(Rgba));
    sparse->count = 0;
}

bool sparse_plane_matches(const SparsePlane *a, const SparsePlane *b)
{
    for (size_t slot = 1; slot <= a->count; slot++)
        if (!rgba_all_equal(sparse_plane_at(a, a->cells[slot]), sparse_plane_at(b, a->cells[slot]),
                            a->across * a->down))
            return false;
    return true;
}

/* Frees a slot, and moves the last lit cell into it. */
static void free_slot(SparsePlane *sparse, size_t slot)
{
    const size_t bytes = sparse->across * sparse->down * sizeof(Rgba);
    const uint32_t cell = sparse->cells[slot];
    const uint32_t last = sparse->cells[sparse->count--];

    memmove(sparse_plane_at(sparse, cell), sparse_plane_at(sparse, last), bytes);
    memset(sparse_plane_at(sparse, last), 0, bytes);
    sparse->cells[slot] = last;
    sparse->slots[last] = (uint32_t)slot;
    sparse->slots[cell] = 0;
}

void sparse_plane_leave_trail(SparsePlane *trail, const SparsePlane *fresh, float share)
{
    const Fade fade = trail_fade(share);

    for (size_t slot = 1; slot <= fresh->count; slot++)
        if (fresh->cells[slot] < fresh->cols * fresh->rows)
            sparse_plane_light(trail, fresh->cells[slot]);
    for (size_t slot = trail->count; slot > 0; slot--) {
        const uint32_t cell = trail->cells[slot];

        if (!trail_renew(sparse_plane_at(trail, cell), sparse_plane_at(fresh, cell),
                         trail->across * trail->down, fade))
            free_slot(trail, slot);
    }
}

/* The samples in a cell of `to` that sample (x, y) in a cell of `from` covers. Never empty. */
static Patch covered_by(const SparsePlane *to, const SparsePlane *from, size_t x, size_t y)
{
    const size_t left = x * to->across / from->across;
    const size_t top = y * to->down / from->down;

    return (Patch){left, top, larger(left + 1, (x + 1) * to->across / from->across),
                   larger(top + 1, (y + 1) * to->down / from->down)};
}

void sparse_plane_resample(SparsePlane *to, const SparsePlane *from)
{
    for (size_t slot = 1; slot <= from->count; slot++) {
        const Rgba *source = sparse_plane_at(from, from->cells[slot]);
        Rgba *target = sparse_plane_light(to, from->cells[slot]);

        for (size_t i = 0; i < from->across * from->down; i++) {
            const Patch patch = covered_by(to, from, i % from->across, i / from->across);

            for (size_t y = patch.top; y < patch.bottom; y++)
                for (size_t x = patch.left; x < patch.right; x++)
                    target[y * to->across + x] = rgba_max(target[y * to->across + x], source[i]);
        }
    }
}
