/* Applies a change of the scene to a running world. Most keys are read again in every step, and
 * need nothing here. For each of the other keys, the table of keys gives a KeyEffect. */
#include "sim/redefine.h"

#include "emit/emit.h"
#include "sim/actions.h"
#include "sim/link_nodes.h"
#include "sim/obstacle_step.h"
#include "sim/parts.h"
#include "sim/scent_step.h"
#include "sim/solvers.h"
#include "state/formulas.h"

static const SectionDiff *diff_of(const SceneDiff *diff, const Part *part)
{
    return &diff->sections[part->kind][part->index];
}

void world_take_over(World *world, World *old, const SceneDiff *diff)
{
    const World made = *world;

    *world = *old;
    world->def = made.def;
    world->emitters = made.emitters;
    world->forces = made.forces;
    world->obstacle_states = made.obstacle_states;
    world->obstacles = made.obstacles;
    world->actions = made.actions;
    world->layers = made.layers;
    world->links = made.links;
    world->parts = made.parts;
    world->solvers = made.solvers;
    scent_take_over(world, old, diff);
    if (world->solvers.collider && old->solvers.collider)
        collider_take_over(world->solvers.collider, old->solvers.collider);
    for (size_t i = 0; i < world->parts.count; i++) {
        Part *part = world->parts.items[i];

        if (diff_of(diff, part)->old_index != NO_SECTION)
            part_take_over(world, part, old, diff_of(diff, part)->old_index);
    }
}

/* A timer keeps running, but for no longer than its new interval. An interval of 0 means never. */
static double retime(double seconds_left, const Varied *interval)
{
    const double longest = varied_bounds(interval).high;

    return longest > 0 ? fmin(seconds_left, longest) : (double)INFINITY;
}

/* Resumes a part that has expired, if its new duration is longer than its age. */
static void prolong(const World *world, Part *part)
{
    const PartKeys keys = part_keys(world, part);

    if (part->state == STATE_EXPIRED && keys.running &&
        (keys.duration == 0 || keys.duration > part->age + STEP_SECONDS))
        part->state = STATE_RUNNING;
}

static void retime_emitter(const World *world, Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    const bool has_burst = emitter->next_burst > 0;

    emitter->part.age = fmax(emitter->part.age, -varied_bounds(&def->delay).high);
    if (has_burst)
        emitter->next_burst =
            emitter->part.age + retime(emitter->next_burst - emitter->part.age, &def->repeat);
    prolong(world, &emitter->part);
}

/* Whether an edit to how the particles spawn would never be seen. That is so if the emitter has
 * emitted everything, and nothing is going to restart it or remove its particles. */
static bool has_finished(const Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    const bool spawned = emitter->part.state != STATE_STOPPED && !emit_has_more(emitter);
    const bool stays = emitter->pool.count > 0 && isinf(varied_bounds(&def->life).low);

    return spawned && (def->running == RUNNING_YES || stays);
}

/* Whether particles of other emitters still carry tiles of a picture. Restarting this emitter would
 * then show the picture twice. */
static bool children_carry_tiles(const World *world, const Emitter *emitter)
{
    if (emitter->def->emit_from != FROM_PICTURE)
        return false;
    for (size_t e = 0; e < world->def->emitter_count; e++) {
        const Emitter *child = &world->emitters[e];

        for (size_t i = 0; child->def->inherit & INHERIT_GLYPH && i < child->pool.count; i++)
            if (child->pool.traits[i].picture != NO_PICTURE)
                return true;
    }
    return false;
}

static void start_without_delay(World *world, Emitter *emitter)
{
    part_start(world, &emitter->part);
    emitter->part.age = 0;
}

/* Makes an edit visible in the next frame, even if no step comes before that frame. */
static void emit_at_once(World *world, Emitter *emitter)
{
    emit_due(world, emitter, 0);
    emit_end_step(emitter);
}

/* These flags are cleared only when their event runs. If the emitter had no such event until now,
 * they are stale. */
static void forget_events(Pool *pool)
{
    for (size_t i = 0; i < pool->count; i++)
        pool->traits[i].is_new = pool->traits[i].hit = false;
}

