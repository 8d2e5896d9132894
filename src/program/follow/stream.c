/* Hands the bytes of a pipe, a file or a spool to a kind of feed, when they are due.
 *
 * Lines from a live pipe are due as they come. All else has a pace. Samples keep to theirs even in
 * a live pipe, since a decoder would write a whole song at once; what a recorder writes is never
 * ahead of that pace, and so is taken as it comes. */
#include "follow/stream.h"

#include "base/maths.h"
#include "os/clock.h"
#include "os/line_end.h"
#include "os/ready.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LINE_SECONDS 0.1 /* that each line of a file stands for */

/* The simulated clock waits so many seconds for each line of a pipe, and as long for samples that
 * last as long. So the time that a run takes has a limit, however its input trickles. */
#define PATIENCE 2.0

/* Where the run ends with the input, once a line has come. To cut a job off would kill it. */
#define JOB_PATIENCE 600.0

/* Of a frame's time, how much a flood may take, and the dropping of what is stale. */
#define FLOOD_SECONDS 0.003
#define DROPPING_SECONDS 0.02
#define LEAST_BACKLOG 0.15 /* seconds of samples that come in that time, while one lasts */

#define HEAD_START 0.25 /* seconds of samples that may be waiting at the first read */
#define MOST_DUE 2.0    /* seconds that a late writer may catch up at once */
#define DRIFT 1.002     /* a sound card's clock may be this much faster than ours */

enum {
    FLOOD_BYTES = 8 * 1024,          /* so much in one frame, and the writer probably has more */
    QUICK_BYTES = 4 * 1024,          /* whose numbers are read in a millisecond or so */
    MOST_UNPACED_BYTES = 256 * 1024, /* of a header, or of one line, in a frame */
    MOST_UNPACED_IN_ALL = 16 * 1024 * 1024, /* likewise, on the whole simulated clock */
    MOST_LULLS = 5, /* frames in a row with no backlog, after which it is over */
};

void stream_open(Stream *stream, const FeedKind *kind, void *state, int descriptor, bool live)
{
    struct stat file;
    const bool regular = fstat(descriptor, &file) == 0 && S_ISREG(file.st_mode);

    *stream =
        (Stream){.kind = kind, .state = state, .descriptor = descriptor, .patience = PATIENCE};
    stream->timing = !live ? STREAM_SIMULATED : regular ? STREAM_FILE : STREAM_LIVE;
    stream->is_fifo = live && kind->outlasts_writer && fifo_adopt(descriptor, stream->fifo_path);
}

void stream_open_spool(Stream *stream, const FeedKind *kind, void *state, const Spool *spool)
{
    stream_open(stream, kind, state, -1, true);
    stream->spool = spool;
}

static size_t waiting(const Stream *stream)
{
    return stream->end - stream->start;
}

bool stream_has_ended(const Stream *stream)
{
    return stream->descriptor < 0 && !stream->spool;
}

/* Only the time in which there is nothing to read counts, so a file is never too slow. */
static bool await_simulated(Stream *stream)
{
    bool ready = ready_to_read(stream->descriptor, 0);

    if (!ready && stream->patience > 0) {
        const double start = clock_now();

        ready = ready_to_read(stream->descriptor, stream->patience);
        stream->patience -= clock_now() - start;
    }
    stream->cut_off = !ready || stream->unpaced > MOST_UNPACED_IN_ALL;
    return !stream->cut_off;
}

/* The stream has given that many seconds' worth. */
static void renew_patience(Stream *stream, double seconds)
{
    const double earned = fmax(stream->patience, 0) + seconds * PATIENCE / LINE_SECONDS;

    if (!stream->is_useless)
        stream->patience = stream->kind->ends_run ? JOB_PATIENCE : fmin(earned, PATIENCE);
    stream->unpaced = 0;
}

static bool deliver(Stream *stream, const char *bytes, size_t length, Error *error)
{
    stream->has_line_end =
        stream->has_line_end || memchr(bytes, '\n', length) || memchr(bytes, '\r', length);
    stream->last = bytes[length - 1];
    if (stream->alarm.regex)
        alarm_take(&stream->alarm, bytes, length);
    return stream->kind->take(stream->state, bytes, length, error);
}

/* Whatever the last writer left unfinished is no part of what the next one writes. */
static bool await_writer(Stream *stream, Error *error)
{
    const bool has_just_left = stream->begun;

    fifo_renew(stream->descriptor, stream->fifo_path);
    stream->begun = false;
    stream->stale = 0;
    if (has_just_left && stream->kind->restart)
        stream->kind->restart(stream->state);
    if (!has_just_left || stream->kind->input != FEED_LINES || stream->last == '\n')
        return true;
    return deliver(stream, "\n", 1, error);
}

/* Reads more if none is waiting, and if it comes within `patience` seconds. */
static bool refill(Stream *stream, double patience, Error *error)
{
    const bool simulated = stream->timing == STREAM_SIMULATED;

    if (waiting(stream) == 0 && stream->spool) {
        stream->start = 0;
        if (!stream->alarm.regex) /* which had better be late than lost */
            spool_catch_up(stream->spool, &stream->offset);
        stream->end =
            spool_peek(stream->spool, &stream->offset, stream->bytes, sizeof stream->bytes);
        stream->begun |= stream->end > 0;
    }
    if (waiting(stream) > 0 || stream->descriptor < 0)
        return true;

    const bool ready = simulated ? await_simulated(stream)
                                 : ready_to_read(stream->descriptor, patience) || stream->is_fifo;

    if (!ready && !simulated)
        return true;

    const ssize_t length =
        ready ? read(stream->descriptor, stream->bytes, sizeof stream->bytes) : 0;

    if (length < 0)
        return errno == EINTR || errno == EAGAIN ||
               error_set(error, "cannot read the input: %s", strerror(errno));
    if (length == 0 && stream->is_fifo)
        return await_writer(stream, error);
    stream->start = 0;
    stream->end = (size_t)length;
    stream->begun = true;
    if (length > 0)
        return true;
    stream->descriptor = -1;
    if (stream->alarm.regex)
        alarm_end(&stream->alarm);
    return !stream->kind->end || stream->kind->end(stream->state, error);
}

