/* Sets the position and the velocity of a new particle. A flat scene draws no random numbers for
 * depth. */
#include "emit/launch.h"

#include "emit/link_layout.h"

/* In turns. Successive points that are this far apart cover a sphere evenly. */
static const float golden_angle = 0.381966F;

/* The first component is the pure wave, and the others are the noise. Their wavelengths and speeds
 * have no common multiple with the first, so the sum does not repeat. */
static const struct {
    float pure_weight, noisy_weight; /* each column sums to 1 */
    float fineness, speed_factor, offset;
} spectrum[WAVE_COMPONENTS] = {
    {1, 0.34F, 1, 1, 0},
    {0, 0.32F, 0.382F, -0.577F, 0.31F},
    {0, 0.22F, 0.648F, 1.414F, 0.77F},
    {0, 0.12F, 2.236F, -0.368F, 0.13F},
};

SpawnWave spawn_wave_at(const EmitterDef *def, Vec2 half_area, double seconds)
{
    SpawnWave result = {.amplitude = def->wave, .climbs = half_area.y > half_area.x};

    if (def->wave.x != 0 || def->wave.y != 0)
        result.count = def->wave_noise > 0 ? WAVE_COMPONENTS : 1;
    for (size_t i = 0; i < result.count; i++) {
        const float wavenumber = spectrum[i].fineness / def->wavelength;
        const float frequency = wavenumber * spectrum[i].speed_factor * def->wave_speed;

        result.components[i] = (WaveComponent){
            .weight = lerp(spectrum[i].pure_weight, spectrum[i].noisy_weight, def->wave_noise),
            .wavenumber = wavenumber,
            .frequency = frequency,
            .phase = spectrum[i].offset - phase(seconds, frequency),
        };
    }
    return result;
}

/* How far the wave shifted a point `ago` seconds earlier, which is at most its amplitude. This is a
 * Gerstner wave: each point moves around an ellipse. So a line of particles bunches up, and folds
 * over if the swing along the line is large enough. */
static Vec2 spawn_wave_shift(const SpawnWave *spawn_wave, Vec2 point, float ago)
{
    /* A climbing wave also depends on x, so that neighbouring strands do not sway in unison. */
    const float along = spawn_wave->climbs ? point.x + point.y : point.x;
    Vec2 sum = {0, 0};

    for (size_t i = 0; i < spawn_wave->count; i++) {
        const WaveComponent *part = &spawn_wave->components[i];
        const float turns = part->wavenumber * along + part->frequency * ago + part->phase;

        sum.x += part->weight * wave(turns + 0.25F);
        sum.y += part->weight * wave(turns);
    }
    return (Vec2){spawn_wave->amplitude.x * sum.x, spawn_wave->amplitude.y * sum.y};
}

/* wave() is accurate enough for a direction, but without normalising, particles of one speed would
 * get slightly different speeds. */
static inline Vec2 unit_vector(float angle)
{
    const float turns = angle * (1 / TAU);
    const Vec2 rough = {wave(turns + 0.25F), wave(turns)};

    /* One step of Newton's method for 1 / length, which is already nearly 1. */
    return vec2_scale(rough, 1.5F - 0.5F * (rough.x * rough.x + rough.y * rough.y));
}

static inline Vec2 somewhere_in(Random *random, Vec2 half)
{
    if (half.x == 0 && half.y == 0)
        return half;

    const float across = random_between(random, -1, 1);
    const float up = random_between(random, -1, 1);

    return (Vec2){half.x * across, half.y * up};
}

static float depth_within(Random *random, float depth)
{
    return depth != 0 ? depth * random_between(random, -0.5F, 0.5F) : 0;
}

/* A random distance from the centre, as a fraction of the radius. The largest of three random
 * numbers fills a ball evenly. Their median thins out toward the edge, as a flat cloud does. */
static float reach_in_ball(Random *random, bool is_cloud)
{
    const float a = random_share(random);
    const float b = random_share(random);
    const float c = random_share(random);

    return is_cloud ? clamp(c, at_most(a, b), at_least(a, b)) : at_least(at_least(a, b), c);
}