/* Applies a change of `running`. An emitter with a permanent burst has no other particles, so the
 * burst appears and disappears with the emitter. */
static void switch_emitter(World *world, Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    const bool runs = def->running == RUNNING_YES;

    if (runs && emitter->part.state == STATE_RUNNING)
        return;
    if (def->rate == 0 && (runs ? emit_is_permanent(def) : emitter->permanent))
        pool_clear(&emitter->pool);
    emitter->part.state = STATE_STOPPED;
    if (runs)
        part_start(world, &emitter->part);
}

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

    formula_batch_init(&batch, world, pool, first);
    if (def->formulas[numbers[what]]) {
        formula_batch_run(&batch, def->formulas[numbers[what]], 0, values);
        keep_in_range(numbers[what], values, batch.particles.count);
        return;
    }
    for (size_t i = 0; i < batch.particles.count; i++)
        values[i] = varied_at(keys[what], renewed_variate(pool->traits[first + i].id, what));
}

/* This and the next three functions update live particles to the values that their emitter would
 * give them now. Values that came from a parent or a picture are kept, and so is the fraction of
 * the lifetime that has passed. */
static void renew_lifetimes(World *world, Emitter *emitter, bool of_mortals)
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
        spawn_set_lifetime(&particle, lives[i % BATCH_SIZE], pool_progress(pool, i, now), now);
        pool_set(pool, i, &particle);
    }
}

static void renew_masses(World *world, Emitter *emitter)
{
    const Pool *pool = &emitter->pool;

    if (emitter->def->density == 0) {
        for (size_t first = 0; first < pool->count; first += BATCH_SIZE)
            renewed_values(world, emitter, RENEWED_MASS, first, pool->mass + first);
        return;
    }
    for (size_t i = 0; i < pool->count; i++) {
        const Particle particle = pool_get(pool, i);

        pool->mass[i] = spawn_mass_by_density(emitter, &particle);
    }
}

static void renew_charges(World *world, Emitter *emitter)
{
    const Pool *pool = &emitter->pool;
    float charges[BATCH_SIZE] = {0};

    for (size_t i = 0; !(emitter->def->inherit & INHERIT_CHARGE) && i < pool->count; i++) {
        if (i % BATCH_SIZE == 0)
            renewed_values(world, emitter, RENEWED_CHARGE, i, charges);
        pool->traits[i].charge = charges[i % BATCH_SIZE];
    }
}

static void renew_glyphs(Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    Traits *traits = emitter->pool.traits;

    if (!spawn_picks_glyphs(def) || def->inherit & INHERIT_GLYPH)
        return;
    for (size_t i = 0; i < emitter->pool.count; i++) {
        const float place = renewed_variate(traits[i].id, RENEWED_GLYPH) * (float)def->glyph.count;

        if (traits[i].picture == NO_PICTURE)
            traits[i].glyph = def->glyph.glyphs[(size_t)place];
    }
}

static void redefine_particles(World *world, Emitter *emitter, unsigned effects)
{
    /* Particles with a finite lifetime keep it, unless no new particles are coming to replace
     * them. */
    if (effects & EFFECT_LIFE) {
        renew_lifetimes(world, emitter, has_finished(emitter));
        emitter->permanent_count = smaller(emitter->permanent_count, emitter->pool.count);
    }
    /* With a density, the mass depends on the radius. */
    if (effects & EFFECT_MASS || emitter->def->density > 0)
        renew_masses(world, emitter);
    if (effects & EFFECT_CHARGE)
        renew_charges(world, emitter);
    if (effects & EFFECT_GLYPH)
        renew_glyphs(emitter);
    if (effects & EFFECT_EVENTS)
        forget_events(&emitter->pool);
}

