/* Tracks the particles of a [link] section. Pools reorder and reuse their slots, so a node
 * identifies its particle by id. Ids increase with each spawn, so the old nodes are matched to the
 * pools' particles by sorting and merging. */
#include "sim/link_nodes.h"

#include "base/pages.h"
#include "base/radix_sort.h"
#include "emit/emit.h"

#include <stdlib.h>
#include <string.h>

static const float repair_duration = 1;

/* A sort key holds a particle's spawn_order, then its emitter, then its index. */
enum { INDEX_BITS = 24 };
enum { WORK_PER_NODE = 60 };

_Static_assert(MAX_PARTICLES <= 1 << INDEX_BITS &&
                   MAX_SECTIONS <= 1 << (RADIX_KEY_SHIFT - INDEX_BITS),
               "a key has room for any emitter and index");

size_t link_most_links(const SceneDef *scene, const LinkDef *def)
{
    const size_t per_node[] = {
        [LINK_CHAIN] = 1, [LINK_GRID] = LINK_WAYS, [LINK_NEAR] = NEAR_MOST_LINKS / 2};

    return per_node[def->pattern] * emitters_capacity(scene, def->only);
}

bool link_init(LinkState *link, const SceneDef *scene, const LinkDef *def)
{
    const size_t nodes = emitters_capacity(scene, def->only) + 1;

    link->def = def;
    link->nodes = pages_calloc(nodes, sizeof(LinkNode));
    link->old_nodes = pages_calloc(nodes, sizeof(LinkNode));
    link->links = pages_calloc(link_most_links(scene, def) + 1, sizeof(Link));
    link->keys = pages_calloc(nodes, sizeof(uint64_t));
    link->spare_keys = pages_calloc(nodes, sizeof(uint64_t));
    return link->nodes && link->old_nodes && link->links && link->keys && link->spare_keys;
}

void link_free(LinkState *link)
{
    free(link->nodes);
    free(link->old_nodes);
    free(link->links);
    free(link->keys);
    free(link->spare_keys);
}

void link_reset(LinkState *link)
{
    link->node_count = link->link_count = 0;
    link->repair_seconds = 0;
    link->is_restarted = false;
}

void link_repair(LinkState *link)
{
    link->is_restarted = link->node_count > 0;
    link->repair_seconds = link->is_restarted ? repair_duration : 0;
    for (LinkNode *node = link->nodes; node < link->nodes + link->node_count; node++) {
        for (LinkWay way = 0; way < LINK_WAYS; way++) {
            LinkJoint *joint = &node->joints[way];

            if (joint->torn)
                *joint = (LinkJoint){.spawn_length = joint->spawn_length};
        }
    }
}

void link_take_over(LinkState *link, const SceneDef *scene, const LinkState *old)
{
    if (link->def->pattern != old->def->pattern || link->def->columns != old->def->columns)
        return;

    const size_t count = smaller(old->node_count, emitters_capacity(scene, link->def->only));

    memcpy(link->nodes, old->nodes + old->node_count - count, count * sizeof(LinkNode));
    link->node_count = count;
    link->link_count = count == old->node_count ? old->link_count : 0;
    memcpy(link->links, old->links, link->link_count * sizeof(Link));
    for (LinkNode *node = link->nodes; node < link->nodes + count; node++)
        node->emitter = MAX_SECTIONS; /* the emitters may have been reordered */
}

bool link_knows(const LinkState *link, const Pool *pool)
{
    for (size_t i = 0; pool->count > 0 && i < link->node_count; i++)
        if (link->nodes[i].id == pool->traits[0].id)
            return true;
    return pool->count == 0;
}

static bool is_current(const World *world, const LinkState *link)
{
    size_t count = 0;

    for (size_t i = 0; i < world->def->emitter_count; i++)
        count += section_set_has(link->def->only, i) ? world->emitters[i].pool.count : 0;
    for (const LinkNode *node = link->nodes; node < link->nodes + link->node_count; node++) {
        const Pool *pool =
            node->emitter < MAX_SECTIONS ? &world->emitters[node->emitter].pool : NULL;

        if (!pool || node->index >= pool->count || pool->traits[node->index].id != node->id)
            return false;
    }
    return count == link->node_count;
}

/* Ids start at a random value and wrap around. This value is greatest for the newest particle. */
static uint32_t spawn_order(const World *world, uint32_t id)
{
    return id - world->next_id;
}

