/* A feed is one open source of --follow. It reads the source and computes levels and beats. */
#include "follow/feed.h"

#include "base/maths.h"
#include "follow/silence.h"
#include "os/clock.h"
#include "os/output.h"
#include "os/ready.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define FIRST_WAIT 0.04   /* seconds to wait for a pipe, so that the first frame has a level */
#define FIRST_SAMPLE 0.1  /* seconds over which a counter's first value is measured */
#define STALL_SECONDS 0.2 /* if a frame is later than this, the missed samples are dropped */
#define HINT_SECONDS 10.0

struct Feed {
    const FeedKind *kind;
    bool is_reserved;
    bool is_suspended; /* reserved and closed cleanly, so it can be resumed */
    bool live;
    bool unreadable;   /* opening failed; `reading.notice` holds the cause */
    double advanced;   /* real time of the last advance, if live or a counter */
    bool sampled;      /* a counter has given a value */
    bool has_input;    /* the stream comes from the user, not from the sound server */
    bool hides_advice; /* only config.ini asked for it, so it shows no advice */
    FeedReading reading;
    Error hint;       /* the kind's latest hint */
    double hint_left; /* seconds for which the hint is still shown */
    Stream stream;
    max_align_t state[]; /* private to the kind */
};

static bool start(Feed *feed, const FeedRequest *request, Error *error)
{
    const FeedKind *kind = request->kind;
    int descriptor = request->has_input ? STDIN_FILENO : -1;

    if (request->has_input && (isatty(STDIN_FILENO) || fcntl(STDIN_FILENO, F_GETFD) < 0))
        return error_set(error,
                         "standard input is %s; pipe something in, as in "
                         "'seq 100 | cinders --follow %s'",
                         isatty(STDIN_FILENO) ? "the terminal" : "closed", kind->name);
    if (kind->open && !kind->open(feed->state, request, error))
        return false;
    if (descriptor < 0 && kind->own_stream)
        descriptor = kind->own_stream(feed->state);
    if (request->spool && kind->input == FEED_LINES)
        stream_open_spool(&feed->stream, kind, feed->state, request->spool);
    else
        stream_open(&feed->stream, kind, feed->state, descriptor, feed->live);
    feed->stream.alarm.regex = request->alarm;
    feed->stream.is_optional = request->origin == FEED_DEFAULT;
    if (feed->live && descriptor >= 0)
        ready_to_read(descriptor, FIRST_WAIT);
    feed->advanced = clock_now();
    return true;
}

static size_t size_of(const FeedKind *kind)
{
    return sizeof(Feed) + kind->state_size;
}

