/* Reads a pipe, a file or a command's spooled output, and passes the bytes to a FeedKind when they
 * are due.
 *
 * Lines from a live pipe are due as they arrive. All other input is paced. Samples are paced even
 * in a live pipe, because a decoder would write a whole song at once. A recorder is never ahead of
 * that pace, so its samples are used as they arrive. */
#include "follow/stream.h"

#include "base/maths.h"
#include "os/clock.h"
#include "os/line_end.h"
#include "os/ready.h"

#include <errno.h>
#include <math.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define LINE_SECONDS 0.1 /* the playing time of one line of a file */

/* The simulated clock stops for up to this many seconds to wait for a line, or for LINE_SECONDS of
 * samples. After that it runs at the speed of the real clock until the input continues. A run
 * therefore always ends, however slow its input is. */
#define PATIENCE 2.0

/* The limit for an input whose end also ends the run. It is long, because cutting the input off
 * kills the job that writes it. */
#define JOB_PATIENCE 600.0

/* On the simulated clock, a longer header or line ends the input. */
enum { MOST_UNPACED_IN_ALL = 16 * 1024 * 1024 };

/* The time in each frame that may be spent on a flood of lines, and on dropping old samples. */
#define FLOOD_SECONDS 0.003
#define DROPPING_SECONDS 0.02
#define LEAST_BACKLOG 0.15 /* a backlog delivers at least this many seconds of samples a frame */

#define HEAD_START 0.25 /* seconds of samples that may be waiting at the first read */
#define MOST_DUE 2.0    /* seconds that a late writer may catch up at once */
#define DRIFT 1.002     /* a sound card's clock may be this much faster than ours */

enum {
    FLOOD_BYTES = 8 * 1024, /* after this much in one frame, the writer probably has more */
    QUICK_BYTES = 4 * 1024, /* parsing this much takes about a millisecond */
    MOST_UNPACED_BYTES = 256 * 1024, /* of a header or of paced lines, in one frame */
    MOST_SLOW_FRAMES = 5, /* a backlog is over after this many frames in a row without one */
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

/* Call this when the stream has provided `seconds` of input. */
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

/* Handles a writer closing a named FIFO. Its unfinished line or header is ended here, so that it
 * does not merge with the next writer's output. */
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
    if (!stream->alarm.regex) /* an alarm may be late, but must not miss a line */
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

bool stream_pass_on(Stream *stream, size_t length, Error *error)
{
    const char *bytes = stream->bytes + stream->start;

    stream->start += length;
    stream->taken += length;
    stream->unpaced += length;
    stream->idle = 0;
    return deliver(stream, bytes, length, error);
}

/* The number of waiting bytes to pass on before checking the clock again. */
static size_t portion(const Stream *stream)
{
    return smaller(stream_waiting(stream), stream->alarm.regex ? ALARM_QUICK_BYTES : QUICK_BYTES);
}

/* A pipe's buffer is small, so during a flood this waits briefly for the writer to refill it. */
static bool take_live_lines(Stream *stream, Error *error)
{
    const double deadline = clock_now() + FLOOD_SECONDS;
    size_t taken = 0;

    while (taken == 0 || clock_now() < deadline) {
        if (!stream_refill(stream, taken < FLOOD_BYTES ? 0 : deadline - clock_now(), error))
            return false;
        if (stream_waiting(stream) == 0)
            break;
        taken += portion(stream);
        if (!stream_pass_on(stream, portion(stream), error))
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
        if (!stream_refill(stream, 0, error))
            return false;
        if (stream_waiting(stream) == 0)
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
        if (!stream_pass_on(stream, length, error))
            return false;
        if (whole)
            renew_patience(stream, LINE_SECONDS);
    }
    return true;
}

/* Reads byte by byte, so that no sample is passed on before it is due. */
static bool take_header(Stream *stream, Error *error)
{
    for (size_t i = 0; i < MOST_UNPACED_BYTES && stream->kind->pace(stream->state) == 0; i++) {
        if (!stream_refill(stream, 0, error))
            return false;
        if (stream_waiting(stream) == 0)
            break;
        if (!stream_pass_on(stream, 1, error))
            return false;
    }
    return true;
}

/* Returns how many of the waiting bytes fit into `*seconds`, and subtracts their duration. */
static size_t spend(const Stream *stream, double pace, double *seconds)
{
    const size_t length = (size_t)fmin(*seconds * pace, (double)stream_waiting(stream));

    *seconds -= (double)length / pace;
    return length;
}

/* After a stall, a blocked writer delivers its backlog much faster than real time, and those
 * samples are dropped. When the backlog ends, new samples are current even if less was dropped than
 * the stall lasted. On a busy machine either process may miss a frame, so it takes several slow
 * frames to show that the backlog has ended. */
static bool drop_stale_samples(Stream *stream, double pace, Error *error)
{
    const double deadline = clock_now() + DROPPING_SECONDS;
    const double before = stream->stale;

    while (stream->stale * pace >= 1 && clock_now() < deadline) {
        if (!stream_refill(stream, deadline - clock_now(), error))
            return false;
        if (stream_waiting(stream) == 0)
            break;

        const size_t length = spend(stream, pace, &stream->stale);

        if (!stream->kind->skip(stream->state, stream->bytes + stream->start, length, error))
            return false;
        stream->start += length;
        stream->idle = 0;
    }

    const bool is_slow = stream->stale > 0 && before - stream->stale < LEAST_BACKLOG;

    stream->slow_frames = is_slow ? stream->slow_frames + 1 : 0;
    if (stream->slow_frames >= MOST_SLOW_FRAMES)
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
        if (!stream_refill(stream, 0, error))
            return false;
        if (stream_waiting(stream) == 0)
            break;

        const size_t length = spend(stream, pace, &stream->due);

        if (!stream_pass_on(stream, length, error))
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
    if (stream->is_late) { /* until the writer continues, simulated time follows real time */
        stream->patience = fmax(stream->patience, 0) + seconds;
        stream->due = fmin(stream->due, 0);
    }
    stream->due = fmin(stream->due + seconds * (live ? DRIFT : 1), MOST_DUE);
    if (live && !stream->begun)
        stream->due = HEAD_START;
    if (stream->kind->input == FEED_SAMPLES)
        return take_samples(stream, error);
    return live ? take_live_lines(stream, error) : take_paced_lines(stream, error);
}
