/* --follow numbers: the first number on each line. */
#include "base/maths.h"
#include "follow/feed_kind.h"
#include "follow/first_number.h"
#include "follow/line_reader.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNFINISHED "0123456789.,:/+-eE" /* after which a number may go on */

enum { PATIENCE_LINES = 20 };

typedef struct {
    double low, high;
    LineReader reader;
    size_t lines; /* up to PATIENCE_LINES */
    bool found, ended;
    double number;
    Rise rise;
} Numbers;

static bool read_bound(const char *text, size_t length, double *bound)
{
    char word[64];
    char *end = NULL;

    snprintf(word, sizeof word, "%.*s", (int)length, text);
    *bound = strtod(word, &end);
    return length > 0 && (size_t)(end - word) == length && isfinite(*bound);
}

static bool read_range(FeedRequest *request, const char *text, Error *error)
{
    const char *dots = strstr(text, "..");

    if (!dots || dots[2] == '.' || !read_bound(text, (size_t)(dots - text), &request->low) ||
        !read_bound(dots + 2, strlen(dots + 2), &request->high) ||
        !isfinite(request->high - request->low))
        return error_set(error, "'%s' is not LOW..HIGH, as in numbers=0..1.5", text);
    if (request->low >= request->high)
        return error_set(error, "'%s' does not rise; give the lower number first", text);
    return true;
}

static bool open_numbers(void *state, const FeedRequest *request, Error *error)
{
    Numbers *numbers = state;

    (void)error;
    numbers->low = request->low;
    numbers->high = request->high;
    return true;
}

static void read_line(Numbers *numbers, const char *line)
{
    numbers->found |= first_number(line, &numbers->number);
}

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    Numbers *numbers = state;
    LineReader *reader = &numbers->reader;

    (void)error;
    line_reader_feed(reader, bytes, length);
    for (const char *line; (line = line_reader_next(reader));) {
        read_line(numbers, line);
        numbers->lines = smaller(numbers->lines + 1, PATIENCE_LINES);
    }

    /* A progress line, such as "\r42%", gets its end only with the next one. */
    if (reader->rewritten && reader->length > 0 &&
        !strchr(UNFINISHED, reader->text[reader->length - 1]))
        read_line(numbers, line_reader_unfinished(reader));
    return true;
}

static bool end(void *state, Error *error)
{
    Numbers *numbers = state;

    (void)error;
    read_line(numbers, line_reader_unfinished(&numbers->reader));
    numbers->ended = true;
    return true;
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Numbers *numbers = state;

    if (!numbers->found) {
        if (numbers->lines == PATIENCE_LINES)
            error_set(&reading->notice, "no number in the first %d lines; try --follow lines",
                      PATIENCE_LINES);
        else if (numbers->ended)
            error_set(&reading->notice, "the input ended without a number");
        return;
    }

    const double within = fmin(fmax(numbers->number, numbers->low), numbers->high);
    const float level = (float)((within - numbers->low) / (numbers->high - numbers->low));

    reading->levels = levels_all_at(level);
    reading->beats = rise_is_sharp(&numbers->rise, level, seconds);
    snprintf(reading->value, sizeof reading->value,
             fabs(numbers->number) >= 1e6 && fabs(numbers->number) < 1e14 ? "%.0f" : "%.7g",
             numbers->number);
}

const FeedKind feed_numbers = {
    .name = "numbers",
    .level = LEVEL_NUMBERS,
    .input = FEED_LINES,
    .state_size = sizeof(Numbers),
    .read_argument = read_range,
    .open = open_numbers,
    .take = take,
    .end = end,
    .measure = measure,
};
