/* When moving discs meet each other or a wall, and how they part. Times count from the start
 * of the step, which lasts `seconds`. */
#pragma once

#include "collide/disc.h"

/* The closing speed up to which a meeting is left to the contacts. Against a wall, both are the
 * one disc. */
float impact_resting_speed(const Disc *a, const Disc *b, float seconds);

/* When, from `now` on, they strike. INFINITY if they miss, or meet so gently that they rest. */
float time_of_impact(const Disc *a, const Disc *b, float now, float seconds);
float time_of_impact_at_wall(const Disc *disc, Side side, float now, float seconds);

/* Puts them on the lines by which they leave. */
void impact_bounce(Disc *a, Disc *b, float now, float seconds);
void impact_bounce_off_wall(Disc *disc, Side side, float now, float seconds);
