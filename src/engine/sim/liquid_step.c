#include "sim/liquid_step.h"
bool liquid_prepare(World *world)
{
    return world;
}
void liquids_free(Liquids *liquids)
{
    (void)liquids;
}
bool liquid_moves(const World *world, size_t emitter_index)
{
    (void)world;
    (void)emitter_index;
    return false;
}
void liquid_step(World *world)
{
    (void)world;
}
