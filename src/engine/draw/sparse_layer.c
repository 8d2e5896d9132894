/* The canvas's fine layer, in which a cell has samples only while it is lit. */
#include "draw/sparse_layer.h"

#include "draw/trail.h"

#include <stdlib.h>
#include <string.h>

bool specks_init(Specks *specks, size_t cols, size_t rows, size_t across, size_t down)
{
    const size_t cells = cols * rows + SPECKS_SPARE_CELLS;

    *specks = (Specks){
        .cols = cols,
        .rows = rows,
        .across = across,
        .down = down,
        .width = cols * across,
        .height = rows * down,
        .slots = calloc(cells, sizeof(uint32_t)),
        .cells = calloc(cells + 1, sizeof(uint32_t)),
        .samples = calloc((cells + 1) * across * down, sizeof(Rgba)),
    };
    return specks->slots && specks->cells && specks->samples;
}

void specks_free(Specks *specks)
{
    free(specks->slots);
    free(specks->cells);
    free(specks->samples);
    *specks = (Specks){0};
}

void specks_clear(Specks *specks)
{
    for (size_t slot = 1; slot <= specks->count; slot++)
        specks->slots[specks->cells[slot]] = 0;
    memset(specks->samples, 0, (specks->count + 1) * specks->across * specks->down * sizeof(Rgba));
    specks->count = 0;
}

/* The last lit cell takes over the slot. */
static void darken(Specks *specks, size_t slot)
{
    const size_t bytes = specks->across * specks->down * sizeof(Rgba);
    const uint32_t cell = specks->cells[slot];
    const uint32_t last = specks->cells[specks->count--];

    memmove(specks_at(specks, cell), specks_at(specks, last), bytes);
    memset(specks_at(specks, last), 0, bytes);
    specks->cells[slot] = last;
    specks->slots[last] = (uint32_t)slot;
    specks->slots[cell] = 0;
}

void specks_leave_trail(Specks *trail, const Specks *fresh, float share)
{
    const Fade fade = trail_fade(share);

    for (size_t slot = 1; slot <= fresh->count; slot++)
        if (fresh->cells[slot] < fresh->cols * fresh->rows)
            specks_light(trail, fresh->cells[slot]);
    for (size_t slot = trail->count; slot > 0; slot--) {
        const uint32_t cell = trail->cells[slot];

        if (!trail_renew(specks_at(trail, cell), specks_at(fresh, cell),
                         trail->across * trail->down, fade))
            darken(trail, slot);
    }
}
