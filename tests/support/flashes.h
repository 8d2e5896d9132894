/* Counts flashes as WCAG 2 defines them: pairs of opposing changes of a tenth in relative
 * luminance, or in saturated red, here over a quarter of the screen at once. */
#pragma once

#include "player/player.h"

/* Plays at 30 frames a second, and returns the most flashes that any one second held. */
double flashes_most_in_a_second(Player *player, double seconds);

/* The same, but triggers `act` (a beat or an alarm) every `frames_apart` frames; 0 means never. */
double flashes_most_with(Player *player, double seconds, Act act, int frames_apart);
