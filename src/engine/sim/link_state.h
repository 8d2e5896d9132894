/* The state of a running [link] section: which particles it joins at this moment. */
#pragma once

#include "constraint/near.h"
#include "state/state.h"

#define NO_NODE UINT32_MAX

/* The two directions from a node of a grid to a later node. A chain uses only LINK_ACROSS. */
typedef enum { LINK_ACROSS, LINK_DOWN, LINK_WAYS } LinkWay;

/* The lasting state of the link from a node back to an earlier node, in a chain or a grid. */
typedef struct {
    float spawn_length; /* 0 until it is measured, and always 0 for two particles of one burst */
    float length;       /* at rest */
    float stretch;      /* the length beyond `length`, as the solver left it */
    float allowance;    /* the part of `stretch` that the solver did not cause; it decays to 0 */
    bool torn;
} LinkJoint;

/* A live particle of one of the section's emitters. */
typedef struct {
    uint32_t emitter, index; /* in that emitter's pool */

    /* The next four lines are not used by `near`. */
    uint32_t column, row;     /* in its cloth, from the top left; a chain is one row */
    uint32_t columns, rows;   /* the size of that cloth when it was spawned */
    uint32_t next[LINK_WAYS]; /* NO_NODE at an edge, a tear or a dead neighbour */
    bool is_pinned;

    /* These last for the particle's lifetime. A strand is one rope, ribbon or cloth. */
    uint32_t id;
    uint32_t strand, rank, strand_size;
    Vec3 anchor; /* its spawn position relative to its emitter; see anchor_unit for the unit of x */
    LinkJoint joints[LINK_WAYS];

    /* The live neighbours to its left and above it, even if the joint is torn. */
    uint32_t earlier[LINK_WAYS];
    /* The next node of its strand, and the last node that is at least a row back. */
    uint32_t later, above;
} LinkNode;

/* This is up to date whenever the world can be drawn. A section that is not running has no
 * links. */
struct LinkState {
    Part part;
    float repair_seconds; /* seconds left in which nothing tears, while torn pieces rejoin */
    bool is_restarted;    /* since the links were last listed */

    const LinkDef *def;
    size_t node_count, link_count;
    LinkNode *nodes; /* oldest first */
    Link *links;

    /* Working space for matching the nodes to the pools. */
    LinkNode *old_nodes;
    uint64_t *keys, *spare_keys;
};

static inline Vec3 link_node_place(const World *world, const LinkNode *node)
{
    return pool_place(&world->emitters[node->emitter].pool, node->index);
}

static inline Vec3 link_node_velocity(const World *world, const LinkNode *node)
{
    return pool_velocity(&world->emitters[node->emitter].pool, node->index);
}
