/* Reads a pipe, a file or a spool, and hands its bytes to a kind of feed. */
#include "follow/stream.h"

#include "os/clock.h"
#include "os/ready.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The simulated clock stops for up to this many seconds to wait for a line, or for LINE_SECONDS of
 * samples. After that it runs at the speed of the real clock until the input continues. A run
 * therefore always ends, however slow its input is. */
#define PATIENCE 2.0

/* The limit for an input whose end also ends the run. It is long, because cutting the input off
 * kills the job that writes it. */
#define JOB_PATIENCE 600.0

/* On the simulated clock, a longer header or line ends the input. */
enum { MOST_UNPACED_IN_ALL = 16 * 1024 * 1024 };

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

size_t stream_waiting(const Stream *stream)
{
    return stream->end - stream->start;
}

bool stream_has_ended(const Stream *stream)
{
    return stream->descriptor < 0 && !stream->spool;
}

/* Whether the stream stays open although its writer has used up the patience. */
static bool may_be_late(const Stream *stream)
{
    if (stream->is_optional || stream->is_useless)
        return false;
    if (stream->kind->ends_run)
        return !stream->has_line_end && stream->age < JOB_PATIENCE;
    return stream->kind->input == FEED_LINES || stream->taken == 0 ||
           stream->kind->pace(stream->state) > 0;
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
    stream->is_late = !ready;
    stream->cut_off = (!ready && !may_be_late(stream)) || stream->unpaced > MOST_UNPACED_IN_ALL;
    return ready && !stream->cut_off;
}

void stream_renew_patience(Stream *stream, double seconds)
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

static void refill_from_spool(Stream *stream)
{
    if (!stream->alarm.regex) /* which had better be late than lost */
        spool_catch_up(stream->spool, &stream->offset);
    stream->start = 0;
    stream->end = spool_peek(stream->spool, &stream->offset, stream->bytes, sizeof stream->bytes);
    stream->begun |= stream->end > 0;
}

bool stream_refill(Stream *stream, double patience, Error *error)
{
    const bool simulated = stream->timing == STREAM_SIMULATED;

    if (stream_waiting(stream) == 0 && stream->spool)
        refill_from_spool(stream);
    if (stream_waiting(stream) > 0 || stream->descriptor < 0)
        return true;

    const bool ready = simulated ? await_simulated(stream)
                                 : ready_to_read(stream->descriptor, patience) || stream->is_fifo;

    if (!ready && !stream->cut_off)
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

bool stream_hand_over(Stream *stream, size_t length, Error *error)
{
    const char *bytes = stream->bytes + stream->start;

    stream->start += length;
    stream->taken += length;
    stream->unpaced += length;
    stream->idle = 0;
    return deliver(stream, bytes, length, error);
}
