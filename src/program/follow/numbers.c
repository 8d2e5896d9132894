/* --follow numbers: one number from each line. */
#include "base/maths.h"
#include "follow/feed_kind.h"
#include "follow/line_reader.h"
#include "follow/silence.h"
#include "numbers/picker.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define UNFINISHED "0123456789.,:/+-eE" /* a line that ends in one of these may be mid-number */
#define PATIENCE_SECONDS 2.0            /* seconds before reporting that --pick matches nothing */
#define FAINT_LEVEL 0.02F               /* a scene hardly reacts to levels below this */

enum { PATIENCE_LINES = 20, FAINT_NUMBERS = 5 };

_Static_assert((int)LINE_BYTES == PICKER_LINE_BYTES, "the picker knows a cut line by its length");

/* The state that reading a line changes. A preview works on a copy of it. */
typedef struct {
    Picker picker;
    NumberRange ranges[2]; /* [1] is for percentages, since a stream may mix them with others */
    double time_unit;      /* in seconds, or 0 until a time has been read */
} Scale;

typedef struct {
    FeedRequest request;
    LineReader reader;
    Scale scale;
    double now;
    size_t lines;     /* lines read, counted up to PATIENCE_LINES */
    double unmatched; /* seconds since --pick first rejected a line's numbers */
    bool found, ended, cut;
    double line_at, found_at; /* the times of the last line and the last number */
    double gap;               /* seconds between the last two numbers */

    float level, peak;
    size_t fractions; /* how many numbers have been above 0 and below 1 */
    char value[LEVEL_VALUE_BYTES];
    Rise rise;
} Numbers;

/* The value multiplied by its unit's prefix. Times are converted to `time_unit`, which is set by
 * the first time. */
static double amount_of(const Quantity *quantity, double *time_unit)
{
    if (quantity->unit.seconds == 0)
        return quantity->number * quantity->unit.multiple;
    if (*time_unit == 0)
        *time_unit = quantity->unit.seconds;
    return quantity->number * (quantity->unit.seconds / *time_unit);
}

static bool read_bound(Phrase text, double *time_unit, double *bound)
{
    Quantity quantity;

    if (!quantity_read(&quantity, text.start, COMMA_SEPARATES) ||
        quantity.unit.text.end != text.end)
        return false;
    *bound = amount_of(&quantity, time_unit);
    return phrase_length(quantity.unit.text) == 0 || unit_is_known(&quantity.unit);
}

static bool read_range(FeedRequest *request, const char *text, Error *error)
{
    const char *dots = strstr(text, "..");
    Interval *bounds = &request->range.bounds;

    request->range.kind = strcasecmp(text, "auto") == 0 ? RANGE_RECENT : RANGE_FIXED;
    if (request->range.kind == RANGE_RECENT)
        return true;
    if (!dots || dots[2] == '.' ||
        !read_bound(phrase_of(dots + 2), &request->time_unit, &bounds->high) ||
        !read_bound((Phrase){text, dots}, &request->time_unit, &bounds->low))
        return error_set(
            error, "'%s' is not LOW..HIGH or auto, as in numbers=0..1.5 or numbers=0..10M", text);
    if (bounds->low >= bounds->high)
        return error_set(error, "'%s' is not an increasing range; give the lower number first",
                         text);
    return true;
}

static void reset_ranges(Scale *scale, const FeedRequest *request)
{
    scale->ranges[0] = scale->ranges[1] = request->range;
    scale->time_unit = request->time_unit;
}

static bool open_numbers(void *state, const FeedRequest *request, Error *error)
{
    Numbers *numbers = state;

    (void)error;
    numbers->request = *request;
    numbers->reader.moves_end_lines = true;
    numbers->scale.picker.pick = request->pick;
    reset_ranges(&numbers->scale, request);
    return true;
}

/* A time is always shown in the range's unit, so that --message can name a fixed unit. */
static void write_value(Numbers *numbers, const Quantity *quantity, double amount, double time_unit)
{
    if (quantity->unit.seconds == 0 || quantity->unit.seconds == time_unit)
        quantity_format(quantity, numbers->value, sizeof numbers->value);
    else
        snprintf(numbers->value, sizeof numbers->value, "%.5g %s", amount, unit_of_time(time_unit));
}

