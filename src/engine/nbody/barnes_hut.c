/* The Barnes-Hut method, with quadrupoles. Neighbouring stars walk the tree as one group. Each star
 * has its own vector lane, so its sum is added in the same order at any vector width. */
#include "nbody/barnes_hut.h"

#include "base/bounds.h"

#include <stdint.h>
#include <stdlib.h>

enum { LANES = 8, GROUP_STARS = 128, LIST_LENGTH = 256 };

/* For a node with fewer stars than this, it is faster to sum them one by one. */
enum { FEWEST_AS_NODE = 3 };

/* Below depth DEEPEST_CUT, a node is halved by count, which needs at most 32 more levels. */
enum { DEEPEST_CUT = 96, DEEPEST = DEEPEST_CUT + 32 };

enum { WORK_PER_STAR = 4, WORK_PER_PULL = 1, WORK_PER_CUT_MASS = 3, WORK_PER_SUMMARY = 40 };

/* A node is used in place of its stars if its radius is less than this fraction of its distance. */
static const float OPENING = 0.55F;

/* The pull is smooth within the core, so this fraction of the core counts toward that distance. */
static const float CORE_AS_DISTANCE = 0.8F;

/* Within these limits, the arithmetic cannot overflow. */
static const float FURTHEST = 1e9F;
static const float LIGHTEST = 1e-30F;
static const float HEAVIEST = 1e12F;
static const float SMALLEST_CORE = 1e-6F;

typedef struct {
    Vec2 at;
    float mass;
    uint32_t star; /* its index in the caller's array */
} Mass;

/* A node as a distant star sees it: its mass, and how the mass is spread around its centre. */
typedef struct {
    Vec2 centre;
    float mass;
    float xx, xy, yy; /* second moments, per unit of mass */
} Moments;

/* A node's first child is the next node in the array, and its second child is the first child's
 * `after`. A leaf has no children. */
typedef struct {
    Moments moments;
    float radius_squared; /* no mass in the node is farther than this from the centre */
    uint32_t after;       /* the next node that is not a descendant of this one */
    uint32_t first, count;
    Bounds bounds;
} TreeNode;

enum { NODE_LEAF_MASSES = 8 };

/* Masses sorted into nested boxes. From far away, a box can be used in place of its contents. */
typedef struct {
    Mass *masses;
    size_t mass_count;
    TreeNode *nodes; /* has room for twice as many nodes as masses */
    size_t node_count;
} Tree;

static bool node_is_leaf(const TreeNode *node)
{
    return node->count <= NODE_LEAF_MASSES;
}

struct BarnesHut {
    Tree tree;
    size_t capacity;
};

/* A group of neighbouring stars, and the masses whose pull on them has not been added yet. */
typedef struct {
    float x[GROUP_STARS], y[GROUP_STARS];
    float pull_x[GROUP_STARS], pull_y[GROUP_STARS];
    size_t lanes; /* the number of stars, rounded up to whole vectors */
    float core_squared;
    Mass near[LIST_LENGTH];
    size_t near_count;
    Moments far[LIST_LENGTH];
    size_t far_count;
} Group;

BarnesHut *barnes_hut_create(size_t capacity)
{
    BarnesHut *barnes_hut = calloc(1, sizeof *barnes_hut);

    if (!barnes_hut)
        return NULL;
    barnes_hut->capacity = capacity;
    barnes_hut->tree.masses = calloc(capacity + 1, sizeof(Mass));
    barnes_hut->tree.nodes = calloc(capacity + 1, 2 * sizeof(TreeNode));
    if (!barnes_hut->tree.masses || !barnes_hut->tree.nodes) {
        barnes_hut_free(barnes_hut);
        return NULL;
    }
    return barnes_hut;
}

void barnes_hut_free(BarnesHut *barnes_hut)
{
    if (!barnes_hut)
        return;
    free(barnes_hut->tree.masses);
    free(barnes_hut->tree.nodes);
    free(barnes_hut);
}

