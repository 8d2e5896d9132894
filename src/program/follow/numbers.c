/* --follow numbers: the first number on each line. */
#include "base/maths.h"
#include "follow/feed_kind.h"
#include "follow/first_number.h"
#include "os/line_end.h"
#include "text/text_parser.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNFINISHED "0123456789.,:/+-eE" /* after which a number may go on */

enum { PATIENCE_LINES = 20, MINUS_SIGN = 0x2212 };

typedef struct {
    double low, high;
    TextParser parser;
    char before;                      /* the last control, or a space after text */
    char line[FIRST_NUMBER_MAX_LINE]; /* its start, without colours */
    size_t length;
    bool rewritten; /* it follows a bare CR */
    size_t lines;   /* up to PATIENCE_LINES */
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
    numbers->parser.line_ends_string = true;
    return true;
}

static void add_text(Numbers *numbers, const char *text, size_t length)
{
    const size_t kept = smaller(length, sizeof numbers->line - 1 - numbers->length);

    memcpy(numbers->line + numbers->length, text, kept);
    numbers->length += kept;
}

static void read_line(Numbers *numbers)
{
    numbers->line[numbers->length] = '\0';
    numbers->found |= first_number(numbers->line, &numbers->number);
}

static void end_line(Numbers *numbers)
{
    read_line(numbers);
    numbers->length = 0;
    numbers->lines = smaller(numbers->lines + 1, PATIENCE_LINES);
}

static void take_token(Numbers *numbers, const TextToken *token)
{
    const char control = (char)(token->kind == TEXT_CONTROL ? token->code : ' ');

    /* UTF-16 has a NUL beside each digit. */
    if (token->kind == TEXT_CSI || token->kind == TEXT_ESCAPE || control == '\0')
        return;
    if (control == '\r' || control == '\n')
        numbers->rewritten = control == '\r';
    if (is_line_end(numbers->before, control))
        end_line(numbers);
    else if (token->kind == TEXT_ASCII)
        add_text(numbers, token->ascii, token->length);
    else
        add_text(numbers, token->kind == TEXT_UNICODE && token->code == MINUS_SIGN ? "-" : " ", 1);
    numbers->before = control;
}

static bool take(void *state, const char *bytes, size_t length, Error *error)
{
    Numbers *numbers = state;
    TextToken token;

    (void)error;
    text_parser_feed(&numbers->parser, bytes, length);
    while (text_parser_next(&numbers->parser, &token))
        take_token(numbers, &token);

    /* A progress line, such as "\r42%", gets its end only with the next one. */
    if (numbers->rewritten && numbers->length > 0 &&
        !strchr(UNFINISHED, numbers->line[numbers->length - 1]))
        read_line(numbers);
    return true;
}

static bool end(void *state, Error *error)
{
    Numbers *numbers = state;

    (void)error;
    read_line(numbers);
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
