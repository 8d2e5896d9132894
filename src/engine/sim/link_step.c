/* The link stage: copies the particles of every [link] section to one net, and copies the results
 * back. Force fields only change the particles' velocities, and the net spreads that change over
 * its substeps. The net applies the uniform forces itself. */
#include "base/pages.h"
#include "emit/emit.h"
#include "force/formula_force.h"
#include "sim/link_joints.h"
#include "sim/link_net.h"
#include "sim/link_nodes.h"
#include "sim/obstacle_step.h"
#include "sim/solvers.h"
#include "sim/walls.h"

#include <stdlib.h>

/* A particle that spawns beyond a wall is moved inward by this many units per step. */
static const float wall_creep = 0.002F;

/* In units. When a torn section is restarted with pieces farther apart than this, its particles are
 * put back at their anchors. Pulling them together would make them fast enough to tear again. */
static const float widest_repair = 2;

enum { WORK_PER_LINK = 30 };

bool link_prepare(World *world)
{
    const SceneDef *def = world->def;
    SectionSet linked = 0;
    NetSize size = {0};
    size_t most_near = 0;

    if (def->link_count == 0)
        return true;
    for (const LinkDef *it = def->links; it < def->links + def->link_count; it++) {
        linked |= it->only;
        size.ties += link_most_links(def, it);
        size.has_chains |= it->pattern == LINK_CHAIN;
        most_near =
            larger(most_near, it->pattern == LINK_NEAR ? emitters_capacity(def, it->only) : 0);
    }
    size.points = emitters_capacity(def, linked);

    Links *links = world->solvers.links = pages_calloc(1, sizeof(Links));

    if (!links)
        return false;
    links->points = pages_calloc(size.points + 1, sizeof(LinkPoint));
    return links->points && near_init(&links->near, most_near) && net_init(&links->net, size);
}

void links_free(Links *links)
{
    if (!links)
        return;
    net_free(&links->net);
    near_free(&links->near);
    free(links->points);
    free(links);
}

static void renew_near(World *world, LinkState *link)
{
    NearSearch *search = &world->solvers.links->near;

    search->count = link->part.state == STATE_RUNNING ? link->node_count : 0;
    search->reach = link->def->reach;
    for (size_t i = 0; i < search->count; i++)
        search->places[i] = link_node_place(world, &link->nodes[i]);
    link->link_count = near_renew(search, link->links, search->count > 0 ? link->link_count : 0,
                                  world->steps, &world->cancel);
}

static void set_motion(Pool *pool, size_t i, Vec3 place, Vec3 velocity)
{
    pool->x[i] = place.x;
    pool->y[i] = place.y;
    pool->vx[i] = velocity.x;
    pool->vy[i] = velocity.y;
    if (pool->z) {
        pool->z[i] = place.z;
        pool->vz[i] = velocity.z;
    }
}

static Vec3 anchor_of(const World *world, const LinkNode *node)
{
    return link_anchor(world, node, emit_origin(world, &world->emitters[node->emitter]));
}

static bool is_scattered(const World *world, const LinkState *link)
{
    float gap = 0;

    for (const LinkNode *node = link->nodes; node < link->nodes + link->node_count; node++) {
        const Vec3 place = link_node_place(world, node);

        if (node->is_pinned)
            gap = at_least(vec3_length(vec3_subtract(place, anchor_of(world, node))), gap);
    }
    for (const Link *it = link->links; it < link->links + link->link_count; it++)
        gap = at_least(it->strain * link_joint(link, it)->length, gap);
    return gap > widest_repair;
}

static void gather(World *world, LinkState *link)
{
    for (LinkNode *node = link->nodes; node < link->nodes + link->node_count; node++) {
        Emitter *emitter = &world->emitters[node->emitter];

        if (!emitter->def->pinned)
            set_motion(&emitter->pool, node->index, anchor_of(world, node), (Vec3){0});
        for (LinkWay way = 0; way < LINK_WAYS; way++)
            node->joints[way] = (LinkJoint){.spawn_length = node->joints[way].spawn_length};
    }
}

static void renew_joints(World *world, LinkState *link)
{
    link_list_joints(world, link);
    if (link->is_restarted && link_pulls(link) && is_scattered(world, link)) {
        gather(world, link);
        link_list_joints(world, link);
    }
    link->is_restarted = false;
}

void links_update(World *world)
{
    for (LinkState *link = world->links; link < world->links + world->def->link_count; link++) {
        link_find_nodes(world, link);
        if (link->def->pattern == LINK_NEAR)
            renew_near(world, link);
        else
            renew_joints(world, link);
        cancel_allows(&world->cancel, WORK_PER_LINK * link->link_count);
    }
}

bool link_moves(const World *world, size_t emitter_index)
{
    return world->solvers.links && section_set_has(world->solvers.links->held, emitter_index);
}

static bool has_pins(const LinkState *link)
{
    return link->part.state == STATE_RUNNING && link->def->pin && link->def->pattern != LINK_NEAR;
}

/* Force fields are sampled at this point, half a substep before the middle of the step. Sampled any
 * earlier, a spring force would amplify its own oscillation. */