typedef struct {
    uint32_t first, count, depth;
} IndexRange;

static Bounds bounds_of(const Mass *masses, size_t count)
{
    Bounds bounds = {masses[0].at, masses[0].at};

    for (size_t i = 1; i < count; i++)
        bounds = bounds_join(bounds, (Bounds){masses[i].at, masses[i].at});
    return bounds;
}

/* Moves the masses on the low side of the middle to the front, and counts them. Every mass is
 * swapped, since a branch here would be mispredicted half the time. */
static uint32_t cut(Mass *masses, uint32_t count, Bounds bounds)
{
    const bool wide = bounds.high.x - bounds.low.x > bounds.high.y - bounds.low.y;
    const Vec2 middle = vec2_scale(vec2_add(bounds.low, bounds.high), 0.5F);
    uint32_t below = 0;

    for (uint32_t i = 0; i < count; i++) {
        const bool is_below = wide ? masses[i].at.x < middle.x : masses[i].at.y < middle.y;
        const Mass mass = masses[i];

        masses[i] = masses[below];
        masses[below] = mass;
        below += is_below;
    }
    return below;
}

static bool divide(Tree *tree, Cancel *cancel)
{
    IndexRange waiting[DEEPEST + 1] = {{.count = (uint32_t)tree->mass_count}};
    size_t waiting_count = 1;

    tree->node_count = 0;
    while (waiting_count > 0) {
        const IndexRange span = waiting[--waiting_count];
        Mass *masses = &tree->masses[span.first];
        TreeNode *node = &tree->nodes[tree->node_count++];

        if (!cancel_allows(cancel, (size_t)span.count * WORK_PER_CUT_MASS))
            return false;
        node->first = span.first;
        node->count = span.count;
        node->bounds = bounds_of(masses, span.count);
        if (node_is_leaf(node))
            continue;

        uint32_t below = span.depth < DEEPEST_CUT ? cut(masses, span.count, node->bounds) : 0;

        if (below == 0 || below == span.count)
            below = span.count / 2;
        waiting[waiting_count++] =
            (IndexRange){span.first + below, span.count - below, span.depth + 1};
        waiting[waiting_count++] = (IndexRange){span.first, below, span.depth + 1};
    }
    return true;
}

/* The centre is computed as an offset from the first part's centre. So if all parts are at one
 * point, the centre is exactly there. */
static Moments combine(const Moments *parts, size_t count)
{
    Moments whole = {.centre = parts[0].centre};
    Vec2 lever = {0, 0};

    for (size_t i = 0; i < count; i++) {
        const Vec2 offset = vec2_subtract(parts[i].centre, whole.centre);

        whole.mass += parts[i].mass;
        lever = vec2_add(lever, vec2_scale(offset, parts[i].mass));
    }
    if (whole.mass <= 0)
        return whole;

    const float per_mass = 1 / whole.mass;

    whole.centre = vec2_add(whole.centre, vec2_scale(lever, per_mass));
    for (size_t i = 0; i < count; i++) {
        const Vec2 offset = vec2_subtract(parts[i].centre, whole.centre);
        const float share = parts[i].mass * per_mass;

        whole.xx += share * (parts[i].xx + offset.x * offset.x);
        whole.xy += share * (parts[i].xy + offset.x * offset.y);
        whole.yy += share * (parts[i].yy + offset.y * offset.y);
    }
    return whole;
}

static float furthest_corner_squared(Bounds bounds, Vec2 from)
{
    const float x = at_least(from.x - bounds.low.x, bounds.high.x - from.x);
    const float y = at_least(from.y - bounds.low.y, bounds.high.y - from.y);

    return x * x + y * y;
}

