/* What link_step.c and link_ties.c share. The particles of all [link] sections move in one net. */
#pragma once

#include "constraint/net.h"
#include "sim/link_state.h"

typedef struct {
    Vec3 start; /* its position at the start of the step */
    float mass;
} LinkPoint;

struct Links {
    Net net;
    LinkPoint *points;
    SectionSet held;              /* the emitters that are in the net in this step */
    uint32_t first[MAX_SECTIONS]; /* the index of each emitter's first point */
    NearSearch near;
};

/* Adds a tie to the net for each link that pulls. The net's points must be set. */
void link_add_ties(const World *world);

/* Records how far each link is stretched after the net's step, for the next step and for
 * tearing. */
void link_note_stretches(const World *world);

static inline bool link_pulls(const LinkState *link)
{
    return link->part.state == STATE_RUNNING && link->def->stiffness > 0;
}

static inline uint32_t link_point(const Links *links, const LinkNode *node)
{
    return links->first[node->emitter] + node->index;
}

static inline Vec3 link_point_end(const Links *links, uint32_t point)
{
    return vec3_moved(links->points[point].start, links->net.moved[point], 1);
}
