/* Shared by --print and --record: the length of the run, the progress line, and playing up to a
 * still. */
#pragma once

#include "show/show.h"

/* The default of --seconds in each mode. */
#define PRINT_SECONDS 3.0
#define BENCH_SECONDS 5.0
#define RECORD_SECONDS 10.0

/* A line on standard error that shows the progress of a slow run, if standard error is a
 * terminal. */
typedef struct {
    Show *show;
    const char *label;
    double seconds; /* the length of the run, or INFINITY if unknown */
    double due;     /* when the line is next written */
    int width;      /* of the line that is on the screen */
} ProgressLine;

/* After this call, the show also updates the line during long computations. */
void progress_start(ProgressLine *progress, Show *show, const char *label, double seconds);
void progress_update(ProgressLine *progress);

/* Erases the line. */
void progress_end(ProgressLine *progress);

/* Whether the show decides when it ends, as with --once or piped progress. */
bool playback_ends_itself(const Options *options);

/* The value of --seconds. The default is `usual_seconds`, or INFINITY if the show ends by
 * itself. */
double playback_seconds(const Options *options, double usual_seconds);

/* The number of frames to play, which is finite and at least 1. */
size_t playback_frames(double seconds, double fps);

/* Plays for `seconds`, or until the show ends by itself, and returns the last frame. */
const Grid *playback_still(const Options *options, Show *show, double seconds,
                           ProgressLine *progress);
