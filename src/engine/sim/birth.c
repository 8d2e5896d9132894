/* What a particle is born with. */
#include "sim/birth.h"

#include "sim/birth_wave.h"
#include "sim/space.h"
#include "sim/tile_choice.h"

enum { WORK_PER_BIRTH = 80, WORK_PER_TILE = 10 };

static const float lightest_mass = 1e-6F;
static const float largest_size = 100;

/* What the whole group shares. */
typedef struct {
    World *world;
    Emitter *emitter;
    const BirthGroup *group;
    Vec2 half_area;
    Vec2 half_range; /* of `at` */
    float turn;      /* radians that the arc has rotated */
    float heading;   /* radians added to each direction */
    BirthWave wave;
    float squash;
    float even_offset; /* where an even pattern starts, 0 to 1 */
    uint16_t color_variate;
    Traits traits;
    float progress; /* through life, at birth */
} SpawnContext;

/* `share` is how much of `b` counts. */
static uint8_t multiply(uint8_t a, uint8_t b, float share)
{
    const int factor = (int)(lerp(UINT8_MAX, b, share) + 0.5F);

    return (uint8_t)((a * factor + UINT8_MAX / 2) / UINT8_MAX);
}

/* wave() is close enough for a direction, but would make one speed into slightly many. */
static inline Vec2 unit_vector(float angle)
{
    const float turns = angle * (1 / TAU);
    const Vec2 rough = {wave(turns + 0.25F), wave(turns)};

    /* One step of Newton's method for 1 / length, which is already nearly 1. */
    return vec2_scale(rough, 1.5F - 0.5F * (rough.x * rough.x + rough.y * rough.y));
}

/* Most keys hold one plain number, which is worth no random bits. */
static inline float draw(const SpawnContext *context, const Varied *varied)
{
    if (varied->count == 1 && varied->choices[0].low == varied->choices[0].high)
        return varied->choices[0].low;
    return varied_at(varied, random_share(&context->world->random));
}

