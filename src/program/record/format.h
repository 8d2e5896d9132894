/* The file formats of --record, behind one interface. */
#pragma once

#include "base/buffer.h"
#include "cells/grid.h"
#include "paint/budget.h"

/* Under --bandwidth, frames are skipped until this many bytes are available. */
enum { LEAST_FRAME_BYTES = 300 };

typedef struct {
    const char *title;
    size_t cols, rows;
    double seconds;          /* the length; an upper limit if it plays once */
    double bytes_per_second; /* INFINITY for no limit */
    Budget *budget;          /* chooses the cells under a limit; NULL with none */
    Painter *painter;        /* estimates the bytes for `budget` */
    bool plays_once;         /* the last frame must then be exact and readable */
    Buffer *out;             /* for the file's bytes; the caller may empty it between calls */
    Glyph missing;           /* set by the writer: a character that its font lacks */
} RecordingPlan;

typedef struct {
    const char *ending;    /* of a file's name, after the dot */
    const char *signature; /* the first bytes of such a file; a ? matches any byte */
    bool is_picture;       /* made of pixels, so it does not depend on a terminal */
    double most_fps;       /* the most that viewers can play; 0 for a single frame */

    /* Returns the `writer` for the functions below, or NULL if memory runs out. `plan` must stay
     * valid. */
    void *(*open)(RecordingPlan *plan);

    /* The first frame is at time 0. The last is given to `finish` instead. */
    bool (*add)(void *writer, const Grid *frame, double time, Error *error);
    bool (*finish)(void *writer, const Grid *frame, double time, Error *error);
    void (*close)(void *writer);
} RecordingFormat;

extern const RecordingFormat format_asciicast, format_gif, format_png, format_webp;

/* Chooses by the file's extension, in any letter case. The default is asciicast. */
const RecordingFormat *format_for_file(const char *path);

/* Whether the file starts with the signature of one of the formats. False if it cannot be read. */
bool format_recognises(const char *path);

/* Whether the extension belongs to a picture or video format that cinders cannot write. */
bool format_is_unsupported(const char *path);
