/* Decides when an emitter emits particles, and how many: rates, bursts and child bursts. */
#include "emit/emit.h"

#include "emit/link_layout.h"

/* A sum of sixtieths of a second misses a whole number by about this much, through rounding. */
static const double rounding_slack = 1e-6;

static const float shortest_jump = 0.25F; /* units */

Vec3 emit_origin(const World *world, const Emitter *emitter)
{
    const EmitterDef *def = emitter->def;
    const Vec2 middle = space_middle(&world->space, &def->at, &emitter->part.placement);
    const Vec2 orbit = space_half_size(&world->space, &def->orbit);
    const float z = space_middle_z(&world->space, &def->at);

    if (orbit.x == 0 && orbit.y == 0)
        return (Vec3){middle.x, middle.y, z};

    const float turns = phase(world_seconds(world), 1 / def->period);

    return (Vec3){middle.x + orbit.x * wave(turns + 0.25F), middle.y + orbit.y * wave(turns), z};
}

/* The factor for an emitter's rate and bursts. A rope or a cloth is never scaled: it needs exactly
 * the number of particles in the scene file. */
static float scale_of(const World *world, const Emitter *emitter)
{
    if (link_of_bursts(world->def, emitter->part.index))
        return 1;

    const float amount = emitter->def->ignore_amount ? 1 : world->amount * world->def->amount;

    return amount * space_fit(&world->space, emitter->def->fit);
}

/* Scaling never reduces a burst to 0 particles. */
static size_t whole_count(float count, float scale)
{
    return count < 0.5F ? 0 : (size_t)clamp(count * scale + 0.5F, 1, MAX_PARTICLES);
}

void emit_reset(Emitter *emitter)
{
    pool_clear(&emitter->pool);
    emitter->permanent = false;
    emitter->permanent_burst = 0;
    emitter->permanent_count = 0;
    emitter->spawns_left = emitter->pool.capacity;
}

void emit_begin(World *world, Emitter *emitter)
{
    emitter->part.age = -(double)varied_at(&emitter->def->delay, random_share(&world->random));
    emitter->next_burst = 0;
    emitter->owed = 0;
    emitter->next_number = 0;
    emitter->last_stride = 0;
    emitter->last_origin = emit_origin(world, emitter);
}

bool emit_has_more(const Emitter *emitter)
{
    return emitter->part.state == STATE_RUNNING &&
           (emitter->def->rate > 0 || isfinite(emitter->next_burst));
}

bool emit_is_permanent(const EmitterDef *def)
{
    return def->running == RUNNING_YES && varied_bounds(&def->repeat).high == 0 &&
           isinf(varied_bounds(&def->life).low);
}

/* Renumbers the `had` particles of a burst to make room for `wanted` in all. Each particle keeps
 * its `u` as nearly as possible. Returns the numbers that are left free. */
static Interleave open_gaps(Pool *pool, uint32_t had, uint32_t wanted, Random *random)
{
    const Interleave kept = {had, wanted, (uint32_t)random_index(random, wanted)};

    for (size_t i = 0; i < pool->count; i++)
        if (pool->number[i].n == had)
            pool->number[i] = (SpawnNumber){interleave_place(kept, pool->number[i].i), wanted};
    return (Interleave){wanted - had, wanted, wanted - 1 - kept.shift};
}

/* Removes particles evenly from a whole burst, and renumbers the rest without gaps. */
static void thin_out(Pool *pool, uint32_t had, uint32_t wanted, Random *random)
{
    const uint64_t shift = random_index(random, had);
    size_t kept = 0;

    for (size_t i = 0; i < pool->count; i++) {
        Particle particle = pool_get(pool, i);
        const uint64_t place = (uint64_t)particle.number.i * wanted + shift;

        if (particle.number.n == had) {
            if ((place + wanted) / had == place / had)
                continue;
            particle.number = (SpawnNumber){(uint32_t)(place / had), wanted};
        }
        pool_set(pool, kept++, &particle);
    }
    pool->count = kept;
}

/* Whether resizing a burst must spawn all of it again, as an evenly spaced row needs. That is not
 * done if the emitter has `on_birth`, because the children would be spawned twice. */
static bool is_laid_out_whole(const World *world, const Emitter *emitter)
{
    const EmitterDef *def = emitter->def;

    return link_of_bursts(world->def, emitter->part.index) ||
           (def->pinned && def->pattern == PATTERN_EVEN && def->on_birth.count == 0);
}

/* A permanent burst has no rate to adjust. So when the screen or the amount changes, particles are
 * added to it or removed from it. */
static void resize_permanent(World *world, Emitter *emitter, SpawnGroup *group)
{
    Pool *pool = &emitter->pool;
    const size_t had = smaller(emitter->permanent_count, pool->capacity);
    const size_t wanted =
        smaller(whole_count(emitter->permanent_burst, scale_of(world, emitter)), pool->capacity);

    emitter->permanent_count = wanted;
    if (wanted != had && is_laid_out_whole(world, emitter)) {
        pool_clear(pool);
        group->count = wanted;
        spawn_group(world, emitter, group);
    } else if (wanted > had) {
        group->count = wanted - had;
        if (pool->number)
            group->among = open_gaps(pool, (uint32_t)had, (uint32_t)wanted, &world->random);
        spawn_group(world, emitter, group);
    } else if (wanted < had) {
        pool_settle(pool);
        if (pool->number)
            thin_out(pool, (uint32_t)had, (uint32_t)wanted, &world->random);
        else
            pool->count -= smaller(had - wanted, pool->count);
    }
}

