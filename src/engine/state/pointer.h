/* The pointer. It roams automatically until the user moves it. */
#pragma once

#include "state/state.h"

/* If the user controls the pointer, it stays where the user put it. */
void pointer_restart(World *world);
void pointer_step(World *world);

/* The pointer's position on the screen, in units. If the user controls it, this is the position
 * that it is gliding to. */
Vec2 pointer_on_screen(const World *world);

/* The user moves the pointer. It glides to that screen position over a few steps, so that it has a
 * velocity to pass on to particles. */
void pointer_move(World *world, Vec2 to);

/* The user has clicked or pressed a key: gives the user control, and ends any glide at once. */
void pointer_claim(World *world);

static inline void pointer_release(World *world)
{
    world->until_roaming = 0;
}

static inline bool pointer_is_the_users(const World *world)
{
    return world->until_roaming > 0;
}
