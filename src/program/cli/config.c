/* Reads default options from the user's config.ini.
 *
 * Each line is a long option, with or without a value. Spaces, quotes and comments are parsed by
 * the same code as in a scene file. An option with the prefix "screensaver." applies only to the
 * screensaver, and overrides the unprefixed lines as the command line would. */
#include "cli/config.h"

#include "cli/option_table.h"
#include "os/paths.h"
#include "scenefile/lexer.h"
#include "scenefile/lines.h"
#include "scenefile/text_file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define SCREENSAVER_PREFIX "screensaver."

/* One pass over the file. It reads either the prefixed lines or the unprefixed lines. */
typedef struct {
    Options *options; /* NULL if the lines are only checked */
    ConfigNotes *notes;
    const char *path;
    bool prefixed;
    LineCursor lines;
    size_t given_on[OPTION_COUNT]; /* the line that set each option; 0 if none has */
} Reading;

/* Returns the value after an option's name, without the `=`, quotes and comment. Returns NULL if
 * there is no value. Modifies `rest` in place. */
static const char *cut_value(const Option *option, char *rest)
{
    char *value = rest + (lexer_skip_blanks(rest) - rest);
    const bool assigned = *value == '=' || *value == ':';

    value += lexer_skip_blanks(value + assigned) - value;

    const ValueBounds bounds = lines_split_value(&(Key){.type = option->written_like}, value);

    value[bounds.end] = '\0';
    return assigned || bounds.end > 0 ? value + bounds.start : NULL;
}

static bool check_place(const Reading *reading, const Option *option, Error *error)
{
    const size_t given_on = reading->given_on[option - option_table];

    if (option->mode != MODE_PLAY || option->never_default)
        return error_set(error, "'%s' cannot be set in config.ini; give --%s on the command line",
                         option->name, option->name);
    if (given_on && !option->repeats)
        return error_set(error, "'%s' is already set on line %zu; keep one of them", option->name,
                         given_on);
    return true;
}

/* Records where this line's values came from. `read` contains the values of this line only. */
static bool note_values(const Reading *reading, const Option *option, const Options *read)
{
    ConfigNotes *notes = reading->notes;
    char place[PATH_MAX + 2 * WORD_BYTES];

    snprintf(place, sizeof place, "%s:%zu: %s%s", reading->path, reading->lines.line.number,
             reading->prefixed ? SCREENSAVER_PREFIX : "", option->name);
    return config_values_add(&notes->scenes, &read->default_scenes, place) &&
           config_values_add(&notes->excluded, &read->excluded, place) &&
           config_values_add(&notes->sets, &read->sets, place) &&
           (!reading->options || (config_values_add(&notes->images, &read->images, place) &&
                                  config_values_add(&notes->images, &read->logo, place)));
}

/* A reader that fails may already have stored part of its value, so each value is first tried on a
 * scratch copy of the options. */
static bool apply(Reading *reading, const Option *option, const char *value, Error *error)
{
    size_t *given_on = &reading->given_on[option - option_table];
    Options scratch = {0};
    const bool valid = option_read(option, &scratch, value, error) &&
                       (note_values(reading, option, &scratch) || error_out_of_memory(error));

    options_free(&scratch);
    if (valid && reading->options && !*given_on)
        option_clear_list(option, reading->options);
    if (valid)
        *given_on = reading->lines.line.number;
    return valid && (!reading->options || option_read(option, reading->options, value, error));
}

/* Headings such as [cinders] are ignored. This warns about those that the user probably expected to
 * have an effect. */
static bool read_heading(const Reading *reading, const char *line, Error *error)
{
    const char *name = lexer_skip_blanks(line + 1);
    const char *end = strchr(line, ']');
    const char *advice = NULL;

    if (end && !strchr(";#", *lexer_skip_blanks(end + 1))) /* strchr also matches the final NUL */
        advice = "the text after the heading is ignored; put that text on a line of its own";
    else if (strncasecmp(name, "screensaver", strlen("screensaver")) == 0)
        advice = "headings have no effect; to set an option only for the screensaver, add a "
                 "prefix, as in screensaver.fps = 20";
    return !advice || reading->prefixed ||
           string_list_add(&reading->notes->warnings, "%s:%zu: %s", reading->path,
                           reading->lines.line.number, advice) ||
           error_out_of_memory(error);
}

static bool read_line(Reading *reading, char *line, Error *error)
{
    char name[WORD_BYTES];

    if (strchr(";#", *line)) /* strchr also matches the NUL of an empty line */
        return true;
    if (*line == '[')
        return read_heading(reading, line, error);
    line += strspn(line, "-");
    if (reading->prefixed !=
        (strncasecmp(line, SCREENSAVER_PREFIX, strlen(SCREENSAVER_PREFIX)) == 0))
        return true;

    const char *const whole = line;
    const char *const prefix = reading->prefixed ? SCREENSAVER_PREFIX : "";

    line += strlen(prefix);

    const size_t length = lexer_word_length(line);

    if (length == 0)
        return error_set(
            error, "'%.40s' is not an option; write one option per line, as in fps = 20", whole);
    lexer_lower(line, length, name);

    const Option *option = option_table_find(name, prefix, error);

    if (!option || !check_place(reading, option, error))
        return false;

    const char *value = cut_value(option, line + length);

    if (!value && option->value && !option->value_optional)
        return error_set(error, "'%s' needs a value; write %s%s = %s", name, prefix, name,
                         option->value);
    return apply(reading, option, value, error) || error_place(error, "%s%s", prefix, name);
}

static bool read_text(const char *path, Buffer *text, Error *error)
{
    if (!path_check_regular(path, error))
        return false;

    const int failure = text_file_read(path, text);

    if (failure)
        return error_set(error, "%s: %s", path, strerror(failure));
    return text_file_check(text->bytes, text->length, error) || error_place(error, "%s", path);
}

static bool read_pass(Reading *reading, DeferredErrors *deferred, Error *error)
{
    Buffer text = {0};
    bool going = read_text(reading->path, &text, error);

    reading->lines.text = text.bytes;
    for (char *line; going && (line = text_file_next_line(&reading->lines));)
        if (!read_line(reading, line, error)) {
            error_place(error, "%s:%zu", reading->path, reading->lines.line.number);
            going = deferred_errors_add(deferred, EXIT_STATUS_OK, error->message);
        }
    buffer_free(&text);
    return going || deferred_errors_add(deferred, EXIT_STATUS_OK, error->message);
}

bool config_read(Options *options, bool for_screensaver, Error *error)
{
    char path[PATH_MAX];
    ConfigNotes *notes = &options->config;
    Reading plain = {.options = options, .notes = notes, .path = path};
    Reading prefixed = {.options = for_screensaver ? options : NULL,
                        .notes = notes,
                        .path = path,
                        .prefixed = true};
    struct stat link;

    /* Any failure counts as "no file": under su or sudo, HOME may be another user's unreadable
     * folder. */
    if (!path_in_config("config.ini", path) || lstat(path, &link) != 0)
        return true;
    if (access(path, F_OK) != 0)
        return string_list_add(&notes->warnings, "%s: cannot follow the symbolic link: %s", path,
                               strerror(errno)) ||
               error_out_of_memory(error);
    return read_pass(&plain, options->deferred, error) &&
           read_pass(&prefixed, options->deferred, error);
}
