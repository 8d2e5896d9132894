/* Explains to the user why a stream is providing no input. */
#include "follow/silence.h"

#include "base/maths.h"

/* After this many seconds, a silent input is assumed to be one that is rarely written, such as an
 * error log. The advice is then replaced by a short note. */
#define ADVICE_SECONDS 60.0

enum { BLOCK_BYTES = 1024 }; /* every C library's buffer size is a multiple of this */

#define UNBUFFER "use grep --line-buffered, sed -u or stdbuf -oL"
#define END_LINES "Each line must end in a newline or a carriage return."
#define STDERR_TOO "If the tool writes to stderr, add 2>&1."

static Notice notice(NoticeWeight weight, const char *text)
{
    Notice made = {.weight = weight};

    error_set(&made.text, "%s", text);
    return made;
}

static Notice quiet_for(const Stream *stream)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"s", 1}, {"min", 60}, {"h", 3600}};
    Notice made = {.weight = NOTICE_QUIET};
    size_t unit = 0;

    while (unit + 1 < COUNT_OF(units) && stream->idle >= 2 * units[unit + 1].seconds)
        unit++;
    error_set(&made.text, "no %s for %.0f %s", stream->spool ? "output" : "input",
              floor(stream->idle / units[unit].seconds), units[unit].name);
    return made;
}

static Notice nothing_yet(const Stream *stream)
{
    if (stream->spool)
        return notice(NOTICE_HINT, "the command has printed nothing yet. It may need an option "
                                   "such as -v or --progress.");
    if (stream->kind->input == FEED_SAMPLES && stream->is_fifo)
        return notice(NOTICE_WARNING,
                      "no input has arrived yet. The FIFO's writer may be paused, or not running.");
    if (stream->kind->input == FEED_SAMPLES)
        return notice(NOTICE_WARNING, "no input has arrived yet. The writer may be paused, or may "
                                      "need an option to write to its standard output.");
    return notice(NOTICE_WARNING,
                  "no input has arrived yet. " STDERR_TOO " If a filter buffers it, " UNBUFFER ".");
}

/* Whether the writer seems to buffer its output: it has stopped at the end of a block, in
 * mid-line. */
static bool seems_buffered(const Stream *stream)
{
    return stream->kind->input == FEED_LINES && !stream->spool &&
           stream->taken % BLOCK_BYTES == 0 && stream->last != '\n' && stream->last != '\r';
}

static Notice notice_of_end(const Stream *stream)
{
    if (stream->cut_off && stream->kind->ends_run && !stream->is_useless)
        return notice(
            NOTICE_WARNING,
            "no line arrived for ten minutes, so the input was cut off; save it to a file first");
    if (stream->taken == 0)
        return notice(NOTICE_WARNING, "the input was empty. " STDERR_TOO);
    if (stream->idle < SILENCE_SECONDS)
        return (Notice){0};
    return notice(NOTICE_QUIET, "the input has ended");
}

Notice silence_notice(const Stream *stream, bool in_use)
{
    const bool lacks_line = stream->kind->input == FEED_LINES && !stream->has_line_end;
    const bool timed_out = stream->cut_off || stream->is_late;

    if (timed_out && stream->taken == 0)
        return notice(NOTICE_WARNING, "no input arrived in time. If a filter buffers it, " UNBUFFER
                                      ". " STDERR_TOO);
    if (timed_out && lacks_line)
        return notice(NOTICE_WARNING, "no complete line arrived. " END_LINES);
    if (stream_has_ended(stream))
        return notice_of_end(stream);
    if (stream->idle >= ADVICE_SECONDS)
        return quiet_for(stream);
    if (stream->taken > 0 && lacks_line && !in_use && stream->age >= SILENCE_SECONDS)
        return notice(stream->spool ? NOTICE_HINT : NOTICE_WARNING,
                      "text has arrived, but no complete line. " END_LINES);
    if (stream->idle < SILENCE_SECONDS)
        return (Notice){0};
    if (stream->taken == 0)
        return nothing_yet(stream);
    if (seems_buffered(stream))
        return notice(NOTICE_WARNING,
                      "the input has stopped in mid-line, probably because a filter "
                      "buffers it; " UNBUFFER ".");
    return quiet_for(stream);
}
