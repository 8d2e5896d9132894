/* --follow numbers: the first number on each line. */
#include "base/maths.h"
#include "follow/feed_kind.h"
#include "follow/first_number.h"
#include "follow/rise.h"
#include "os/line_end.h"
#include "source/text_parser.h"

#include <stdio.h>
#include <string.h>

enum { PATIENCE_LINES = 20 };

typedef struct {
    double low, high;
    TextParser parser;
    char before;                      /* the last control, or 0 after text */
    char line[FIRST_NUMBER_MAX_LINE]; /* its start, without colours */
    size_t length;
    size_t barren_lines; /* before the first number, and up to PATIENCE_LINES */
    bool found, ended;
    double number;
    Rise rise;
} Numbers;

static bool open_numbers(void *state, const FeedRequest *request, int *stream, Error *error)
{
    Numbers *numbers = state;

    (void)stream;
    (void)error;
    numbers->low = request->low;
    numbers->high = request->high;
    numbers->parser.line_ends_string = true;
    return true;
}

static void add_text(Numbers *numbers, const char *text, size_t length)
{
    const size_t kept = smaller(length, sizeof numbers->line - 1 - numbers->length);

    memcpy(numbers->line + numbers->length, text, kept);
    numbers->length += kept;
}

static void end_line(Numbers *numbers)
{
    numbers->line[numbers->length] = '\0';
    numbers->length = 0;
    if (first_number(numbers->line, &numbers->number))
        numbers->found = true;
    else if (numbers->barren_lines < PATIENCE_LINES)
        numbers->barren_lines++;
}

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    Numbers *numbers = state;
    TextToken token;

    (void)error;
    text_parser_feed(&numbers->parser, bytes, length);
    while (text_parser_next(&numbers->parser, &token)) {
        const char control = token.kind == TEXT_CONTROL ? (char)token.code : '\0';

        if (token.kind == TEXT_ASCII)
            add_text(numbers, token.ascii, token.length);
        else if (is_line_end(numbers->before, control))
            end_line(numbers);
        else if (token.kind != TEXT_CSI && token.kind != TEXT_ESCAPE)
            add_text(numbers, " ", 1);
        numbers->before = control;
    }
    return true;
}

static bool end(void *state, Error *error)
{
    Numbers *numbers = state;

    (void)error;
    end_line(numbers);
    numbers->ended = true;
    return true;
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Numbers *numbers = state;

    if (!numbers->found) {
        if (numbers->barren_lines == PATIENCE_LINES)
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
    snprintf(reading->value, sizeof reading->value, "%.7g", numbers->number);
}

const FeedKind feed_numbers = {
    .name = "numbers",
    .input = FEED_LINES,
    .state_size = sizeof(Numbers),
    .open = open_numbers,
    .take = take,
    .end = end,
    .measure = measure,
};
