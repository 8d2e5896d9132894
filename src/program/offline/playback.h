/* How far a show is played without a terminal, and the way to the one frame of a still. */
#pragma once

#include "show/show.h"

/* The default of --seconds in each mode. */
#define PRINT_SECONDS 3.0
#define BENCH_SECONDS 5.0
#define RECORD_SECONDS 10.0

/* Says how far a show has got, if that takes long and standard error is a terminal. */
typedef struct {
    Show *show;
    const char *label;
    double seconds; /* that the show is to reach; INFINITY where that is not known */
    double due;     /* when the line is next written */
    int width;      /* of the line that stands there */
} ProgressLine;

/* From now on the show keeps the line up to date in the midst of heavy work. */
void progress_start(ProgressLine *progress, Show *show, const char *label, double seconds);
void progress_update(ProgressLine *progress);

/* Erases the line. */
void progress_end(ProgressLine *progress);

/* As with --once, or with progress on standard input. */
bool playback_ends_itself(const Options *options);

/* --seconds, or else `usual_seconds`. For a show that ends itself, that is INFINITY. */
double playback_seconds(const Options *options, double usual_seconds);

/* One at least, and never endless. */
size_t playback_frames(double seconds, double fps);

/* The frame that far in; the last, if the show ends itself. */
const Grid *playback_still(const Options *options, Show *show, double seconds,
                           ProgressLine *progress);
