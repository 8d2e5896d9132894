/* The pointer, which roams by itself until the user takes it. */
#pragma once

#include "sim/state.h"

/* The user keeps it, if it is theirs. */
void pointer_restart(World *world);
void pointer_step(World *world);

/* Where it is on the screen, in units; the user's is where it is gliding to. */
Vec2 pointer_on_screen(const World *world);

/* The pointer glides to that place on the screen within a few steps, so that it has a speed to pass
 * on. */
void pointer_move(World *world, Vec2 to);

/* The user acts: the pointer is theirs, and exactly where they put it. */
void pointer_claim(World *world);

static inline void pointer_release(World *world)
{
    world->user_stays = 0;
}

static inline bool pointer_is_the_users(const World *world)
{
    return world->user_stays > 0;
}
