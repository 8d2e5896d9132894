/* Extended position-based dynamics (Macklin, Müller and Chentanez 2016), in many substeps of one
 * sweep each (Macklin and others 2019, "Small steps in physics simulation"). */
#include "constraint/net.h"

#include "base/pages.h"
#include "constraint/chain.h"

#include <stdlib.h>
#include <string.h>

enum { WORK_PER_POINT = 3, WORK_PER_TIE = 4, WORK_PER_CHAINED_TIE = 30, WORK_PER_CONFINEMENT = 5 };

bool net_init(Net *net, NetSize size)
{
    *net = (Net){
        .velocity = pages_calloc(size.points + 1, sizeof(Vec3)),
        .acceleration = pages_calloc(size.points + 1, sizeof(Vec3)),
        .kept = pages_calloc(size.points + 1, sizeof(float)),
        .inverse_mass = pages_calloc(size.points + 1, sizeof(float)),
        .moved = pages_calloc(size.points + 1, sizeof(Vec3)),
        .ties = pages_calloc(size.ties + 1, sizeof(Tie)),
        .confinements = pages_calloc(size.points + 1, sizeof(Confinement)),
        .before = pages_calloc(size.points + 1, sizeof(Vec3)),
        .rows = pages_calloc(size.has_chains ? size.ties + 1 : 1, sizeof(ChainRow)),
    };
    return net->velocity && net->acceleration && net->kept && net->inverse_mass && net->moved &&
           net->ties && net->confinements && net->before && net->rows;
}

void net_free(Net *net)
{
    free(net->velocity);
    free(net->acceleration);
    free(net->kept);
    free(net->inverse_mass);
    free(net->moved);
    free(net->ties);
    free(net->confinements);
    free(net->before);
    free(net->rows);
}

VECTORISED static void predict(const Net *net, Vec3 *restrict moved, Vec3 *restrict before,
                               Vec3 *restrict velocity, float seconds)
{
    const Vec3 *restrict acceleration = net->acceleration;
    const float *restrict kept = net->kept;

    for (size_t i = 0, count = net->point_count; i < count; i++) {
        velocity[i] = vec3_scale(vec3_moved(velocity[i], acceleration[i], seconds), kept[i]);
        before[i] = moved[i];
        moved[i] = vec3_moved(moved[i], velocity[i], seconds);
    }
}

/* A run cannot start and end at the same free point, so the tie that closes a ring is solved
 * separately. */
static void solve_chains(Net *net, NetSubstep substep, Cancel *cancel)
{
    const Tie *ties = net->ties;

    for (size_t first = 0, end = 1; first < net->chained; first = end++) {
        while (end < net->chained && ties[end].from == ties[end - 1].to &&
               net->inverse_mass[ties[end].from] > 0 &&
               (ties[end].to != ties[first].from || net->inverse_mass[ties[end].to] == 0))
            end++;
        if (!cancel_allows(cancel, WORK_PER_CHAINED_TIE * (end - first)))
            return;
        chain_solve(net, ties + first, end - first, substep);
    }
}

static void relax(const Net *net, NetSubstep substep)
{
    Vec3 *restrict moved = net->moved;

    for (const Tie *tie = net->ties + net->chained; tie < net->ties + net->tie_count; tie++) {
        const Vec3 span = tie_span(tie, moved);
        const float length = at_least(vec3_length(span), NET_SHORTEST);
        const float first = net->inverse_mass[tie->from];
        const float second = net->inverse_mass[tie->to];
        const float pull = (length - (tie->length + tie->growth * substep.share)) /
                           (length * (first + second + tie->compliance * substep.softness));

        moved[tie->from] = vec3_moved(moved[tie->from], span, pull * first);
        moved[tie->to] = vec3_moved(moved[tie->to], span, -pull * second);
    }
}

/* Adds only the change that the ties made. Dividing the whole displacement by the time would round
 * a swinging point's speed down in every substep. */