static size_t sort_keys(const World *world, LinkState *link)
{
    size_t count = 0;

    for (size_t e = 0; e < world->def->emitter_count; e++) {
        const Pool *pool = &world->emitters[e].pool;

        for (size_t i = 0; section_set_has(link->def->only, e) && i < pool->count; i++)
            link->keys[count++] = (uint64_t)spawn_order(world, pool->traits[i].id)
                                      << RADIX_KEY_SHIFT |
                                  e << INDEX_BITS | i;
    }
    radix_sort(link->keys, link->spare_keys, count);
    return count;
}

static Vec3 spawn_position(const World *world, const LinkNode *node)
{
    const Pool *pool = &world->emitters[node->emitter].pool;
    const Vec2 home = pool->traits[node->index].home;

    return (Vec3){home.x, home.y, pool->z ? pool->home_z[node->index] : 0};
}

float link_spawn_distance(const World *world, const LinkNode *a, const LinkNode *b)
{
    return vec3_length(vec3_subtract(spawn_position(world, a), spawn_position(world, b)));
}

/* The unit of an anchor's x. If the emitter spans a fraction of the screen's width, its anchors
 * keep their fraction when the screen is resized. */
static float anchor_unit(const World *world, const LinkNode *node)
{
    return emitter_def_spans_the_width(world->emitters[node->emitter].def) ? world->space.half_width
                                                                           : 1;
}

Vec3 link_anchor(const World *world, const LinkNode *node, Vec3 origin)
{
    return (Vec3){origin.x + node->anchor.x * anchor_unit(world, node), origin.y + node->anchor.y,
                  origin.z + node->anchor.z};
}

static SpawnNumber number_of(const World *world, const LinkNode *node)
{
    return world->emitters[node->emitter].pool.number[node->index];
}

static bool is_streamed(const World *world, const LinkNode *node)
{
    return world->emitters[node->emitter].def->rate > 0;
}

bool link_burst_together(const World *world, const LinkNode *a, const LinkNode *b)
{
    return world->emitters[a->emitter].pool.spawned[a->index] ==
               world->emitters[b->emitter].pool.spawned[b->index] &&
           !is_streamed(world, a) && !is_streamed(world, b);
}

/* Gives a new node its strand and its rank in the strand. `sibling` is the newest node of the same
 * emitter, and `before` is the newest node of any emitter. Either may be NULL. */
static void enter_strand(const World *world, LinkNode *node, const LinkNode *sibling,
                         const LinkNode *before)
{
    const SpawnNumber own = number_of(world, node);
    const SpawnNumber theirs = sibling ? number_of(world, sibling) : own;
    const bool streams = is_streamed(world, node);

    node->strand = node->id;
    node->rank = own.i;
    if (sibling && node->id - own.i == sibling->id - theirs.i) {
        node->strand = sibling->strand;
        node->rank = sibling->rank + own.i - theirs.i;
    } else if (sibling && streams && own.i == (theirs.i + 1 < theirs.n ? theirs.i + 1 : 0)) {
        node->strand = sibling->strand;
        node->rank = sibling->rank + 1;
    } else if (before && own.i == 0 && before->emitter < node->emitter &&
               link_burst_together(world, before, node)) {
        node->strand = before->strand;
        node->rank = before->rank + 1;
    }
    node->strand_size = streams ? node->rank + 1 : node->rank - own.i + own.n;
}

static void set_anchor(const World *world, LinkNode *node, Vec3 origin)
{
    node->anchor = vec3_subtract(spawn_position(world, node), origin);
    node->anchor.x /= anchor_unit(world, node);
}

/* `previous` is the live node before this one in its strand, or NO_NODE. */
static void find_neighbours(LinkState *link, uint32_t index, uint32_t previous)
{
    LinkNode *nodes = link->nodes;
    LinkNode *node = &nodes[index];
    const uint32_t columns = link_def_columns(link->def);

    node->later = node->earlier[LINK_ACROSS] = node->earlier[LINK_DOWN] = NO_NODE;
    node->above = index;
    if (previous == NO_NODE || nodes[previous].later != NO_NODE)
        return;
    node->above = nodes[previous].above;
    nodes[previous].later = index;
    if (node->rank == nodes[previous].rank + 1 && node->rank % columns != 0)
        node->earlier[LINK_ACROSS] = previous;
    if (link->def->pattern != LINK_GRID)
        return;
    while (node->above != index && node->rank - nodes[node->above].rank > columns)
        node->above = nodes[node->above].later;
    if (node->rank - nodes[node->above].rank == columns)
        node->earlier[LINK_DOWN] = node->above;
}