static void burst(World *world, Emitter *emitter, SpawnGroup *group)
{
    const EmitterDef *def = emitter->def;
    const float count = varied_at(&def->burst, random_share(&world->random));
    const float repeat = varied_at(&def->repeat, random_share(&world->random));

    emitter->next_burst = repeat > 0 ? emitter->next_burst + repeat : (double)INFINITY;
    if (def->emit_from == FROM_PICTURE) {
        if (def->rate == 0)
            spawn_picture(world, emitter, group);
        return;
    }
    group->count = whole_count(count, scale_of(world, emitter));
    emitter->permanent = emit_is_permanent(def);
    emitter->permanent_burst = count;
    emitter->permanent_count = group->count;
    spawn_group(world, emitter, group);
}

/* Each particle is spawned at its own moment within the step, so that a stream does not form
 * clumps. */
static void stream(World *world, Emitter *emitter, SpawnGroup *group, double seconds)
{
    const double rate = (double)emitter->def->rate * scale_of(world, emitter);

    emitter->owed += rate * seconds;

    const double due = floor(emitter->owed + rounding_slack);

    emitter->owed -= due;
    if (due < 1)
        return;
    group->count = (size_t)fmin(due, MAX_PARTICLES);
    group->ago = (float)(fmax(emitter->owed, 0) / rate);
    group->interval = (float)(due / (double)group->count / rate);
    spawn_group(world, emitter, group);
}

/* The emitter's velocity over the last step. A formula of time can make the emitter jump, for
 * example with `%`. A move far longer than the previous one counts as a jump and gives a velocity
 * of 0, so that no particles are spawned along it. */
static Vec3 origin_velocity(const World *world, Emitter *emitter, Vec3 origin)
{
    const Place *at = &emitter->def->at;
    const Vec3 moved = vec3_subtract(origin, emitter->last_origin);
    const float stride = vec3_length(moved);
    const bool jumps = world->def->formula_uses & USES_TIME && !at->x.follows_pointer &&
                       !at->y.follows_pointer && stride > shortest_jump + 3 * emitter->last_stride;

    emitter->last_stride = stride;
    return vec3_scale(moved, jumps ? 0 : TICKS_PER_SECOND);
}

void emit_due(World *world, Emitter *emitter, double seconds)
{
    if (emitter->part.state != STATE_RUNNING)
        return;

    const EmitterDef *def = emitter->def;
    const Vec3 origin = emit_origin(world, emitter);
    const double end = def->duration > 0 ? def->duration : (double)INFINITY;
    const double from = fmax(emitter->part.age, 0);
    SpawnGroup group = {
        .origin = origin,
        .origin_velocity = seconds > 0 ? origin_velocity(world, emitter, origin) : (Vec3){0},
    };

    emitter->last_origin = origin;
    emitter->part.age += seconds;
    if (emitter->part.age + rounding_slack >= emitter->next_burst)
        burst(world, emitter, &group);
    if (emitter->permanent)
        resize_permanent(world, emitter, &group);
    if (emitter->part.age > from)
        stream(world, emitter, &group, fmin(emitter->part.age, end) - from);
    if (emitter->part.age + rounding_slack >= end)
        emitter->part.state = STATE_EXPIRED;
}

void emit_end_step(Emitter *emitter)
{
    pool_settle(&emitter->pool);
    emitter->spawns_left = emitter->pool.capacity;
}

void emit_tiles(World *world, Emitter *emitter, TileRun run)
{
    spawn_tiles(world, emitter, &(SpawnGroup){.origin = emit_origin(world, emitter)}, run);
}

void emit_children(World *world, Emitter *emitter, const Parent *parent, float ago)
{
    const EmitterDef *def = emitter->def;
    const float count = varied_at(&def->burst, random_share(&world->random));
    const Particle *from = &parent->particle;
    const Vec2 origin = vec2_add(from->at, space_middle(&world->space, &def->at, NULL));
    SpawnGroup group = {
        .origin = {origin.x, origin.y, from->z + space_middle_z(&world->space, &def->at)},
        .origin_velocity = {from->velocity.x, from->velocity.y, from->vz},
        .parent = parent,
        .count = whole_count(varied_can_be_positive(&def->burst) ? count : 1,
                             space_fit(&world->space, def->fit)),
        .ago = ago,
    };

    if (def->at.x.follows_pointer)
        group.origin.x = world->space.pointer.x;
    if (def->at.y.follows_pointer)
        group.origin.y = world->space.pointer.y;
    if (def->emit_from == FROM_PICTURE)
        spawn_picture(world, emitter, &group);
    else
        spawn_group(world, emitter, &group);
}
