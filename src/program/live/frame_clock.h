/* When frames are due, and how much time each stands for. */
#pragma once

#include <stdbool.h>

typedef struct {
    double fps;
    double due; /* of the next frame */
} FrameClock;

/* Takes the frame that is due, and returns the seconds to advance by. That is a whole number of
 * intervals, so that a late frame shows what a punctual one would have. Missed frames are made up
 * for unless the scene is `too_heavy` to be simulated in real time: it then runs slower. */
double frame_clock_take(FrameClock *frame_clock, double now, bool too_heavy);

/* Passes over the frames before the last that is due by then, and returns their seconds. */
double frame_clock_skip(FrameClock *frame_clock, double until);
