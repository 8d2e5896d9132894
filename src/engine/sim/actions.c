/* Runs [action] sections: their timers, delays and cooldowns, and their effects. */
#include "sim/actions.h"

#include "sim/obstacle_step.h"
#include "sim/parts.h"
#include "state/pointer.h"

/* The turn counter wraps at this value. It is a multiple of every possible number of turns, so
 * wrapping never skips a turn. */
enum { TURN_CYCLE = 840 };

/* A timer with fewer seconds left than this has run out. */
static const double due = STEP_SECONDS / 2;

/* A spreading kill reaches each particle up to this fraction later, which makes its front
 * ragged. */
static const float spread_raggedness = 0.35F;
static const float longest_spread_seconds = 3600;

static double pick_interval(World *world, const Varied *interval)
{
    const float seconds = varied_at(interval, random_share(&world->random));

    return seconds > 0 ? seconds : (double)INFINITY;
}

static void reset_timers(World *world, Action *action)
{
    action->until_every = pick_interval(world, &action->def->every);
    action->until_idle = pick_interval(world, &action->def->idle);
}

static bool is_in_mode(const World *world, const Action *action)
{
    return (action->def->mode & world->mode) != 0;
}

void action_trigger(World *world, Action *action)
{
    if (!is_in_mode(world, action) || action->until_ready > due)
        return;
    action->until_ready = action->def->cooldown;
    reset_timers(world, action);
    action->until_effect = varied_at(&action->def->delay, random_share(&world->random));
}

static Targets targets_of(const Turns *turns, size_t turn)
{
    return turns->count > 0 ? turns->turns[turn % turns->count] : (Targets){0};
}

static void move(World *world, Targets targets, const Place *to)
{
    for (size_t i = 0; i < world->parts.count; i++)
        if (part_is_among(world->parts.items[i], &targets))
            part_move(world, world->parts.items[i],
                      space_random_place(&world->space, to, &world->random));
}

/* All the obstacles turn by the same angle, so that a shape made of several stays together. */
static void turn_obstacles(World *world, SectionSet obstacles, const Varied *by)
{
    const float degrees = obstacles ? varied_at(by, random_share(&world->random)) : 0;

    for (size_t i = 0; i < world->def->obstacle_count; i++)
        if (section_set_has(obstacles, i))
            obstacle_turn(world, i, degrees);
}

static void apply(World *world, Targets targets, void (*change)(World *, Part *))
{
    for (size_t i = 0; i < world->parts.count; i++)
        if (part_is_among(world->parts.items[i], &targets))
            change(world, world->parts.items[i]);
}

static float distance_to(const Pool *pool, size_t index, Vec3 from)
{
    return vec3_length(vec3_subtract(pool_place(pool, index), from));
}

/* The distances from a point to the nearest and the farthest particle of those emitters. */
static Span distances_to(const World *world, SectionSet emitters, Vec3 from)
{
    Span distances = {INFINITY, 0};

    for (size_t e = 0; e < world->def->emitter_count; e++) {
        const Pool *pool = &world->emitters[e].pool;

        for (size_t i = 0; section_set_has(emitters, e) && i < pool->count; i++) {
            distances.low = at_most(distances.low, distance_to(pool, i, from));
            distances.high = at_least(distances.high, distance_to(pool, i, from));
        }
    }
    return distances;
}

static void schedule_deaths(World *world, Pool *pool, const ActionDef *def, Vec3 from,
                            Span distances)
{
    const Tick now = world_now(world);
    const float depth = distances.high - distances.low;

    for (size_t i = 0; i < pool->count && cancel_allows(&world->cancel, 10); i++) {
        const float distance = distance_to(pool, i, from);
        float seconds = 0;

        if (def->spread_time > 0)
            seconds = depth > 0 ? def->spread_time * (distance - distances.low) / depth : 0;
        else if (def->spread > 0)
            seconds =
                distance / def->spread * random_between(&world->random, 1, 1 + spread_raggedness);

        const Tick wait = (Tick)(at_most(seconds, longest_spread_seconds) * TICKS_PER_SECOND);

        if (wait < pool->dies[i] - now)
            pool_kill(pool, i, now + wait);
    }
}