/* The node's children must already be summarised. */
static void summarise(Tree *tree, uint32_t index)
{
    TreeNode *node = &tree->nodes[index];

    if (node_is_leaf(node)) {
        const Mass *masses = &tree->masses[node->first];
        Moments points[NODE_LEAF_MASSES];

        points[0] = (Moments){.centre = masses[0].at, .mass = masses[0].mass};
        for (size_t i = 1; i < node->count; i++)
            points[i] = (Moments){.centre = masses[i].at, .mass = masses[i].mass};
        node->moments = combine(points, node->count);
        node->after = index + 1;
    } else {
        const TreeNode *low = node + 1;
        const TreeNode *high = &tree->nodes[low->after];

        node->moments = combine((Moments[]){low->moments, high->moments}, 2);
        node->after = high->after;
    }
    node->radius_squared = furthest_corner_squared(node->bounds, node->moments.centre);
}

/* Reorders the masses and builds the nodes, by cutting each bounding box across its longer side.
 * There must be at least one mass. The boxes are tight, so a star that has escaped to any distance
 * costs one more cut and no precision. Returns false if cancelled. */
static bool build_tree(Tree *tree, Cancel *cancel)
{
    if (!divide(tree, cancel))
        return false;
    for (size_t i = tree->node_count; i > 0 && cancel_allows(cancel, WORK_PER_SUMMARY); i--)
        summarise(tree, (uint32_t)i - 1);
    return !cancel->requested;
}

VECTORISED static void pull_by_near(Group *group)
{
    const float core_squared = group->core_squared;
    const size_t lanes = group->lanes / LANES * LANES;

    for (size_t source = 0; source < group->near_count; source++) {
        const Mass mass = group->near[source];

        for (size_t i = 0; i < lanes; i++) {
            const float dx = mass.at.x - group->x[i];
            const float dy = mass.at.y - group->y[i];
            const float squared = dx * dx + dy * dy + core_squared;
            const float pull = mass.mass / (squared * sqrtf(squared));

            group->pull_x[i] += pull * dx;
            group->pull_y[i] += pull * dy;
        }
    }
}

/* The softened pull, expanded to second order about each node's centre of mass. */
VECTORISED static void pull_by_far(Group *group)
{
    const float core_squared = group->core_squared;
    const size_t lanes = group->lanes / LANES * LANES;

    for (size_t source = 0; source < group->far_count; source++) {
        const Moments far = group->far[source];
        const float xx = 3 * far.xx;
        const float xy = 3 * far.xy;
        const float yy = 3 * far.yy;
        const float half_trace = (xx + yy) / 2;

        for (size_t i = 0; i < lanes; i++) {
            const float dx = far.centre.x - group->x[i];
            const float dy = far.centre.y - group->y[i];
            const float inverse = 1 / (dx * dx + dy * dy + core_squared);
            const float pull = far.mass * inverse * sqrtf(inverse);
            const float spread_x = (xx * dx + xy * dy) * inverse;
            const float spread_y = (xy * dx + yy * dy) * inverse;
            const float along = 1 + (2.5F * (spread_x * dx + spread_y * dy) - half_trace) * inverse;

            group->pull_x[i] += pull * (along * dx - spread_x);
            group->pull_y[i] += pull * (along * dy - spread_y);
        }
    }
}

static bool empty_lists(Group *group, Cancel *cancel)
{
    const size_t pulls = (group->near_count + group->far_count) * group->lanes;

    pull_by_near(group);
    pull_by_far(group);
    group->near_count = 0;
    group->far_count = 0;
    return cancel_allows(cancel, pulls * WORK_PER_PULL);
}

static bool is_far(const TreeNode *node, Bounds from, float core_squared)
{
    const Vec2 centre = node->moments.centre;
    const float dx = centre.x - clamp(centre.x, from.low.x, from.high.x);
    const float dy = centre.y - clamp(centre.y, from.low.y, from.high.y);

    return node->radius_squared <
           OPENING * OPENING *
               (dx * dx + dy * dy + CORE_AS_DISTANCE * CORE_AS_DISTANCE * core_squared);
}

