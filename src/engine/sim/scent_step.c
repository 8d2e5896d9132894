/* The scent stage. Each scent force has a grid, which the particles of `toward` mark and the
 * particles of `only` steer by. */
#include "sim/scent_step.h"

#include "force/forces.h"
#include "scent/sensors.h"

#include <stdlib.h>

_Static_assert((int)BATCH_SIZE <= (int)SCENT_BATCH, "the grid takes a whole batch");

/* One grid has enough cells for a screen 3.9 times as wide as it is high. If a scene has more than
 * four scents, they share MOST_CELLS_IN_ALL. */
enum { MOST_CELLS = 1 << 16, MOST_CELLS_IN_ALL = 1 << 18 };

enum { WORK_PER_CELL = 1, WORK_PER_MARKER = 3, WORK_PER_FOLLOWER = 15 };

/* The fraction of the gap to the `cruise` speed that a particle closes per second. */
static const float cruise_rate = 4;
static const float slowest_cruiser = 1e-6F;

bool scent_prepare(World *world)
{
    const SceneDef *def = world->def;
    size_t count = 0;

    for (size_t i = 0; i < def->force_count; i++)
        count += def->forces[i].type == FORCE_SCENT;
    if (count == 0)
        return true;
    world->solvers.scents = calloc(MAX_SECTIONS, sizeof(ScentGrid));
    for (size_t i = 0; world->solvers.scents && i < def->force_count; i++)
        if (def->forces[i].type == FORCE_SCENT &&
            !scent_grid_init(&world->solvers.scents[i],
                             smaller(MOST_CELLS, MOST_CELLS_IN_ALL / count)))
            return false;
    return world->solvers.scents != NULL;
}

void scents_free(ScentGrid *scents)
{
    for (size_t i = 0; scents && i < MAX_SECTIONS; i++)
        scent_grid_free(&scents[i]);
    free(scents);
}

ScentGrid *scent_of(const World *world, size_t force)
{
    ScentGrid *scents = world->solvers.scents;

    return scents && force != NO_SECTION && scents[force].levels ? &scents[force] : NULL;
}

void scent_restart(World *world)
{
    for (size_t i = 0; i < world->def->force_count; i++)
        if (scent_of(world, i))
            scent_grid_clear(scent_of(world, i));
}

void scent_take_over(World *world, const World *old, const SceneDiff *diff)
{
    for (size_t i = 0; i < world->def->force_count; i++)
        if (scent_of(world, i) && scent_of(old, diff->sections[KIND_FORCE][i].old_index))
            scent_grid_copy(scent_of(world, i),
                            scent_of(old, diff->sections[KIND_FORCE][i].old_index));
}

static ScentSettings settings_of(const World *world, const ForceDef *def)
{
    ScentSettings settings = {.half_size = {world->space.half_width, world->space.half_height},
                              .spread = def->spread,
                              .half_life = def->half_life,
                              .seconds = STEP_SECONDS};

    for (size_t e = 0; e < world->def->emitter_count; e++) {
        const EmitterDef *emitter = &world->def->emitters[e];

        if (section_set_has(def->only | def->toward, e)) {
            settings.wraps_across |= emitter->sides == WALL_WRAP;
            settings.wraps_up |= emitter->floor == WALL_WRAP && emitter->ceiling == WALL_WRAP;
        }
    }
    return settings;
}

static void mark(World *world, const Force *force, const Pool *pool, ScentGrid *grid)
{
    const float amount = force->def->deposit * smooth(force->level) * STEP_SECONDS;

    for (size_t first = 0; first < pool->count; first += BATCH_SIZE) {
        const size_t count = pool_batch_size(pool, first);

        if (!cancel_allows(&world->cancel, WORK_PER_MARKER * count))
            return;
        scent_grid_mark(grid, pool->x + first, pool->y + first, pool->mass + first, count, amount);
    }
}

/* A particle is left alone where the force has no strength, for example outside the force's
 * area. */
VECTORISED static void keep_speed(const Followers *followers, float cruise)
{
    const float *rates = followers->rates;
    float *restrict vx = followers->vx;
    float *restrict vy = followers->vy;

    for (size_t i = 0, count = followers->count; i < count; i++) {
        const float speed = vec2_length((Vec2){vx[i], vy[i]});
        const float share = rates[i] != 0 ? cruise_rate * STEP_SECONDS : 0;
        const float factor = 1 + share * (cruise / at_least(speed, slowest_cruiser) - 1);

        vx[i] *= factor;
        vy[i] *= factor;
    }
}

static void steer(World *world, const Force *force, Pool *pool, const ScentGrid *grid)
{
    const ForceDef *def = force->def;
    const Field field = force_field(world, force);
    Batch batch;

    for (size_t first = 0; first < pool->count; first += BATCH_SIZE) {
        batch_init(&batch, pool, first);
        if (!cancel_allows(&world->cancel, WORK_PER_FOLLOWER * batch.count))
            return;
        force_weigh(&field, pool, first, world_now(world), &batch);

        const Followers followers = {batch.count,      batch.x,          batch.y,
                                     pool->vx + first, pool->vy + first, batch.strength};

        sensors_steer(grid, (Sensors){def->reach, radians(def->sensor_angle)}, &followers);
        if (def->cruise > 0)
            keep_speed(&followers, def->cruise);
    }
}

/* After a force stops, the scent that it has left goes on spreading and fading. */
static void act(World *world, const Force *force, ScentGrid *grid)
{
    const ForceDef *def = force->def;
    const ScentSettings settings = settings_of(world, def);
    const size_t emitters = force->level > 0 ? world->def->emitter_count : 0;

    scent_grid_configure(grid, &settings);
    for (size_t e = 0; e < emitters; e++)
        if (section_set_has(def->toward, e))
            mark(world, force, &world->emitters[e].pool, grid);
    scent_grid_step(grid);
    cancel_allows(&world->cancel, WORK_PER_CELL * grid->cols * grid->rows);
    for (size_t e = 0; e < emitters; e++)
        if (section_set_has(def->only, e) && !world->def->emitters[e].pinned)
            steer(world, force, &world->emitters[e].pool, grid);
}

void scent_step(World *world)
{
    for (size_t i = 0; world->solvers.scents && i < world->def->force_count; i++)
        if (scent_of(world, i) && !world->cancel.requested)
            act(world, &world->forces[i], scent_of(world, i));
}
