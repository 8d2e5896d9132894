/* Tells a value from its quotes and from the comment after it. */
#include "scenefile/comment.h"

#include "base/maths.h"
#include "base/prefix.h"
#include "scenefile/lexer.h"

#include <string.h>

static const struct {
    const char *open, *close;
} quotes[] = {{"\"", "\""}, {"'", "'"}, {"\u201c", "\u201d"}, {"\u2018", "\u2019"}};

static bool is_color(const char *text)
{
    char word[WORD_BYTES];

    lexer_lower(text, lexer_color_length(text), word);
    return color_is_common(word);
}

/* Whether the value so far is unfinished. */
static bool awaits_more(const char *text, const char *end)
{
    end = lexer_trim(text, end);
    return end == text || strchr(",.\"'", end[-1]) ||
           (end - text > 2 && end[-3] == ' ' && lexer_match(end - 2, "or"));
}

/* In a text, ; and # are common, so they need blanks to start a comment. Elsewhere they do unless
 * they might be part of the value, as in `1;0` and `red #f80`. `last` is the mark before. */
static bool starts_comment(const Key *key, const char *text, const char *mark, const char *last)
{
    const bool after_blank = mark == text || lexer_trim(last, mark) != mark;
    const char *next = lexer_skip_blanks(mark + 1);
    const bool has_colors = key_has_colors(key);
    double number = 0;

    if (after_blank && (*mark == ';' || next != mark + 1 || *next == '\0'))
        return true;
    if (key_is_text(key) || key->type == KEY_ROW)
        return false;
    if (*mark == ';')
        return !lexer_number(next, &number) && !(has_colors && is_color(next));
    return !has_colors || !(awaits_more(last, mark) || is_color(mark));
}

static bool split_quoted(const char *text, const char *open, const char *close, ValueBounds *bounds)
{
    const char *end = starts_with(text, open) ? strstr(text + strlen(open), close) : NULL;

    /* Every other one may open the next item, as in "red", "#f80". */
    for (bool reopens = false; end; end = strstr(end + 1, close), reopens = !reopens) {
        const char *after = lexer_skip_blanks(end + strlen(close));

        if (reopens && end[strlen(close)] == '#' && strstr(end + 1, close))
            continue;
        if (strchr(";#", *after)) { /* which also finds the end of the line */
            *bounds = (ValueBounds){strlen(open), (size_t)(end - text),
                                    (size_t)(end - text) + strlen(close), (size_t)(after - text)};
            return true;
        }
    }
    return false;
}

ValueBounds comment_split(const Key *key, const char *text)
{
    ValueBounds bounds;

    for (size_t i = 0; i < COUNT_OF(quotes); i++)
        if (split_quoted(text, quotes[i].open, quotes[i].close, &bounds) &&
            (key_is_text(key) || !memchr(text, ';', bounds.end)))
            return bounds;

    const char *last = text;
    const char *mark = text + strcspn(text, ";#");

    while (*mark && !starts_comment(key, text, mark, last)) {
        last = mark;
        mark += 1 + strcspn(mark + 1, ";#");
    }

    const size_t end = (size_t)(lexer_trim(text, mark) - text);

    return (ValueBounds){0, end, end, (size_t)(mark - text)};
}
