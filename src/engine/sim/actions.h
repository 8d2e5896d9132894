/* Runs [action] sections, which start, stop, kill and move parts of a scene when the user clicks or
 * scrolls, or when a timer runs out. */
#pragma once

#include "state/state.h"

void action_reset(World *world, Action *action);
void action_trigger(World *world, Action *action);

/* Records whether the scene follows a source. When a source appears, this triggers the actions that
 * wait for one. */
void actions_set_driven(World *world, bool driven);

/* Triggers every action that waits for `when`. With `backward`, each action steps back to its
 * previous turn instead of going on to the next. */
void actions_trigger(World *world, When when, bool backward);

/* Advances the timers and performs the actions that are due. Each action runs at most once per
 * call, so actions that start each other cannot loop. */
void actions_run(World *world, double seconds);

/* Whether any action is going to run without input from the user. */
bool actions_are_pending(const World *world);
