/* Finds how far a job has got in a line of its output. */
#include "numbers/progress_text.h"

#include <string.h>

#define BLANKS " \t"
#define DIGITS "0123456789"
#define MOST_TOTAL 1e18

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_in_word(char c)
{
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, BLANKS);
}

static const char *add_digits(const char *text, double *number)
{
    for (; is_digit(*text); text++)
        *number = 10 * *number + (*text - '0');
    return text;
}

/* "1,234" is over a thousand, and "42,5" has a decimal comma. Returns its end. */
static const char *read_number(const char *text, double *number)
{
    *number = 0;
    text = add_digits(text, number);
    while (*text == ',' && strspn(text + 1, DIGITS) == 3)
        text = add_digits(text + 1, number);
    if ((*text != '.' && *text != ',') || !is_digit(text[1]))
        return text;

    double unit = 1;

    while (is_digit(*++text)) {
        unit /= 10;
        *number += unit * (*text - '0');
    }
    return text;
}

/* Not "+5%", "v1.2.3%" or the "2%" in "part2%20one". Returns its end, or NULL. */
static const char *read_percentage(const char *line, const char *at, Progress *progress)
{
    const bool follows_dots = at - line >= 2 && at[-1] == '.' && at[-2] == '.';
    double percent;

    if (at > line && (is_in_word(at[-1]) || strchr("+-.,%", at[-1])) && !follows_dots)
        return NULL;
    at = read_number(at, &percent);
    at += *at == ' ';
    if (*at != '%' || is_in_word(at[1]) || percent > 100)
        return NULL;
    *progress = (Progress){.done = percent, .total = 100};
    return at + 1;
}

/* Of a row such as "10%...20%...30%" the last counts. */
static bool find_percentage(const char *line, Progress *progress)
{
    for (const char *at = line; *(at += strcspn(at, DIGITS)); at += strspn(at, DIGITS)) {
        const char *end = read_percentage(line, at, progress);

        if (!end)
            continue;
        while (end && is_digit(*(end += strspn(end, ". "))))
            end = read_percentage(line, end, progress);
        return true;
    }
    return false;
}

static bool is_time_of_day(const char *text)
{
    const size_t hours = strspn(text, DIGITS);

    return hours > 0 && text[hours] == ':' && is_digit(text[hours + 1]);
}

/* A count stands by itself, which a date, a path, a subnet and "to-chk=3/5" do not. */
static bool read_count(const char *line, const char *at, Progress *progress)
{
    Progress count;

    if (at > line && !strchr(BLANKS "[(", at[-1]))
        return false;
    at = read_number(at, &count.done);

    const size_t joint = *at == '/' ? 1 : strncmp(at, " of ", 4) == 0 ? 4 : 0;

    if (!joint || !is_digit(at[joint]))
        return false;
    at = read_number(at + joint, &count.total);

    const char *after = at + (*at && strchr(":,.", *at));

    if ((*after && !strchr(BLANKS "]).", *after)) || is_time_of_day(skip_blanks(at)) ||
        count.total == 0 || count.total > MOST_TOTAL || count.done > count.total)
        return false;
    count.is_open = !*after && *at != ':';
    *progress = count;
    return true;
}

static bool find_count(const char *line, Progress *progress)
{
    for (const char *at = line; *(at += strcspn(at, DIGITS)); at += strspn(at, DIGITS))
        if (read_count(line, at, progress))
            return true;
    return false;
}

static bool starts_with_count(const char *line, Progress *progress)
{
    const char *bracket = skip_blanks(line);

    if (*bracket != '[' && *bracket != '(')
        return false;

    const char *at = skip_blanks(bracket + 1);

    return is_digit(*at) && read_count(line, at, progress);
}

bool progress_text_find(const char *line, Progress *progress)
{
    return starts_with_count(line, progress) || find_percentage(line, progress) ||
           find_count(line, progress);
}

const char *progress_text_leading(const char *line, Progress *progress)
{
    const char *start = skip_blanks(line);
    double percent;
    const char *end = read_number(start, &percent);

    if (!is_digit(*start) || (*end && !strchr(BLANKS, *end)) || percent > 100)
        return NULL;
    *progress = (Progress){.done = percent, .total = 100};
    return skip_blanks(end);
}