/* Works backward, because only the newest node of a strand knows how long the strand has grown. */
static void number_rows(LinkState *link)
{
    const uint32_t columns = link_def_columns(link->def);
    const bool is_grid = link->def->pattern == LINK_GRID;

    for (size_t i = link->node_count; i-- > 0;) {
        LinkNode *node = &link->nodes[i];

        if (node->later != NO_NODE)
            node->strand_size = link->nodes[node->later].strand_size;
        node->column = node->rank % columns;
        node->row = is_grid ? node->rank / columns : 0;
        node->rows = is_grid ? (node->strand_size - 1) / columns + 1 : 1;
        node->columns = (uint32_t)smaller(columns, node->strand_size -
                                                       (is_grid ? 0 : node->rank - node->column));
    }
}

/* Makes each complete row a ring, by joining its first node to its last. A stream's row is not
 * complete while it can still grow. A row of two nodes is skipped, because they are already
 * joined. */
static void close_rows(const World *world, LinkState *link)
{
    LinkNode *nodes = link->nodes;

    for (LinkNode *first = nodes; first < nodes + link->node_count; first++) {
        const uint32_t columns =
            is_streamed(world, first) ? link_def_columns(link->def) : first->columns;
        uint32_t last = first->column == 0 && columns > 2 ? first->later : NO_NODE;

        while (last != NO_NODE && nodes[last].rank - first->rank < columns - 1)
            last = nodes[last].later;
        if (last != NO_NODE && nodes[last].rank - first->rank == columns - 1)
            first->earlier[LINK_ACROSS] = last;
    }
}

static void string_nodes(const World *world, LinkState *link)
{
    LinkNode *latest[MAX_SECTIONS] = {0};
    Vec3 origins[MAX_SECTIONS];

    for (size_t e = 0; e < world->def->emitter_count; e++)
        origins[e] = emit_origin(world, &world->emitters[e]);
    for (uint32_t i = 0; i < link->node_count; i++) {
        LinkNode *node = &link->nodes[i];
        const LinkNode *sibling = latest[node->emitter];
        const LinkNode *before = i > 0 ? node - 1 : NULL;

        if (node->strand_size == 0) {
            set_anchor(world, node, origins[node->emitter]);
            enter_strand(world, node, sibling, before);
        }

        const LinkNode *previous = before && before->strand == node->strand     ? before
                                   : sibling && sibling->strand == node->strand ? sibling
                                                                                : NULL;

        find_neighbours(link, i, previous ? (uint32_t)(previous - link->nodes) : NO_NODE);
        latest[node->emitter] = node;
    }
    number_rows(link);
    if (link->def->closed)
        close_rows(world, link);
}

/* At this point, the `later` field of each old node holds the node's new index. */
static void renumber_links(LinkState *link)
{
    size_t count = 0;

    for (size_t i = 0; i < link->link_count; i++) {
        const Link renumbered = {link->old_nodes[link->links[i].from].later,
                                 link->old_nodes[link->links[i].to].later, link->links[i].strain};

        if (renumbered.from != NO_NODE && renumbered.to != NO_NODE)
            link->links[count++] = renumbered;
    }
    link->link_count = count;
}

void link_find_nodes(World *world, LinkState *link)
{
    if (is_current(world, link))
        return;

    const size_t count = sort_keys(world, link);
    LinkNode *old = link->nodes;
    LinkNode *const old_end = old + link->node_count;

    link->nodes = link->old_nodes;
    link->old_nodes = old;
    link->node_count = count;
    for (uint32_t i = 0; i < count; i++) {
        LinkNode *node = &link->nodes[i];
        const uint32_t order = (uint32_t)(link->keys[i] >> RADIX_KEY_SHIFT);
        const uint32_t id = world->next_id + order;

        for (; old < old_end && spawn_order(world, old->id) < order; old++)
            old->later = NO_NODE;
        if (old < old_end && old->id == id) {
            *node = *old;
            old++->later = i;
        } else {
            *node = (LinkNode){.id = id, .next = {NO_NODE, NO_NODE}};
        }
        node->emitter = (uint32_t)link->keys[i] >> INDEX_BITS;
        node->index = (uint32_t)link->keys[i] % (1 << INDEX_BITS);
    }
    for (; old < old_end; old++)
        old->later = NO_NODE;
    renumber_links(link);
    string_nodes(world, link);
    cancel_allows(&world->cancel, WORK_PER_NODE * count);
}
