/* The kinds of file that frames can be recorded in. */
#pragma once

#include "base/buffer.h"
#include "cells/grid.h"
#include "paint/budget.h"

/* Under a limit on a file's rate, frames are left out until there are this many to spend. */
enum { LEAST_FRAME_BYTES = 300 };

typedef struct {
    const char *title;
    size_t cols, rows;
    double seconds;          /* at most, if it plays once */
    double bytes_per_second; /* INFINITY for no limit */
    Budget *budget;          /* chooses the cells under a limit; NULL with none */
    Painter *painter;        /* that it estimates by */
    bool plays_once;         /* so the last frame is one to be read */
    Buffer *out;             /* for the file's bytes; the caller may empty it between calls */
    Glyph missing;           /* set by the writer: a character that its font has no likeness of */
} RecordingPlan;

typedef struct {
    const char *ending;    /* of a file's name, after the dot */
    const char *signature; /* the first bytes of such a file; a ? matches any byte */
    bool is_picture;       /* it has characters and colours of its own, and needs no terminal's */
    double most_fps;       /* that players keep up with; 0 for a still, which takes one frame */

    /* Gives the writer that the others take, or NULL if memory runs out. The plan must last. */
    void *(*open)(RecordingPlan *plan);

    /* The first frame is at time 0. The last is given to `finish` instead. */
    bool (*add)(void *writer, const Grid *frame, double time, Error *error);
    bool (*finish)(void *writer, const Grid *frame, double time, Error *error);
    void (*close)(void *writer);
} RecordingFormat;

extern const RecordingFormat format_asciicast, format_gif, format_png, format_webp;

/* By the ending, in any letter case. It is asciicast unless that is another's. */
const RecordingFormat *format_for_file(const char *path);

/* Whether the file starts with the signature of one of the formats. False if it cannot be read. */
bool format_recognises(const char *path);

/* Whether the ending is that of a kind of picture or video which cannot be written. */
bool format_is_unsupported(const char *path);
