/* When the bytes of a stream are due.
 *
 * Lines from a live pipe are due as they come. All else has a pace. Samples keep to theirs even in
 * a live pipe, since a decoder would write a whole song at once; what a recorder writes is never
 * ahead of that pace, and so is taken as it comes. */
#include "follow/stream_pace.h"

#include "base/maths.h"
#include "os/clock.h"
#include "os/line_end.h"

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
    MOST_LULLS = 5,                  /* frames in a row with no backlog, after which it is over */
};

/* How many of the bytes that are waiting may be handed over before a look at the clock. */
static size_t portion(const Stream *stream)
{
    return smaller(stream_waiting(stream), stream->alarm.regex ? ALARM_QUICK_BYTES : QUICK_BYTES);
}

/* A pipe holds little, so under a flood its writer is given time to fill it again. */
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
        if (!stream_hand_over(stream, portion(stream), error))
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
        if (!stream_hand_over(stream, length, error))
            return false;
        if (whole)
            stream_renew_patience(stream, LINE_SECONDS);
    }
    return true;
}

/* Byte by byte, so that no sample is taken before its time. */
static bool take_header(Stream *stream, Error *error)
{
    for (size_t i = 0; i < MOST_UNPACED_BYTES && stream->kind->pace(stream->state) == 0; i++) {
        if (!stream_refill(stream, 0, error))
            return false;
        if (stream_waiting(stream) == 0)
            break;
        if (!stream_hand_over(stream, 1, error))
            return false;
    }
    return true;
}

/* How many of the bytes that are waiting fit into `*seconds`, which they are taken from. */
static size_t spend(const Stream *stream, double pace, double *seconds)
{
    const size_t length = (size_t)fmin(*seconds * pace, (double)stream_waiting(stream));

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
        if (!stream_refill(stream, 0, error))
            return false;
        if (stream_waiting(stream) == 0)
            break;

        const size_t length = spend(stream, pace, &stream->due);

        if (!stream_hand_over(stream, length, error))
            return false;
        stream_renew_patience(stream, (double)length / pace);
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
    if (stream->is_late) { /* the simulated clock keeps to the real one until the writer goes on */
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