static Vec3 halfway(Vec3 start, Vec3 velocity)
{
    return vec3_moved(start, velocity, STEP_SECONDS / 2 * (NET_SUBSTEPS - 1) / NET_SUBSTEPS);
}

void link_begin_step(World *world)
{
    Links *links = world->solvers.links;
    uint32_t count = 0;

    if (!links)
        return;
    links->held = 0;
    for (const LinkState *it = world->links; it < world->links + world->def->link_count; it++)
        links->held |= link_pulls(it) || has_pins(it) ? it->def->only : 0;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        Pool *pool = &world->emitters[e].pool;
        const bool is_pinned = world->emitters[e].def->pinned;

        links->first[e] = count;
        for (size_t i = 0; link_moves(world, e) && i < pool->count; i++, count++) {
            const Vec3 velocity = pool_velocity(pool, i);

            links->points[count] = (LinkPoint){pool_place(pool, i), pool->mass[i]};
            links->net.velocity[count] = velocity;
            if (!is_pinned)
                set_motion(pool, i, halfway(pool_place(pool, i), velocity), velocity);
        }
    }
    links->net.point_count = count;
}

static void take_forces(const World *world, const Emitter *emitter)
{
    const Pool *pool = &emitter->pool;
    Links *links = world->solvers.links;
    Net *net = &links->net;
    ActiveForces active;

    forces_on(world, emitter->part.index, &active);

    const Uniform *uniform = &active.uniform;
    const Vec3 gravity = {uniform->acceleration.x, uniform->acceleration.y, 0};
    const Vec3 push = {uniform->force.x, uniform->force.y, 0};

    for (uint32_t i = 0, point = links->first[emitter->part.index]; i < pool->count; i++, point++) {
        Vec3 *start = &links->points[point].start;
        const Vec3 change = vec3_subtract(pool_velocity(pool, i), net->velocity[point]);
        Vec3 felt_at = halfway(*start, net->velocity[point]);

        felt_at.z += pool_velocity(pool, i).z * STEP_SECONDS; /* motion_step has already moved z */

        net_weigh(net, point, pool->mass[i], uniform->drag, STEP_SECONDS);
        net->acceleration[point] =
            vec3_moved(vec3_moved(gravity, push, 1 / pool->mass[i]), change, TICKS_PER_SECOND);
        if (emitter->def->pinned)
            net->inverse_mass[point] = 0;
        else /* a wrapping wall or a `position` guide may have moved the particle */
            *start = vec3_add(*start, vec3_subtract(pool_place(pool, i), felt_at));
    }
}

/* Puts each pinned particle at its anchor. The net has a copy of the start positions, so the pools
 * can be overwritten. */
static void hold_pins(World *world, const LinkState *link)
{
    Links *links = world->solvers.links;
    Vec3 origins[MAX_SECTIONS];

    for (size_t e = 0; e < world->def->emitter_count; e++)
        origins[e] = emit_origin(world, &world->emitters[e]);
    for (const LinkNode *node = link->nodes; node < link->nodes + link->node_count; node++) {
        Emitter *emitter = &world->emitters[node->emitter];

        if (node->is_pinned && !emitter->def->pinned) {
            set_motion(&emitter->pool, node->index,
                       link_anchor(world, node, origins[node->emitter]), (Vec3){0});
            links->net.inverse_mass[link_point(links, node)] = 0;
        }
    }
}

/* The only force that moves a pin away from its anchor is a `position` guide. */
static void guide_pins(World *world, Emitter *emitter)
{
    Guides guides;
    size_t count = 0;

    guides_on(world, emitter->part.index, &guides);
    for (size_t i = 0; i < guides.count; i++)
        if (guides.fields[i].def->position.count > 0)
            guides.fields[count++] = guides.fields[i];
    guides.count = count;
    for (size_t first = 0; count > 0 && first < emitter->pool.count; first += BATCH_SIZE) {
        guides_begin(&guides, &emitter->pool, first);
        guides_end(&guides, STEP_SECONDS);
    }
}

/* Gives each pin the velocity that takes it to its position in the pool within this step, whatever
 * pulls on it. */
static void send_pins(Links *links, const Emitter *emitter)
{
    const Pool *pool = &emitter->pool;
    Net *net = &links->net;

    for (uint32_t i = 0, point = links->first[emitter->part.index]; i < pool->count; i++, point++) {
        if (net->inverse_mass[point] == 0) {
            const Vec3 way = vec3_subtract(pool_place(pool, i), links->points[point].start);

            net->velocity[point] = vec3_limited(vec3_scale(way, TICKS_PER_SECOND), TOP_SPEED);
            net->acceleration[point] = (Vec3){0};
            net->kept[point] = 1;
        }
    }
}

