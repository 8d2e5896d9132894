/* Keeps discs from passing through obstacles. The contacts hold up those that rest on one. */
#pragma once

#include "collide/collider.h"
#include "collide/disc.h"

/* `bodies` are as they began the step. After the continuous step, this bounces the discs that have
 * struck an obstacle on their way. */
void discs_strike_obstacles(Disc *discs, size_t count, Body *bodies, float seconds, Cancel *cancel);

/* Last of all, this stops those that a crush has pushed too far in. */
void discs_keep_out_of_obstacles(Disc *discs, size_t count, const Body *bodies, float seconds,
                                 Cancel *cancel);