static bool walk(const Tree *tree, Group *group, Bounds bounds, Cancel *cancel)
{
    for (size_t next = 0; next < tree->node_count;) {
        const TreeNode *node = &tree->nodes[next++];

        if (node->count >= FEWEST_AS_NODE && is_far(node, bounds, group->core_squared)) {
            group->far[group->far_count++] = node->moments;
            next = node->after;
        } else if (node_is_leaf(node)) {
            for (size_t i = 0; i < node->count; i++)
                group->near[group->near_count++] = tree->masses[node->first + i];
        }

        const bool full =
            group->far_count == LIST_LENGTH || group->near_count + NODE_LEAF_MASSES > LIST_LENGTH;

        if (full && !empty_lists(group, cancel))
            return false;
    }
    return empty_lists(group, cancel);
}

static void gather(Group *group, const Mass *masses, size_t count)
{
    group->lanes = (count + LANES - 1) / LANES * LANES;
    for (size_t i = 0; i < group->lanes; i++) {
        const Vec2 at = masses[smaller(i, count - 1)].at;

        group->x[i] = at.x;
        group->y[i] = at.y;
        group->pull_x[i] = 0;
        group->pull_y[i] = 0;
    }
}

static bool pull_groups(const Tree *tree, Star *stars, float core, Cancel *cancel)
{
    Group group = {.core_squared = core * core};

    for (size_t next = 0; next < tree->node_count;) {
        const TreeNode *node = &tree->nodes[next++];
        const Mass *masses = &tree->masses[node->first];

        if (node->count > GROUP_STARS)
            continue;
        gather(&group, masses, node->count);
        if (!walk(tree, &group, node->bounds, cancel))
            return false;
        for (size_t i = 0; i < node->count; i++)
            stars[masses[i].star].pull = (Vec2){group.pull_x[i], group.pull_y[i]};
        next = node->after;
    }
    return true;
}

static float mass_of(const Star *star)
{
    return star->mass > LIGHTEST ? at_most(star->mass, HEAVIEST) : 0;
}

static float pull_size(Vec2 pull)
{
    return fabsf(pull.x) + fabsf(pull.y);
}

/* The true forces sum to zero, but the tree's errors do not, and they would make the whole system
 * drift. The excess is subtracted from each star in proportion to its pull, so that weak pulls stay
 * accurate. */
static void cancel_net_force(Star *stars, size_t count)
{
    double net_x = 0;
    double net_y = 0;
    double total = 0;

    for (size_t i = 0; i < count; i++) {
        const double mass = (double)mass_of(&stars[i]);
        const Vec2 pull = stars[i].pull;

        net_x += mass * (double)pull.x;
        net_y += mass * (double)pull.y;
        total += mass * (double)pull_size(pull);
    }
    if (total <= 0)
        return;

    const Vec2 excess = {(float)(net_x / total), (float)(net_y / total)};

    for (size_t i = 0; i < count; i++) {
        Vec2 *pull = &stars[i].pull;

        *pull = vec2_subtract(*pull, vec2_scale(excess, pull_size(*pull)));
    }
}

/* A star whose position is NaN or beyond FURTHEST neither pulls nor is pulled. */
static void take_masses(Tree *tree, Star *stars, size_t count, Cancel *cancel)
{
    tree->mass_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        Star *star = &stars[i];

        star->pull = (Vec2){0, 0};
        if (cancel_allows(cancel, WORK_PER_STAR) && fabsf(star->at.x) < FURTHEST &&
            fabsf(star->at.y) < FURTHEST)
            tree->masses[tree->mass_count++] = (Mass){star->at, mass_of(star), i};
    }
}

void barnes_hut_pull(BarnesHut *barnes_hut, Star *stars, size_t count, float core, Cancel *cancel)
{
    Tree *tree = &barnes_hut->tree;
    const size_t taken = smaller(count, barnes_hut->capacity);

    take_masses(tree, stars, taken, cancel);
    if (tree->mass_count > 0 && build_tree(tree, cancel) &&
        pull_groups(tree, stars, clamp(fabsf(core), SMALLEST_CORE, FURTHEST), cancel))
        cancel_net_force(stars, taken);
}
