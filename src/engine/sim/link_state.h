/* A [link] section in motion: which particles it joins at this moment. */
#pragma once

#include "sim/state.h"

#define NO_NODE UINT32_MAX

/* The two ways from a node of a grid to a later one. A chain has only the first. */
typedef enum { LINK_ACROSS, LINK_DOWN, LINK_WAYS } LinkWay;

/* A live particle of one of the section's emitters. */
typedef struct {
    uint32_t emitter, index; /* in that emitter's pool */

    /* Not for `near` */
    uint32_t column, row;     /* in its cloth, from the top left; a chain is one row */
    uint32_t columns, rows;   /* of that cloth, as it was born */
    uint32_t next[LINK_WAYS]; /* NO_NODE at an edge, a tear or a dead neighbour */
} LinkNode;

typedef struct {
    uint32_t from, to; /* nodes */
    /* Its length over its length at rest, less 1. For `near`, its length over the reach. */
    float strain;
} Link;

/* It is up to date whenever a world can be drawn. One that is not running has no links. */
struct LinkState {
    Part part;

    const LinkDef *def;
    size_t node_count, link_count;
    LinkNode *nodes; /* in order of birth, but for `near` */
    Link *links;
};

static inline Vec3 link_node_place(const World *world, const LinkNode *node)
{
    const Pool *pool = &world->emitters[node->emitter].pool;

    return (Vec3){pool->x[node->index], pool->y[node->index], pool->z ? pool->z[node->index] : 0};
}

static inline Vec3 link_node_velocity(const World *world, const LinkNode *node)
{
    const Pool *pool = &world->emitters[node->emitter].pool;

    return (Vec3){pool->vx[node->index], pool->vy[node->index],
                  pool->vz ? pool->vz[node->index] : 0};
}
