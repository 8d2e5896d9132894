/* The colour and alpha that each particle has at this moment. */
#include "draw/particle_color.h"

#include <stdlib.h>

bool looks_init(Looks *looks, const EmitterDef *def)
{
    const TableShape shape = table_shape(gradient_variety(&def->color), &def->color.timing);

    *looks = (Looks){
        .color_shape = shape,
        .colors = malloc(table_size(shape) * sizeof(Rgba)),
        .tinted = def->inherit & INHERIT_COLOR || def->emit_from == FROM_PICTURE,
    };
    if (!looks->colors)
        return false;
    for (size_t i = 0; i < table_size(shape); i++)
        looks->colors[i] = rgba_opaque(
            gradient_at(&def->color, table_progress_of(shape, i), table_luck_of(shape, i)));
    return table_init(&looks->alpha, &def->alpha);
}

void looks_free(Looks *looks)
{
    free(looks->colors);
    table_free(&looks->alpha);
    *looks = (Looks){0};
}

/* Reads no more of the pool than the table's shape calls for. */
VECTORISED static void find_entries(TableShape shape, const Pool *pool, const Swatches *swatches,
                                    Tick now, bool by_color, int32_t *restrict entries)
{
    const size_t first = swatches->first;
    const size_t count = swatches->count;
    const Luck *luck = pool->luck + first;

    if (shape.steps > 1)
        for (size_t i = 0; i < count; i++)
            entries[i] = table_entry(shape, pool_progress(pool, first + i, now), 0);
    else
        for (size_t i = 0; i < count; i++)
            entries[i] = 0;
    if (shape.lucks > 1)
        for (size_t i = 0; i < count; i++)
            entries[i] += table_entry(shape, 0, by_color ? luck[i].color : luck[i].size);
}

VECTORISED static void mix_colors(const Looks *looks, const Emitter *emitter, Tick now,
                                  Swatches *restrict swatches)
{
    const Pool *pool = &emitter->pool;
    const size_t first = swatches->first;
    const size_t count = swatches->count;
    int32_t entries[BATCH_SIZE];

    if (emitter->def->color_by == COLOR_BY_LIFE)
        find_entries(looks->color_shape, pool, swatches, now, true, entries);
    else
        for (size_t i = 0; i < count; i++)
            entries[i] =
                table_entry(looks->color_shape, emitter_color_progress(emitter, first + i, now),
                            pool->luck[first + i].color);
    for (size_t i = 0; i < count; i++)
        swatches->colors[i] = looks->colors + entries[i];
    for (size_t i = 0; looks->tinted && i < count; i++) {
        swatches->tinted_colors[i] =
            *swatches->colors[i] * rgba_opaque(pool->traits[first + i].tint);
        swatches->colors[i] = &swatches->tinted_colors[i];
    }
}

VECTORISED static void mix_alphas(const Looks *looks, const Pool *pool, Tick now,
                                  Swatches *restrict swatches)
{
    const float *values = looks->alpha.values;
    const size_t count = swatches->count;
    int32_t entries[BATCH_SIZE];

    if (table_size(looks->alpha.shape) == 1) {
        for (size_t i = 0; i < count; i++)
            swatches->alphas[i] = values[0];
        return;
    }
    find_entries(looks->alpha.shape, pool, swatches, now, false, entries);
    for (size_t i = 0; i < count; i++)
        swatches->alphas[i] = values[entries[i]];
}

/* Each particle takes one of a few rates near the emitter's, at a phase of its own. */
static void twinkle(const World *world, const Emitter *emitter, Swatches *swatches)
{
    static const float haste[] = {0.71F, 0.89F, 1.07F, 1.33F};
    const EmitterDef *def = emitter->def;
    float phases[COUNT_OF(haste)];

    for (size_t i = 0; i < COUNT_OF(haste); i++)
        phases[i] = phase(world_seconds(world), def->twinkle_rate * haste[i]);
    for (size_t i = 0; i < swatches->count; i++) {
        const uint32_t id = emitter->pool.traits[swatches->first + i].id;
        const float glint =
            0.5F + 0.5F * wave(phases[id % COUNT_OF(haste)] + looks_luck(id, LUCK_TWINKLE));

        swatches->alphas[i] *= 1 - def->twinkle * (1 - glint * glint);
    }
}

/* Shapes with no size of their own shrink by fading. */
static bool shrinks_by_fading(const EmitterDef *def)
{
    return def->shrink > 0 && (def->shape == SHAPE_DOT || def->shape == SHAPE_STREAK ||
                               def->shape == SHAPE_GLYPH || def->shape == SHAPE_TILE);
}

void looks_mix(const Looks *looks, const World *world, const Emitter *emitter, size_t first,
               Swatches *swatches)
{
    const EmitterDef *def = emitter->def;
    const Pool *pool = &emitter->pool;
    const Tick now = world_now(world);

    swatches->first = first;
    swatches->count = smaller(pool->count - first, BATCH_SIZE);
    mix_colors(looks, emitter, now, swatches);
    mix_alphas(looks, pool, now, swatches);
    if (def->fade_in > 0)
        for (size_t i = 0; i < swatches->count; i++)
            swatches->alphas[i] *=
                smooth((float)(now - pool->born[first + i]) * STEP_SECONDS / def->fade_in);
    if (shrinks_by_fading(def))
        for (size_t i = 0; i < swatches->count; i++)
            swatches->alphas[i] *= emitter_shrinkage(emitter, first + i, now);
    if (def->twinkle > 0)
        twinkle(world, emitter, swatches);
}
