/* Finds a job's progress in one line of its output. */
#include "numbers/progress_text.h"

#include "base/ascii.h"
#include "numbers/figures.h"
#include "numbers/timestamp.h"

#include <stdio.h>
#include <string.h>

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, BLANKS);
}

/* Whether the text continues as a sentence, as in "50% off" but not "50% done". */
static bool continues_as_prose(const char *text)
{
    if (*text != ' ')
        return false;

    const Phrase word = {text + 1, text + 1 + strspn(text + 1, "abcdefghijklmnopqrstuvwxyz")};

    return phrase_length(word) > 0 && !phrase_is_among(word, "done complete completed finished");
}

/* Rejects "+5%", the "10%" in "10%20off", and the total in "42/100%". */
static bool is_percentage(const char *line, const Quantity *quantity)
{
    const char *start = quantity->digits.start, next = *quantity->unit.text.end;

    return unit_is_percent(&quantity->unit) && is_digit(*start) &&
           (start == line || start[-1] != '/') && quantity->number <= 100 && !is_digit(next) &&
           !is_ascii_letter(next);
}

static bool is_in_brackets(const char *line, const char *number)
{
    const Phrase before = phrase_trim((Phrase){line, number}, BLANKS);

    return phrase_length(before) > 0 && before.end[-1] == '[';
}

/* The name is the line's first word, unless that is something like a size or a bar. */
static void read_name(const char *line, const char *number, Progress *progress)
{
    const char *start = skip_blanks(line), *end = start + strcspn(start, BLANKS);
    const Phrase word = {start, end < number ? end : number};

    if (is_letter(start[strspn(start, "./")]))
        snprintf(progress->name, sizeof progress->name, "%.*s", PHRASE_ARGUMENTS(word));
}

/* In a sequence such as "10%...20%...30%", the last percentage is used. */
static bool find_percentage(const char *line, const Figures *figures, Progress *progress)
{
    const char *next = NULL;

    for (size_t i = 0; i < figures->count; i++) {
        const Quantity *quantity = &figures->at[i].quantity;
        const char *start = quantity->digits.start, *end = quantity->unit.text.end;

        if (is_percentage(line, quantity) && (!next || start == next)) {
            *progress = (Progress){quantity->number, 100, .is_prose = continues_as_prose(end),
                                   .in_brackets = is_in_brackets(line, start)};
            if (!progress->in_brackets)
                read_name(line, start, progress);
            next = end + strspn(end, ". ");
        }
    }
    return next;
}

/* Reads a count such as "3/10". It must be a separate word, which rules out "to-chk=3/5" and
 * "1/2.txt". A date as in "01/02 10:15" is rejected too. */
static bool read_count(const char *line, const Quantity *done, Progress *progress)
{
    const char *start = done->digits.start, *joint = skip_blanks(done->digits.end);
    const char *second = skip_blanks(*joint == '/'               ? joint + 1
                                     : starts_with(joint, "of ") ? joint + 2
                                                                 : "");
    Quantity total;

    if ((start > line && !is_one_of(start[-1], BLANKS "[(")) || !is_digit(*start) ||
        !is_digit(*second) || !quantity_read(&total, second, COMMA_GUESSED))
        return false;

    const char *end = total.digits.end, *after = end + is_one_of(*end, ":,.");
    const char *next = skip_blanks(end);

    if ((*after && !is_one_of(*after, BLANKS "]).%")) || total.number == 0 ||
        done->number > total.number || (is_digit(*next) && timestamp_skip(next) > next))
        return false;
    *progress =
        (Progress){done->number, total.number, .is_open = !*after && *end != ':',
                   .is_prose = continues_as_prose(end), .in_brackets = is_in_brackets(line, start)};
    return true;
}

bool progress_text_find(const char *line, Progress *progress)
{
    const char *bracket = skip_blanks(line);
    Figures figures;

    if (!strpbrk(line, "%/") && !strstr(line, " of ")) /* true of most lines of a build */
        return false;
    figures_read(&figures, line, COMMA_GUESSED);
    if (figures.count > 0 && is_one_of(*bracket, "[(") &&
        figures.at[0].quantity.digits.start == skip_blanks(bracket + 1) &&
        read_count(line, &figures.at[0].quantity, progress))
        return true;
    if (find_percentage(line, &figures, progress))
        return true;
    for (size_t i = 0; i < figures.count; i++)
        if (read_count(line, &figures.at[i].quantity, progress))
            return true;
    return false;
}

const char *progress_text_leading(const char *line, Progress *progress)
{
    const char *start = skip_blanks(line);
    Quantity percent;

    if (!is_digit(*start) || !quantity_read(&percent, start, COMMA_GUESSED) ||
        (*percent.digits.end && !is_one_of(*percent.digits.end, BLANKS)) || percent.number > 100)
        return NULL;
    *progress = (Progress){.done = percent.number, .total = 100};
    return skip_blanks(percent.digits.end);
}