/* A parent that hides its inherited colour behind its own hands that on unchanged. */
static Rgb color_of(const World *world, const Parent *parent)
{
    const Tick now = world_now(world);
    const Emitter *emitter = parent->emitter;
    const Variates variate = parent->particle.variate;
    const Rgb tint = parent->particle.traits.tint;
    const Rgb own = gradient_at(&emitter->def->color,
                                emitter_color_progress(emitter, &world->space, parent->index, now),
                                variate_share(variate.color));
    const float share =
        curve_at(&emitter->def->inherit_color, pool_progress(&emitter->pool, parent->index, now),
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
        context->traits.tint = color_of(context->world, parent);
    if (wanted & INHERIT_GLYPH) {
        context->traits.glyph = theirs->glyph;
        context->traits.picture = theirs->picture;
        context->traits.tile = theirs->tile;
        context->traits.parts = theirs->parts;
    }
    if (wanted & INHERIT_RADIUS)
        context->traits.size =
            at_most(emitter_radius(parent->emitter, parent->index, now), largest_size);
    if (wanted & INHERIT_AGE)
        context->progress = pool_progress(&parent->emitter->pool, parent->index, now);
}

static SpawnContext make_context(World *world, Emitter *emitter, const BirthGroup *group)
{
    const EmitterDef *def = emitter->def;
    const double seconds = world_seconds(world);
    const Vec2 low = space_place(&world->space, &def->at, (Vec2){0, 0});
    const Vec2 high = space_place(&world->space, &def->at, (Vec2){1, 1});
    SpawnContext context = {
        .world = world,
        .emitter = emitter,
        .group = group,
        .half_area = space_half_size(&world->space, &def->area),
        .half_range =
            vec2_scale(vec2_subtract(high, low), emitter->part.placement.moved ? 0 : 0.5F),
        .turn = TAU * phase(seconds, def->turn / 360),
        .traits = {.size = 1, .picture = NO_PICTURE, .tint = {255, 255, 255}, .newborn = true},
    };

    context.wave = birth_wave_at(def, context.half_area, seconds);
    context.heading = radians(def->sway) * wave(phase(seconds, 1 / def->period));
    if (def->aim == AIM_RIGHT)
        context.heading += context.turn;
    if (def->aim == AIM_PARENT)
        context.heading += vec2_angle(group->origin_velocity);
    context.squash = draw(&context, &def->squash);
    context.even_offset = random_share(&world->random);
    context.color_variate = (uint16_t)random_bits(&world->random);
    if (group->parent)
        inherit(&context, group->parent);
    return context;
}

static Vec2 somewhere_in(Random *random, Vec2 half)
{
    if (half.x == 0 && half.y == 0)
        return half;

    const float across = random_between(random, -1, 1);
    const float up = random_between(random, -1, 1);

    return (Vec2){half.x * across, half.y * up};
}

/* `slot` is the particle's place in an even pattern, or a random one; 0 to 1. */
static Vec2 offset_in_area(const SpawnContext *context, float slot)
{
    const EmitterDef *def = context->emitter->def;
    Random *random = &context->world->random;
    float reach = 1;

    switch (def->emit_from) {
    case FROM_BOX:
    case FROM_PICTURE:
        return somewhere_in(random, context->half_area);
    case FROM_LINE:
        return vec2_scale(context->half_area, 2 * slot - 1);
    case FROM_DISC:
        reach = sqrtf(random_share(random));
        break;
    case FROM_CLOUD:
        reach = 1 - sqrtf(random_share(random));
        break;
    case FROM_RING:
        break;
    }
    const Vec2 way = unit_vector(radians(varied_at(&def->arc, slot)) + context->turn);

    return (Vec2){context->half_area.x * reach * way.x, context->half_area.y * reach * way.y};
}

static float band_speed_at(const SpawnContext *context, float x)
{
    const float *speeds = context->emitter->band_speeds;
    const float place = space_share_across(&context->world->space, x) * (BANDS - 1);
    const size_t band = smaller((size_t)place, BANDS - 2);

    return lerp(speeds[band], speeds[band + 1], place - (float)band);
}

static Vec2 launch(const SpawnContext *context, Vec2 at, Vec2 offset, float slot)
{
    const EmitterDef *def = context->emitter->def;
    float angle =
        context->heading + radians(def->pattern == PATTERN_EVEN ? varied_at(&def->direction, slot)
                                                                : draw(context, &def->direction));
    float speed = draw(context, &def->speed);

    if (context->emitter->follows_spectrum)
        speed *= band_speed_at(context, at.x);
    if (def->aim == AIM_OUTWARD)
        angle += vec2_angle(offset);
    if (def->aim == AIM_POINTER) {
        const Vec2 toward = vec2_subtract(context->world->space.pointer, at);

        angle += vec2_angle(toward);
    }
    if (def->pattern == PATTERN_SPHERE) {
        const float depth = random_share(&context->world->random);

        speed *= sqrtf(1 - depth * depth);
    }
    const Vec2 own = vec2_scale(unit_vector(angle), speed);
    const Vec2 carried = vec2_moved((Vec2){def->velocity.x, def->velocity.y},
                                    context->group->origin_velocity, def->inherit_velocity);

    return (Vec2){clamp(own.x + carried.x, -TOP_SPEED, TOP_SPEED),
                  clamp(own.y * context->squash + carried.y, -TOP_SPEED, TOP_SPEED)};
}

/* `progress` is how far through that life it is at `now`. */
static void give_life(Particle *particle, float life, float progress, Tick now)
{
    if (isinf(life)) {
        particle->life_rate = 0;
        particle->born = now;
        particle->dies = now + INT32_MAX;
        return;
    }
    const float ticks = (float)(Tick)at_least(life * TICKS_PER_SECOND + 0.5F, 1);

    particle->life_rate = 1 / ticks;
    particle->born = now - (Tick)(progress * ticks);
    particle->dies = particle->born + (Tick)ticks;
}

static bool picks_glyphs(const EmitterDef *def)
{
    return def->glyph.count > 0 && def->glyph_rate == 0 &&
           (def->shape == SHAPE_GLYPH || def->shape == SHAPE_NONE);
}

static float mass_by_density(const Emitter *emitter, const Traits *traits, Variates variates)
{
    const float radius = traits->size * curve_table_at(&emitter->radius, 0, variates.size);

    return at_least(emitter->def->density * 4 / 3 * PI * radius * radius * radius, lightest_mass);
}

static void give_body(const SpawnContext *context, Particle *particle)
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
                                  : draw(context, &def->charge);
    particle->traits.home =
        parent && def->inherit & INHERIT_HOME ? parent->particle.traits.home : particle->at;
    if (picks_glyphs(def) && !particle->traits.glyph)
        particle->traits.glyph =
            def->glyph.glyphs[random_index(&context->world->random, def->glyph.count)];
    particle->mass = def->density > 0
                         ? mass_by_density(context->emitter, &particle->traits, particle->variate)
                         : draw(context, &def->mass);
}

