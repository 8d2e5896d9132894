/* Edits a scene by an assignment, which may be for one of its layers. An edit changes one line of
 * the file's text, leaves every other byte alone, and parses the result as a new scene. */
#include "scenefile/edit.h"

#include "base/suggest.h"
#include "scenefile/lexer.h"
#include "scenefile/lines.h"
#include "scenefile/scene_state.h"

#include <string.h>
#include <strings.h>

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

/* Appends the edited text to `edited`. The value is not checked until that text is parsed. */
static bool edit_text(const Document *document, const char *text, const char *assignment,
                      Buffer *edited, Error *error)
{
    const Key *key = read_target(document, assignment, error);

    buffer_add_string(edited, text);
    return key && edit_value(document, edit_section(document, assignment), key,
                             strchr(assignment, '=') + 1, edited, error);
}

static Scene *with_text(const SceneInput *parent, const Scene *scene, const Buffer *text,
                        Error *error)
{
    SceneInput input = scene_input(scene);

    if (text->failed) {
        error_out_of_memory(error);
        return NULL;
    }
    input.text = text->bytes;
    input.length = text->length;
    input.is_edit = true;
    input.parent = parent;
    return scene_make(input, error);
}

Scene *scene_with_text(const Scene *scene, const Buffer *text, Error *error)
{
    return with_text(NULL, scene, text, error);
}

static bool resembles_layer_key(const char *name)
{
    const KeyTable *table = &key_tables[KIND_LAYER];
    Suggestion suggestion = {.typed = name};

    for (size_t i = 0; i < table->key_count; i++)
        suggest_consider(&suggestion, table->keys[i].name);
    return suggestion.best != NULL;
}

/* If the assignment is for the scene inside a layer, rather than for a key of the [layer] section,
 * returns the part after `LAYER.`. Otherwise returns NULL. */
static const char *inner_assignment(const Scene *scene, const Section *section,
                                    const char *assignment)
{
    const char *dot = assignment + strcspn(assignment, ".=");

    if (!section || section->kind != KIND_LAYER || *dot != '.')
        return NULL;

    const size_t length = strcspn(dot + 1, ".=");
    char name[WORD_BYTES];
    Error ignored;

    lexer_lower(dot + 1, length, name);

    const Key *key = document_key(section, name, &ignored);

    if (dot[1 + length] == '.' ||
        (!key && (scene_has_section(scene_layer(scene, section->index), dot + 1) ||
                  !resembles_layer_key(name))))
        return dot + 1;
    return key && key->type == KEY_SET && dot[1 + length] ? dot + 1 + length + 1 : NULL;
}

static size_t target_length(const char *assignment)
{
    return (size_t)(lexer_trim(assignment, assignment + strcspn(assignment, "=")) - assignment);
}

/* Returns the last `set` line with the same target, because the last one wins. */
static const Entry *find_set_line(const Document *document, const Section *layer, const char *inner)
{
    const char *target = lexer_skip_blanks(inner);
    const size_t length = target_length(target);

    for (size_t i = layer->entry_count; i-- > 0;) {
        const Entry *entry = &document->entries[layer->first_entry + i];

        if (entry->key->type == KEY_SET && target_length(entry->value) == length &&
            strncasecmp(entry->value, target, length) == 0)
            return entry;
    }
    return NULL;
}

const Entry *scene_set_line(const Scene *scene, const char *target)
{
    const Section *section = edit_section(&scene->document, target);
    const char *inner = inner_assignment(scene, section, target);

    return inner ? find_set_line(&scene->document, section, inner) : NULL;
}

static bool edit_layer(const Scene *scene, const Section *layer, const char *inner, Buffer *text,
                       Error *error)
{
    const Document *document = &scene->document;

    return edit_line(document, layer, find_set_line(document, layer, inner),
                     key_find(KIND_LAYER, "set"), inner, text, error);
}

/* Edits from the end of the text backward, so that the offsets of earlier layers stay valid. */
static bool edit_layers_that_have(const Scene *scene, const char *assignment, Buffer *text,
                                  Error *error)
{
    buffer_add_string(text, scene->text);
    for (size_t i = scene->document.section_count; i-- > 0;) {
        const Section *section = &scene->document.sections[i];

        if (section->kind == KIND_LAYER &&
            scene_has_section(scene_layer(scene, section->index), assignment) &&
            !edit_layer(scene, section, assignment, text, error))
            return false;
    }
    return true;
}

static bool edit_scene(const Scene *scene, const char *assignment, Buffer *text, Error *error)
{
    const Section *section = edit_section(&scene->document, assignment);
    const char *inner = inner_assignment(scene, section, assignment);

    if (!section && scene_has_section(scene, assignment))
        return edit_layers_that_have(scene, assignment, text, error);
    if (!inner)
        return edit_text(&scene->document, scene->text, assignment, text, error);
    buffer_add_string(text, scene->text);
    return edit_layer(scene, section, inner, text, error);
}

Scene *scene_with_in(const SceneInput *parent, const Scene *scene, const char *assignment,
                     Error *error)
{
    Buffer text = {0};
    Scene *edited =
        edit_scene(scene, assignment, &text, error) ? with_text(parent, scene, &text, error) : NULL;

    buffer_free(&text);
    return edited;
}

Scene *scene_with(const Scene *scene, const char *assignment, Error *error)
{
    return scene_with_in(NULL, scene, assignment, error);
}

/* Frees the buffer. */
static Scene *with_buffer(const Scene *scene, Buffer *assignment, Error *error)
{
    Scene *edited = NULL;

    if (assignment->failed)
        error_out_of_memory(error);
    else
        edited = scene_with(scene, assignment->bytes, error);
    buffer_free(assignment);
    return edited;
}

Scene *scene_with_value(const Scene *scene, const char *target, const char *value, Error *error)
{
    Buffer assignment = {0};

    buffer_format(&assignment, "%s=%s", target, value);
    return with_buffer(scene, &assignment, error);
}

/* Applies the assignment to every layer below `inner`. Takes ownership of `scene`. `path` leads
 * from `scene` to `inner`, such as "back.snow.". */
static Scene *with_in_layers(Scene *scene, const Scene *inner, const char *path,
                             const char *assignment, Error *error)
{
    for (size_t i = 0; scene && i < inner->def->layer_count; i++) {
        Error further;
        Buffer reaching = {0};

        error_set(&further, "%s%s.", path, inner->def->layers[i].name);
        buffer_format(&reaching, "%s%s", further.message, assignment);

        Scene *edited = with_buffer(scene, &reaching, error);

        scene_free(scene);
        scene = with_in_layers(edited, scene_layer(inner, i), further.message, assignment, error);
    }
    return scene;
}

Scene *scene_with_throughout(const Scene *scene, const char *assignment, Error *error)
{
    return with_in_layers(scene_with(scene, assignment, error), scene, "", assignment, error);
}

bool scene_has_section(const Scene *scene, const char *assignment)
{
    for (size_t i = 0; i < scene->def->layer_count; i++)
        if (scene_has_section(scene_layer(scene, i), assignment))
            return true;
    return edit_section(&scene->document, assignment) != NULL;
}