static void confine_emitter(World *world, const Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    const Space *space = &world->space;
    const ObstacleSet obstacles = obstacles_against(world, emitter->part.index);
    const float side = def->sides == WALL_BOUNCE ? space->half_width : INFINITY;
    const float top = def->ceiling == WALL_BOUNCE ? space->half_height : INFINITY;
    Links *links = world->solvers.links;
    uint32_t point = links->first[emitter->part.index];

    if (!obstacles.bits && isinf(side) && isinf(top) && def->floor != WALL_BOUNCE)
        return;
    for (size_t i = 0; i < emitter->pool.count; i++, point++) {
        const Vec2 start = {links->points[point].start.x, links->points[point].start.y};
        const float floor =
            def->floor == WALL_BOUNCE ? walls_floor(emitter, i, space->half_height) : -INFINITY;
        Sweep sweep = obstacles_sweep_for(world, emitter, i);

        if (links->net.inverse_mass[point] == 0)
            continue;
        if (def->collide)
            sweep.radius = emitter_radius(emitter, i, world_now(world));

        const Bounds room = {{at_most(sweep.radius - side, start.x + wall_creep),
                              at_most(sweep.radius + floor, start.y + wall_creep)},
                             {at_least(side - sweep.radius, start.x - wall_creep),
                              at_least(top - sweep.radius, start.y - wall_creep)}};

        links->net.confinements[links->net.confinement_count++] =
            (Confinement){point, start, room, obstacles, sweep};
    }
}

/* Whether a later stage moves these particles. That stage follows the path that the net has found,
 * but may stop them on the way. */
static bool moves_later(const World *world, size_t emitter_index)
{
    return world->emitters[emitter_index].def->collide || liquid_moves(world, emitter_index);
}

static void copy_to_pool(const Links *links, Emitter *emitter, bool later)
{
    const Net *net = &links->net;
    Pool *pool = &emitter->pool;

    for (uint32_t i = 0, point = links->first[emitter->part.index]; i < pool->count; i++, point++) {
        if (!later) {
            set_motion(pool, i, link_point_end(links, point), net->velocity[point]);
            continue;
        }
        const Vec3 start = links->points[point].start;

        set_motion(pool, i, (Vec3){start.x, start.y, link_point_end(links, point).z},
                   vec3_scale(net->moved[point], TICKS_PER_SECOND));
        if (net->inverse_mass[point] == 0)
            pool->mass[i] = PINNED_MASS;
    }
}

static void mark_touches(World *world)
{
    const Links *links = world->solvers.links;
    size_t e = 0;

    for (size_t i = 0; i < links->net.confinement_count; i++) {
        const Confinement *it = &links->net.confinements[i];

        while (e + 1 < world->def->emitter_count && links->first[e + 1] <= it->point)
            e++;
        obstacles_mark(world, &world->emitters[e], it->point - links->first[e], &it->sweep);
    }
}

void link_step(World *world)
{
    const size_t emitters = world->def->emitter_count;
    Links *links = world->solvers.links;

    if (!links)
        return;
    links->net.confinement_count = 0;
    for (size_t e = 0; e < emitters; e++)
        if (link_moves(world, e))
            take_forces(world, &world->emitters[e]);
    for (const LinkState *link = world->links; link < world->links + world->def->link_count; link++)
        if (has_pins(link))
            hold_pins(world, link);
    for (size_t e = 0; e < emitters; e++) {
        if (link_moves(world, e)) {
            guide_pins(world, &world->emitters[e]);
            send_pins(links, &world->emitters[e]);
            confine_emitter(world, &world->emitters[e]);
        }
    }
    link_add_ties(world);
    net_step(&links->net, STEP_SECONDS, TOP_SPEED, &world->cancel);
    mark_touches(world);
    link_note_stretches(world);
    for (size_t e = 0; e < emitters; e++)
        if (link_moves(world, e) && !world->emitters[e].def->pinned)
            copy_to_pool(links, &world->emitters[e], moves_later(world, e));
}

/* The velocity of a particle that a later stage has moved. The net gave it a `mean` velocity and a
 * `last` one, and the later stage changed `mean` to `after`. The difference between `last` and
 * `mean` is added back, except for the part that would press the particle into what it hit. */
static Vec3 last_velocity(Vec3 mean, Vec3 last, Vec3 after)
{
    const Vec3 beyond = vec3_subtract(last, mean);
    const Vec3 change = vec3_subtract(after, mean);
    const float pressing = clamp(-vec3_dot(beyond, change) / vec3_dot(change, change), 0, 1);

    return vec3_moved(vec3_moved(after, beyond, 1), change, pressing);
}

static void finish_move(const Links *links, Emitter *emitter)
{
    const Net *net = &links->net;
    Pool *pool = &emitter->pool;

    for (uint32_t i = 0, point = links->first[emitter->part.index]; i < pool->count; i++, point++) {
        const Vec3 mean = vec3_scale(net->moved[point], TICKS_PER_SECOND);

        pool->mass[i] = links->points[point].mass;
        if (net->inverse_mass[point] == 0)
            set_motion(pool, i, link_point_end(links, point), net->velocity[point]);
        else
            set_motion(pool, i, pool_place(pool, i),
                       last_velocity(mean, net->velocity[point], pool_velocity(pool, i)));
    }
}

void link_end_step(World *world)
{
    for (size_t e = 0; e < world->def->emitter_count; e++)
        if (link_moves(world, e) && !world->emitters[e].def->pinned && moves_later(world, e))
            finish_move(world->solvers.links, &world->emitters[e]);
}
