#include "sim/flock_step.h"
bool flock_prepare(World *world)
{
    return world;
}
void flocks_free(Flocks *flocks)
{
    (void)flocks;
}
void flock_step(World *world)
{
    (void)world;
}
