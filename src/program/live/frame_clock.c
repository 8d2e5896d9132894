/* Schedules frames: when the next frame is due, and how many seconds it simulates. */
#include "live/frame_clock.h"

#include <math.h>

#define MOST_CAUGHT_UP 0.5 /* the most seconds to catch up after a stall */

double frame_clock_take(FrameClock *frame_clock, double now, bool too_heavy)
{
    const double interval = 1 / frame_clock->fps;
    const double missed = floor((now - frame_clock->due) / interval);
    const double caught_up = too_heavy ? 0 : fmin(missed, floor(MOST_CAUGHT_UP / interval));

    frame_clock->due += (1 + missed) * interval;
    return (1 + caught_up) * interval;
}

double frame_clock_skip(FrameClock *frame_clock, double until)
{
    const double frames = fmax(floor((until - frame_clock->due) * frame_clock->fps), 0);

    frame_clock->due += frames / frame_clock->fps;
    return frames / frame_clock->fps;
}
