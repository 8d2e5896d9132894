/* Follows the particles of a [link] section through births and deaths, and says which are joined.
 */
#pragma once

#include "sim/link_state.h"

/* The most nodes and links that it can have. */
size_t link_most_nodes(const SceneDef *scene, const LinkDef *def);
size_t link_most_links(const SceneDef *scene, const LinkDef *def);

/* A link's share of making, freeing, resetting, starting and taking over a part. The first is false
 * if memory runs out; link_free is due either way. */
bool link_init(LinkState *link, const SceneDef *scene, const LinkDef *def);
void link_free(LinkState *link);
void link_reset(LinkState *link);
void link_mend(LinkState *link);
void link_take_over(LinkState *link, const SceneDef *scene, const LinkState *old);

/* Whether it has been following the particles of that pool. */
bool link_knows(const LinkState *link, const Pool *pool);

/* Matches the nodes to the pools. `near` keeps the links whose two particles still live. */
void link_find_nodes(World *world, LinkState *link);

/* Whether they came in one burst, or in bursts at one moment. */
bool link_burst_together(const World *world, const LinkNode *a, const LinkNode *b);

/* How far apart two nodes were born. */
float link_born_distance(const World *world, const LinkNode *a, const LinkNode *b);

/* Where a pinned node is held. `origin` is where its emitter now is. */
Vec3 link_anchor(const World *world, const LinkNode *node, Vec3 origin);
