/* When frames are due, and how much time each stands for. */
#include "live/frame_clock.h"

#include "base/maths.h"

#define REST_AFTER 600.0 /* seconds */
#define EASING_SECONDS 20.0
#define RESTING_FPS 10.0
#define MOST_MADE_UP 0.5 /* seconds; a longer stall is simply lost */

FrameClock frame_clock_start(double fps, bool rests, double now)
{
    return (FrameClock){fps, rests ? now + REST_AFTER : (double)INFINITY, now};
}

double frame_clock_interval(const FrameClock *frame_clock, double now)
{
    const double rested = smooth((float)((now - frame_clock->rest_from) / EASING_SECONDS));

    return 1 / (frame_clock->fps - rested * fmax(frame_clock->fps - RESTING_FPS, 0));
}

double frame_clock_take(FrameClock *frame_clock, double now, bool too_heavy)
{
    const double interval = frame_clock_interval(frame_clock, now);
    const double missed = floor((now - frame_clock->due) / interval);
    const double made_up = too_heavy ? 0 : fmin(missed, floor(MOST_MADE_UP / interval));

    frame_clock->due += (1 + missed) * interval;
    return (1 + made_up) * interval;
}
