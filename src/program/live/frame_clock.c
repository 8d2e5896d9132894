/* When frames are due, and how much time each stands for. */
#include "live/frame_clock.h"

#include "base/maths.h"

#define REST_AFTER 600.0 /* seconds */
#define EASING_SECONDS 20.0
#define RESTING_FPS 10.0
#define MOST_MADE_UP 0.5 /* seconds; a longer stall is simply lost */

Pace pace_start(double fps, bool rests, double now)
{
    return (Pace){fps, rests ? now + REST_AFTER : (double)INFINITY, now};
}

double pace_interval(const Pace *pace, double now)
{
    const double rested = smooth((float)((now - pace->rest_from) / EASING_SECONDS));

    return 1 / (pace->fps - rested * fmax(pace->fps - RESTING_FPS, 0));
}

double pace_take(Pace *pace, double now, bool too_heavy)
{
    const double interval = pace_interval(pace, now);
    const double missed = floor((now - pace->due) / interval);
    const double made_up = too_heavy ? 0 : fmin(missed, floor(MOST_MADE_UP / interval));

    pace->due += (1 + missed) * interval;
    return (1 + made_up) * interval;
}
