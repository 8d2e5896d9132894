/* Shared by --print and --record: the length of the run, the progress line, and playing up to a
 * still. */
#include "offline/playback.h"

#include "os/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define PROGRESS_AFTER 0.5 /* seconds */
#define PROGRESS_EVERY 0.1
#define LONGEST_ONCE 600.0 /* seconds; the limit for a show that ends by itself */

void progress_update(ProgressLine *progress)
{
    const double now = clock_now();
    const double done = show_time(progress->show);

    if (now < progress->due)
        return;
    progress->due = now + PROGRESS_EVERY;
    if (isfinite(progress->seconds) && progress->seconds > 0)
        progress->width = fprintf(stderr, "\r%s: %3.0f%%", progress->label,
                                  fmin(99, 100 * done / progress->seconds));
    else
        progress->width = fprintf(stderr, "\r%s: %.1f s", progress->label, done);
}

static bool update_and_go_on(void *progress)
{
    progress_update(progress);
    return false;
}

void progress_start(ProgressLine *progress, Show *show, const char *label, double seconds)
{
    *progress = (ProgressLine){show, label, seconds, .due = INFINITY};
    if (!isatty(STDERR_FILENO))
        return;
    progress->due = clock_now() + PROGRESS_AFTER;
    show_set_interrupt(show, update_and_go_on, progress);
}

void progress_end(ProgressLine *progress)
{
    show_set_interrupt(progress->show, NULL, NULL);
    if (progress->width > 0)
        fprintf(stderr, "\r%*s\r", progress->width - 1, "");
}

bool playback_ends_itself(const Options *options)
{
    return options->once || feed_requests_end_run(&options->follow);
}

double playback_seconds(const Options *options, double usual_seconds)
{
    return options_seconds(options,
                           playback_ends_itself(options) ? (double)INFINITY : usual_seconds);
}

size_t playback_frames(double seconds, double fps)
{
    return (size_t)fmax(1, round((isfinite(seconds) ? seconds : LONGEST_ONCE) * fps));
}

static void play_to_end(Show *show, double seconds, double fps, ProgressLine *progress)
{
    for (size_t left = playback_frames(seconds, fps); left > 0 && !show_is_over(show); left--) {
        show_advance(show, 1 / fps);
        show_draw(show);
        progress_update(progress);
    }
    show_skip_to_finish(show);
}

const Grid *playback_still(const Options *options, Show *show, double seconds,
                           ProgressLine *progress)
{
    if (!isfinite(seconds) && feed_requests_end_run(&options->follow))
        show_skip_input(show);
    if (playback_ends_itself(options))
        play_to_end(show, seconds, options->fps, progress);
    else
        show_skip(show, seconds);
    show_draw(show);
    return show_cells(show);
}
