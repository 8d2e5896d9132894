/* The defaults in the user's config.ini.
 *
 * A line is a long option, with or without a value. Blanks, quotes and comments are read by the
 * same code as in a scene file. */
#include "cli/config.h"

#include "cli/option_table.h"
#include "os/xdg.h"
#include "scenefile/comment.h"
#include "scenefile/lexer.h"
#include "scenefile/text_file.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    Options *options;
    LineReader lines;
    size_t given_on[OPTION_COUNT]; /* the line that set each option; 0 if none has */
} Reading;

/* What follows an option's name, less the `=`, quotes and a comment; NULL if nothing does. */
static const char *cut_value(const Option *option, char *rest)
{
    char *value = rest + (lexer_skip_blanks(rest) - rest);
    const bool assigned = *value == '=' || *value == ':';

    value += lexer_skip_blanks(value + assigned) - value;

    const ValueBounds bounds = comment_split(&(Key){.type = option->written_like}, value);

    value[bounds.end] = '\0';
    return assigned || bounds.end > 0 ? value + bounds.start : NULL;
}

static bool check_place(Reading *reading, const Option *option, Error *error)
{
    size_t *given_on = &reading->given_on[option - option_table];

    if (option->mode != MODE_PLAY || option->never_default)
        return error_set(error, "'%s' cannot be a default; give --%s on the command line",
                         option->name, option->name);
    if (*given_on && !option->repeats)
        return error_set(error, "'%s' is already set on line %zu; keep one of them", option->name,
                         *given_on);
    *given_on = reading->lines.line.number;
    return true;
}

static bool read_line(Reading *reading, char *line, Error *error)
{
    char name[WORD_BYTES];

    if (strchr(";#[", *line)) /* or the end; a heading such as [cinders] does no harm */
        return true;
    line += strspn(line, "-");

    const size_t length = lexer_word_length(line);

    if (length == 0)
        return error_set(error, "'%.40s' is not an option; write one a line, as in fps = 20", line);
    lexer_lower(line, length, name);

    const Option *option = option_table_find(name, "", error);

    if (!option || !check_place(reading, option, error))
        return false;

    const char *value = cut_value(option, line + length);

    if (!value && option->value && !option->value_optional)
        return error_set(error, "'%s' needs a value; write %s = %s", name, name, option->value);
    return option_read(option, reading->options, value, error) || error_place(error, "%s", name);
}

static bool read_lines(Options *options, const char *path, const Buffer *text, Error *error)
{
    Reading reading = {.options = options, .lines = {.text = text->bytes}};

    if (!text_file_check(text->bytes, text->length, error))
        return error_place(error, "%s", path);
    for (char *line = text_file_next_line(&reading.lines); line;
         line = text_file_next_line(&reading.lines))
        if (!read_line(&reading, line, error))
            return error_place(error, "%s:%zu", path, reading.lines.line.number);
    return true;
}

bool config_read(Options *options, Error *error)
{
    char path[PATH_MAX];

    /* Under su or sudo, HOME may be another user's, who keeps us out of all of it. */
    if (!xdg_config_path("config.ini", path) || access(path, F_OK) != 0)
        return true;

    Buffer text = {0};
    const int failure = text_file_read(path, &text);
    const bool read = failure ? error_set(error, "%s: %s", path, strerror(failure))
                              : read_lines(options, path, &text, error);

    buffer_free(&text);
    return read;
}
