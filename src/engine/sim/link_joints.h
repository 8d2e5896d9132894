/* The links of a chain or a grid: their lengths, their pins and their tears. */
#pragma once

#include "sim/link_state.h"

/* Tears what is overstretched, and lists the rest. The nodes must be up to date. */
void link_list_joints(World *world, LinkState *link);

static inline LinkJoint *link_joint(const LinkState *link, const Link *between)
{
    LinkNode *to = &link->nodes[between->to];

    return &to->joints[to->earlier[LINK_ACROSS] == between->from ? LINK_ACROSS : LINK_DOWN];
}