static void end_particles(World *world, const ActionDef *def, size_t turn)
{
    const SectionSet cleared = targets_of(&def->clear, turn).of[KIND_EMITTER];
    const SectionSet killed = targets_of(&def->kill, turn).of[KIND_EMITTER];
    const Vec2 to = space_random_place(&world->space, &def->to, &world->random);
    const Vec3 from = {to.x, to.y, space_middle_z(&world->space, &def->to)};
    const Span distances = distances_to(world, def->spread_time > 0 ? killed : 0, from);

    for (size_t i = 0; i < world->def->emitter_count; i++) {
        if (section_set_has(cleared, i))
            pool_clear(&world->emitters[i].pool);
        if (section_set_has(killed, i))
            schedule_deaths(world, &world->emitters[i].pool, def, from, distances);
    }
}

static void carry_out(World *world, Action *action)
{
    const ActionDef *def = action->def;
    const size_t turn = action->turn;

    action->until_effect = INFINITY;
    action->turn = (turn + 1) % TURN_CYCLE;
    if (def->next_picture && world->picture_count > 0) {
        world->picture = (world->picture + 1) % world->picture_count;
        obstacles_rebuild(world);
    }
    move(world, targets_of(&def->move, turn), &def->to);
    turn_obstacles(world, targets_of(&def->turn, turn).of[KIND_OBSTACLE], &def->turn_by);
    apply(world, targets_of(&def->stop, turn), part_stop);
    end_particles(world, def, turn);
    apply(world, targets_of(&def->start, turn), part_start);
    world->finished |= def->finish && world->mode != PLAY_REPEAT;
}

static bool needs_a_source(const ActionDef *def)
{
    return def->when && !(def->when & ~(unsigned)WHEN_FOLLOWING) &&
           varied_bounds(&def->every).high == 0 && varied_bounds(&def->idle).high == 0;
}

/* An action that only a source can trigger draws no random numbers here. So adding such an action
 * does not change a scene that plays without a source. */
void action_reset(World *world, Action *action)
{
    action->turn = 0;
    action->until_ready = 0;
    action->until_effect = action->until_every = action->until_idle = INFINITY;
    if (is_in_mode(world, action) && !needs_a_source(action->def))
        reset_timers(world, action);
}

void actions_set_driven(World *world, bool driven)
{
    if (driven && !world->is_driven)
        actions_trigger(world, WHEN_SOURCE, false);
    world->is_driven = driven;
}

void actions_trigger(World *world, When when, bool backward)
{
    for (size_t i = 0; i < world->def->action_count; i++) {
        Action *action = &world->actions[i];

        if (!(action->def->when & when))
            continue;
        if (backward)
            action->turn = (action->turn + TURN_CYCLE - 2) % TURN_CYCLE;
        action_trigger(world, action);
    }
}

void actions_run(World *world, double seconds)
{
    for (size_t i = 0; i < world->def->action_count; i++) {
        Action *action = &world->actions[i];

        action->until_effect -= seconds;
        action->until_every -= seconds;
        action->until_ready -= seconds;
        if (!pointer_is_the_users(world) && !(world->is_driven && world->mode == PLAY_REPEAT))
            action->until_idle -= seconds;
        /* A timer does not trigger the action while its delay is running. Otherwise a timer shorter
         * than the delay would postpone the action for ever. */
        if (fmin(action->until_every, action->until_idle) < due && isinf(action->until_effect))
            action_trigger(world, action);
    }
    for (size_t i = 0; i < world->def->action_count; i++)
        if (world->actions[i].until_effect < due)
            carry_out(world, &world->actions[i]);
}

bool actions_are_pending(const World *world)
{
    for (size_t i = 0; i < world->def->action_count; i++) {
        const Action *action = &world->actions[i];
        const double until_trigger = fmin(action->until_every, action->until_idle);

        if (isfinite(action->until_effect) ||
            (is_in_mode(world, action) && isfinite(until_trigger)))
            return true;
    }
    return false;
}