VECTORISED static void take_velocities(Vec3 *restrict moved, const Vec3 *restrict before,
                                       Vec3 *restrict velocity, size_t count, float seconds,
                                       float top_speed)
{
    const float per_second = 1 / seconds;

    for (size_t i = 0; i < count; i++) {
        const Vec3 change = vec3_subtract(moved[i], vec3_moved(before[i], velocity[i], seconds));

        velocity[i] = vec3_limited(vec3_moved(velocity[i], change, per_second), top_speed);
        moved[i] = vec3_moved(before[i], velocity[i], seconds);
    }
}

/* `depth` is how far the point is beyond the wall, and `outward` is the unit vector into the wall.
 * Only the speed from before the substep rebounds, so that the pull of its ties cannot make a point
 * hop. */
static void meet_wall(Sweep *sweep, Vec2 outward, float depth)
{
    if (depth <= 0)
        return;

    const Vec2 along = vec2_left_of(outward);
    const float speed = vec2_dot(sweep->velocity, outward);
    const float closing = speed - vec2_dot(sweep->kick, outward);
    const bool hits = closing > RESTING_SPEED;
    const float pressed = at_least(speed + (hits ? sweep->bounce * closing : 0), 0);
    const float grip = sweep->static_friction * pressed;
    const float sliding = vec2_dot(sweep->velocity, along);
    const float braked = lerp(clamp(sliding, -grip, grip), sliding, sweep->friction);

    sweep->to = vec2_moved(vec2_moved(sweep->to, outward, -depth), along, -braked * sweep->seconds);
    sweep->velocity = vec2_moved(vec2_moved(sweep->velocity, outward, -pressed), along, -braked);
    sweep->hit |= hits;
}

/* On entry, the sweep still has the velocity from before the substep. Returns the cost, for
 * cancel_allows. */
static size_t confine(Net *net, Confinement *it, float share, float seconds)
{
    Vec3 *moved = &net->moved[it->point];
    Vec3 *velocity = &net->velocity[it->point];
    Sweep *sweep = &it->sweep;
    const Vec2 to = vec2_add(it->start, vec3_flat(*moved));

    sweep->from = vec2_add(it->start, vec3_flat(net->before[it->point]));
    sweep->to = to;
    sweep->kick = vec2_subtract(vec3_flat(*velocity), sweep->velocity);
    sweep->velocity = vec3_flat(*velocity);
    sweep->start = share - 1.0F / NET_SUBSTEPS;
    sweep->end = share;
    sweep->seconds = seconds;
    sweep->work = WORK_PER_CONFINEMENT;
    meet_wall(sweep, (Vec2){0, -1}, it->room.low.y - sweep->to.y);
    meet_wall(sweep, (Vec2){0, 1}, sweep->to.y - it->room.high.y);
    meet_wall(sweep, (Vec2){-1, 0}, it->room.low.x - sweep->to.x);
    meet_wall(sweep, (Vec2){1, 0}, sweep->to.x - it->room.high.x);
    if (it->obstacles.bits)
        obstacles_sweep(it->obstacles, sweep);
    moved->x += sweep->to.x - to.x;
    moved->y += sweep->to.y - to.y;
    velocity->x = sweep->velocity.x;
    velocity->y = sweep->velocity.y;
    return sweep->work;
}

void net_step(Net *net, float seconds, float top_speed, Cancel *cancel)
{
    const float brief = seconds / NET_SUBSTEPS;
    const size_t count = net->point_count;
    const size_t work = WORK_PER_POINT * count + WORK_PER_TIE * net->tie_count;

    memset(net->moved, 0, count * sizeof *net->moved);
    for (size_t i = 0; i < net->confinement_count; i++) {
        Confinement *it = &net->confinements[i];

        it->sweep.velocity = vec3_flat(net->velocity[it->point]);
        it->sweep.friction /= NET_SUBSTEPS;
    }
    for (int done = 1; done <= NET_SUBSTEPS && cancel_allows(cancel, work); done++) {
        const NetSubstep substep = {(float)done / NET_SUBSTEPS, 1 / (brief * brief)};

        predict(net, net->moved, net->before, net->velocity, brief);
        relax(net, substep);
        solve_chains(net, substep, cancel);
        take_velocities(net->moved, net->before, net->velocity, count, brief, top_speed);
        for (size_t i = 0; i < net->confinement_count && !cancel->requested; i++)
            cancel_allows(cancel, confine(net, &net->confinements[i], substep.share, brief));
    }
}
