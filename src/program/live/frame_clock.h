/* When frames are due, and how much time each stands for. */
#pragma once

#include <stdbool.h>

typedef struct {
    double fps;
    double rest_from; /* the time at which it starts easing down to a resting rate, or INFINITY */
    double due;       /* of the next frame */
} Pace;

/* A pace that `rests` slows down after ten minutes. */
Pace pace_start(double fps, bool rests, double now);

/* Seconds between frames. */
double pace_interval(const Pace *pace, double now);

/* Takes the frame that is due, and returns the seconds to advance by. That is a whole number of
 * intervals, so that a late frame shows what a punctual one would have. Missed frames are made up
 * for unless the scene is `too_heavy` to be simulated in real time: it then runs slower. */
double pace_take(Pace *pace, double now, bool too_heavy);
