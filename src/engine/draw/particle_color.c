/* Computes the colour and alpha of particles for the current frame. */
#include "draw/particle_color.h"

#include <stdlib.h>
#include <string.h>

static void fill_colors(ParticleColors *tables, const EmitterDef *def)
{
    const CurveTableShape shape = tables->color_shape;

    for (size_t i = 0; i < curve_table_size(shape); i++)
        tables->colors[i] = rgba_opaque(gradient_at(&def->color, curve_table_progress_of(shape, i),
                                                    curve_table_variate_of(shape, i)));
}

bool particle_color_init(ParticleColors *tables, const EmitterDef *def)
{
    const CurveTableShape shape =
        curve_table_shape(gradient_variety(&def->color), &def->color.timing);

    *tables = (ParticleColors){.color_shape = shape,
                               .colors = malloc(curve_table_size(shape) * sizeof(Rgba))};
    if (!tables->colors)
        return false;
    fill_colors(tables, def);
    return curve_table_init(&tables->alpha, &def->alpha) &&
           curve_table_init(&tables->inherit_color, &def->inherit_color);
}

void particle_color_fill(ParticleColors *tables, const EmitterDef *def)
{
    fill_colors(tables, def);
    particle_color_fill_curves(tables, def);
}

void particle_color_fill_curves(ParticleColors *tables, const EmitterDef *def)
{
    curve_table_fill(&tables->alpha, &def->alpha);
    curve_table_fill(&tables->inherit_color, &def->inherit_color);
}

void particle_color_free(ParticleColors *tables)
{
    free(tables->colors);
    curve_table_free(&tables->alpha);
    curve_table_free(&tables->inherit_color);
    *tables = (ParticleColors){0};
}

/* Finds each particle's entry in a table. The pool's ages and variates are read only if the table
 * depends on them. */
VECTORISED static void find_entries(CurveTableShape shape, const Pool *pool,
                                    const ColorBatch *batch, Tick now, bool by_color,
                                    int32_t *restrict entries)
{
    const size_t first = batch->first;
    const size_t count = batch->count;
    const Variates *variate = pool->variate + first;

    if (shape.steps > 1)
        for (size_t i = 0; i < count; i++)
            entries[i] = curve_table_entry(shape, pool_progress(pool, first + i, now), 0);
    else
        for (size_t i = 0; i < count; i++)
            entries[i] = 0;
    if (shape.variates > 1)
        for (size_t i = 0; i < count; i++)
            entries[i] +=
                curve_table_entry(shape, 0, by_color ? variate[i].color : variate[i].size);
}

VECTORISED static void mix_colors(const ParticleColors *tables, const World *world,
                                  const Emitter *emitter, ColorBatch *restrict batch)
{
    const Tick now = world_now(world);
    const Pool *pool = &emitter->pool;
    const size_t first = batch->first;
    const size_t count = batch->count;
    int32_t entries[BATCH_SIZE];

    if (emitter->def->color_by == COLOR_BY_LIFE)
        find_entries(tables->color_shape, pool, batch, now, true, entries);
    else
        for (size_t i = 0; i < count; i++)
            entries[i] = curve_table_entry(
                tables->color_shape, emitter_color_progress(emitter, &world->space, first + i, now),
                pool->variate[first + i].color);
    for (size_t i = 0; i < count; i++)
        batch->colors[i] = tables->colors + entries[i];
}

VECTORISED static void tint_colors(const CurveTable *shares, const Emitter *emitter, Tick now,
                                   ColorBatch *restrict batch)
{
    const Pool *pool = &emitter->pool;
    const float *own =
        emitter->def->formulas[PARTICLE_INHERIT_COLOR] ? pool->looks[LOOK_TINT] : NULL;
    int32_t entries[BATCH_SIZE];

    find_entries(shares->shape, pool, batch, now, false, entries);
    for (size_t i = 0; i < batch->count; i++) {
        const float share = own ? own[batch->first + i] : shares->values[entries[i]];
        const Rgba tint = rgba_opaque(pool->traits[batch->first + i].tint);

        batch->tinted_colors[i] = *batch->colors[i] * (tint * share + (1 - share));
        batch->colors[i] = &batch->tinted_colors[i];
    }
}

VECTORISED static void mix_alphas(const ParticleColors *tables, const Pool *pool, Tick now,
                                  ColorBatch *restrict batch)
{
    const float *values = tables->alpha.values;
    const size_t count = batch->count;
    int32_t entries[BATCH_SIZE];

    if (curve_table_size(tables->alpha.shape) == 1) {
        for (size_t i = 0; i < count; i++)
            batch->alphas[i] = values[0];
        return;
    }
    find_entries(tables->alpha.shape, pool, batch, now, false, entries);
    for (size_t i = 0; i < count; i++)
        batch->alphas[i] = values[entries[i]];
}

/* Each particle twinkles at one of a few rates near the emitter's `twinkle_rate`, with a random
 * phase. */
static void twinkle(const World *world, const Emitter *emitter, ColorBatch *batch)
{
    static const float rate_factor[] = {0.71F, 0.89F, 1.07F, 1.33F};
    const EmitterDef *def = emitter->def;
    float phases[COUNT_OF(rate_factor)];

    for (size_t i = 0; i < COUNT_OF(rate_factor); i++)
        phases[i] = phase(world_seconds(world), def->twinkle_rate * rate_factor[i]);
    for (size_t i = 0; i < batch->count; i++) {
        const uint32_t id = emitter->pool.traits[batch->first + i].id;
        const float glint = 0.5F + 0.5F * wave(phases[id % COUNT_OF(rate_factor)] +
                                               particle_variate(id, VARIATE_TWINKLE));

        batch->alphas[i] *= 1 - def->twinkle * (1 - glint * glint);
    }
}

/* Shapes that have no radius fade out instead of shrinking. */
static bool shrinks_by_fading(const EmitterDef *def)
{
    return def->shrink > 0 && (def->shape == SHAPE_DOT || def->shape == SHAPE_STREAK ||
                               def->shape == SHAPE_GLYPH || def->shape == SHAPE_TILE);
}

void particle_color_batch(const ParticleColors *tables, const World *world, const Emitter *emitter,
                          size_t first, ColorBatch *batch)
{
    const EmitterDef *def = emitter->def;
    const Pool *pool = &emitter->pool;
    const Tick now = world_now(world);

    batch->first = first;
    batch->count = pool_batch_size(pool, first);
    mix_colors(tables, world, emitter, batch);
    if (emitter_def_is_tinted(def))
        tint_colors(&tables->inherit_color, emitter, now, batch);
    if (def->formulas[PARTICLE_ALPHA])
        memcpy(batch->alphas, pool->looks[LOOK_ALPHA] + first, batch->count * sizeof(float));
    else
        mix_alphas(tables, pool, now, batch);
    if (def->fade_in > 0)
        for (size_t i = 0; i < batch->count; i++)
            batch->alphas[i] *=
                smooth((float)(now - pool->spawned[first + i]) * STEP_SECONDS / def->fade_in);
    if (shrinks_by_fading(def))
        for (size_t i = 0; i < batch->count; i++)
            batch->alphas[i] *= emitter_shrinkage(emitter, first + i, now);
    if (def->twinkle > 0)
        twinkle(world, emitter, batch);
}
