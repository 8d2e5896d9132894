/* What hearing sound costs, from its bytes to its levels. Times are the process's CPU time, the
 * best of several runs. */
#include "base/maths.h"
#include "bench/score.h"
#include "support/listener.h"

enum { RUNS = 5, SECONDS = 10 };

#define MOST_CPU 1.5 /* percent of a core */

/* Without `drums`, one stroke and then silence, into which the filters decay. */
static double percent_of_core(size_t rate, bool drums)
{
    Track track = track_silence(SECONDS, rate);

    track_add_drum(&track, SNARE, 0, 0.5);
    for (int beat = 1; drums && beat < 2 * SECONDS; beat++)
        track_add_drum(&track, beat % 2 ? KICK : SNARE, beat / 2.0, 0.5);

    Listener listener = listener_open(&track);
    const double start = score_seconds(CLOCK_PROCESS_CPUTIME_ID);

    listener_play_until(&listener, SECONDS);

    const double spent = score_seconds(CLOCK_PROCESS_CPUTIME_ID) - start;

    listener_close(&listener);
    return 100 * spent / SECONDS;
}

int main(void)
{
    double drums = INFINITY;
    double silence = INFINITY;
    double fast = INFINITY;

    for (int run = 0; run < RUNS; run++) {
        drums = fmin(drums, percent_of_core(44100, true));
        silence = fmin(silence, percent_of_core(44100, false));
        fast = fmin(fast, percent_of_core(192000, true));
    }
    score_heading("Following sound");
    score_check("drums at 44.1 kHz", drums, "% CPU", AT_MOST, MOST_CPU);
    score_check("drums at 192 kHz", fast, "% CPU", AT_MOST, MOST_CPU);
    score_check("silence, against drums", silence / drums, "times", AT_MOST, 1.2);
    return 0;
}
