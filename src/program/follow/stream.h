/* Reads a pipe, a file or a spool, and hands its bytes to a kind of feed. */
#pragma once

#include "follow/alarm.h"
#include "follow/feed_kind.h"
#include "os/fifo.h"

#include <stdint.h>

#define LINE_SECONDS 0.1 /* that each line of a file stands for */

enum { STREAM_CHUNK_BYTES = 64 * 1024 };

typedef enum {
    STREAM_LIVE,      /* a pipe, on the real clock: never waited for */
    STREAM_FILE,      /* on the real clock */
    STREAM_SIMULATED, /* either, on a clock that waits for it */
} StreamTiming;

typedef struct {
    const FeedKind *kind;
    void *state;
    int descriptor;     /* -1 after the end */
    const Spool *spool; /* or NULL; it is read in place of a descriptor, and has no end */
    off_t offset;       /* in that */
    Alarm alarm;        /* gets the bytes too, if it has a pattern */
    StreamTiming timing;

    bool is_fifo; /* a named one, which is read on after its writer has gone */
    char fifo_path[PATH_MAX];

    bool begun;   /* some bytes have come from this writer */
    double due;   /* seconds' worth that may be taken now */
    double stale; /* seconds' worth of samples to be dropped first */
    int lulls;    /* frames in a row in which few of those came */
    char last;    /* the byte last taken */

    /* How it has fared. */
    uint64_t taken;    /* bytes */
    bool has_line_end; /* among those */
    double age, idle;  /* seconds since it was opened, and since bytes were last taken */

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

/* Reads more if no bytes are waiting, and if they come within `patience` seconds. */
bool stream_refill(Stream *stream, double patience, Error *error);

/* The bytes from `start` on, which have been read but not handed over. */
size_t stream_waiting(const Stream *stream);
bool stream_hand_over(Stream *stream, size_t length, Error *error);

/* The stream has given that many seconds' worth. */
void stream_renew_patience(Stream *stream, double seconds);

bool stream_has_ended(const Stream *stream);