static void read_line(Numbers *numbers, Scale *scale, const char *line)
{
    const bool was_sure = scale->picker.sure;
    Quantity quantity;

    if (!picker_take(&scale->picker, line, &quantity))
        return;
    if (scale->picker.sure && !was_sure) /* the earlier numbers were wrong guesses */
        reset_ranges(scale, &numbers->request);

    const double amount = amount_of(&quantity, &scale->time_unit);

    numbers->level =
        range_take(&scale->ranges[unit_is_percent(&quantity.unit)], amount, numbers->now);
    numbers->peak = at_least(numbers->peak, numbers->level);
    numbers->fractions += amount > 0 && amount < 1 && !unit_is_percent(&quantity.unit);
    if (numbers->found && numbers->now > numbers->found_at)
        numbers->gap = numbers->now - numbers->found_at;
    numbers->found = true;
    numbers->found_at = numbers->now;
    write_value(numbers, &quantity, amount, scale->time_unit);
}

/* A progress line such as "\r42%" ends only when the next one starts. Its number is shown at once,
 * but does not change the range, because the line may be half written. */
static void preview_line(Numbers *numbers)
{
    const LineReader *reader = &numbers->reader;

    if (reader->rewritten && reader->length > 0 &&
        !strchr(UNFINISHED, reader->text[reader->length - 1])) {
        Scale scale = numbers->scale;

        read_line(numbers, &scale, line_reader_unfinished(&numbers->reader));
    }
}

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    Numbers *numbers = state;

    (void)error;
    line_reader_feed(&numbers->reader, bytes, length);
    for (const char *line; (line = line_reader_next(&numbers->reader));) {
        read_line(numbers, &numbers->scale, line);
        numbers->line_at = numbers->now;
        numbers->lines = smaller(numbers->lines + 1, PATIENCE_LINES);
        numbers->cut |= strlen(line) == LINE_BYTES - 1;
    }
    preview_line(numbers);
    return true;
}

static bool end(void *state, Error *error)
{
    Numbers *numbers = state;

    (void)error;
    read_line(numbers, &numbers->scale, line_reader_unfinished(&numbers->reader));
    numbers->ended = true;
    return true;
}

static void report_no_match(const Numbers *numbers, Error *notice)
{
    const Pick *pick = &numbers->request.pick;
    const char *names = numbers->scale.picker.advice.names;
    char where[64] = "";

    if (numbers->cut)
        snprintf(where, sizeof where, " in the first %d bytes of a line", LINE_BYTES - 1);
    if (pick->position)
        error_set(notice, "no line has %zu numbers%s; try --pick %s", pick->position, where, names);
    else
        error_set(notice, "no number is named '%s'%s; try --pick %s", pick->name, where, names);
}

static void report_no_number(Numbers *numbers, double seconds, Error *notice)
{
    if (*numbers->scale.picker.advice.names) {
        numbers->unmatched += seconds;
        if (numbers->ended || numbers->unmatched >= PATIENCE_SECONDS)
            report_no_match(numbers, notice);
    } else if (numbers->lines == PATIENCE_LINES) {
        error_set(notice, "no number in the first %d lines; try --follow lines", PATIENCE_LINES);
    } else if (numbers->ended) {
        error_set(notice, "the input ended without a number");
    }
}

/* Reports that lines still arrive without the number, as when ping prints "Host Unreachable". */
static void report_old_number(const Numbers *numbers, Error *notice)
{
    const double age = numbers->line_at - numbers->found_at;

    *notice->message = '\0';
    if (age > fmax(SILENCE_SECONDS, 2 * numbers->gap))
        error_set(notice, "the value is old: no line has contained the number for %.0f s", age);
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Numbers *numbers = state;

    numbers->now += seconds;
    if (!numbers->found) {
        report_no_number(numbers, seconds, &reading->notice);
        return;
    }
    report_old_number(numbers, &reading->notice);
    if (numbers->request.range.kind == RANGE_GROWING && numbers->fractions >= FAINT_NUMBERS &&
        numbers->peak < FAINT_LEVEL)
        error_set(&reading->hint,
                  "the values are tiny in the range 0..100; try --follow numbers=auto");
    else
        reading->hint = numbers->scale.picker.advice.hint;
    reading->levels = levels_all_at(numbers->level);
    reading->beats = rise_is_sharp(&numbers->rise, numbers->level, seconds);
    memcpy(reading->value, numbers->value, sizeof reading->value);
}

const FeedKind feed_numbers = {
    .name = "numbers",
    .level = LEVEL_NUMBERS,
    .input = FEED_LINES,
    .outlasts_writer = true,
    .state_size = sizeof(Numbers),
    .read_argument = read_range,
    .open = open_numbers,
    .take = take,
    .end = end,
    .measure = measure,
};
