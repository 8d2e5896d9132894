/* Reads the lines of a scene file into a document. */
#include "scenefile/lines.h"

#include "base/ascii.h"
#include "scenefile/lexer.h"
#include "scenefile/reuse.h"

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

/* Whether the value so far is incomplete: it is empty, or ends in a separator or a quote. */
static bool is_incomplete(const char *text, const char *end)
{
    end = lexer_trim(text, end);
    return end == text || strchr(",.\"'", end[-1]) ||
           (end - text > 2 && end[-3] == ' ' && lexer_match(end - 2, "or"));
}

/* Whether the ; or # at `mark` starts a comment. Both are common in a text, so there they start a
 * comment only after whitespace. In other values they start one unless they could be part of the
 * value, as in `1;0` and `red #f80`. `last` is the previous mark, or the start of the value. */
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
    return !has_colors || !(is_incomplete(last, mark) || is_color(mark));
}

static bool split_quoted(const char *text, const char *open, const char *close, ValueBounds *bounds)
{
    const char *end = starts_with(text, open) ? strstr(text + strlen(open), close) : NULL;

    /* Every second quote may open the next item of a list, as in "red", "#f80". */
    for (bool reopens = false; end; end = strstr(end + 1, close), reopens = !reopens) {
        const char *after = lexer_skip_blanks(end + strlen(close));

        if (reopens && end[strlen(close)] == '#' && strstr(end + 1, close))
            continue;
        if (strchr(";#", *after)) { /* strchr also matches the final NUL */
            *bounds = (ValueBounds){strlen(open), (size_t)(end - text),
                                    (size_t)(end - text) + strlen(close), (size_t)(after - text)};
            return true;
        }
    }
    return false;
}

ValueBounds lines_split_value(const Key *key, const char *text)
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

static bool is_binary(char byte)
{
    return ((unsigned char)byte < ' ' && byte != '\t' && byte != '\f') || byte == '\x7f';
}

static bool check_bytes(const char *text, Error *error)
{
    for (; *text; text++)
        if (is_binary(*text))
            return error_set(error,
                             "the line contains control character 0x%02x; a scene must be plain "
                             "text, saved as UTF-8",
                             (unsigned)*text);
    return true;
}

static bool is_comment(const char *text)
{
    return *text == '\0' || *text == ';' || *text == '#';
}

static bool read_heading(Document *document, char *text, Line line, Error *error)
{
    char *close = text + strcspn(text, "];");

    if (*close != ']')
        return error_set(error, "the heading '%.60s' is not closed; end it with ]", text);
    if (!is_comment(lexer_skip_blanks(close + 1)))
        return error_set(error, "'%.40s' follows a heading; put it on a line of its own",
                         lexer_skip_blanks(close + 1));
    *close = '\0';
    return document_add_section(document, text + 1, line, error);
}

/* The format is checked as soon as its line is read. Otherwise the new keys of a later format would
 * be reported as unknown keys. */
static bool check_format(const char *value, Error *error)
{
    double version = 0;
    const char *end = lexer_number(value, &version);

    if (end && *end == '\0' && version > FORMAT_VERSION)
        return error_set(error,
                         "the scene is in format %.20s, but this version of cinders reads only "
                         "format %d; upgrade cinders",
                         value, FORMAT_VERSION);
    if (!end || *end != '\0' || version != FORMAT_VERSION)
        return error_set(error, "unknown format '%.40s'; write format = %d", value, FORMAT_VERSION);
    return true;
}

static bool check_value(const Entry *entry, Error *error)
{
    if (strlen(entry->value) > MAX_VALUE_BYTES)
        return error_set(error, "the value of '%s' is too long; use at most %d bytes",
                         entry->key->name, MAX_VALUE_BYTES);
    if (!lexer_is_utf8(entry->value))
        return error_set(error, "the value of '%s' is not UTF-8; save the file as UTF-8",
                         entry->key->name);
    return entry->key->type != KEY_FORMAT || check_format(entry->value, error);
}

/* Cuts off the key's name and returns what follows its `=` or `:`; NULL if there is neither. */
static const char *cut_name(char *text)
{
    const size_t length = strcspn(text, "=:;");

    if (text[length] != '=' && text[length] != ':')
        return NULL;
    text[lexer_trim(text, text + length) - text] = '\0';
    return lexer_skip_blanks(text + length + 1);
}

/* What a layer's `set` needs before this name. A name that is no key may be a parameter, or may
 * already start with its section. */
static const char *set_prefix(const char *name)
{
    static const Kind kinds[] = {KIND_EMITTER, KIND_FORCE,   KIND_OBSTACLE, KIND_ACTION,
                                 KIND_FOLLOW,  KIND_PICTURE, KIND_LINK};

    if (key_find(KIND_SCENE, name))
        return "scene.";
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (key_find(kinds[i], name))
            return "SECTION.";
    return key_find(KIND_CAMERA, name) ? "camera." : "";
}

static bool read_entry(Document *document, char *text, Line line, Error *error)
{
    const char *written = cut_name(text);

    if (!written)
        return error_set(error,
                         "'%.40s' is neither a section heading nor a setting; write KEY = VALUE, "
                         "or start a comment with ;",
                         text);
    if (document->section_count == 0)
        return error_set(error,
                         "'%.40s' comes before any section; put a heading such as [scene] or "
                         "[emitter NAME] above it",
                         text);

    const Section *section = &document->sections[document->section_count - 1];
    const Key *key = document_key(section, text, error);

    if (!key && section->kind == KIND_LAYER)
        error_set(error, "%s%s change the layer's scene, write set = %s%.40s=%.40s", error->message,
                  strchr(error->message, '?') ? " To" : "; to", set_prefix(text), text, written);
    if (!key)
        return false;

    const size_t start = (size_t)(written - document->values);
    const ValueBounds bounds = lines_split_value(key, written);
    const Entry entry = {.key = key,
                         .value = written + bounds.start,
                         .written = written + bounds.start,
                         .line = line,
                         .start = start,
                         .end = start + bounds.written_end,
                         .comment = start + bounds.comment};

    document->values[start + bounds.end] = '\0';
    return check_value(&entry, error) && document_add_entry(document, &entry, error);
}

static bool read_line(Document *document, char *text, Line line, Error *error)
{
    if (!check_bytes(text, error))
        return false;
    if (*text == '[')
        return read_heading(document, text, line, error);
    return is_comment(text) || read_entry(document, text, line, error);
}

bool lines_read(Document *document, const char *text, size_t length, Error *error)
{
    if (!text_file_check(text, length, error))
        return document->origin ? error_place(error, "%s", document->origin) : false;
    document->values = strndup(length > 0 ? text : "", length);
    if (!document->values)
        return error_out_of_memory(error);

    LineCursor reader = {.text = document->values};

    for (char *line = text_file_next_line(&reader); line; line = text_file_next_line(&reader))
        if (!read_line(document, line, reader.line, error))
            return document_refuse(document, &reader.line, error, "%s", error->message);
    return reuse_expand(document, error);
}
