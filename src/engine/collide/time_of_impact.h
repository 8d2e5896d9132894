/* When moving discs meet each other or a wall, and how they bounce. Times count from the start of
 * the step, which lasts `seconds`. */
#pragma once

#include "collide/disc.h"

/* Up to this closing speed, a meeting is a resting contact and not an impact. For a wall, pass the
 * same disc twice. */
float impact_resting_speed(const Disc *a, const Disc *b, float seconds);

/* The time of the next impact from `now` on. INFINITY if they miss, or meet so gently that they
 * rest. */
float time_of_impact(const Disc *a, const Disc *b, float now, float seconds);
float time_of_impact_at_wall(const Disc *disc, Side side, float now, float seconds);

/* These set the paths on which the discs leave an impact. */
void impact_bounce(Disc *a, Disc *b, float now, float seconds);
void impact_bounce_off_wall(Disc *disc, Side side, float now, float seconds);
