/* The interface of one kind of source, such as `cpu` or `lines`. A kind turns bytes or counters
 * into levels. It never waits, and works the same on the real and the simulated clock. */
#pragma once

#include "base/error.h"
#include "command/outcome.h"
#include "command/spool.h"
#include "follow/rise.h"
#include "numbers/pick.h"
#include "numbers/range.h"
#include "regex/regex.h"
#include "scene/levels.h"
#include "sound/pcm.h"

#include <stdbool.h>
#include <stddef.h>

enum { FEED_DEVICE_BYTES = 256 };

typedef struct Feed Feed;
typedef struct FeedKind FeedKind;

/* What requested a source. */
typedef enum {
    FEED_NAMED,     /* --follow or --pick, or a scene or a message that names a counter */
    FEED_FOR_ALARM, /* --alarm, which needs lines to watch */
    FEED_DEFAULT,   /* config.ini; the source is dropped if it conflicts with anything else */
} FeedOrigin;

/* What --follow asks for. */
typedef struct {
    const FeedKind *kind; /* NULL for "none" */
    FeedOrigin origin;
    Pick pick;                      /* which number of each line to use */
    NumberRange range;              /* the range of the picked numbers */
    double time_unit;               /* the range's unit of time in seconds, or 0 if it has none */
    char device[FEED_DEVICE_BYTES]; /* the device that the user named, or empty */
    bool device_is_file;            /* `device` is the path of a file or a FIFO */
    PcmFormat raw_format;           /* the format of raw sound if the user gave one, or zeroed */
    bool has_input;                 /* the feed reads standard input */
    const Spool *spool; /* a command's output, read instead of standard input; or NULL */
    const Regex *alarm; /* the patterns of --alarm, or NULL */
    Feed *reserved;     /* the memory from feed_reserve, or NULL */
} FeedRequest;

/* The result of a measurement. All fields except `beats` keep their values until they are set
 * again. */
typedef struct {
    Levels levels;
    unsigned beats;
    size_t alarms; /* lines that matched in this frame; set before `measure` is called */
    char value[LEVEL_VALUE_BYTES]; /* the value as text, such as "42%" */
    Outcome outcome;               /* set when the input has ended, if the kind has `ends_run` */

    /* Messages that are shown after the source's name, or empty. A notice reports a problem, and
     * stays until the kind clears it. A hint is shown for a few seconds whenever its text
     * changes. */
    Error notice, hint;
} FeedReading;

typedef enum {
    FEED_COUNTERS, /* reads no stream */
    FEED_LINES,    /* needs standard input, or a command's output */
    FEED_SAMPLES,  /* reads standard input if available, and otherwise opens its own stream */
} FeedInput;

/* `state` points to `state_size` bytes that start zeroed. A kind that reads a stream allocates only
 * in `open`. A kind that reads lines never allocates, because another process may resume its state.
 * An error closes the feed, and the caller adds the source's name to the message. Every function
 * except `measure` may be NULL. */
struct FeedKind {
    const char *name;
    Level level; /* the level that has the same name as the source */
    FeedInput input;
    bool outlasts_writer; /* a named FIFO is still read after its writer closes it */
    bool ends_run;        /* the end of the input ends the run */
    bool suits_commands;  /* config.ini may apply it to the output of any command */
    bool skips_alarms;    /* alarm lines give no beat; if unset, an alarm cancels all beats */
    double sample_gap;    /* for counters: real seconds between calls of `measure` */
    size_t state_size;

    /* Parses the text after the '=', as in "numbers=0..1". */
    bool (*read_argument)(FeedRequest *request, const char *text, Error *error);

    bool (*open)(void *state, const FeedRequest *request, Error *error);
    void (*close)(void *state); /* called even if `open` failed */

    /* Returns the descriptor to read if the feed does not read standard input. */
    int (*own_stream)(const void *state);

    /* Receives the next bytes of the stream, which may be split anywhere. */
    bool (*take)(void *state, const char *bytes, size_t length, Error *error);
    bool (*end)(void *state, Error *error);

    /* For samples: the writer has closed a named FIFO, and the next writer starts a new stream. */
    void (*restart)(void *state);

    /* For samples: returns the bytes per second, or 0 until the header has been read. */
    double (*pace)(const void *state);

    /* For samples: replaces `take` for bytes that are too old to show. It is never called while the
     * pace is 0. */
    bool (*skip)(void *state, const char *bytes, size_t length, Error *error);

    /* Called once a frame, after the bytes for that frame's `seconds`, which may be 0. It is still
     * called after the input has ended. */
    void (*measure)(void *state, double seconds, FeedReading *reading);
};

extern const FeedKind feed_cpu, feed_memory, feed_network, feed_disk, feed_numbers, feed_lines,
    feed_sound, feed_progress;
