/* The form of an obstacle, and the search among its pieces. */
#include "collide/outline.h"

#include <stdlib.h>

bool outline_init(Outline *outline, size_t capacity)
{
    *outline = (Outline){.pieces = calloc(capacity, sizeof(Piece)), .capacity = capacity};
    return spatial_hash_init(&outline->hash, capacity) && outline->pieces;
}

void outline_free(Outline *outline)
{
    free(outline->pieces);
    spatial_hash_free(&outline->hash);
}

void outline_clear(Outline *outline)
{
    outline->count = 0;
    outline->bounds = (Bounds){0};
}

void outline_add(Outline *outline, Piece piece)
{
    if (outline->count == outline->capacity)
        return;

    const Bounds own = bounds_round(piece.centre, piece_reach(&piece));

    outline->bounds = outline->count > 0 ? bounds_join(outline->bounds, own) : own;
    outline->hash.circles[outline->count] =
        (Circle){piece.centre, vec2_length(piece.half) + piece.rounding};
    outline->pieces[outline->count++] = piece;
}

void outline_finish(Outline *outline)
{
    spatial_hash_sort(&outline->hash, outline->count, &(Cancel){0});
}

size_t outline_search(Outline *outline, Circle circle)
{
    const Bounds own = bounds_round(circle.centre, (Vec2){circle.radius, circle.radius});

    if (!bounds_overlap(outline->bounds, own))
        return 0;
    return spatial_hash_search(&outline->hash, circle, 0, outline->count);
}
