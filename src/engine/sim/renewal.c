/* Updates live particles to the values that their emitter would give them now. Values that came
 * from a parent or a picture are kept, and so is the fraction of the lifetime that has passed. */
#include "sim/renewal.h"

#include "sim/birth.h"
#include "sim/formulas.h"

typedef enum { RENEWED_LIFE, RENEWED_MASS, RENEWED_CHARGE, RENEWED_GLYPH, RENEWED_COUNT } Renewed;

/* The value depends on the particle's id, so the particle keeps its rank through many edits and no
 * random number of the world is used. The complement makes it independent of the variates that
 * drawing uses. */
static float renewed_variate(uint32_t id, Renewed what)
{
    return random_share_for(~(id * RENEWED_COUNT + what));
}

/* Computes new values for the batch that starts at `first`. A formula sees each particle as it is
 * now. */
static void renewed_values(World *world, const Emitter *emitter, Renewed what, size_t first,
                           float *values)
{
    static const ParticleNumber numbers[] = {PARTICLE_LIFE, PARTICLE_MASS, PARTICLE_CHARGE};
    const EmitterDef *def = emitter->def;
    const Varied *const keys[] = {&def->life, &def->mass, &def->charge};
    const Pool *pool = &emitter->pool;
    FormulaBatch batch;

    formula_batch_take(&batch, world, pool, first);
    if (def->formulas[numbers[what]]) {
        formula_batch_run(&batch, def->formulas[numbers[what]], 0, values);
        keep_in_range(numbers[what], values, batch.particles.count);
        return;
    }
    for (size_t i = 0; i < batch.particles.count; i++)
        values[i] = varied_at(keys[what], renewed_variate(pool->traits[first + i].id, what));
}

void renew_lives(World *world, Emitter *emitter, bool of_mortals)
{
    const bool of_immortals = of_mortals || isfinite(varied_bounds(&emitter->def->life).high);
    const Tick now = world_now(world);
    Pool *pool = &emitter->pool;
    float lives[BATCH_SIZE] = {0};

    for (size_t i = 0; i < pool->count; i++) {
        Particle particle = pool_get(pool, i);

        if (i % BATCH_SIZE == 0)
            renewed_values(world, emitter, RENEWED_LIFE, i, lives);
        if (particle.traits.killed || !(particle.life_rate > 0 ? of_mortals : of_immortals))
            continue;
        birth_give_life(&particle, lives[i % BATCH_SIZE], pool_progress(pool, i, now), now);
        pool_set(pool, i, &particle);
    }
}

void renew_masses(World *world, Emitter *emitter)
{
    const Pool *pool = &emitter->pool;

    if (emitter->def->density == 0) {
        for (size_t first = 0; first < pool->count; first += BATCH_SIZE)
            renewed_values(world, emitter, RENEWED_MASS, first, pool->mass + first);
        return;
    }
    for (size_t i = 0; i < pool->count; i++) {
        const Particle particle = pool_get(pool, i);

        pool->mass[i] = birth_mass_by_density(emitter, &particle);
    }
}

void renew_charges(World *world, Emitter *emitter)
{
    const Pool *pool = &emitter->pool;
    float charges[BATCH_SIZE] = {0};

    for (size_t i = 0; !(emitter->def->inherit & INHERIT_CHARGE) && i < pool->count; i++) {
        if (i % BATCH_SIZE == 0)
            renewed_values(world, emitter, RENEWED_CHARGE, i, charges);
        pool->traits[i].charge = charges[i % BATCH_SIZE];
    }
}

void renew_glyphs(Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    Traits *traits = emitter->pool.traits;

    if (!birth_picks_glyphs(def) || def->inherit & INHERIT_GLYPH)
        return;
    for (size_t i = 0; i < emitter->pool.count; i++) {
        const float place = renewed_variate(traits[i].id, RENEWED_GLYPH) * (float)def->glyph.count;

        if (traits[i].picture == NO_PICTURE)
            traits[i].glyph = def->glyph.glyphs[(size_t)place];
    }
}
