/* Changes one key in a scene file's text and leaves every other byte alone. */
#include "scenefile/edit.h"

#include "base/suggest.h"
#include "scenefile/lexer.h"
#include "scenefile/lines.h"

#include <string.h>

static void read_section_name(const char *assignment, char name[WORD_BYTES])
{
    const char *start = lexer_skip_blanks(assignment);

    lexer_lower(start, (size_t)(lexer_trim(start, start + strcspn(start, ".=")) - start), name);
}

/* Also true for a misspelt camera key, so that the error can suggest the right one. */
static bool is_camera_key(const char *name)
{
    const KeyTable *table = &key_tables[KIND_CAMERA];
    Suggestion suggestion = {.typed = name};

    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        if (key_find(kind, name))
            return key_find(KIND_CAMERA, name) != NULL;
    for (size_t i = 0; i < table->key_count; i++)
        suggest_consider(&suggestion, table->keys[i].name);
    return suggestion.best != NULL;
}

/* Whether the assignment should add a [camera] section. It should not if the scene has only layers,
 * because the layers get the camera. Nor should it if the key is not a camera key: the assignment
 * is then meant for an ordinary section named `camera` in another layer or scene. */
static bool adds_camera(const Document *document, const char *name, const char *after_name)
{
    char key[WORD_BYTES];

    if (strcmp(name, unwritten_camera.name) != 0 || *after_name != '.')
        return false;
    read_section_name(after_name + 1, key);
    return is_camera_key(key) &&
           (document->counts[KIND_EMITTER] > 0 || document->counts[KIND_LAYER] == 0);
}

const Section *edit_section(const Document *document, const char *assignment)
{
    char name[WORD_BYTES];

    read_section_name(assignment, name);

    const Section *section = document_section_or_scene(document, name);
    const char *after_name = assignment + strcspn(assignment, ".=");

    if (!section && adds_camera(document, name, after_name))
        return &unwritten_camera;
    return *after_name == '.' || (section && section->kind == KIND_PARAM) ? section : NULL;
}

const char *edit_line_break(const char *text)
{
    const char *first = strpbrk(text, "\r\n");

    if (!first || *first == '\n')
        return "\n";
    return first[1] == '\n' ? "\r\n" : "\r";
}

static bool check_value(const Key *key, const char *value, Error *error)
{
    if (key->type == KEY_ROW)
        return error_set(
            error,
            "'row' cannot be set this way, because pixel art has many rows; edit the scene file");
    if (strpbrk(value, "\r\n"))
        return error_set(error, "the value of '%s' has a line break; keep it to one line",
                         key->name);
    return true;
}

/* Writes the value, in quotes if it is a text that would not otherwise read back correctly in front
 * of `comment`. */
static bool write_value(const Key *key, const char *value, const char *comment, Buffer *written,
                        Error *error)
{
    static const char *const quotes[] = {"", "\"", "'"};

    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        buffer_clear(written);
        buffer_add_string(written, quotes[i]);
        buffer_add(written, value, (size_t)(lexer_trim(value, value + strlen(value)) - value));
        buffer_add_string(written, quotes[i]);

        const size_t length = written->length;

        buffer_format(written, " %.*s", (int)strcspn(comment, "\r\n"), comment);
        if (written->failed)
            return error_out_of_memory(error);
        if (!key_is_text(key) || lines_split_value(key, written->bytes).written_end == length) {
            written->bytes[written->length = length] = '\0';
            return true;
        }
    }
    return error_set(error,
                     "the value of '%s' cannot be quoted, because it has both kinds of quote; "
                     "remove any ; and # from it",
                     key->name);
}

/* A comment that was aligned with others keeps its column, if the new value fits. */
static void replace_value(const char *text, const Entry *entry, const Buffer *value, Buffer *edited)
{
    const size_t gap = entry->comment - entry->end;
    const size_t room = entry->comment - entry->start;
    size_t rest = entry->end;

    buffer_add(edited, text, entry->start);
    buffer_add(edited, value->bytes, value->length);
    if (entry->comment < entry->line.end && gap != 1 && strspn(text + entry->end, " ") == gap) {
        const size_t blanks = gap > 1 && room > value->length ? room - value->length : 1;

        buffer_format(edited, "%*s", (int)blanks, "");
        rest = entry->comment;
    }
    buffer_add_string(edited, text + rest);
}

/* Adds the key after the section's last line, with the same indentation. */
static void add_line(const char *text, const Line *last, const Key *key, const Buffer *value,
                     Buffer *edited)
{
    buffer_add(edited, text, last->end);
    buffer_add_string(edited, edit_line_break(text));
    buffer_add(edited, text + last->start, strspn(text + last->start, " \t"));
    buffer_format(edited, "%s = %s%s", key->name, value->bytes, text + last->end);
}