static void redefine_emission(World *world, Emitter *emitter, unsigned effects)
{
    const EmitterDef *def = emitter->def;

    if (effects & EFFECT_BURST)
        emitter->permanent_burst = varied_at(&def->burst, 0.5F);
    if (effects & EFFECT_TIMER)
        retime_emitter(world, emitter);
    if (effects & EFFECT_RUNNING)
        switch_emitter(world, emitter);
    emitter->permanent = emit_is_permanent(def) && def->emit_from != FROM_PICTURE &&
                         emitter->part.state == STATE_RUNNING && emitter->next_burst > 0;

    const bool starts_differently = effects & EFFECT_LAUNCH ||
                                    (effects & EFFECT_BURST && !emitter->permanent) ||
                                    (effects & EFFECT_LIFE && emitter->pool.count == 0);

    if (starts_differently && has_finished(emitter) && !children_carry_tiles(world, emitter)) {
        pool_clear(&emitter->pool);
        start_without_delay(world, emitter);
    }
}

static void redefine_emitter(World *world, Emitter *emitter, const SectionDiff *diff)
{
    if (diff->old_index == NO_SECTION) {
        emit_at_once(world, emitter);
    } else if (diff->changed) {
        curve_table_fill(&emitter->radius, &emitter->def->radius);
        redefine_particles(world, emitter, diff->effects);
        redefine_emission(world, emitter, diff->effects);
        if (emitter->permanent ||
            diff->effects & (EFFECT_LAUNCH | EFFECT_BURST | EFFECT_LIFE | EFFECT_RUNNING))
            emit_at_once(world, emitter);
    }
}

/* Applies a change of `running` or `duration` to a force, an obstacle, a layer or a link. */
static void switch_part(World *world, Part *part, unsigned effects)
{
    if (effects & EFFECT_TIMER)
        prolong(world, part);
    if (effects & EFFECT_RUNNING && !part_keys(world, part).running)
        part_stop(world, part);
    else if (effects & EFFECT_RUNNING && part->state != STATE_RUNNING)
        part_start(world, part);
}

/* A chain or a grid sets where its particles spawn, so particles that are new to it are spawned
 * again. */
static void relaunch_linked(World *world, const LinkState *link)
{
    for (size_t i = 0; link->def->pattern != LINK_NEAR && i < world->def->emitter_count; i++) {
        if (section_set_has(link->def->only, i) && !link_knows(link, &world->emitters[i].pool)) {
            redefine_emission(world, &world->emitters[i], EFFECT_LAUNCH);
            emit_at_once(world, &world->emitters[i]);
        }
    }
}

static void retime_action(Action *action)
{
    const ActionDef *def = action->def;

    action->until_every = retime(action->until_every, &def->every);
    action->until_idle = retime(action->until_idle, &def->idle);
    action->until_ready = fmin(action->until_ready, def->cooldown);
    if (isfinite(action->until_effect))
        action->until_effect = fmin(action->until_effect, varied_bounds(&def->delay).high);
}

/* An action that runs when the scene starts has already run. This starts the new sections that it
 * names, as after a section is renamed. */
static void start_what_is_new(World *world, const Action *action, const SceneDiff *diff)
{
    if (!isinf(action->until_effect) || !(action->def->mode & world->mode))
        return;
    for (size_t i = 0; i < world->parts.count; i++) {
        Part *part = world->parts.items[i];

        if (part->kind != KIND_ACTION && diff_of(diff, part)->old_index == NO_SECTION &&
            part_is_among(part, &action->def->start.turns[0]))
            part_start(world, part);
    }
}

static void redefine_action(World *world, Action *action, const SceneDiff *diff)
{
    const SectionDiff *own = diff_of(diff, &action->part);
    const unsigned when = action->def->when;
    const bool opens =
        when & when_starting(world->picture_count > 0) || (when & WHEN_SOURCE && world->is_driven);

    if (own->effects & EFFECT_TIMER)
        retime_action(action);
    if (opens && own->old_index == NO_SECTION)
        action_trigger(world, action);
    else if (opens)
        start_what_is_new(world, action, diff);
}