static bool hand_over(Stream *stream, size_t length, Error *error)
{
    const char *bytes = stream->bytes + stream->start;

    stream->start += length;
    stream->taken += length;
    stream->unpaced += length;
    stream->idle = 0;
    return deliver(stream, bytes, length, error);
}

/* How many of the bytes that are waiting may be handed over before a look at the clock. */
static size_t portion(const Stream *stream)
{
    return smaller(waiting(stream), stream->alarm.regex ? ALARM_QUICK_BYTES : QUICK_BYTES);
}

/* A pipe holds little, so under a flood its writer is given time to fill it again. */
static bool take_live_lines(Stream *stream, Error *error)
{
    const double deadline = clock_now() + FLOOD_SECONDS;
    size_t taken = 0;

    while (taken == 0 || clock_now() < deadline) {
        if (!refill(stream, taken < FLOOD_BYTES ? 0 : deadline - clock_now(), error))
            return false;
        if (waiting(stream) == 0)
            break;
        taken += portion(stream);
        if (!hand_over(stream, portion(stream), error))
            return false;
    }
    return true;
}

static bool take_paced_lines(Stream *stream, Error *error)
{
    const bool may_be_slow = stream->alarm.regex && stream->timing == STREAM_FILE;
    const double deadline = clock_now() + FLOOD_SECONDS;

    for (size_t taken = 0; stream->due >= 0 && taken < MOST_UNPACED_BYTES;) {
        if (may_be_slow && taken >= ALARM_QUICK_BYTES && clock_now() > deadline)
            break;
        if (!refill(stream, 0, error))
            return false;
        if (waiting(stream) == 0)
            break;

        const char *bytes = stream->bytes + stream->start;
        size_t length = 0;
        bool whole = false;

        for (char before = stream->last; !whole && length < portion(stream); length++) {
            whole = is_line_end(before, bytes[length]);
            before = bytes[length];
        }
        stream->due -= whole ? LINE_SECONDS : 0;
        taken += length;
        if (!hand_over(stream, length, error))
            return false;
        if (whole)
            renew_patience(stream, LINE_SECONDS);
    }
    return true;
}

/* Byte by byte, so that no sample is taken before its time. */
static bool take_header(Stream *stream, Error *error)
{
    for (size_t i = 0; i < MOST_UNPACED_BYTES && stream->kind->pace(stream->state) == 0; i++) {
        if (!refill(stream, 0, error))
            return false;
        if (waiting(stream) == 0)
            break;
        if (!hand_over(stream, 1, error))
            return false;
    }
    return true;
}

/* How many of the bytes that are waiting fit into `*seconds`, which they are taken from. */
static size_t spend(const Stream *stream, double pace, double *seconds)
{
    const size_t length = (size_t)fmin(*seconds * pace, (double)waiting(stream));

    *seconds -= (double)length / pace;
    return length;
}

/* A writer that was held up has a backlog of its own, which comes much faster than it would play.
 * Once that is over, the rest of the stall never reached the pipe, and what comes is fresh. On a
 * busy machine either process may miss a frame's turn, so one lull does not show that. */
static bool drop_stale_samples(Stream *stream, double pace, Error *error)
{
    const double deadline = clock_now() + DROPPING_SECONDS;
    const double before = stream->stale;

    while (stream->stale * pace >= 1 && clock_now() < deadline) {
        if (!refill(stream, deadline - clock_now(), error))
            return false;
        if (waiting(stream) == 0)
            break;

        const size_t length = spend(stream, pace, &stream->stale);

        if (!stream->kind->skip(stream->state, stream->bytes + stream->start, length, error))
            return false;
        stream->start += length;
        stream->idle = 0;
    }

    const bool lull = stream->stale > 0 && before - stream->stale < LEAST_BACKLOG;

    stream->lulls = lull ? stream->lulls + 1 : 0;
    if (stream->lulls >= MOST_LULLS)
        stream->stale = 0;
    return true;
}

static bool take_samples(Stream *stream, Error *error)
{
    if (!take_header(stream, error))
        return false;

    const double pace = stream->kind->pace(stream->state);

    if (pace == 0)
        return true;
    if (!drop_stale_samples(stream, pace, error))
        return false;
    while (stream->stale * pace < 1 && stream->due * pace >= 1) {
        if (!refill(stream, 0, error))
            return false;
        if (waiting(stream) == 0)
            break;

        const size_t length = spend(stream, pace, &stream->due);

        if (!hand_over(stream, length, error))
            return false;
        renew_patience(stream, (double)length / pace);
    }
    return true;
}

bool stream_advance(Stream *stream, double seconds, double missed, Error *error)
{
    const bool live = stream->timing == STREAM_LIVE;

    stream->age += seconds + missed;
    stream->idle += seconds + missed;
    if (stream_has_ended(stream))
        return true;
    if (stream->begun)
        stream->stale += missed;
    stream->due = fmin(stream->due + seconds * (live ? DRIFT : 1), MOST_DUE);
    if (live && !stream->begun)
        stream->due = HEAD_START;
    if (stream->kind->input == FEED_SAMPLES)
        return take_samples(stream, error);
    return live ? take_live_lines(stream, error) : take_paced_lines(stream, error);
}
