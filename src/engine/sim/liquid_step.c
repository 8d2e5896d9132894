/* The liquid stage: copies the particles of each liquid force to the solver, together with the
 * discs that float in them, and copies the results back. Two liquid forces make two liquids, which
 * pass through each other. */
#include "force/forces.h"
#include "liquid/liquid.h"
#include "scene/defs.h"
#include "sim/obstacle_step.h"
#include "sim/solvers.h"
#include "sim/walls.h"

#include <stdlib.h>

_Static_assert((int)MAX_PARTICLES <= LIQUID_MOST_DROPS && (int)MAX_SECTIONS <= LIQUID_MOST_KINDS,
               "a drop can name any particle");

struct Liquids {
    Liquid *solver; /* shared by all liquids, which are solved in turn */
    DropKind kinds[MAX_SECTIONS];
};

/* One liquid, as it is in this step. */
typedef struct {
    World *world;
    SectionSet emitters;
    float lightest, heaviest; /* of its particles, from weights_of */
    float density; /* of the heaviest particles; the densities of discs are relative to this */
    LiquidStep step;
} LiquidInput;

bool liquid_prepare(World *world)
{
    const SceneDef *def = world->def;
    size_t drops = 0;
    size_t floaters = 0;

    for (size_t e = 0; e < def->emitter_count; e++) {
        bool named = false;

        /* Pinned emitters are counted too, because an edit can change `pinned` without a
         * rebuild. */
        for (size_t f = 0; f < def->force_count; f++)
            named |= def->forces[f].type == FORCE_LIQUID && section_set_has(def->forces[f].only, e);
        if (def->emitters[e].collide)
            floaters += def->emitters[e].max;
        else if (named)
            drops += def->emitters[e].max;
    }
    if (drops == 0)
        return true;
    world->solvers.liquids = calloc(1, sizeof(Liquids));
    if (!world->solvers.liquids)
        return false;
    world->solvers.liquids->solver = liquid_create(drops, floaters);
    return world->solvers.liquids->solver;
}

void liquids_free(Liquids *liquids)
{
    if (liquids)
        liquid_free(liquids->solver);
    free(liquids);
}

/* The first running force that makes that emitter's particles liquid, or NULL. */
static const Force *liquid_force_on(const World *world, size_t emitter_index)
{
    for (size_t i = 0; world->solvers.liquids && i < world->def->force_count; i++) {
        const Force *force = &world->forces[i];

        if (force->level > 0 && liquid_includes(force->def, world->def, emitter_index))
            return force;
    }
    return NULL;
}

bool liquid_moves(const World *world, size_t emitter_index)
{
    return liquid_force_on(world, emitter_index);
}

static Vec2 gravity_on(const World *world, size_t emitter_index)
{
    ActiveForces active;

    forces_on(world, emitter_index, &active);
    return active.uniform.acceleration;
}

static DropKind kind_of(const World *world, size_t emitter_index)
{
    const EmitterDef *def = world->emitters[emitter_index].def;
    const float floor = at_most(varied_at(&def->floor_at, 0.5F), 1) * world->space.half_height;
    const Bounds walls = walls_bounds(def, &world->space, floor);

    return (DropKind){
        .gravity = gravity_on(world, emitter_index),
        .low = walls.low,
        .high = walls.high,
        .obstacles = obstacles_against(world, emitter_index),
        .dies_on_obstacles = def->obstacles == WALL_KILL,
        .bounce = def->bounce,
        .friction = def->friction,
    };
}

/* All drops have the same size, so either `density` or `mass` gives their weight. */
static Span weights_of(const EmitterDef *def)
{
    return def->density > 0 ? (Span){def->density, def->density} : varied_bounds(&def->mass);
}

static void add_emitter(LiquidInput *input, size_t index)
{
    const EmitterDef *def = input->world->emitters[index].def;
    const Span weights = weights_of(def);
    DropKind *kind = &input->world->solvers.liquids->kinds[index];

    *kind = kind_of(input->world, index);
    input->emitters |= section_set_of(index);
    input->step.obstacles.bits |= kind->obstacles.bits;
    input->step.gravity = at_least(input->step.gravity, vec2_length(kind->gravity));
    input->lightest = at_most(input->lightest, weights.low);
    if (weights.high > input->heaviest) {
        input->heaviest = weights.high;
        input->density = def->density > 0 ? def->density : 1;
    }
}

static LiquidInput input_for(World *world, const Force *force)
{
    const ForceDef *def = force->def;
    const float level = at_least(force_level(world, force) * force->strength.values[0], 0);
    LiquidInput input = {
        .world = world,
        .lightest = INFINITY,
        .step = {.seconds = STEP_SECONDS,
                 .number = world_now(world),
                 .reach = def->reach,
                 .pressure = def->pressure * level,
                 .viscosity = at_most(def->viscosity * level, 1),
                 .tension = def->tension * level,
                 .kinds = world->solvers.liquids->kinds,
                 .obstacles = {.all = world->obstacles}},
    };

    for (size_t e = 0; e < world->def->emitter_count; e++)
        if (liquid_force_on(world, e) == force)
            add_emitter(&input, e);
    input.step.heaviest = clamp(input.heaviest / input.lightest, 1, LIQUID_HEAVIEST);
    return input;
}

