/* Spawns groups of particles, and sets each particle's lifetime, mass, charge, glyph and inherited
 * values. Positions and velocities come from launch.c. */
#include "emit/spawn.h"

#include "emit/launch.h"
#include "emit/link_layout.h"
#include "emit/spawn_queue.h"
#include "emit/tile_choice.h"

enum { WORK_PER_SPAWN = 80, WORK_PER_TILE = 10 };

static const float lightest_mass = 1e-6F;
static const float largest_size = 100;

/* Multiplies colour channel `a` by `b`. `share` runs from 0, where `b` has no effect, to 1. */
static uint8_t multiply(uint8_t a, uint8_t b, float share)
{
    const int factor = (int)(lerp(UINT8_MAX, b, share) + 0.5F);

    return (uint8_t)((a * factor + UINT8_MAX / 2) / UINT8_MAX);
}

/* The colour that a child inherits: the parent's own colour multiplied by the parent's tint. The
 * tint is passed on unchanged if the parent's `inherit_color` is 0 or a formula. */
static Rgb color_of(const World *world, const Parent *parent)
{
    const Tick now = world_now(world);
    const Emitter *emitter = parent->emitter;
    const Variates variate = parent->particle.variate;
    const Rgb tint = parent->particle.traits.tint;
    const Rgb own = gradient_at(&emitter->def->color,
                                emitter_color_progress(emitter, &world->space, parent->index, now),
                                variate_share(variate.color));
    const float share = emitter->def->formulas[PARTICLE_INHERIT_COLOR]
                            ? 0
                            : curve_at(&emitter->def->inherit_color,
                                       pool_progress(&emitter->pool, parent->index, now),
                                       variate_share(variate.size));

    return (Rgb){multiply(tint.r, own.r, share), multiply(tint.g, own.g, share),
                 multiply(tint.b, own.b, share)};
}

static void inherit(SpawnContext *context, const Parent *parent)
{
    const unsigned wanted = context->emitter->def->inherit;
    const Traits *theirs = &parent->particle.traits;
    const Tick now = world_now(context->world);

    if (wanted & INHERIT_COLOR)
        context->model.traits.tint = color_of(context->world, parent);
    if (wanted & INHERIT_GLYPH) {
        context->model.traits.glyph = theirs->glyph;
        context->model.traits.picture = theirs->picture;
        context->model.traits.tile = theirs->tile;
        context->model.traits.parts = theirs->parts;
    }
    if (wanted & INHERIT_HOME) {
        context->model.traits.home = theirs->home;
        context->model.home_z = parent->particle.home_z;
        context->starts_at_home = false;
    }
    if (wanted & INHERIT_RADIUS)
        context->model.traits.size =
            at_most(emitter_radius(parent->emitter, parent->index, now), largest_size);
    if (wanted & INHERIT_AGE)
        context->progress = pool_progress(&parent->emitter->pool, parent->index, now);
}

static const Mosaic *picture_for(const World *world, const Emitter *emitter)
{
    const bool has_one = emitter->def->emit_from == FROM_PICTURE && world->picture_count > 0;

    return has_one ? &world->pictures[world->picture] : NULL;
}

static SpawnContext make_context(World *world, Emitter *emitter, const SpawnGroup *group)
{
    const EmitterDef *def = emitter->def;
    const double seconds = world_seconds(world);
    const Vec2 low = space_place(&world->space, &def->at, (Vec2){0, 0});
    const Vec2 high = space_place(&world->space, &def->at, (Vec2){1, 1});
    SpawnContext context = {
        .world = world,
        .emitter = emitter,
        .group = group,
        .link = link_that_lays_out(world->def, emitter->part.index),
        .half_area = space_half_size(&world->space, &def->area),
        .half_range =
            vec2_scale(vec2_subtract(high, low), emitter->part.placement.moved ? 0 : 0.5F),
        .turn = TAU * phase(seconds, def->turn / 360),
        .starts_at_home = !picture_for(world, emitter),
        .model.traits = {.size = 1, .picture = NO_PICTURE, .tint = {255, 255, 255}, .is_new = true},
    };

    context.wave = spawn_wave_at(def, context.half_area, seconds);
    context.heading = radians(def->sway) * wave(phase(seconds, 1 / def->period));
    if (def->aim == AIM_RIGHT)
        context.heading += context.turn;
    if (def->aim == AIM_PARENT)
        context.heading += vec2_angle(vec3_flat(group->origin_velocity));
    context.squash = spawn_pick(&context, &def->squash);
    context.even_offset = random_share(&world->random);
    context.color_variate = (uint16_t)random_bits(&world->random);
    if (group->parent)
        inherit(&context, group->parent);
    return context;
}