/* The arc runs around the z axis. Equal steps of z cut a sphere into equal areas. */
static Vec3 offset_in_ball(const SpawnContext *context, size_t index, float slot)
{
    const EmitterDef *def = context->emitter->def;
    Random *random = &context->world->random;
    const float round =
        def->pattern == PATTERN_EVEN ? phase((double)index, golden_angle) : random_share(random);
    const float reach =
        def->emit_from == FROM_RING ? 1 : reach_in_ball(random, def->emit_from == FROM_CLOUD);
    const float z = 2 * slot - 1;
    const Vec2 way = vec2_scale(unit_vector(radians(varied_at(&def->arc, round)) + context->turn),
                                reach * sqrtf(at_least(1 - z * z, 0)));

    return (Vec3){context->half_area.x * way.x, context->half_area.y * way.y,
                  def->area.depth / 2 * reach * z};
}

/* A disc with a depth but no height lies level. A disc with a depth but no width is edge on. */
static inline Vec3 offset_in_disc(const SpawnContext *context, float slot)
{
    const EmitterDef *def = context->emitter->def;
    const Vec2 half = context->half_area;
    float reach = 1;

    if (def->emit_from != FROM_RING)
        reach = sqrtf(random_share(&context->world->random));
    if (def->emit_from == FROM_CLOUD)
        reach = 1 - reach;

    const Vec2 way = unit_vector(radians(varied_at(&def->arc, slot)) + context->turn);

    return (Vec3){half.x * reach * way.x, half.y * reach * way.y,
                  -def->area.depth / 2 * reach * (half.y == 0 ? way.y : way.x)};
}

/* `slot` runs from 0 to 1. It is the particle's position in an even pattern, or else random. */
FLAT_OR_DEEP Vec3 offset_in_area(const SpawnContext *context, size_t index, float slot, bool deep)
{
    const EmitterDef *def = context->emitter->def;
    const Vec2 half = context->half_area;
    Random *random = &context->world->random;

    if (context->link)
        return link_layout_offset(context->link, def, half, index, context->group->count);
    if (def->emit_from == FROM_BOX || def->emit_from == FROM_PICTURE) {
        const Vec2 in_plane = somewhere_in(random, half);

        return (Vec3){in_plane.x, in_plane.y, deep ? depth_within(random, def->area.depth) : 0};
    }
    if (def->emit_from == FROM_LINE)
        return vec3_scale((Vec3){half.x, half.y, def->area.depth / 2}, 2 * slot - 1);
    if (deep && def->area.depth != 0 && half.x != 0 && half.y != 0)
        return offset_in_ball(context, index, slot);
    return offset_in_disc(context, slot);
}

FLAT_OR_DEEP Launch draw(const SpawnContext *context, size_t index, const Tile *tile, bool deep)
{
    const EmitterDef *def = context->emitter->def;
    const SpawnGroup *group = context->group;
    Random *random = &context->world->random;
    const bool is_even = def->pattern == PATTERN_EVEN;
    const float slot = is_even ? ((float)index + context->even_offset) / (float)group->count
                               : random_share(random);
    Launch launch = {
        .offset = offset_in_area(context, index, slot, deep),
        .ago = group->ago + group->interval * (float)(group->count - 1 - index),
    };

    if (tile && context->half_area.x == 0 && context->half_area.y == 0) {
        const Vec2 home = space_from_cells(&context->world->space, (Vec2){tile->col, tile->row});

        launch.offset.x = home.x - group->origin.x;
        launch.offset.y = home.y - group->origin.y;
    }
    const Vec2 in_range = somewhere_in(random, context->half_range);
    const float in_depth = deep ? depth_within(random, def->at.z.high - def->at.z.low) : 0;

    launch.at = vec3_add(group->origin, (Vec3){in_range.x, in_range.y, in_depth});
    launch.at = vec3_moved(vec3_add(launch.at, launch.offset), group->origin_velocity, -launch.ago);
    launch.direction =
        is_even ? varied_at(&def->direction, slot) : spawn_pick(context, &def->direction);
    launch.speed = spawn_pick(context, &def->speed);
    if (def->pattern == PATTERN_SPHERE)
        launch.lift = random_between(random, deep ? -1 : 0, 1);
    return launch;
}