/* The weights are mapped linearly onto the solver's narrower range of masses, which keeps their
 * order. */
static float drop_mass(const LiquidInput *input, float weight)
{
    const float range = input->heaviest - input->lightest;

    return range > 0
               ? lerp(1, input->step.heaviest, clamp((weight - input->lightest) / range, 0, 1))
               : 1;
}

static void add_drops(LiquidInput *input, size_t emitter_index, Drop *drops)
{
    const Emitter *emitter = &input->world->emitters[emitter_index];
    const Pool *pool = &emitter->pool;
    const float density = emitter->def->density;
    const size_t first = input->step.drop_count;

    for (size_t i = 0; i < pool->count; i++)
        drops[first + i] = (Drop){
            .at = {pool->x[i], pool->y[i]},
            .velocity = {pool->vx[i], pool->vy[i]},
            .inverse_mass = 1 / drop_mass(input, density > 0 ? density : pool->mass[i]),
            .rest_density = pool->traits[i].rest_density,
            .foam = (float)pool->traits[i].foam * (1.0F / UINT8_MAX),
            .index = (first + i) % LIQUID_MOST_DROPS,
            .kind = emitter_index % LIQUID_MOST_KINDS,
        };
    input->step.drop_count += pool->count;
}

static float floater_mass(const LiquidInput *input, const Emitter *emitter, size_t i, float radius)
{
    const float displaced = PI * radius * radius / liquid_drop_area(input->step.reach);
    const float least = 1e-6F;

    if (emitter->def->pinned)
        return INFINITY;
    if (emitter->def->density > 0)
        return at_least(emitter->def->density / input->density * displaced * input->step.heaviest,
                        least);
    return at_least(emitter->pool.mass[i] / input->heaviest * input->step.heaviest, least);
}

static void add_floaters(LiquidInput *input, size_t emitter_index, Floater *floaters)
{
    const Emitter *emitter = &input->world->emitters[emitter_index];
    const Pool *pool = &emitter->pool;
    const Tick now = world_now(input->world);
    const float free = emitter->def->pinned ? 0 : 1;
    const Vec2 gravity = vec2_scale(gravity_on(input->world, emitter_index), free);

    for (size_t i = 0; i < pool->count; i++) {
        const float radius = emitter_radius(emitter, i, now) * emitter_shrinkage(emitter, i, now);

        floaters[input->step.floater_count++] = (Floater){
            .at = {pool->x[i], pool->y[i]},
            .velocity = vec2_scale((Vec2){pool->vx[i], pool->vy[i]}, free),
            .gravity = gravity,
            .radius = radius,
            .mass = floater_mass(input, emitter, i, radius),
        };
    }
}

static void take_back_drops(Pool *pool, const Drop *drops, Tick now)
{
    for (size_t i = 0; i < pool->count; i++) {
        Traits *traits = &pool->traits[i];

        pool->x[i] = drops[i].at.x;
        pool->y[i] = drops[i].at.y;
        pool->vx[i] = drops[i].velocity.x;
        pool->vy[i] = drops[i].velocity.y;
        traits->rest_density = drops[i].rest_density;
        traits->foam = (uint8_t)(drops[i].foam * UINT8_MAX + 0.5F);
        traits->hit |= drops[i].hit;
        if (drops[i].killed)
            walls_kill(pool, i, now);
    }
}

/* Only the velocities are copied back, because the collider moves the discs. */
static void take_back_floaters(World *world, const Floater *floaters)
{
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        const EmitterDef *def = world->emitters[e].def;
        Pool *pool = &world->emitters[e].pool;

        for (size_t i = 0; def->collide && !def->pinned && i < pool->count; i++) {
            pool->vx[i] = within_top_speed(floaters[i].velocity.x);
            pool->vy[i] = within_top_speed(floaters[i].velocity.y);
        }
        floaters += def->collide ? pool->count : 0;
    }
}

static void step_liquid(World *world, const Force *force)
{
    Liquid *solver = world->solvers.liquids->solver;
    LiquidInput input = input_for(world, force);

    for (size_t e = 0; e < world->def->emitter_count; e++)
        if (section_set_has(input.emitters, e))
            add_drops(&input, e, liquid_drops(solver));
    if (input.step.drop_count == 0)
        return;
    for (size_t e = 0; e < world->def->emitter_count; e++)
        if (world->emitters[e].def->collide)
            add_floaters(&input, e, liquid_floaters(solver));
    if (!liquid_advance(solver, &input.step, &world->cancel))
        return;
    for (size_t e = 0, first = 0; e < world->def->emitter_count; e++) {
        if (section_set_has(input.emitters, e)) {
            take_back_drops(&world->emitters[e].pool, liquid_drops(solver) + first,
                            world_now(world));
            first += world->emitters[e].pool.count;
        }
    }
    take_back_floaters(world, liquid_floaters(solver));
}

void liquid_step(World *world)
{
    for (size_t i = 0; world->solvers.liquids && i < world->def->force_count; i++)
        if (world->forces[i].def->type == FORCE_LIQUID && !world->cancel.requested)
            step_liquid(world, &world->forces[i]);
}
