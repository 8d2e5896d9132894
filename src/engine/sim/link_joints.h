/* The joints of a chain or a grid: their rest lengths, pins and tears. */
#pragma once

#include "sim/link_state.h"

/* Tears the joints that are overstretched, and lists the others as links. The nodes must be up to
 * date. */
void link_list_joints(World *world, LinkState *link);

static inline LinkJoint *link_joint(const LinkState *link, const Link *between)
{
    LinkNode *to = &link->nodes[between->to];

    return &to->joints[to->earlier[LINK_ACROSS] == between->from ? LINK_ACROSS : LINK_DOWN];
}
