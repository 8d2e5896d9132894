/* A [link] section in motion: which particles it joins at this moment. */
#pragma once

#include "constraint/near.h"
#include "sim/state.h"

#define NO_NODE UINT32_MAX

/* The two ways from a node of a grid to a later one. A chain has only the first. */
typedef enum { LINK_ACROSS, LINK_DOWN, LINK_WAYS } LinkWay;

/* What a chain or a grid remembers of the link from a node back to an earlier one. */
typedef struct {
    float born_length; /* 0 until it is known, and for two of one burst */
    float length;      /* at rest */
    float stretch;     /* beyond that, as the solver left it */
    float allowance;   /* the part of that which is not the solver's doing, and is eased out */
    bool torn;
} LinkJoint;

/* A live particle of one of the section's emitters. */
typedef struct {
    uint32_t emitter, index; /* in that emitter's pool */

    /* Not for `near` */
    uint32_t column, row;     /* in its cloth, from the top left; a chain is one row */
    uint32_t columns, rows;   /* of that cloth, as it was born */
    uint32_t next[LINK_WAYS]; /* NO_NODE at an edge, a tear or a dead neighbour */
    bool is_pinned;

    /* What lasts for the particle's life. A strand is a rope, a ribbon or a cloth. */
    uint32_t id;
    uint32_t strand, rank, strand_size;
    Vec3 anchor; /* where it was born, from its emitter; see link_nodes.c for the unit of x */
    LinkJoint joints[LINK_WAYS];

    uint32_t
        earlier[LINK_WAYS]; /* the live neighbours to its left and above, torn from it or not */
    uint32_t later, above;  /* the next of its strand, and the last that is a row or more back */
} LinkNode;

/* It is up to date whenever a world can be drawn. One that is not running has no links. */
struct LinkState {
    Part part;
    float mending;     /* seconds for which nothing tears, as its pieces come together */
    bool is_restarted; /* since its links were last listed */

    const LinkDef *def;
    size_t node_count, link_count;
    LinkNode *nodes; /* in order of birth */
    Link *links;

    /* For finding the nodes again after births and deaths */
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