/* Adds [scene] at the top of the file, where it cannot separate a comment from its section. */
static void add_scene_section(const char *text, const Key *key, const Buffer *value, Buffer *edited)
{
    static const char byte_order_mark[] = "\ufeff";
    const size_t mark = strlen(byte_order_mark);
    const size_t top = strncmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    const char *end = edit_line_break(text);

    buffer_add(edited, text, top);
    buffer_format(edited, "[scene]%s%s = %s%s%s%s", end, key->name, value->bytes, end,
                  text[top] ? end : "", text + top);
}

static void add_camera_section(const char *text, const Key *key, const Buffer *value,
                               Buffer *edited)
{
    const char *end = edit_line_break(text);
    const bool ends_in_break = !*text || strchr("\r\n", text[strlen(text) - 1]);

    buffer_format(edited, "%s%s%s[camera]%s%s = %s%s", text, ends_in_break ? "" : end,
                  *text ? end : "", end, key->name, value->bytes, end);
}

static void place_value(const Document *document, const char *text, const Section *section,
                        const Entry *entry, const Key *key, const Buffer *value, Buffer *edited)
{
    if (entry)
        replace_value(text, entry, value, edited);
    else if (section == &unwritten_scene)
        add_scene_section(text, key, value, edited);
    else if (section == &unwritten_camera)
        add_camera_section(text, key, value, edited);
    else if (section->entry_count == 0)
        add_line(text, &section->line, key, value, edited);
    else
        add_line(text, &document->entries[section->first_entry + section->entry_count - 1].line,
                 key, value, edited);
}

bool edit_line(const Document *document, const Section *section, const Entry *entry, const Key *key,
               const char *value, Buffer *text, Error *error)
{
    if (text->failed)
        return error_out_of_memory(error);
    if (entry && entry->inherited)
        entry = NULL;

    const char *comment = entry ? text->bytes + entry->comment : "";
    Buffer written = {0};
    Buffer edited = {0};
    const bool fits = check_value(key, value, error) &&
                      write_value(key, lexer_skip_blanks(value), comment, &written, error);

    if (fits)
        place_value(document, text->bytes, section, entry, key, &written, &edited);
    buffer_free(&written);
    buffer_free(text);
    *text = edited;
    return fits && (!text->failed || error_out_of_memory(error));
}

bool edit_value(const Document *document, const Section *section, const Key *key, const char *value,
                Buffer *text, Error *error)
{
    return edit_line(document, section, document_written(document, section, key->name), key, value,
                     text, error);
}

/* Reports an unknown parameter. The user may have left out the `SECTION.` of a key, so the error
 * suggests that too. */
static bool refuse_param(const Document *document, const char *name, Error *error)
{
    error_set(error, "%.240s has no parameter '%s'", document->file ? document->file : "the scene",
              name);
    if (key_find(KIND_SCENE, name))
        return error_set(error, "%s; did you mean 'scene.%s'?", error->message, name);
    if (document->counts[KIND_PARAM] > 0)
        document_refuse_name(document, name, 1U << KIND_PARAM, NULL, error);
    return !document_nearest(document, name, 1U << KIND_PARAM, NULL) &&
           error_set(error, "%s; to set a key, write SECTION.KEY=VALUE, such as scene.trail=0.5",
                     error->message);
}

/* Returns the key that the assignment sets, or NULL with an error. */
static const Key *read_target(const Document *document, const char *assignment, Error *error)
{
    const char *dot = assignment + strcspn(assignment, ".=");
    const char *equals = strchr(dot, '=');
    const Section *section = edit_section(document, assignment);
    char name[WORD_BYTES];

    read_section_name(assignment, name);
    if (!equals || !*name) {
        error_set(error,
                  "'%.60s' is not SECTION.KEY=VALUE or PARAMETER=VALUE; for example, write "
                  "flame.rate=900",
                  assignment);
    } else if (!section && dot == equals) {
        refuse_param(document, name, error);
    } else if (!section) {
        document_refuse_section(document, name, error);
    } else if (dot == equals) {
        return key_find(KIND_PARAM, "value");
    } else {
        lexer_lower(dot + 1, (size_t)(equals - dot - 1), name);
        return document_key(section, name, error);
    }
    return NULL;
}

const Entry *edit_written(const Document *document, const char *assignment)
{
    Error ignored;
    const Key *key = read_target(document, assignment, &ignored);

    return key ? document_written(document, edit_section(document, assignment), key->name) : NULL;
}

bool edit_text(const Document *document, const char *text, const char *assignment, Buffer *edited,
               Error *error)
{
    const Key *key = read_target(document, assignment, error);

    buffer_add_string(edited, text);
    return key && edit_value(document, edit_section(document, assignment), key,
                             strchr(assignment, '=') + 1, edited, error);
}
