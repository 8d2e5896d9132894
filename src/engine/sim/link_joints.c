/* The joints of a chain or a grid: their rest lengths, pins and tears. */
#include "sim/link_joints.h"

#include "constraint/net.h"
#include "sim/link_nodes.h"
#include "state/formulas.h"

static bool formula_pins(World *world, const Formula *formula, const LinkNode *node)
{
    FormulaBatch batch;
    float result = 0;

    formula_batch_init(&batch, world, &world->emitters[node->emitter].pool, node->index);
    batch.particles.count = 1;
    formula_batch_run(&batch, formula, 0, &result);
    return fabsf(result) > 0;
}

static bool is_pinned(const LinkDef *def, const LinkNode *node)
{
    const bool is_left = node->column == 0;
    const bool is_right = node->column == node->columns - 1;
    const bool is_top = node->row == 0;
    const bool is_bottom = node->row == node->rows - 1;

    return (def->pin & PIN_FIRST && is_top && is_left) ||
           (def->pin & PIN_LAST && is_top && is_right) ||
           (def->pin & PIN_TOP && (def->pattern == LINK_GRID ? is_top : is_left)) ||
           (def->pin & PIN_BOTTOM && (def->pattern == LINK_GRID ? is_bottom : is_right)) ||
           (def->pin & PIN_LEFT && is_left) || (def->pin & PIN_RIGHT && is_right) ||
           (def->pin & PIN_CORNERS && (is_left || is_right) && (is_top || is_bottom));
}

/* Two particles of one burst rest at the distance between their homes, which scales with the
 * screen's width. In a stream, the earlier particle has moved by the time the later one is spawned,
 * so their distance at that moment is used. */
static float rest_length(const World *world, const LinkDef *def, const LinkNode *from,
                         const LinkNode *to, LinkJoint *joint, float distance)
{
    if (joint->length == 0 && joint->spawn_length == 0 && !link_burst_together(world, from, to))
        joint->spawn_length = at_least(distance, NET_SHORTEST);
    if (def->length > 0)
        return def->length;
    return joint->spawn_length > 0 ? joint->spawn_length : link_spawn_distance(world, from, to);
}

static void list_joint(const World *world, LinkState *link, uint32_t index, LinkWay way)
{
    const LinkDef *def = link->def;
    LinkNode *to = &link->nodes[index];
    LinkNode *from = &link->nodes[to->earlier[way]];
    LinkJoint *joint = &to->joints[way];
    const float distance =
        vec3_length(vec3_subtract(link_node_place(world, to), link_node_place(world, from)));

    joint->length = at_least(rest_length(world, def, from, to, joint, distance), NET_SHORTEST);
    if (link->part.state != STATE_RUNNING || joint->torn)
        return;

    const float stretch =
        def->stiffness > 0 ? joint->stretch - joint->allowance : distance - joint->length;

    joint->torn = def->tear > 0 && link->repair_seconds <= 0 && stretch > def->tear * joint->length;
    if (joint->torn)
        return;
    from->next[way] = index;
    link->links[link->link_count++] =
        (Link){to->earlier[way], index, at_most(distance / joint->length - 1, 1 / NET_SHORTEST)};
}

static bool starts_chain(const LinkNode *node)
{
    return node->column == 0 || node->earlier[LINK_ACROSS] == NO_NODE;
}

/* Lists each chain from end to end, even if the nodes of two ribbons were spawned alternately. */
static void list_chains(const World *world, LinkState *link)
{
    const LinkNode *nodes = link->nodes;

    for (uint32_t first = 0; first < link->node_count; first++) {
        if (!starts_chain(&nodes[first]))
            continue;
        for (uint32_t i = nodes[first].later; i != NO_NODE && !starts_chain(&nodes[i]);
             i = nodes[i].later)
            list_joint(world, link, i, LINK_ACROSS);
        if (nodes[first].earlier[LINK_ACROSS] != NO_NODE)
            list_joint(world, link, first, LINK_ACROSS);
    }
}

/* Lists every second link in each pass. Consecutive links then share no particle, so the processor
 * can solve them in parallel. */
static void list_grids(const World *world, LinkState *link)
{
    for (uint32_t pass = 0; pass < 2 * LINK_WAYS; pass++) {
        const LinkWay way = pass / 2;

        for (uint32_t i = 0; i < link->node_count; i++) {
            const LinkNode *node = &link->nodes[i];

            if (node->earlier[way] != NO_NODE &&
                (way == LINK_ACROSS ? node->column : node->row) % 2 == pass % 2)
                list_joint(world, link, i, way);
        }
    }
}

void link_list_joints(World *world, LinkState *link)
{
    for (LinkNode *node = link->nodes; node < link->nodes + link->node_count; node++) {
        node->next[LINK_ACROSS] = node->next[LINK_DOWN] = NO_NODE;
        node->is_pinned = link->def->pin & PIN_FORMULA
                              ? formula_pins(world, link->def->pin_formula, node)
                              : is_pinned(link->def, node);
    }
    link->link_count = 0;
    if (link->def->pattern == LINK_GRID)
        list_grids(world, link);
    else
        list_chains(world, link);
}
