/* Turns links into the net's ties, and sets the length and the stiffness of each for this step. */
#include "sim/link_joints.h"
#include "sim/link_net.h"
#include "sim/link_nodes.h"

/* The spring constant of a link with `stiffness = 0.5`. */
static const float middle_spring = 1000;

/* A link tears by stretching, so a link that can tear must not be completely rigid. */
static const float stiffest_that_tears = 0.98F;

/* The fraction of a joint's allowance that is left after one step. */
static const float allowance_kept = 0.85F;

/* A link that is longer than this, or not finite, does not pull. */
static const float longest_link = 1e6F;

static float compliance_of(const LinkDef *def)
{
    const bool tears = def->tear > 0 && def->pattern != LINK_NEAR;
    const float stiffness = clamp(def->stiffness, 1e-9F, tears ? stiffest_that_tears : 1);

    return (1 - stiffness) / (middle_spring * stiffness);
}

/* With `length = auto`, only particles that were spawned within reach of each other pull. Returns 0
 * for the others. */
static float near_length(const World *world, const LinkState *link, const Link *between)
{
    if (link->def->length > 0)
        return link->def->length;

    const float spawned =
        link_spawn_distance(world, &link->nodes[between->from], &link->nodes[between->to]);

    return spawned < link->def->reach ? at_least(spawned, NET_SHORTEST) : 0;
}

/* A link's length can change between steps, after a spawn, a collision or an edit. A stiff link
 * that corrected this in one substep would fling its particles. So the difference is added to the
 * link's rest length as an allowance, which then decays. */
static void add_ties(const World *world, LinkState *link)
{
    Links *links = world->solvers.links;
    Net *net = &links->net;
    const float compliance = compliance_of(link->def);
    const float allowed =
        link->repair_seconds > 0 ? 1 : 1 / (1 + compliance * TICKS_PER_SECOND * TICKS_PER_SECOND);

    for (const Link *it = link->links; it < link->links + link->link_count; it++) {
        const uint32_t from = link_point(links, &link->nodes[it->from]);
        const uint32_t to = link_point(links, &link->nodes[it->to]);
        const Vec3 span = vec3_subtract(links->points[to].start, links->points[from].start);
        const float distance = vec3_length(span);
        const bool is_near = link->def->pattern == LINK_NEAR;
        LinkJoint fresh = {.length = is_near ? near_length(world, link, it) : 0};
        LinkJoint *joint = is_near ? &fresh : link_joint(link, it);

        if (joint->length == 0 || !(distance < longest_link) ||
            net->inverse_mass[from] + net->inverse_mass[to] == 0)
            continue;

        const float allowance =
            joint->allowance + (distance - joint->length - joint->stretch) * allowed;

        /* If two particles are at the same point, the free one is sent downward. */
        const Vec3 hanging = {0, net->inverse_mass[to] > 0 ? -NET_SHORTEST : NET_SHORTEST, 0};

        joint->allowance = fabsf(allowance) > NET_SHORTEST ? allowance * allowance_kept : 0;
        net->ties[net->tie_count++] = (Tie){
            .from = from,
            .to = to,
            .span = distance > 0 ? span : hanging,
            .length = joint->length + allowance,
            .growth = joint->allowance - allowance,
            .compliance = compliance,
        };
    }
}

static void add_pattern(const World *world, bool chains)
{
    for (LinkState *it = world->links; it < world->links + world->def->link_count; it++)
        if (link_pulls(it) && (it->def->pattern == LINK_CHAIN) == chains)
            add_ties(world, it);
}

void link_add_ties(const World *world)
{
    Net *net = &world->solvers.links->net;

    net->tie_count = 0;
    add_pattern(world, true);
    net->chained = net->tie_count;
    add_pattern(world, false);
}

/* Returns whether the allowance of any link still exceeds its rest length. */
static bool note_stretches(const Links *links, const LinkState *link)
{
    bool has_gaps = false;

    for (const Link *it = link->links; it < link->links + link->link_count; it++) {
        const Vec3 span =
            vec3_subtract(link_point_end(links, link_point(links, &link->nodes[it->to])),
                          link_point_end(links, link_point(links, &link->nodes[it->from])));
        LinkJoint *joint = link_joint(link, it);

        joint->stretch = at_most(vec3_length(span), longest_link) - joint->length;
        has_gaps |= joint->allowance > joint->length;
    }
    return has_gaps;
}

void link_note_stretches(const World *world)
{
    for (LinkState *it = world->links; it < world->links + world->def->link_count; it++) {
        const bool has_gaps = link_pulls(it) && it->def->pattern != LINK_NEAR &&
                              note_stretches(world->solvers.links, it);

        if (!has_gaps)
            it->repair_seconds = at_least(it->repair_seconds - STEP_SECONDS, 0);
    }
}
