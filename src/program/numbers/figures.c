/* Finds the numbers in a line and the label of each. A number with its label is called a figure. */
#include "numbers/figures.h"

#include "numbers/identifier.h"
#include "numbers/timestamp.h"

#include <string.h>

#define IN_LABELS " -./%@"        /* characters allowed in a label besides letters and digits */
#define AFTER_LABELS " \t=:\"'[(" /* between a label and its number */
#define EPOCH_LABELS "t ts time timestamp date epoch"
#define EARLIEST_EPOCH 1.5e9 /* 2017 */
#define LATEST_EPOCH 2.5e9   /* 2049 */

static bool is_in_label(char byte)
{
    return is_alphanumeric(byte) || is_one_of(byte, IN_LABELS);
}

/* Digits without words are the end of a timestamp, not a label. */
static Phrase as_label(Phrase words)
{
    const Phrase rest = phrase_trim(words, DIGITS " -./");

    return phrase_length(rest) > 0 ? phrase_trim(words, " -./") : rest;
}

/* Finds the start of the label that ends at `end`. A quoted label is the whole quoted text. A bound
 * label may end in brackets, as in "Cpu(s)" or the metric `requests{code="200"}`. */
static const char *label_start(const char *earliest, const char *end, bool bound)
{
    const bool quoted = bound && *end == '"';
    const char *at = end;

    if (at > earliest && at[-1] == '}')
        while (at > earliest && *at != '{')
            at--;
    while (at > earliest &&
           (quoted ? at[-1] != '"' : is_in_label(at[-1]) || (bound && is_one_of(at[-1], "()"))))
        at--;
    return at;
}

static void take_label_before(Figure *figure, Phrase gap)
{
    Phrase marks = {gap.end, gap.end};

    while (marks.start > gap.start && is_one_of(marks.start[-1], AFTER_LABELS))
        marks.start--;

    const bool is_metric = marks.start > gap.start && marks.start[-1] == '}';
    const bool bound = phrase_has(marks, '=') || phrase_has(marks, ':') || is_metric;
    const Phrase label = {label_start(gap.start, marks.start, bound), marks.start};

    figure->label = bound && *marks.start == '"' ? label : as_label(label);
    figure->bound = bound && phrase_length(figure->label) > 0;
}

static Phrase words_after(Phrase gap)
{
    Phrase words = phrase_trim(gap, BLANKS);

    for (words.end = words.start; words.end < gap.end && is_in_label(*words.end);)
        words.end++;
    if (is_one_of(*words.end, "=:")) /* omit the next number's label */
        while (words.end > words.start && (words.end[-1] != ' ' || words.start - gap.start > 1))
            words.end--;
    return as_label(words);
}

/* A line such as "45 used 30 free" has all its labels after their numbers. */
static void find_labels(Figures *figures, const char *line)
{
    const char *from = line;

    for (size_t i = 0; i < figures->count; i++) {
        Figure *figure = &figures->at[i];
        const char *end = figure->quantity.unit.text.end;

        take_label_before(figure, (Phrase){from, figure->quantity.digits.start});
        figure->other_side =
            words_after(i + 1 < figures->count ? (Phrase){end, figure[1].quantity.digits.start}
                                               : phrase_of(end));
        from = end;
    }

    const bool labels_follow = figures->count > 0 &&
                               (figures->at[0].bound || phrase_length(figures->at[0].label) == 0) &&
                               phrase_length(figures->at[figures->count - 1].other_side) > 0;

    for (Figure *figure = figures->at; figure < figures->at + figures->count; figure++) {
        const Phrase before = figure->label;

        if (!figure->bound && (labels_follow || phrase_length(before) == 0)) {
            figure->label = figure->other_side;
            figure->other_side = before;
        }
    }
}

/* Reads a JSON string, and adds it as a figure if it is a value that holds only a quantity. Returns
 * the end of the string. */
static const char *read_string(Figures *figures, const char *quote)
{
    Quantity quantity;
    const char *end = quote + 1;

    while (*end && *end != '"')
        end += 1 + (*end == '\\' && end[1]);
    if (!*end)
        return end;
    if (end[1 + strspn(end + 1, BLANKS)] != ':' && identifier_skip(quote + 1) == quote + 1 &&
        quantity_read(&quantity, quote + 1, COMMA_GUESSED) && quantity.unit.text.end == end)
        figures->at[figures->count++] = (Figure){.quantity = quantity};
    return end + 1;
}

/* Reads what starts at `at`, and returns its end. */
static const char *read_next(Figures *figures, const char *line, const char *at, Comma comma)
{
    const char before = (char)(at > line ? at[-1] : ' ');
    const bool touches =
        is_digit(before) || is_ascii_letter(before) || before == '%' || before == *at;
    const bool is_signed = is_one_of(*at, "+-");
    const char *start = at + is_signed;
    Quantity quantity;

    /* Punctuation that joins two things is not a sign or a point, as in 3-4, 3/4 and
     * "Copying...42%". */
    if (*at == ' ' || (touches && is_one_of(*at, "+-/.")))
        return at + 1;

    const char *end = timestamp_skip(start);

    if (end == start || (is_one_of(*end, ":.") && is_alphanumeric(end[1])))
        end = identifier_skip(start);
    if (end > start)
        return end;
    if (!quantity_read(&quantity, at, before == ',' ? COMMA_SEPARATES : comma))
        return at + 1;
    figures->at[figures->count++] = (Figure){.quantity = quantity};
    return quantity.unit.text.end;
}

void figures_read(Figures *figures, const char *line, Comma comma)
{
    const char *first = line + strspn(line, BLANKS "[");
    const bool is_json = *first == '{' && first[1 + strspn(first + 1, BLANKS)] == '"';

    figures->count = 0;
    figures->in_fields = false;
    for (const char *at = line; *at && figures->count < MAX_FIGURES;)
        at = is_json && *at == '"'
                 ? read_string(figures, at)
                 : read_next(figures, line, at, is_json ? COMMA_SEPARATES : comma);
    find_labels(figures, line);
    figures_drop_epoch(figures);
    if (comma == COMMA_GUESSED && figures_show_decimal_comma(figures))
        figures_read(figures, line, COMMA_DECIMAL);
}

size_t figures_position(const Figures *figures, const Figure *figure)
{
    return 1 + (figures->in_fields ? figure->column : (size_t)(figure - figures->at));
}

bool figures_show_decimal_comma(const Figures *figures)
{
    for (size_t i = 0; i < figures->count; i++) {
        const Phrase digits = figures->at[i].quantity.digits;
        const char *comma = memchr(digits.start, ',', phrase_length(digits));

        if (comma && strspn(comma + 1, DIGITS) != 3)
            return true;
    }
    return false;
}

void figures_drop_epoch(Figures *figures)
{
    if (figures->count < 2)
        return;

    const Figure *first = figures->at;
    const double number = first->quantity.number;
    const double seconds = number > LATEST_EPOCH ? number / 1000 : number;

    if (seconds >= EARLIEST_EPOCH && seconds <= LATEST_EPOCH &&
        phrase_length(first->quantity.unit.text) == 0 &&
        strspn(first->quantity.digits.start, DIGITS) > 3 &&
        (!first->bound || phrase_is_among(first->label, EPOCH_LABELS)))
        memmove(figures->at, figures->at + 1, --figures->count * sizeof *figures->at);
}
