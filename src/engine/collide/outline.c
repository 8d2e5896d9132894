/* Builds and searches the bounding volume hierarchy of an outline's pieces. The volumes are rounded
 * boxes too, so they fit large discs and slanting lines closely. */
#include "collide/outline.h"

#include <float.h>
#include <stdlib.h>

enum { WORK_PER_SEARCH = 20, WORK_PER_BRANCH = 15, WORK_PER_PIECE = 15 };

/* Pieces are split by one of four traits: the x and y of the centre, and the x and y of the
 * half-width vector. */
enum { TRAITS = 4 };

bool outline_init(Outline *outline, size_t capacity)
{
    *outline = (Outline){
        .pieces = calloc(capacity, 2 * sizeof(Piece)),
        .branches = calloc(capacity, sizeof(Branch)),
        .capacity = capacity,
    };
    return outline->pieces && outline->branches;
}

void outline_free(Outline *outline)
{
    free(outline->pieces);
    free(outline->branches);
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

    const Bounds own = bounds_around(piece.centre, piece_reach(&piece));

    outline->bounds = outline->count > 0 ? bounds_join(outline->bounds, own) : own;
    outline->pieces[outline->count++] = piece;
}

static inline float trait_of(const Piece *piece, size_t trait)
{
    const Vec2 pair = trait < 2 ? piece->centre : vec2_scale(piece->axis, piece->half.x);

    return trait % 2 ? pair.y : pair.x;
}

/* The trait in which the pieces differ most, and the middle of its range. */
static size_t widest_trait(const Piece *pieces, size_t count, float *middle)
{
    Bounds centres = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    Bounds arms = centres;

    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        const Vec2 arm = vec2_scale(piece->axis, piece->half.x);

        centres = bounds_join(centres, (Bounds){piece->centre, piece->centre});
        arms = bounds_join(arms, (Bounds){arm, arm});
    }

    const float low[TRAITS] = {centres.low.x, centres.low.y, arms.low.x, arms.low.y};
    const float high[TRAITS] = {centres.high.x, centres.high.y, arms.high.x, arms.high.y};
    size_t widest = 0;

    for (size_t trait = 1; trait < TRAITS; trait++)
        if (high[trait] - low[trait] > high[widest] - low[widest])
            widest = trait;
    *middle = (low[widest] + high[widest]) / 2;
    return widest;
}

/* Partitions two or more pieces into two groups, and returns the size of the first. Each group gets
 * at least a quarter, which limits the depth of the tree. */
static uint32_t divide(Piece *pieces, uint32_t count)
{
    const uint32_t fewest = (count + 3) / 4;
    float middle;
    const size_t trait = widest_trait(pieces, count, &middle);
    uint32_t below = 0;

    for (uint32_t i = 0; i < count; i++) {
        const Piece piece = pieces[i];

        if (trait_of(&piece, trait) < middle) {
            pieces[i] = pieces[below];
            pieces[below++] = piece;
        }
    }
    return below == 0 ? count / 2 : (uint32_t)smaller(larger(below, fewest), count - fewest);
}

/* The bounds of a piece less `rounding`, in coordinates whose x runs along `axis`. */
static Bounds core_along(const Piece *piece, Vec2 axis, float rounding)
{
    const Piece turned = {.axis = vec2_turn_back(piece->axis, axis),
                          .half = piece->half,
                          .rounding = piece->rounding - rounding};

    return bounds_around(vec2_turn_back(piece->centre, axis), piece_reach(&turned));
}

static bool are_parallel(const Piece *a, const Piece *b)
{
    return a->axis.x == b->axis.x && a->axis.y == b->axis.y;
}

/* How far a box extends beyond one of its child nodes, and beyond any piece under that node. */
static float spread_from(const Outline *outline, const Piece *box, uint32_t node)
{
    const Piece *inner = &outline->pieces[node];
    const Vec2 offset = vec2_turn_back(vec2_subtract(inner->centre, box->centre), box->axis);
    const Vec2 beyond = {box->half.x - inner->half.x + fabsf(offset.x),
                         box->half.y - inner->half.y + fabsf(offset.y)};

    if (!are_parallel(box, inner))
        return INFINITY;
    return vec2_length(beyond) +
           (node < outline->count ? 0 : outline->branches[node - outline->count].spread);
}

/* Computes a branch's box from the boxes of its two nodes. */
static void enclose(Outline *outline, size_t index)
{
    Branch *branch = &outline->branches[index];
    Piece *box = &outline->pieces[outline->count + index];
    const Piece *a = &outline->pieces[branch->nodes[0]];
    const Piece *b = &outline->pieces[branch->nodes[1]];
    const Vec2 axis = are_parallel(a, b) ? a->axis : (Vec2){1, 0};
    const float rounding = at_most(a->rounding, b->rounding);
    const Bounds core = bounds_join(core_along(a, axis, rounding), core_along(b, axis, rounding));
    const Vec2 centre = vec2_lerp(core.low, core.high, 0.5F);

    *box = (Piece){vec2_turn(centre, axis), axis, vec2_subtract(core.high, centre), rounding};
    branch->spread = at_least(spread_from(outline, box, branch->nodes[0]),
                              spread_from(outline, box, branch->nodes[1]));
}

static void allow_for_rounding_errors(Piece *box)
{
    const float size = fabsf(box->centre.x) + fabsf(box->centre.y) + box->half.x + box->half.y;

    box->rounding += 4 * FLT_EPSILON * size;
}

