/* One thing that a scene can follow, such as `cpu` or `lines`. A kind turns bytes or counters into
 * levels; it never waits, and knows neither whether its bytes are live nor which clock runs. */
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

/* Who has asked for a source. */
typedef enum {
    FEED_NAMED,     /* --follow or --pick, or a scene or a message that names a counter */
    FEED_FOR_ALARM, /* --alarm, which needs lines to watch */
    FEED_DEFAULT,   /* config.ini, which is for any run and so gives way */
} FeedOrigin;

/* What --follow asks for. */
typedef struct {
    const FeedKind *kind; /* NULL for nothing */
    FeedOrigin origin;
    Pick pick;                      /* which of a line's numbers */
    NumberRange range;              /* of those numbers */
    double time_unit;               /* of that range, in seconds; or 0 if it names none */
    char device[FEED_DEVICE_BYTES]; /* the sound device that the user names; or empty */
    bool device_is_file;            /* or a FIFO */
    PcmFormat raw_format;           /* of sound, if the user gives it; or zero */
    bool has_input;                 /* standard input is the feed's to read */
    const Spool *spool;             /* of a command, whose output stands for the input; or NULL */
    const Regex *alarm;             /* of --alarm, for a kind that reads lines; or NULL */
    Feed *reserved;                 /* by feed_reserve; or NULL */
} FeedRequest;

/* It lasts from one measurement to the next, but for the beats. */
typedef struct {
    Levels levels;
    unsigned beats;
    size_t alarms; /* lines that have matched since the last one; set before `measure` */
    char value[LEVEL_VALUE_BYTES]; /* for the user, as in "42%" */
    Outcome outcome;               /* from a kind that ends the run, once its input has ended */

    /* For the screen, after the source's name; or empty. A notice says what is amiss, and stands
     * until the kind clears it. A hint is shown for a few seconds whenever its text changes. */
    Error notice, hint;
} FeedReading;

typedef enum {
    FEED_COUNTERS, /* reads no stream */
    FEED_LINES,    /* needs standard input, or a command's output */
    FEED_SAMPLES,  /* takes standard input if it may, and otherwise finds a stream of its own */
} FeedInput;

/* `state` is `state_size` bytes that start zeroed. A kind that reads a stream allocates only in
 * `open`, and one that reads lines never does, since another process may go on with its state. An
 * error ends the feed, and gets its name put before it. Any function but `measure` may be NULL. */
struct FeedKind {
    const char *name;
    Level level; /* of its own name */
    FeedInput input;
    bool outlasts_writer; /* of a named FIFO, whose leaving is then no end */
    bool ends_run;        /* when its input ends */
    bool suits_commands;  /* any at all, so that config.ini may have it read their output */
    bool skips_alarms;    /* in its beats; otherwise a frame that has an alarm gets no beat */
    double sample_gap; /* for counters: seconds from one `measure` to the next, on the real clock */
    size_t state_size;

    /* What follows the '=' in "numbers=0..1". */
    bool (*read_argument)(FeedRequest *request, const char *text, Error *error);

    bool (*open)(void *state, const FeedRequest *request, Error *error);
    void (*close)(void *state); /* even if `open` failed */

    /* The descriptor to read, where the request has no input. */
    int (*own_stream)(const void *state);

    /* The next bytes of the stream, split anywhere. */
    bool (*take)(void *state, const char *bytes, size_t length, Error *error);
    bool (*end)(void *state, Error *error);

    /* For samples: the writer of a named FIFO has gone, and the next will start afresh. */
    void (*restart)(void *state);

    /* For samples: bytes a second, or 0 while a header has yet to tell. */
    double (*pace)(const void *state);

    /* For samples, in place of `take`: these bytes are too old. Never while the pace is 0. */
    bool (*skip)(void *state, const char *bytes, size_t length, Error *error);

    /* Once a frame, after the bytes of those `seconds`, which may be 0. Also after the end. */
    void (*measure)(void *state, double seconds, FeedReading *reading);
};

extern const FeedKind feed_cpu, feed_memory, feed_network, feed_disk, feed_numbers, feed_lines,
    feed_sound, feed_progress;
