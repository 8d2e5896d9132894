/* The one net in which the particles of all [link] sections move. */
#pragma once

#include "constraint/net.h"
#include "sim/link_state.h"

typedef struct {
    Vec3 start; /* of the step */
    float mass;
} LinkPoint;

struct Links {
    Net net;
    LinkPoint *points;
    SectionSet held;              /* the emitters that are in the net in this step */
    uint32_t first[MAX_SECTIONS]; /* of each one's points */
    NearSearch near;
};

/* Gives the net a tie for each link that pulls, once it has its points. */
void link_add_ties(const World *world);

/* After the net's step, for the next one and for tearing. */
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
