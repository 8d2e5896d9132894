/* Applies an assignment to a scene or to one of its layers, and returns the new scene. */
#include "scenefile/scene_state.h"

#include "base/suggest.h"
#include "scenefile/edit.h"
#include "scenefile/lexer.h"

#include <string.h>
#include <strings.h>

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
