/* Which way the particles of an emitter with `orient = mirror` face, and how they come about. */
#include "sim/facing.h"

/* The stages of a turn, as in `Traits.facing`. It takes two steps for each. */
enum { UNDECIDED, FACING_RIGHT, FACING_LEFT = 14, STEPS_PER_STAGE = 2 };

/* It turns only for a sideways speed above this share of the upright one, plus a little. */
static const float steepest_turn = 0.15F;
static const float slowest_turn = 0.005F;

/* Seen head on, it is still this wide. */
static const float narrowest = 0.25F;

/* Without a clear reason it keeps to the side that it is nearer to. */
static unsigned goal_of(const Pool *pool, size_t index)
{
    const float sideways = pool->vx[index];
    const bool is_clear = fabsf(sideways) > steepest_turn * fabsf(pool->vy[index]) + slowest_turn;
    const bool left = is_clear ? sideways < 0 : pool->traits[index].facing > FACING_LEFT / 2;

    return left ? FACING_LEFT : FACING_RIGHT;
}

static unsigned stage_of(const Pool *pool, size_t index)
{
    const unsigned stage = pool->traits[index].facing;

    return stage == UNDECIDED ? goal_of(pool, index) : stage;
}

static void come_about(Pool *pool)
{
    for (size_t i = 0; i < pool->count; i++) {
        const unsigned stage = stage_of(pool, i);
        const unsigned goal = goal_of(pool, i);

        pool->traits[i].facing = (stage + (goal > stage) - (goal < stage)) & 0xf;
    }
}

void facing_step(World *world)
{
    for (size_t i = 0; world->steps % STEPS_PER_STAGE == 0 && i < world->def->emitter_count; i++)
        if (world->emitters[i].def->orient & ORIENT_MIRROR)
            come_about(&world->emitters[i].pool);
}

float facing_of(const Pool *pool, size_t index)
{
    const float turned =
        (float)(stage_of(pool, index) - FACING_RIGHT) / (FACING_LEFT - FACING_RIGHT);
    const float width = wave(0.25F + turned / 2);

    return copysignf(clamp(fabsf(width), narrowest, 1), width);
}
