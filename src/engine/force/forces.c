/* Decides which forces act on an emitter, where, and how strongly. */
#include "force/forces.h"

#include "state/pointer.h"

#include <float.h>

static const float hardest_edge = 1e-6F;

/* A smooth signal from -1 to 1 that never repeats. */
static float gusting(const Force *force, double seconds)
{
    const float frequency = force->def->frequency;

    return 0.55F * wave(phase(seconds, frequency * 0.618F) + force->phase) +
           0.3F * wave(phase(seconds, frequency) + 2 * force->phase) +
           0.15F * wave(phase(seconds, frequency * 2.718F) + 5 * force->phase);
}

float force_level(const World *world, const Force *force)
{
    const ForceDef *def = force->def;
    float level = smooth(force->level);

    if (def->gust != 0)
        level *= 1 + def->gust * gusting(force, world_seconds(world));
    if (def->steer)
        level *= (world->def->has_camera ? pointer_on_screen(world) : world->space.pointer).x /
                 world->space.half_width;
    if (world->upside_down != world->def->upside_down &&
        (def->type == FORCE_GRAVITY || def->type == FORCE_BUOYANCY))
        level = -level;
    return level;
}

Field force_field(const World *world, const Force *force)
{
    const ForceDef *def = force->def;

    return (Field){
        .def = def,
        .strength = &force->strength,
        .level = force_level(world, force),
        .at = space_middle(&world->space, &def->at, &force->part.placement),
        .z = space_middle_z(&world->space, &def->at),
        .half_area = space_half_size(&world->space, &def->area),
        .heading = vec2_heading_in_degrees(def->type == FORCE_BUOYANCY ? 90 : def->direction),
        .seconds = world_seconds(world),
        .now = world_now(world),
        .phase = force->phase,
    };
}

static bool is_everywhere(const Field *field)
{
    return field->half_area.x == 0 && field->half_area.y == 0 && field->def->area.depth == 0;
}

bool force_is_uniform(const Field *field)
{
    return is_everywhere(field) && curve_table_size(field->strength->shape) == 1;
}

static bool fold(const Field *field, Uniform *uniform)
{
    if (!force_is_uniform(field))
        return false;

    const float strength = force_uniform_strength(field);
    const Vec2 push = vec2_scale(field->heading, strength);

    switch (field->def->type) {
    case FORCE_GRAVITY:
        uniform->acceleration = vec2_add(uniform->acceleration, push);
        return true;
    case FORCE_WIND:
    case FORCE_BUOYANCY:
        uniform->force = vec2_add(uniform->force, push);
        return true;
    case FORCE_DRAG:
        uniform->drag += at_least(strength, 0);
        return strength >= 0;
    default:
        return false;
    }
}

void forces_on(const World *world, size_t emitter_index, ActiveForces *active)
{
    active->uniform = (Uniform){
        .acceleration = {world->wind + world->def->wind, 0},
        .drag = world->emitters[emitter_index].def->drag,
    };
    active->field_count = 0;
    for (size_t i = 0; i < world->def->force_count; i++) {
        const Force *force = &world->forces[i];

        if (force->level == 0 || force_def_is_pairwise(force->def) || force_guides(force->def) ||
            !section_set_has(force->def->only, emitter_index))
            continue;

        const Field field = force_field(world, force);

        if (!fold(&field, &active->uniform))
            active->fields[active->field_count++] = field;
    }
}

/* Fades the strengths to 0 outside the force's area. A side of length 0 is unbounded. */
FLAT_OR_DEEP void confine_in(const Field *field, const Pool *pool, size_t first, Batch *batch,
                             bool deep)
{
    const Vec2 at = field->at;
    const float per_x = field->half_area.x != 0 ? 1 / field->half_area.x : 0;
    const float per_y = field->half_area.y != 0 ? 1 / field->half_area.y : 0;
    const float per_z = deep ? 2 / field->def->area.depth : 0;
    const float sharpness = 1 / at_least(field->def->softness, hardest_edge);
    const bool round = field->def->region == REGION_DISC;

    for (size_t i = 0; i < batch->count; i++) {
        const float u = fabsf((batch->x[i] - at.x) * per_x);
        const float v = fabsf((batch->y[i] - at.y) * per_y);
        const float w = deep ? fabsf((pool->z[first + i] - field->z) * per_z) : 0;
        const float squared = deep ? u * u + v * v + w * w : u * u + v * v;
        const float outward = round ? sqrtf(squared) : at_least(u, deep ? at_least(v, w) : v);

        batch->strength[i] *= smooth((1 - outward) * sharpness);
    }
}

VECTORISED static void confine(const Field *field, const Pool *pool, size_t first, Batch *batch)
{
    if (pool->z && field->def->area.depth >= FLT_MIN)
        confine_in(field, pool, first, batch, true);
    else
        confine_in(field, pool, first, batch, false);
}

void force_weigh(const Field *field, const Pool *pool, size_t first, Tick now, Batch *batch)
{
    const CurveTable *table = field->strength;
    const float constant = force_uniform_strength(field);

    if (curve_table_size(table->shape) == 1) {
        for (size_t i = 0; i < batch->count; i++)
            batch->strength[i] = constant;
    } else {
        for (size_t i = 0; i < batch->count; i++) {
            const float progress = pool_progress(pool, first + i, now);
            const int32_t entry =
                curve_table_entry(table->shape, progress, pool->variate[first + i].size);

            batch->strength[i] = field->level * table->values[entry];
        }
    }
    if (!is_everywhere(field))
        confine(field, pool, first, batch);
}
