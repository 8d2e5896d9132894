/* The shape of an obstacle, relative to its centre. An outline is any number of pieces, and each
 * piece is a box with rounded corners. A disc is a piece with only rounding, and a line segment is
 * a piece without height. */
#pragma once

#include "base/bounds.h"
#include "base/spatial_hash.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Vec2 centre;
    Vec2 axis; /* the unit vector along its width */
    Vec2 half; /* without the rounding */
    float rounding;
} Piece;

/* A branch of the tree, which has two child nodes. Node i is pieces[i]. If i is at least the
 * outline's `count`, that piece is the bounding box of branch i - count. */
typedef struct {
    uint32_t nodes[2];
    uint32_t count; /* of the pieces under it */
    float spread;   /* from any point, no piece is more than this much farther away than the box */
} Branch;

typedef struct {
    Piece *pieces;
    size_t count, capacity;
    Bounds bounds;
    Branch *branches;
    uint32_t root;
    /* A particle inside passes freely, because the pieces would push it back and forth. */
    bool lets_out;
} Outline;

/* A circle that comes this close to a piece has reached it. */
#define OUTLINE_TOUCH 2e-5F

/* Up to this many pieces are kept, and found, in the order in which they were added. */
enum { OUTLINE_FEW = 64 };

/* If more pieces than this overlap at one place, a search finds only the nearer ones. */
enum { OUTLINE_MOST_FOUND = 64 };

/* The greatest depth of the tree, which is enough for a million pieces. */
enum { OUTLINE_DEEPEST = 50 };

/* A node that a search has not visited yet. */
typedef struct {
    uint32_t node;
    float remoteness; /* measured like the search's `limit` */
} Pending;

/* Iterates over the pieces near a point or a path, roughly nearest first. */
typedef struct {
    /* The caller may change these at any time. */
    float limit; /* a distance, or a fraction of the path; only nearer pieces are found */
    size_t most; /* the most pieces that may still be found */
    float grain; /* pieces that differ by less than this are returned as one, their bounding box */
    float whole; /* so are pieces that are all nearer than this */

    uint32_t count; /* how many pieces the last result represents */
    size_t work;    /* the cost so far, for cancel_allows */
    const Outline *outline;
    bool is_along_way;
    Vec2 from, way;
    float radius, length;
    size_t pending_count;
    Pending pending[OUTLINE_DEEPEST];
} OutlineSearch;

/* The distance from a point to a surface (negative inside), and the outward normal. */
typedef struct {
    float distance;
    Vec2 normal;
} Nearest;

/* Returns false if memory runs out. Call outline_free either way. */
bool outline_init(Outline *outline, size_t capacity);
void outline_free(Outline *outline);

/* To build an outline, clear it, add pieces, and finish it. Pieces beyond the capacity are dropped,
 * and finishing may reorder the rest. */
void outline_clear(Outline *outline);
void outline_add(Outline *outline, Piece piece);
void outline_finish(Outline *outline);

/* Begins a search for the pieces that are within `reach` of a point. */
void outline_search_around(OutlineSearch *search, const Outline *outline, Vec2 point, float reach);

/* Begins a search for the pieces that a circle overlaps as it moves by `way`. */
void outline_search_along(OutlineSearch *search, const Outline *outline, Circle circle, Vec2 way);

/* Narrows a search around a point to pieces that may be nearer than `distance`. Pieces at that same
 * distance are still found and count toward `most`. Otherwise a search among thousands of equal
 * pieces would test them all. */
static inline void outline_search_within(OutlineSearch *search, float distance)
{
    search->limit = at_most(search->limit, distance + OUTLINE_TOUCH);
}

/* Returns NULL when there are no more pieces. */
const Piece *outline_next(OutlineSearch *search);

/* Half the width and height of the piece's axis-aligned bounding box. */
static inline Vec2 piece_reach(const Piece *piece)
{
    const Vec2 tilt = {fabsf(piece->axis.x), fabsf(piece->axis.y)};

    return (Vec2){tilt.x * piece->half.x + tilt.y * piece->half.y + piece->rounding,
                  tilt.y * piece->half.x + tilt.x * piece->half.y + piece->rounding};
}

/* Negative inside. */
static inline float piece_distance(const Piece *piece, Vec2 point)
{
    const Vec2 own = vec2_turn_back(vec2_subtract(point, piece->centre), piece->axis);
    const Vec2 beyond = {fabsf(own.x) - piece->half.x, fabsf(own.y) - piece->half.y};
    const float further = at_least(beyond.x, beyond.y);
    const float nearer = at_most(beyond.x, beyond.y);

    return (nearer > 0 ? vec2_length(beyond) : further) - piece->rounding;
}

static inline Nearest piece_nearest(const Piece *piece, Vec2 point)
{
    const float shortest = 1e-9F;
    const Vec2 own = vec2_turn_back(vec2_subtract(point, piece->centre), piece->axis);
    const Vec2 beyond = {fabsf(own.x) - piece->half.x, fabsf(own.y) - piece->half.y};
    float distance = at_least(beyond.x, beyond.y);
    Vec2 out = beyond.x > beyond.y ? (Vec2){1, 0} : (Vec2){0, 1};

    if (at_most(beyond.x, beyond.y) > shortest) {
        distance = vec2_length(beyond);
        out = vec2_scale(beyond, 1 / distance);
    }
    out = (Vec2){own.x < 0 ? -out.x : out.x, own.y < 0 ? -out.y : out.y};
    return (Nearest){distance - piece->rounding, vec2_turn(out, piece->axis)};
}
