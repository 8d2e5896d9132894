/* Tracks the particles of a [link] section as they spawn and die, and finds their neighbours. */
#pragma once

#include "sim/link_state.h"

/* The most links that the section can have. */
size_t link_most_links(const SceneDef *scene, const LinkDef *def);

/* The link-specific halves of creating, freeing, resetting, starting and carrying over a part.
 * link_init returns false if memory runs out; call link_free either way. */
bool link_init(LinkState *link, const SceneDef *scene, const LinkDef *def);
void link_free(LinkState *link);
void link_reset(LinkState *link);
void link_repair(LinkState *link);
void link_take_over(LinkState *link, const SceneDef *scene, const LinkState *old);

/* Whether the section already tracks the particles of that pool. */
bool link_knows(const LinkState *link, const Pool *pool);

/* Updates the nodes to match the pools. A `near` section keeps each link whose two particles are
 * still alive. */
void link_find_nodes(World *world, LinkState *link);

/* Whether two nodes were spawned in one burst, or in bursts of the same step. */
bool link_burst_together(const World *world, const LinkNode *a, const LinkNode *b);

/* The distance between the spawn positions of two nodes. */
float link_spawn_distance(const World *world, const LinkNode *a, const LinkNode *b);

/* Where a pinned node is held. `origin` is the current position of its emitter. */
Vec3 link_anchor(const World *world, const LinkNode *node, Vec3 origin);