static float band_speed_at(const SpawnContext *context, float x)
{
    const float *speeds = context->emitter->band_speeds;
    const float place = space_share_across(&context->world->space, x) * (BANDS - 1);
    const size_t band = smaller((size_t)place, BANDS - 2);

    return lerp(speeds[band], speeds[band + 1], place - (float)band);
}

/* Rotates a velocity so that its x axis points along `offset`, and its y axis around the z axis. */
static Vec3 turn_outward(Vec3 velocity, Vec3 offset)
{
    const Vec2 tilt = unit_vector(vec2_angle((Vec2){vec2_length(vec3_flat(offset)), offset.z}));
    const Vec2 tilted = vec2_turn((Vec2){velocity.x, velocity.z}, tilt);
    const Vec2 turned =
        vec2_turn((Vec2){tilted.x, velocity.y}, unit_vector(vec2_angle(vec3_flat(offset))));

    return (Vec3){turned.x, turned.y, tilted.y};
}

FLAT_OR_DEEP Vec3 own_velocity(const SpawnContext *context, const Launch *launch, Vec2 at,
                               bool deep)
{
    const EmitterDef *def = context->emitter->def;
    const bool leaves_plane = deep && def->aim == AIM_OUTWARD && launch->offset.z != 0;
    float angle = context->heading + radians(launch->direction);
    float speed = launch->speed;

    if (context->emitter->follows_spectrum)
        speed *= band_speed_at(context, at.x);
    if (def->aim == AIM_OUTWARD && !leaves_plane)
        angle += vec2_angle(vec3_flat(launch->offset));
    if (def->aim == AIM_POINTER)
        angle += vec2_angle(vec2_subtract(context->world->space.pointer, at));

    const float level = launch->lift != 0 ? sqrtf(1 - launch->lift * launch->lift) : 1;
    const Vec2 in_plane = vec2_scale(unit_vector(angle), speed * level);
    const Vec3 velocity = {in_plane.x, in_plane.y, speed * launch->lift};

    return leaves_plane ? turn_outward(velocity, launch->offset) : velocity;
}

FLAT_OR_DEEP void apply(const SpawnContext *context, const Launch *launch, Particle *particle,
                        bool deep)
{
    const EmitterDef *def = context->emitter->def;
    Vec2 at = vec3_flat(launch->at);

    if (context->wave.count > 0)
        at = vec2_add(at, spawn_wave_shift(&context->wave, at, launch->ago));
    if (snap_is_set(def->snap))
        at = snap_point(&context->world->space, def->snap, at);

    const Vec3 own = own_velocity(context, launch, at, deep);
    const Vec3 carried =
        vec3_moved(def->velocity, context->group->origin_velocity, def->inherit_velocity);

    particle->at = at;
    particle->velocity = (Vec2){within_top_speed(own.x + carried.x),
                                within_top_speed(own.y * context->squash + carried.y)};
    if (deep) {
        particle->z = launch->at.z;
        particle->vz = within_top_speed(own.z + carried.z);
    }
    if (context->starts_at_home) {
        particle->traits.home = at;
        particle->home_z = particle->z;
    }
}

FLAT_OR_DEEP void catch_up(const SpawnContext *context, const Launch *launch, Particle *particle,
                           bool deep)
{
    if (context->emitter->def->pinned)
        return;
    particle->at = vec2_moved(particle->at, particle->velocity, launch->ago);
    if (deep)
        particle->z += particle->vz * launch->ago;
}

Launch launch_pick(const SpawnContext *context, size_t index, const Tile *tile)
{
    return draw(context, index, tile, context->emitter->pool.z != NULL);
}

void launch_apply(const SpawnContext *context, const Launch *launch, Particle *particle)
{
    apply(context, launch, particle, true);
}

void launch_catch_up(const SpawnContext *context, const Launch *launch, Particle *particle)
{
    catch_up(context, launch, particle, true);
}

void launch_flat(const SpawnContext *context, size_t index, const Tile *tile, Particle *particle)
{
    const Launch launch = draw(context, index, tile, false);

    apply(context, &launch, particle, false);
    catch_up(context, &launch, particle, false);
}
