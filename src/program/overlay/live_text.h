/* Implements `--message -`: keeps standard input as a terminal would currently display it. */
#pragma once

#include "picture/source.h"

/* Starts zeroed, which shows nothing and reads nothing. */
typedef struct {
    TextScreen screen; /* receives all the input */
    TextScreen shown;  /* a copy of `screen`, from when it last looked complete */
    int descriptor;
    bool listening;             /* the input may have more */
    bool has_news;              /* input has arrived since that copy */
    double wait, waiting_since; /* how long a half-written text is held back, and since when */
    double due;                 /* the earliest time for the next copy */
} LiveText;

/* Reads nothing yet. Call live_text_close even on failure. */
bool live_text_open(LiveText *live, int descriptor, Error *error);
void live_text_close(LiveText *live);

/* Reads until the input ends or `seconds` have passed. With 0, reads only what is waiting. A fast
 * writer gets at most a few extra milliseconds, and the rest stays in the pipe. */
void live_text_listen(LiveText *live, double seconds);

/* Updates `shown`, unless the text seems to be half written. Returns whether it did. */
bool live_text_update(LiveText *live, double now);

/* Returns the last lines that fit in `cols` by `rows`, wrapped and aligned to the top left. Sets
 * `cols` and `rows` to the size to reserve, so that the width stays steady while lines scroll
 * by. */
Source *live_text_source(const LiveText *live, size_t *cols, size_t *rows, Error *error);