/* `tile` is the one that it is born from, or NULL. */
static void spawn_one(const SpawnContext *context, size_t number, const Tile *tile)
{
    const EmitterDef *def = context->emitter->def;
    const BirthGroup *group = context->group;
    World *world = context->world;
    const float ago = group->ago + group->interval * (float)(group->count - 1 - number);
    const float slot = def->pattern == PATTERN_EVEN
                           ? ((float)number + context->even_offset) / (float)group->count
                           : random_share(&world->random);
    const Vec2 home =
        tile ? space_from_cells(&world->space, (Vec2){tile->col, tile->row}) : group->origin;
    Vec2 offset = offset_in_area(context, slot);
    Particle particle = {.traits = context->traits,
                         .number = {(uint32_t)number, (uint32_t)group->count}};

    if (tile && context->half_area.x == 0 && context->half_area.y == 0)
        offset = vec2_subtract(home, group->origin);
    particle.at = vec2_add(group->origin, somewhere_in(&world->random, context->half_range));
    particle.at = vec2_add(particle.at, offset);
    particle.at = vec2_subtract(particle.at, vec2_scale(group->origin_velocity, ago));
    if (context->wave.count > 0)
        particle.at = vec2_add(particle.at, birth_wave_shift(&context->wave, particle.at, ago));
    if (snap_is_set(def->snap))
        particle.at = snap_point(&world->space, def->snap, particle.at);
    particle.velocity = launch(context, particle.at, offset, slot);
    give_body(context, &particle);
    give_life(&particle, draw(context, &def->life), context->progress, world_now(world));
    if (!def->pinned)
        particle.at = vec2_add(particle.at, vec2_scale(particle.velocity, ago));
    if (tile) {
        particle.traits.home = home;
        particle.traits.tint = tile->pixel.color;
        particle.traits.glyph = tile->glyph;
        particle.traits.picture = (uint16_t)world->picture;
        particle.traits.tile = mosaic_tile_id(&world->pictures[world->picture], tile);
        particle.traits.parts = (uint8_t)def->parts;
    }
    pool_spawn(&context->emitter->pool, &particle);
}

static size_t room_for(Emitter *emitter, size_t wanted)
{
    const Pool *pool = &emitter->pool;
    size_t room = smaller(wanted, emitter->births_left);

    if (emitter->def->when_full == FULL_WAIT)
        room = smaller(room, pool->capacity - pool->count);
    emitter->births_left -= room;
    return room;
}

static const Mosaic *picture_for(const World *world, const Emitter *emitter)
{
    const bool has_one = emitter->def->emit_from == FROM_PICTURE && world->picture_count > 0;

    return has_one ? &world->pictures[world->picture] : NULL;
}

/* A tile that has gone from its picture may fall and fade, but must not form again and stay. */
static bool would_keep_gone_tile(const SpawnContext *context)
{
    const Traits *traits = &context->traits;
    const EmitterDef *def = context->emitter->def;

    return traits->picture != NO_PICTURE && def->emit_from != FROM_PICTURE &&
           !mosaic_shows_tile(&context->world->pictures[traits->picture], traits->tile) &&
           isinf(varied_bounds(&def->life).high);
}