void spawn_set_lifetime(Particle *particle, float life, float progress, Tick now)
{
    if (isinf(life)) {
        particle->life_rate = 0;
        particle->spawned = now;
        particle->dies = now + INT32_MAX;
        return;
    }
    const float ticks = (float)(Tick)at_least(life * TICKS_PER_SECOND + 0.5F, 1);

    particle->life_rate = 1 / ticks;
    particle->spawned = now - (Tick)(progress * ticks);
    particle->dies = particle->spawned + (Tick)ticks;
}

bool spawn_picks_glyphs(const EmitterDef *def)
{
    return def->glyph.count > 0 && def->glyph_rate == 0 &&
           (def->shape == SHAPE_GLYPH || def->shape == SHAPE_NONE);
}

float spawn_mass_by_density(const Emitter *emitter, const Particle *particle)
{
    const float radius =
        particle->traits.size * (emitter->def->formulas[PARTICLE_RADIUS]
                                     ? particle->looks[LOOK_RADIUS]
                                     : curve_table_at(&emitter->radius, 0, particle->variate.size));

    return at_least(emitter->def->density * 4 / 3 * PI * radius * radius * radius, lightest_mass);
}

static void set_properties(const SpawnContext *context, Particle *particle)
{
    const EmitterDef *def = context->emitter->def;
    const Parent *parent = context->group->parent;
    const uint32_t bits = random_bits(&context->world->random);

    particle->variate.color =
        def->color_per == COLOR_PER_BURST ? context->color_variate : (uint16_t)bits;
    particle->variate.size = (uint16_t)(bits >> 16);
    particle->traits.id = context->world->next_id++;
    particle->traits.charge = parent && def->inherit & INHERIT_CHARGE
                                  ? parent->particle.traits.charge
                                  : spawn_pick(context, &def->charge);
    if (spawn_picks_glyphs(def) && !particle->traits.glyph) {
        const size_t pick = random_index(&context->world->random, def->glyph.count);

        /* An invisible particle passes its tile on to its children, and a glyph would hide the
         * tile. */
        if (def->shape != SHAPE_NONE || particle->traits.picture == NO_PICTURE)
            particle->traits.glyph = def->glyph.glyphs[pick];
    }
    particle->mass = def->density > 0 ? spawn_mass_by_density(context->emitter, particle)
                                      : spawn_pick(context, &def->mass);
}

static void set_tile(const SpawnContext *context, Particle *particle, const Tile *tile)
{
    const World *world = context->world;

    particle->traits.home = space_from_cells(&world->space, (Vec2){tile->col, tile->row});
    particle->home_z = context->group->origin.z;
    particle->traits.tint = tile->pixel.color;
    particle->traits.glyph = tile->glyph;
    particle->traits.picture = (uint16_t)world->picture;
    particle->traits.tile = mosaic_tile_id(&world->pictures[world->picture], tile);
    particle->traits.parts = (uint8_t)context->emitter->def->parts;
}

/* The spawn number of particle `index`, in a group that has room for `count` particles. */
static SpawnNumber number_of(const SpawnContext *context, size_t index, size_t count)
{
    const SpawnGroup *group = context->group;
    Emitter *emitter = context->emitter;

    if (group->interval > 0) {
        const uint32_t poolful = (uint32_t)emitter->pool.capacity;
        const uint32_t i = emitter->next_number % poolful;

        emitter->next_number = i + 1;
        return (SpawnNumber){i, poolful};
    }
    if (group->among.whole > 0)
        return (SpawnNumber){interleave_place(group->among, index), group->among.whole};
    return (SpawnNumber){(uint32_t)index, (uint32_t)count};
}

