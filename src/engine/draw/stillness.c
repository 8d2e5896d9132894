/* Detects emitters and worlds that look the same as in the previous frame. */
#include "draw/stillness.h"

#include "sim/standstill.h"
#include "state/camera.h"

static bool may_be_nonzero(const Varied *varied)
{
    const Span bounds = varied_bounds(varied);

    return bounds.low != 0 || bounds.high != 0;
}

static bool is_animated(const EmitterDef *def)
{
    return def->twinkle > 0 || def->glyph_rate > 0 || may_be_nonzero(&def->spin) ||
           may_be_nonzero(&def->tumble) || (def->frames > 1 && may_be_nonzero(&def->frame_rate));
}

static bool changes_with_life(const EmitterDef *def)
{
    return (def->color_by == COLOR_BY_LIFE && def->color.timing.count > 1) ||
           def->alpha.timing.count > 1 || def->radius.timing.count > 1 ||
           def->inherit_color.timing.count > 1 || def->frames > 1 || def->glyph_by == GLYPH_BY_LIFE;
}

static bool is_ageing(const Emitter *emitter, Tick now)
{
    const EmitterDef *def = emitter->def;
    const Pool *pool = &emitter->pool;
    const bool by_life = changes_with_life(def);

    for (size_t i = 0; (by_life || def->fade_in > 0 || def->shrink > 0) && i < pool->count; i++)
        if ((by_life && pool->life_rate[i] != 0) || emitter_shrinkage(emitter, i, now) < 1 ||
            (float)(now - pool->spawned[i]) * STEP_SECONDS < def->fade_in)
            return true;
    return false;
}

static bool is_seen(const Emitter *emitter)
{
    return emitter->pool.count > 0 &&
           (emitter->def->shape != SHAPE_NONE || emitter->def->merge != NO_SECTION);
}

bool emitter_is_still(const World *world, const Emitter *emitter)
{
    return !is_seen(emitter) || (emitter_stands_still(emitter) && !is_animated(emitter->def) &&
                                 !is_ageing(emitter, world_now(world)));
}

/* Adding `edge` rounds each value to the precision that it would have at the edge of the screen.
 * Near 0, a float is so precise that invisible movements would change the fingerprint. */
static Fingerprint add_coordinates(Fingerprint sum, const float *values, size_t count)
{
    const float edge = 4;

    for (size_t i = 0; values && i < count; i++) {
        const float rounded = values[i] + copysignf(edge, values[i]);
        uint32_t bits = 0;

        memcpy(&bits, &rounded, sizeof bits);
        sum = fingerprint_add(sum, bits);
    }
    return sum;
}

Fingerprint emitter_fingerprint(const World *world, const Emitter *emitter,
                                const FrameParams *params)
{
    const Pool *pool = &emitter->pool;
    const size_t count = is_seen(emitter) ? pool->count : 0;
    const float *const fields[] = {pool->x, pool->y, pool->z, pool->vx, pool->vy, pool->vz};
    const size_t settings[] = {emitter->part.revision, world->picture, params->on_paper};
    Fingerprint sum = FINGERPRINT_OF(0, settings);

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        sum = add_coordinates(sum, fields[i], count);
    for (Look look = 0; look < LOOK_COUNT; look++)
        if (emitter->def->formulas[PARTICLE_RADIUS + (size_t)look])
            sum = fingerprint_bytes(sum, pool->looks[look], count * sizeof(float));
    return fingerprint_bytes(sum, pool->traits, count * sizeof(Traits));
}

/* Links and visible scents never count as still, because their state is not worth tracking. */
static bool is_all_still(const World *world)
{
    const SceneDef *def = world->def;

    for (size_t i = 0; i < def->force_count; i++)
        if (force_def_is_seen(&def->forces[i]))
            return false;
    for (size_t i = 0; i < def->obstacle_count; i++)
        if (world->obstacles[i].travel > 0)
            return false;
    for (size_t i = 0; i < def->emitter_count; i++)
        if (!emitter_is_still(world, &world->emitters[i]))
            return false;
    return def->link_count == 0;
}

Fingerprint world_fingerprint(const World *world, const FrameParams *params)
{
    if (!world->finished && !is_all_still(world))
        return 0;

    const Projection projection = camera_projection(world);
    const size_t settings[] = {world->finished, world->picture,
                               params->trail > 0 && params->seconds > 0};
    Fingerprint sum = FINGERPRINT_OF(FINGERPRINT_OF(0, settings), projection);

    sum = FINGERPRINT_OF(sum, params->trail);
    for (size_t i = 0; i < world->def->emitter_count; i++)
        sum = fingerprint_add(sum, emitter_fingerprint(world, &world->emitters[i], params));
    for (size_t i = 0; i < world->def->obstacle_count; i++)
        sum = FINGERPRINT_OF(sum, world->obstacles[i].after);
    for (size_t i = 0; i < world->parts.count; i++)
        sum = fingerprint_add(sum + world->parts.items[i]->state, world->parts.items[i]->revision);
    return sum;
}