static void redefine_part(World *world, Part *part, const SceneDiff *diff)
{
    const SectionDiff *own = diff_of(diff, part);
    const size_t i = part->index;

    if (own->old_index == NO_SECTION)
        part_reset(world, part);
    if (own->effects & EFFECT_PLACE)
        part->placement = (Placement){0};
    if (part->kind == KIND_EMITTER)
        redefine_emitter(world, &world->emitters[i], own);
    else if (part->kind == KIND_ACTION)
        redefine_action(world, &world->actions[i], diff);
    else
        switch_part(world, part, own->effects);
    if (part->kind == KIND_FORCE && own->changed)
        curve_table_fill(&world->forces[i].strength, &world->def->forces[i].strength);
    else if (part->kind == KIND_OBSTACLE && own->effects & EFFECT_PLACE)
        world->obstacle_states[i].lag = (Vec2){0};
    else if (part->kind == KIND_LAYER)
        part->age = fmax(part->age, -varied_bounds(&world->def->layers[i].delay).high);
    else if (part->kind == KIND_LINK &&
             (own->old_index == NO_SECTION || own->effects & EFFECT_REBUILD))
        relaunch_linked(world, &world->links[i]);
}

void world_redefine(World *world, const SceneDiff *diff)
{
    formulas_forget(world);
    formulas_set_looks(world);
    for (size_t i = 0; i < world->parts.count; i++)
        redefine_part(world, world->parts.items[i], diff);
    obstacles_rebuild(world);
    parts_fade_layers(world, 0);
    links_update(world);
}

static void rescale_emitter(World *world, Emitter *emitter, unsigned effects)
{
    const EmitterDef *def = emitter->def;

    if (effects & EFFECT_TABLE)
        curve_table_fill(&emitter->radius, &def->radius);
    if (effects & EFFECT_BURST)
        emitter->permanent_burst = varied_at(&def->burst, 0.5F);
    if (effects & EFFECT_TIMER)
        retime_emitter(world, emitter);
    if (effects & EFFECT_MASS)
        renew_masses(world, emitter);
    if (effects & EFFECT_CHARGE)
        renew_charges(world, emitter);
}

void world_rescale(World *world, Kind kind, size_t index, unsigned effects)
{
    Part *part = part_find(world, kind, index);

    if (part)
        part->revision++;
    if (kind == KIND_EMITTER)
        rescale_emitter(world, &world->emitters[index], effects);
    else if (kind == KIND_FORCE && effects & EFFECT_TABLE)
        curve_table_fill(&world->forces[index].strength, &world->def->forces[index].strength);
    else if (kind == KIND_OBSTACLE && effects & EFFECT_FORM)
        obstacle_form(world, &world->def->obstacles[index], &world->obstacles[index].outline);
    else if (kind == KIND_ACTION)
        retime_action(&world->actions[index]);
}

/* Removes the particles that carry tiles of the picture, without running events. Returns whether
 * there were any. */
static bool remove_tiles(Pool *pool, size_t picture, Tick now)
{
    bool found = false;

    for (size_t i = 0; i < pool->count; i++) {
        if (pool->traits[i].picture == picture) {
            pool_kill(pool, i, now);
            found = true;
        }
    }
    if (found)
        pool_remove_dead(pool, now);
    return found;
}

void world_replace_picture(World *world, size_t picture, bool shown)
{
    for (size_t i = 0; i < world->def->emitter_count; i++) {
        Emitter *emitter = &world->emitters[i];
        const EmitterDef *def = emitter->def;
        const bool had_tiles = remove_tiles(&emitter->pool, picture, world_now(world));
        const bool showed_it = had_tiles ? emitter->part.state != STATE_STOPPED
                                         : emitter->pool.count == 0 && has_finished(emitter);

        if (shown && showed_it && def->emit_from == FROM_PICTURE && def->rate == 0) {
            start_without_delay(world, emitter);
            emit_at_once(world, emitter);
        }
    }
    links_update(world);
}

void world_recolor_picture(World *world, size_t picture, const Mosaic *old)
{
    for (size_t i = 0; old->is_plain && i < world->def->emitter_count; i++) {
        const Pool *pool = &world->emitters[i].pool;

        for (Traits *it = pool->traits; it < pool->traits + pool->count; it++)
            if (it->picture == picture &&
                ink_exact(it->tint) == ink_exact(old->tiles[it->tile].pixel.color))
                it->tint = world->pictures[picture].tiles[it->tile].pixel.color;
    }
}