/* `tile` is the picture's tile that the particle is spawned from, or NULL. */
static void spawn_one(const SpawnContext *context, size_t index, size_t count, const Tile *tile)
{
    Pool *pool = &context->emitter->pool;
    Particle particle = context->model;
    Launch launch;

    if (pool->z || pool->number) {
        launch = launch_pick(context, index, tile);
        launch_apply(context, &launch, &particle);
        if (!pool->number)
            launch_catch_up(context, &launch, &particle);
    } else {
        launch_flat(context, index, tile, &particle);
    }
    set_properties(context, &particle);
    spawn_set_lifetime(&particle, spawn_pick(context, &context->emitter->def->life),
                       context->progress, world_now(context->world));
    if (tile)
        set_tile(context, &particle, tile);
    if (pool->number) {
        particle.number = number_of(context, index, count);
        spawn_queue_add(context, &particle, &launch);
    } else {
        pool_spawn(pool, &particle);
    }
}

static size_t room_for(Emitter *emitter, size_t wanted)
{
    const Pool *pool = &emitter->pool;
    size_t room = smaller(wanted, emitter->spawns_left);

    if (emitter->def->when_full == FULL_WAIT)
        room = smaller(room, pool->capacity - pool->count);
    emitter->spawns_left -= room;
    return room;
}

/* When a tile has been removed from its picture, a child may still fall and fade with that tile.
 * But a child that lives for ever would leave the removed tile on the screen. */
static bool would_keep_removed_tile(const SpawnContext *context)
{
    const Traits *traits = &context->model.traits;
    const EmitterDef *def = context->emitter->def;

    return traits->picture != NO_PICTURE && def->emit_from != FROM_PICTURE &&
           !mosaic_shows_tile(&context->world->pictures[traits->picture], traits->tile) &&
           isinf(varied_bounds(&def->life).high);
}

/* If `choice` is NULL and the emitter shows a picture, each particle gets a random tile. */
static void spawn_all(World *world, Emitter *emitter, const SpawnGroup *group,
                      const TileChoice *choice)
{
    const Mosaic *picture = picture_for(world, emitter);

    if (group->count == 0 || emitter->spawns_left == 0 || (picture && picture->count == 0))
        return;

    const SpawnContext context = make_context(world, emitter, group);

    /* A child that inherits the age of a dying parent would have no lifetime left. */
    if (context.progress > 1 - 1e-6F || would_keep_removed_tile(&context))
        return;

    const size_t count = room_for(emitter, group->count);

    for (size_t i = 0, next = 0; i < count && cancel_allows(&world->cancel, WORK_PER_SPAWN); i++) {
        size_t tile = 0;

        if (picture)
            tile = choice ? tile_choice_next(choice, next)
                          : random_index(&world->random, picture->count);
        spawn_one(&context, i, count, picture ? &picture->tiles[tile] : NULL);
        next = tile + 1;
    }
    if (emitter->pool.number)
        spawn_queue_flush(&context);
}

void spawn_group(World *world, Emitter *emitter, const SpawnGroup *group)
{
    spawn_all(world, emitter, group, NULL);
}

static TileChoice choose_tiles(World *world, const EmitterDef *def, const Parent *parent)
{
    const Mosaic *picture = &world->pictures[world->picture];
    const Traits *theirs = parent ? &parent->particle.traits : NULL;

    if (def->parts > 0)
        return tile_choice_sample(picture, def->parts, &world->random);
    if (!theirs || theirs->parts == 0)
        return tile_choice_run(picture, (TileRun){0, picture->count});
    if (theirs->picture != world->picture)
        return (TileChoice){0};
    return tile_choice_part(picture, theirs->parts, theirs->tile);
}

void spawn_picture(World *world, Emitter *emitter, const SpawnGroup *group)
{
    const Mosaic *picture = picture_for(world, emitter);

    if (!picture || picture->count == 0 || emitter->spawns_left == 0 ||
        !cancel_allows(&world->cancel, WORK_PER_TILE * picture->count))
        return;

    const TileChoice choice = choose_tiles(world, emitter->def, group->parent);
    SpawnGroup chosen = *group;

    chosen.count = choice.count;
    spawn_all(world, emitter, &chosen, &choice);
}

void spawn_tiles(World *world, Emitter *emitter, const SpawnGroup *group, TileRun run)
{
    const TileChoice choice = tile_choice_run(&world->pictures[world->picture], run);
    SpawnGroup chosen = *group;

    chosen.count = choice.count;
    spawn_all(world, emitter, &chosen, &choice);
}