/* Returns the node for a range of pieces. Until a new branch is divided, nodes[0] holds the index
 * of its first piece. */
static uint32_t add_node(Outline *outline, uint32_t *branch_count, uint32_t first, uint32_t end)
{
    if (end - first == 1)
        return first;
    outline->branches[*branch_count] = (Branch){.nodes = {first}, .count = end - first};
    return (uint32_t)outline->count + (*branch_count)++;
}

void outline_finish(Outline *outline)
{
    Piece *pieces = outline->pieces;
    uint32_t branch_count = 0;

    if (outline->count == 0)
        return;
    outline->root = add_node(outline, &branch_count, 0, (uint32_t)outline->count);
    for (Branch *branch = outline->branches; branch < outline->branches + branch_count; branch++) {
        const uint32_t first = branch->nodes[0];
        const uint32_t count = branch->count;
        const uint32_t cut =
            first + (outline->count > OUTLINE_FEW ? divide(pieces + first, count) : count / 2);

        branch->nodes[0] = add_node(outline, &branch_count, first, cut);
        branch->nodes[1] = add_node(outline, &branch_count, cut, first + count);
    }
    for (size_t i = branch_count; i-- > 0;)
        enclose(outline, i);
    for (size_t i = 0; i < branch_count; i++)
        allow_for_rounding_errors(&pieces[outline->count + i]);
}

/* A fraction of the path before which the circle is not within OUTLINE_TOUCH of the piece, found by
 * Newton's method. INFINITY if they never overlap. */
static float share_before(const OutlineSearch *search, const Piece *piece)
{
    enum { MOST_STEPS = 8 };
    float share = 0;

    for (int i = 0; i < MOST_STEPS; i++) {
        const Nearest nearest = piece_nearest(piece, vec2_moved(search->from, search->way, share));
        const float gap = nearest.distance - search->radius;
        const float closing = -vec2_dot(nearest.normal, search->way);

        if (gap > 0 && gap >= closing * (1 - share))
            return INFINITY;
        if (gap < 2 * OUTLINE_TOUCH)
            break;
        share += (gap - OUTLINE_TOUCH) / closing;
    }
    return share;
}

/* No piece in a node is nearer than the node itself. */
static inline Pending measure(const OutlineSearch *search, uint32_t node)
{
    const Piece *piece = &search->outline->pieces[node];
    const float gap = piece_distance(piece, search->from) - search->radius;

    if (!search->is_along_way)
        return (Pending){node, gap};
    if (gap > search->length)
        return (Pending){node, INFINITY};
    return (Pending){node, gap <= 0 ? 0 : share_before(search, piece)};
}

static void begin(OutlineSearch *search, const Outline *outline, float limit)
{
    search->outline = outline;
    search->limit = limit;
    search->most = OUTLINE_MOST_FOUND;
    search->grain = outline->count > OUTLINE_FEW ? OUTLINE_TOUCH : 0;
    search->whole = -INFINITY;
    search->work = WORK_PER_SEARCH;
    search->pending_count = 0;
    if (outline->count > 0)
        search->pending[search->pending_count++] = measure(search, outline->root);
}

void outline_search_around(OutlineSearch *search, const Outline *outline, Vec2 point, float reach)
{
    search->is_along_way = false;
    search->from = point;
    search->radius = 0;
    begin(search, outline, reach);
}

void outline_search_along(OutlineSearch *search, const Outline *outline, Circle circle, Vec2 way)
{
    search->is_along_way = true;
    search->from = circle.centre;
    search->radius = circle.radius;
    search->way = way;
    search->length = vec2_length(way);
    begin(search, outline, INFINITY);
}

/* Returns NULL if the node should be returned as one piece. */
static const Branch *branch_to_open(const OutlineSearch *search, Pending pending)
{
    const Outline *outline = search->outline;

    if (pending.node < outline->count)
        return NULL;

    const Branch *branch = &outline->branches[pending.node - outline->count];

    return branch->spread < at_least(search->grain, search->whole - pending.remoteness) ? NULL
                                                                                        : branch;
}

/* Returns the child node to visit first, and saves the other for later. */
static Pending open_branch(OutlineSearch *search, const Branch *branch)
{
    const Pending first = measure(search, branch->nodes[0]);
    const Pending second = measure(search, branch->nodes[1]);
    const bool second_leads = search->outline->count > OUTLINE_FEW
                                  ? second.remoteness < first.remoteness
                                  : !(first.remoteness < search->limit);
    const Pending later = second_leads ? first : second;

    search->pending[search->pending_count] = later;
    search->pending_count += later.remoteness < search->limit;
    search->work += WORK_PER_BRANCH;
    return second_leads ? second : first;
}

const Piece *outline_next(OutlineSearch *search)
{
    const Outline *outline = search->outline;

    while (search->pending_count > 0 && search->most > 0) {
        Pending next = search->pending[--search->pending_count];

        for (const Branch *branch;
             next.remoteness < search->limit && (branch = branch_to_open(search, next));)
            next = open_branch(search, branch);
        if (next.remoteness < search->limit) {
            search->count = next.node < outline->count
                                ? 1
                                : outline->branches[next.node - outline->count].count;
            search->most--;
            search->work += WORK_PER_PIECE;
            return &outline->pieces[next.node];
        }
    }
    return NULL;
}