void feed_reserve(FeedRequest *request)
{
    if (request->kind->input != FEED_LINES)
        return;

    void *memory = mmap(NULL, size_of(request->kind), PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    request->reserved = memory == MAP_FAILED ? NULL : memory;
}

static Feed *resume(Feed *feed)
{
    feed->is_suspended = false;
    feed->advanced = clock_now();
    return feed;
}

static Feed *allocate(const FeedRequest *request, bool live)
{
    const size_t size = size_of(request->kind);
    Feed *feed = request->reserved ? memset(request->reserved, 0, size) : calloc(1, size);

    if (!feed)
        return NULL;
    feed->kind = request->kind;
    feed->is_reserved = request->reserved != NULL;
    feed->live = live;
    feed->has_input = request->has_input || request->device_is_file ||
                      (request->spool && request->kind->input == FEED_LINES);
    feed->hides_advice = request->origin == FEED_DEFAULT && !feed_is_counter(feed) &&
                         (request->kind->input == FEED_SAMPLES || request->spool);
    feed->stream.descriptor = -1;
    strcpy(feed->reading.value, "-");
    return feed;
}

Feed *feed_open(const FeedRequest *request, bool live, Error *error)
{
    if (request->reserved && request->reserved->is_suspended)
        return resume(request->reserved);

    Feed *feed = allocate(request, live);

    if (feed ? start(feed, request, error) : error_out_of_memory(error))
        return feed;
    if (request->origin == FEED_FOR_ALARM)
        error_place(error, "--alarm watches lines of text");
    else
        error_place(error, "--follow %s", request->kind->name);
    feed_close(feed);
    return NULL;
}

Feed *feed_open_late(const FeedRequest *request, bool live)
{
    Feed *feed = allocate(request, live);

    if (feed)
        feed->unreadable = !start(feed, request, &feed->reading.notice);
    return feed;
}

void feed_close(Feed *feed)
{
    if (!feed)
        return;
    if (feed->kind->close)
        feed->kind->close(feed->state);
    if (feed->is_reserved)
        feed->is_suspended = true;
    else
        free(feed);
}

static double lap(Feed *feed)
{
    const double before = feed->advanced;

    feed->advanced = clock_now();
    return feed->advanced - before;
}

static void measure(Feed *feed, double seconds)
{
    feed->kind->measure(feed->state, seconds, &feed->reading);
    feed->hint_left -= seconds;
    if (strcmp(feed->reading.hint.message, feed->hint.message) == 0)
        return;
    feed->hint = feed->reading.hint;
    feed->hint_left = *feed->hint.message ? HINT_SECONDS : 0;
}

/* Counters always use the real clock. A simulated run waits for a counter's first value. */
static void sample_counter(Feed *feed)
{
    const double gap = feed->sampled ? feed->kind->sample_gap : FIRST_SAMPLE;
    const double early = feed->advanced + gap - clock_now();

    feed->reading.beats = 0;
    if (feed->unreadable || (early > 0 && (feed->live || feed->sampled)))
        return;
    if (early > 0)
        ready_wait(NULL, 0, early);
    feed->sampled = true;
    feed->reading.notice = (Error){""};
    measure(feed, lap(feed));
}

bool feed_advance(Feed *feed, double seconds, Error *error)
{
    if (feed_is_counter(feed)) {
        sample_counter(feed);
        return true;
    }
    if (feed->unreadable)
        return error_set(error, "--follow %s: %s", feed->kind->name, feed->reading.notice.message);

    const double passed = feed->live ? lap(feed) : seconds;
    const double missed = passed > seconds + STALL_SECONDS ? passed - seconds : 0;
    const uint64_t alarms_before = feed_alarms(feed);

    if (!stream_advance(&feed->stream, passed - missed, missed, error))
        return error_place(error, "--follow %s", feed->kind->name);
    feed->reading.beats = 0;
    feed->reading.alarms = (size_t)(feed_alarms(feed) - alarms_before);
    measure(feed, passed);
    if (feed->reading.alarms > 0 && !feed->kind->skips_alarms)
        feed->reading.beats = 0;
    feed->stream.is_useless = feed->kind->input == FEED_LINES && *feed->reading.notice.message;
    return true;
}

bool feed_finish(Feed *feed, bool echoes, Error *error)
{
    Stream *stream = &feed->stream;

    while (!stream_has_ended(stream)) {
        Buffer out = {0};

        if (!stream_refill(stream, INFINITY, error))
            return false;
        if (stream_waiting(stream) == 0)
            continue;
        if (echoes && stream->timing == STREAM_LIVE)
            buffer_add(&out, stream->bytes + stream->start, stream_waiting(stream));
        if (!output_finish(&out, error) || !stream_pass_on(stream, stream_waiting(stream), error))
            return false;
    }
    measure(feed, 0);
    return true;
}

double feed_due(const Feed *feed)
{
    const bool listens = feed->stream.descriptor >= 0 && feed->stream.timing == STREAM_LIVE;

    return listens ? feed->advanced + FEED_LONGEST_GAP : (double)INFINITY;
}

const FeedReading *feed_reading(const Feed *feed)
{
    return &feed->reading;
}

uint64_t feed_alarms(const Feed *feed)
{
    return feed->stream.alarm.count;
}

bool feed_has_alarm(const Feed *feed)
{
    return feed->stream.alarm.regex;
}

const char *feed_name(const Feed *feed)
{
    return feed->kind->name;
}

bool feed_is_counter(const Feed *feed)
{
    return feed->kind->input == FEED_COUNTERS;
}

Notice feed_notice(const Feed *feed)
{
    const FeedReading *reading = &feed->reading;
    const bool in_use = reading->levels.named[LEVEL_MAIN] > 0;
    const Notice silence = feed->has_input ? silence_notice(&feed->stream, in_use) : (Notice){0};

    if (feed->hides_advice)
        return silence.weight == NOTICE_QUIET ? silence : (Notice){0};

    /* A timeout explains more than the kind's notice, since the kind does not know of it. */
    const bool timed_out = feed->stream.cut_off || feed->stream.is_late;

    if (*reading->notice.message && !(timed_out && silence.weight == NOTICE_WARNING))
        return (Notice){NOTICE_WARNING, reading->notice};
    if (feed->hint_left > 0 && silence.weight < NOTICE_HINT)
        return (Notice){NOTICE_HINT, feed->hint};
    return silence;
}
