/* --follow progress: reads from a job's output how much of the job is done. */
#include "base/ascii.h"
#include "follow/feed_kind.h"
#include "follow/line_reader.h"
#include "numbers/progress_text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define PATIENCE_SECONDS 5.0 /* seconds of output without progress before advice is shown */
#define ADVICE "try the program's --progress, and in a pipe add 2>&1"

/* The escape sequence OSC 9;4;STATE;PERCENT reports a program's progress to the terminal. */
static const char report_start[] = "\033]9;4;";
enum { REPORT_REMOVED = '0', REPORT_NORMAL = '1', REPORT_ERROR = '2', REPORT_PAUSED = '4' };

typedef struct {
    size_t matched; /* bytes of report_start matched so far */
    size_t length;
    char text[16]; /* the bytes after report_start */
} Report;

typedef enum {
    FORM_NONE,
    FORM_BARE,   /* a number alone on its line, as from `pv -n` */
    FORM_TEXT,   /* a percentage or count; bare numbers are then ignored */
    FORM_COLUMN, /* the first column under a "% Total" heading, as from curl */
    FORM_REPORT, /* OSC 9;4; text is ignored until the report is removed */
} Form;

typedef struct {
    LineReader reader;
    Report report;
    Form form;
    Progress latest; /* `total` is 0 until progress has been found */
    Progress seen;   /* the last value found in text, even if it was rejected */
    bool begun, ended;
    double waited; /* seconds since the output began */
    Rise rise;
} Job;

static bool open_job(void *state, const FeedRequest *request, Error *error)
{
    Job *job = state;

    (void)request;
    (void)error;
    job->reader.moves_end_lines = true;
    return true;
}

/* Decides whether a value found in text is real progress. A stray "50% off" must not move the
 * level, so a value within a sentence counts only once it has changed. The exception is a first
 * count such as "1 of 3 files", which may be the only output for a long time.
 *
 * After a value in brackets, or after 100%, a named percentage is usually a row of a summary such
 * as a coverage report. It counts only if it changes under the same name. */
static bool is_credible(Job *job, Progress found)
{
    const Progress before = job->seen, *latest = &job->latest;
    const bool is_first = latest->total == 0;
    const bool changes = before.total > 0 && found.done != before.done;
    const bool may_be_summary =
        *found.name && !is_first && (latest->in_brackets || latest->done == latest->total);

    job->seen = found;
    if (may_be_summary && !(changes && strcmp(found.name, before.name) == 0))
        return false;
    return !found.is_prose || (is_first && found.total != 100) || (changes && before.is_prose);
}

static void read_line(Job *job, const char *line)
{
    Progress found;

    if (job->form == FORM_REPORT)
        return;

    const char *rest = progress_text_leading(line, &found);

    if (rest && (*rest ? job->form == FORM_COLUMN : job->form <= FORM_BARE)) {
        job->latest = found;
        job->form = *rest ? FORM_COLUMN : FORM_BARE;
    } else if (progress_text_find(line, &found) && is_credible(job, found)) {
        job->latest = found;
        job->form = FORM_TEXT;
    } else if (starts_with(line + strspn(line, " "), "% Total")) {
        job->form = FORM_COLUMN;
    }
}

/* A progress bar ends its line only when it writes the next, so an unfinished line is read too. A
 * value that may be incomplete is skipped: "3/10" may become "3/100", and "4" may become "42". */
static void read_unfinished_line(Job *job)
{
    const char *line = line_reader_unfinished(&job->reader);
    Progress found;
    const char *rest = progress_text_leading(line, &found);

    if (progress_text_find(line, &found) ? !found.is_open || found.total == job->latest.total
                                         : rest && *rest)
        read_line(job, line);
}

static void read_text(Job *job, const char *bytes, size_t length)
{
    line_reader_feed(&job->reader, bytes, length);
    for (const char *line; (line = line_reader_next(&job->reader));)
        read_line(job, line);
    read_unfinished_line(job);
}

/* Returns whether this byte ends a report. */
static bool report_take(Report *report, char byte)
{
    const bool is_inside = report->matched == strlen(report_start);
    const bool ends = is_inside && (byte == '\a' || byte == '\033');

    if (is_inside && !ends && report->length < sizeof report->text - 1) {
        report->text[report->length++] = byte;
    } else if (!is_inside && byte == report_start[report->matched]) {
        report->matched++;
    } else {
        report->text[report->length] = '\0';
        report->matched = byte == report_start[0];
        report->length = 0;
    }
    return ends;
}

static void read_report(Job *job, const char *text)
{
    const char state = text[0];
    const bool has_value =
        (state == REPORT_NORMAL || state == REPORT_ERROR || state == REPORT_PAUSED) &&
        text[1] == ';';

    if (has_value && progress_text_leading(text + 2, &job->latest))
        job->form = FORM_REPORT;
    else if (state == REPORT_REMOVED && job->form == FORM_REPORT)
        job->form = FORM_TEXT;
}

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    Job *job = state;
    size_t start = 0;

    (void)error;
    job->begun = true;
    for (size_t i = 0; i < length; i++)
        if (report_take(&job->report, bytes[i])) {
            read_text(job, bytes + start, i - start);
            read_report(job, job->report.text);
            start = i;
        }
    read_text(job, bytes + start, length - start);
    return true;
}

static bool end(void *state, Error *error)
{
    Job *job = state;

    (void)error;
    read_line(job, line_reader_unfinished(&job->reader));
    job->ended = true;
    return true;
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Job *job = state;
    const Progress *latest = &job->latest;
    const bool found = latest->total > 0;

    job->waited += job->begun ? seconds : 0;
    reading->notice = (Error){""};
    if (job->ended)
        reading->outcome =
            found && latest->done == latest->total ? OUTCOME_SUCCESS : OUTCOME_FAILURE;
    if (!found) {
        if (job->ended || job->waited >= PATIENCE_SECONDS)
            error_set(&reading->notice, "no 42%% or 3/10 seen; " ADVICE);
        return;
    }

    const float level = (float)(latest->done / latest->total);

    reading->levels = levels_all_at(level);
    reading->beats = rise_is_sharp(&job->rise, level, seconds);

    /* Rounded down, so that 100% means done. */
    snprintf(reading->value, sizeof reading->value, "%.0f%%",
             floor(100 * latest->done / latest->total + 1e-9));
}

const FeedKind feed_progress = {
    .name = "progress",
    .level = LEVEL_PROGRESS,
    .input = FEED_LINES,
    .ends_run = true,
    .suits_commands = true,
    .state_size = sizeof(Job),
    .open = open_job,
    .take = take,
    .end = end,
    .measure = measure,
};
