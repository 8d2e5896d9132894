/* Turns particles with `orient = mirror` to face left or right, by their direction of travel. */
#include "sim/facing.h"

/* The values of `Traits.facing`: the stages by which a particle with `orient = mirror` turns
 * around. Each stage lasts two steps. */
enum { UNDECIDED, FACING_RIGHT, FACING_LEFT = 14, STEPS_PER_STAGE = 2 };

/* A particle turns around only if its horizontal speed exceeds `steepest_turn` times its vertical
 * speed, plus `slowest_turn`. */
static const float steepest_turn = 0.15F;
static const float slowest_turn = 0.005F;

/* The fraction of its width that a particle still shows when it is seen head on. */
static const float narrowest = 0.25F;

/* A particle without a clear horizontal direction turns to the side that it is already nearer
 * to. */
static unsigned facing_goal(const Pool *pool, size_t index)
{
    const float sideways = pool->vx[index];
    const bool is_clear = fabsf(sideways) > steepest_turn * fabsf(pool->vy[index]) + slowest_turn;
    const bool left = is_clear ? sideways < 0 : pool->traits[index].facing > FACING_LEFT / 2;

    return left ? FACING_LEFT : FACING_RIGHT;
}

static unsigned facing_stage(const Pool *pool, size_t index)
{
    const unsigned stage = pool->traits[index].facing;

    return stage == UNDECIDED ? facing_goal(pool, index) : stage;
}

static void turn_around(Pool *pool)
{
    for (size_t i = 0; i < pool->count; i++) {
        const unsigned stage = facing_stage(pool, i);
        const unsigned goal = facing_goal(pool, i);

        pool->traits[i].facing = (stage + (goal > stage) - (goal < stage)) & 0xf;
    }
}

void facing_step(World *world)
{
    for (size_t i = 0; world->steps % STEPS_PER_STAGE == 0 && i < world->def->emitter_count; i++)
        if (world->emitters[i].def->orient & ORIENT_MIRROR)
            turn_around(&world->emitters[i].pool);
}

float facing_of(const Pool *pool, size_t index)
{
    const float turned =
        (float)(facing_stage(pool, index) - FACING_RIGHT) / (FACING_LEFT - FACING_RIGHT);
    const float width = wave(0.25F + turned / 2);

    return copysignf(clamp(fabsf(width), narrowest, 1), width);
}
