/* Schedules frames: when the next frame is due, and how many seconds it simulates. */
#pragma once

#include <stdbool.h>

typedef struct {
    double fps;
    double due; /* the time of the next frame */
} FrameClock;

/* Starts the frame that is due, and returns the seconds to simulate. The result is a whole number
 * of frame intervals, so a late frame shows the same as a punctual one. Missed frames are caught
 * up, unless the scene is `too_heavy` to simulate in real time. Such a scene runs in slow
 * motion. */
double frame_clock_take(FrameClock *frame_clock, double now, bool too_heavy);

/* Skips all but the last of the frames that are due by `until`, and returns the seconds skipped. */
double frame_clock_skip(FrameClock *frame_clock, double until);