/* With no choice of tiles, a picture's particles each take one at random. */
static void spawn_all(World *world, Emitter *emitter, const BirthGroup *group,
                      const TileChoice *choice)
{
    const Mosaic *picture = picture_for(world, emitter);

    if (group->count == 0 || emitter->births_left == 0 || (picture && picture->count == 0))
        return;

    const SpawnContext context = make_context(world, emitter, group);

    /* A child that inherits the very end of a life has none left to live. */
    if (context.progress > 1 - 1e-6F || would_keep_gone_tile(&context))
        return;

    const size_t count = room_for(emitter, group->count);

    for (size_t i = 0, next = 0; i < count && cancel_allows(&world->cancel, WORK_PER_BIRTH); i++) {
        size_t tile = 0;

        if (picture)
            tile = choice ? tile_choice_next(choice, next)
                          : random_index(&world->random, picture->count);
        spawn_one(&context, i, picture ? &picture->tiles[tile] : NULL);
        next = tile + 1;
    }
}

void birth_group(World *world, Emitter *emitter, const BirthGroup *group)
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
        return tile_choice_all(picture);
    if (theirs->picture != world->picture)
        return (TileChoice){0};
    return tile_choice_part(picture, theirs->parts, theirs->tile);
}

void birth_picture(World *world, Emitter *emitter, const BirthGroup *group)
{
    const Mosaic *picture = picture_for(world, emitter);

    if (!picture || picture->count == 0 || emitter->births_left == 0 ||
        !cancel_allows(&world->cancel, WORK_PER_TILE * picture->count))
        return;

    const TileChoice choice = choose_tiles(world, emitter->def, group->parent);
    BirthGroup chosen = *group;

    chosen.count = choice.count;
    spawn_all(world, emitter, &chosen, &choice);
}

void birth_tiles(World *world, Emitter *emitter, const BirthGroup *group, TileRun run)
{
    const TileChoice choice = tile_choice_run(&world->pictures[world->picture], run);
    BirthGroup chosen = *group;

    chosen.count = choice.count;
    spawn_all(world, emitter, &chosen, &choice);
}

typedef enum { RENEWED_LIFE, RENEWED_MASS, RENEWED_CHARGE, RENEWED_GLYPH, RENEWED_COUNT } Renewed;

/* From the particle's id, so that it keeps its rank through many changes and the world's random
 * numbers are left alone. The complement sets it apart from the variates that drawing uses. */
static float renewed_variate(uint32_t id, Renewed what)
{
    return random_share_for(~(id * RENEWED_COUNT + what));
}

void birth_renew_lives(const World *world, Emitter *emitter, bool of_mortals)
{
    const Varied *life = &emitter->def->life;
    const bool of_immortals = of_mortals || isfinite(varied_bounds(life).high);
    const Tick now = world_now(world);
    Pool *pool = &emitter->pool;

    for (size_t i = 0; i < pool->count; i++) {
        Particle particle = pool_get(pool, i);
        const float variate = renewed_variate(particle.traits.id, RENEWED_LIFE);

        if (particle.traits.killed || !(particle.life_rate > 0 ? of_mortals : of_immortals))
            continue;
        give_life(&particle, varied_at(life, variate), pool_progress(pool, i, now), now);
        pool_set(pool, i, &particle);
    }
}

void birth_renew_masses(Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    const Pool *pool = &emitter->pool;

    for (size_t i = 0; i < pool->count; i++)
        pool->mass[i] =
            def->density > 0
                ? mass_by_density(emitter, &pool->traits[i], pool->variate[i])
                : varied_at(&def->mass, renewed_variate(pool->traits[i].id, RENEWED_MASS));
}

void birth_renew_charges(Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    Traits *traits = emitter->pool.traits;

    for (size_t i = 0; !(def->inherit & INHERIT_CHARGE) && i < emitter->pool.count; i++)
        traits[i].charge = varied_at(&def->charge, renewed_variate(traits[i].id, RENEWED_CHARGE));
}

void birth_renew_glyphs(Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    Traits *traits = emitter->pool.traits;

    if (!picks_glyphs(def) || def->inherit & INHERIT_GLYPH)
        return;
    for (size_t i = 0; i < emitter->pool.count; i++) {
        const float place = renewed_variate(traits[i].id, RENEWED_GLYPH) * (float)def->glyph.count;

        if (traits[i].picture == NO_PICTURE)
            traits[i].glyph = def->glyph.glyphs[(size_t)place];
    }
}
