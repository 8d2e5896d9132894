/* The defaults in the user's config.ini.
 *
 * A line is a long option, with or without a value, which inih cannot take. Blanks, quotes and
 * comments are read by the same code as in a scene file. */
#include "cli/config.h"

#include "cli/option_table.h"
#include "os/xdg.h"
#include "scenefile/comment.h"
#include "scenefile/lexer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_BYTES = 1 << 20 };

typedef struct {
    Options *options;
    size_t line;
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

    if (option->mode != MODE_PLAY)
        return error_set(error, "'%s' cannot be a default; give --%s on the command line",
                         option->name, option->name);
    if (*given_on && !option->repeats)
        return error_set(error, "'%s' is already set on line %zu; keep one of them", option->name,
                         *given_on);
    *given_on = reading->line;
    return true;
}

static bool read_line(Reading *reading, char *line, Error *error)
{
    char name[WORD_BYTES];

    line += lexer_skip_blanks(line) - line;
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
    return option->read(reading->options, value, error) || error_place(error, "%s", name);
}

/* Lines end in LF, CRLF or CR. */
static bool read_lines(Options *options, const char *path, char *text, Error *error)
{
    for (Reading reading = {options, 1, {0}}; *text; reading.line++) {
        char *end = text + strcspn(text, "\r\n");
        char *next = end + (end[0] == '\r' && end[1] == '\n') + (*end != '\0');

        *end = '\0';
        if (!read_line(&reading, text, error))
            return error_place(error, "%s:%zu", path, reading.line);
        text = next;
    }
    return true;
}

static bool read_text(FILE *file, char *text, Error *error)
{
    const size_t length = fread(text, 1, MOST_BYTES + 1, file);

    if (ferror(file))
        return error_set(error, "%s", strerror(errno));
    if (length > MOST_BYTES)
        return error_set(error, "the file is too large; it can have 1 MB");
    if (memchr(text, '\0', length))
        return error_set(error, "the file is binary or in UTF-16; save it as UTF-8");
    text[length] = '\0';
    return true;
}

bool config_read(Options *options, Error *error)
{
    char path[PATH_MAX];

    if (!xdg_config_path("config.ini", path))
        return true;

    FILE *file = fopen(path, "rb");

    /* Under su or sudo, HOME may be another user's, who keeps us out of all of it. */
    if (!file)
        return access(path, F_OK) != 0 || error_set(error, "%s: %s", path, strerror(errno));

    char *text = malloc(MOST_BYTES + 1);
    const bool read = text ? (read_text(file, text, error) || error_place(error, "%s", path)) &&
                                 read_lines(options, path, text, error)
                           : error_out_of_memory(error);

    free(text);
    fclose(file);
    return read;
}
