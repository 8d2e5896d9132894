/* Reads a pipe, a file or a command's spooled output, and passes the bytes to a FeedKind when they
 * are due. */
#pragma once

#include "follow/alarm.h"
#include "follow/feed_kind.h"
#include "os/fifo.h"

#include <stdint.h>

enum { STREAM_CHUNK_BYTES = 64 * 1024 };

typedef enum {
    STREAM_LIVE,      /* a pipe on the real clock; reading never blocks */
    STREAM_FILE,      /* a file on the real clock */
    STREAM_SIMULATED, /* a pipe or file on the simulated clock, which waits for input */
} StreamTiming;

typedef struct {
    const FeedKind *kind;
    void *state;
    int descriptor;     /* -1 after the end */
    const Spool *spool; /* if not NULL, it replaces the descriptor and never ends */
    off_t offset;       /* the read position in the spool */
    Alarm alarm;        /* also receives the bytes, if it has a pattern */
    StreamTiming timing;

    bool is_fifo; /* a named FIFO, which is still read after its writer closes it */
    char fifo_path[PATH_MAX];

    bool begun;      /* some bytes have come from this writer */
    double due;      /* seconds of input that may be passed on now */
    double stale;    /* seconds of old samples to drop first */
    int slow_frames; /* consecutive frames in which few old samples arrived */
    char last;       /* the last byte passed on */

    /* Statistics, for the notices in silence.c. */
    uint64_t taken;    /* bytes passed on */
    bool has_line_end; /* those bytes included a line ending */
    double age, idle;  /* seconds since opening, and since bytes were last passed on */

    /* These limit how long the simulated clock waits for the writer. */
    double patience;  /* seconds of waiting that are left */
    size_t unpaced;   /* bytes of the header, or of the unfinished line */
    bool is_optional; /* only config.ini asked for the source, so a late writer is cut off */
    bool is_useless;  /* the lines hold nothing usable, so they do not renew the patience */
    bool is_late;     /* the last wait timed out */
    bool cut_off;     /* the stream was ended although the writer had not closed it */

    size_t start, end;
    char bytes[STREAM_CHUNK_BYTES];
} Stream;

void stream_open(Stream *stream, const FeedKind *kind, void *state, int descriptor, bool live);
void stream_open_spool(Stream *stream, const FeedKind *kind, void *state, const Spool *spool);

/* If the buffer is empty, reads more bytes, waiting up to `patience` seconds for them. */
bool stream_refill(Stream *stream, double patience, Error *error);

/* The number of bytes, from `start` on, that have been read but not yet passed to the kind. */
size_t stream_waiting(const Stream *stream);
bool stream_pass_on(Stream *stream, size_t length, Error *error);

/* Passes on the input for the next `seconds`, which follow a stall of `missed` seconds. */
bool stream_advance(Stream *stream, double seconds, double missed, Error *error);

bool stream_has_ended(const Stream *stream);
