/* A line that says how far a show has got, if that takes long and standard error is a terminal. */
#pragma once

#include "show/show.h"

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
