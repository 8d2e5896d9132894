/* The edges of the screen, where particles bounce, wrap around or die. */
#include "sim/walls.h"

#include "sim/solvers.h"

enum { SCAN_WIDTH = 16 };

/* One wall. `place` and `velocity` are the arrays for the axis that crosses it, and `sliding` is
 * the velocity along it. */
typedef struct {
    Wall kind;
    float outward; /* 1 or -1 */
    float edge;    /* the distance from the centre to the screen's edge */
    bool is_floor;
    float *place, *velocity, *sliding;
    float gravity;
} Side;

bool walls_meet_rim(const EmitterDef *def)
{
    const Shape shape = def->shape;

    return shape == SHAPE_DISC || shape == SHAPE_RING || shape == SHAPE_RECTANGLE ||
           shape == SHAPE_LEAF || shape == SHAPE_SPRITE;
}

/* How far beyond the wall a particle's centre is when the wall acts, in radii. A solid shape
 * bounces when its rim touches. A particle that has a size leaves the screen completely before it
 * wraps or dies. */
static float overhang(const EmitterDef *def, Wall kind)
{
    if (kind == WALL_BOUNCE)
        return walls_meet_rim(def) ? -1 : 0;
    if (walls_meet_rim(def) || def->shape == SHAPE_PUFF || def->shape == SHAPE_METABALL ||
        def->shape == SHAPE_LIQUID)
        return at_least(def->stretch, 1);
    return 0;
}

static void bounce(const Side *side, Emitter *emitter, size_t i, float depth)
{
    const float speed = side->velocity[i] * side->outward;

    side->place[i] -= depth * side->outward;
    if (speed <= 0)
        return;

    const float impact =
        sqrtf(at_least(speed * speed - 2 * side->gravity * side->outward * depth, 0));
    const bool hits = impact > RESTING_SPEED;

    side->velocity[i] = hits ? -impact * emitter->def->bounce * side->outward : 0;

    const float grip = emitter->def->static_friction * (speed - side->velocity[i] * side->outward);

    side->sliding[i] -= clamp(side->sliding[i], -grip, grip);
    side->sliding[i] *= 1 - emitter->def->friction;
    emitter->pool.traits[i].hit |= hits;
}

void walls_kill(Pool *pool, size_t index, Tick now)
{
    pool_kill(pool, index, now);
    pool->traits[index].hit = true;
    pool->traits[index].killed_by_wall = true;
    pool->traits[index].killed = false;
}

static void kill_at_wall(const Side *side, Pool *pool, size_t i, float depth, Tick now)
{
    side->place[i] -= depth * side->outward;
    walls_kill(pool, i, now);
}

/* Quickly skips blocks in which no particle is beyond `limit`, which is nearly all of them. */
VECTORISED static size_t skip_inside(const Side *side, size_t start, size_t count, float limit)
{
    for (; start + SCAN_WIDTH <= count; start += SCAN_WIDTH) {
        int inside = 0;

        for (size_t i = 0; i < SCAN_WIDTH; i++)
            inside += side->place[start + i] * side->outward <= limit;
        if (inside < SCAN_WIDTH)
            break;
    }
    return start;
}

/* Handles one particle that may be beyond the wall. */
static void meet_wall(const Side *side, Emitter *emitter, size_t i, float per_radius, Tick now)
{
    const float wall = side->is_floor ? -walls_floor(emitter, i, side->edge) : side->edge;
    const float margin = per_radius * emitter_radius(emitter, i, now);
    const float depth = side->place[i] * side->outward - wall - margin;
    /* A particle that spawns outside is allowed to come in. */
    const bool leaving = side->velocity[i] * side->outward > 0;

    if (depth <= 0)
        return;
    if (side->kind == WALL_BOUNCE && (leaving || depth < -margin))
        bounce(side, emitter, i, depth);
    else if (side->kind == WALL_WRAP && leaving)
        side->place[i] -= (wall + side->edge + 2 * margin) * side->outward;
    else if (side->kind == WALL_KILL && leaving)
        kill_at_wall(side, &emitter->pool, i, depth, now);
}

static void apply_wall(const Side *side, Emitter *emitter, Tick now)
{
    const EmitterDef *def = emitter->def;
    const size_t count = emitter->pool.count;
    const float per_radius = overhang(def, side->kind);
    const float nearest =
        side->is_floor ? -varied_bounds(&def->floor_at).high * side->edge : side->edge;
    const float limit = per_radius >= 0 ? nearest : -INFINITY;

    for (size_t i = 0; i < count;) {
        i = skip_inside(side, i, count, limit);
        for (const size_t end = smaller(i + SCAN_WIDTH, count); i < end; i++)
            if (!(side->place[i] * side->outward <= limit))
                meet_wall(side, emitter, i, per_radius, now);
    }
}

void walls_step(World *world, Emitter *emitter, Vec2 gravity)
{
    const EmitterDef *def = emitter->def;
    const Pool *pool = &emitter->pool;
    const float half_width = world->space.half_width;
    const float half_height = world->space.half_height;
    const bool bounced_elsewhere = solver_moves(world, emitter->part.index);
    const Side sides[] = {
        {def->floor, -1, half_height, true, pool->y, pool->vy, pool->vx, gravity.y},
        {def->ceiling, 1, half_height, false, pool->y, pool->vy, pool->vx, gravity.y},
        {def->sides, -1, half_width, false, pool->x, pool->vx, pool->vy, gravity.x},
        {def->sides, 1, half_width, false, pool->x, pool->vx, pool->vy, gravity.x},
    };

    for (size_t i = 0; i < COUNT_OF(sides); i++)
        if (sides[i].kind != WALL_NONE && !(sides[i].kind == WALL_BOUNCE && bounced_elsewhere))
            apply_wall(&sides[i], emitter, world_now(world));
}
