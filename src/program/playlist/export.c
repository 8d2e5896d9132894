/* Prepares a scene's text for saving: removes the effects of config.ini's `set` lines, and adjusts
 * relative paths. */
#include "playlist/export.h"

#include "os/paths.h"
#include "scenefile/edit.h"
#include "scenefile/scene_names.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Entry *entry_for(const Scene *scene, const char *assignment)
{
    const Entry *in_layer = scene_set_line(scene, assignment);

    return in_layer ? in_layer : edit_written(scene_document(scene), assignment);
}

static bool is_in_force(const Scene *scene, const char *assignment)
{
    Error ignored;
    Scene *edited = scene_with(scene, assignment, &ignored);
    const bool in_force = edited && strcmp(scene_text(edited), scene_text(scene)) == 0;

    scene_free(edited);
    return in_force;
}

static bool undoes_command_line(const Options *options, const Scene *scene, const Scene *plain)
{
    for (size_t i = options->config_sets; i < options->sets.count; i++)
        if (is_in_force(scene, options->sets.items[i]) &&
            !is_in_force(plain, options->sets.items[i]))
            return true;
    return false;
}

/* Whether the scene now has the original built-in scene as its first layer, and so has none of that
 * scene's lines. */
static bool has_become_layer(const Scene *scene, const Scene *as_read)
{
    const SceneDef *def = scene_def(scene);

    return def->layer_count > 0 && def->drawn[0].kind == KIND_LAYER &&
           strcmp(scene_origin(scene_layer(scene, 0)), scene_origin(as_read)) == 0;
}

/* Returns the bytes that edit_text inserted for a key that had no line: the line and the break
 * before it. If edit_text also added the section, they include the heading and the blank line. */
static Line added_bytes(const Scene *scene, const Entry *entry, const Section *section,
                        const Scene *as_read)
{
    const char *text = scene_text(scene);
    const size_t line_break = strlen(edit_line_break(text));
    Line added = entry->line;

    if (section->entry_count == 1 && (has_become_layer(scene, as_read) ||
                                      !document_section(scene_document(as_read), section->name))) {
        const size_t breaks = strspn(text + added.end, "\r\n");

        added.start = section->line.start + strcspn(text + section->line.start, "[");
        added.end += breaks < 2 * line_break ? breaks : 2 * line_break;
    } else {
        added.start -= strncmp(text + added.start - 2, "\r\n", 2) == 0 ? 2 : 1;
    }
    return added;
}

/* Undoes one assignment. Takes ownership of the scene, and returns it unchanged if the line must
 * stay. */
static Scene *without_set(const Options *options, Scene *scene, const Scene *as_read,
                          const char *assignment)
{
    const Entry *entry = entry_for(scene, assignment);

    if (!entry || !is_in_force(scene, assignment) ||
        !(has_become_layer(scene, as_read) || edit_section(scene_document(as_read), assignment)))
        return scene;

    const Entry *original =
        has_become_layer(scene, as_read) ? NULL : entry_for(as_read, assignment);
    const Section *section = edit_section(scene_document(scene), assignment);
    const Line cut = original ? entry->line : added_bytes(scene, entry, section, as_read);
    Buffer text = {0};
    Error ignored;

    buffer_add(&text, scene_text(scene), cut.start);
    if (original)
        buffer_add(&text, scene_text(as_read) + original->line.start,
                   original->line.end - original->line.start);
    buffer_add_string(&text, scene_text(scene) + cut.end);

    Scene *plain = scene_with_text(scene, &text, &ignored);
    const bool stays = !plain || undoes_command_line(options, scene, plain);

    buffer_free(&text);
    scene_free(stays ? plain : scene);
    return stays ? scene : plain;
}

Scene *export_without_config(const Options *options, const Scene *scene, const Scene *as_read,
                             Error *error)
{
    const SceneDef *def = scene_def(scene);
    Scene *result = scene_copy(scene, error);

    /* Undo them in reverse order, because a line may depend on a key that an earlier line set. */
    for (size_t i = options->config_sets; result && i-- > 0;) {
        const char *set = options->sets.items[i];

        result = without_set(options, result, as_read, set);
        if (edit_section(scene_document(scene), set) && !has_become_layer(scene, as_read))
            continue;

        /* The assignment went to each layer that has that section or parameter. */
        for (size_t layer = 0; layer < def->layer_count; layer++) {
            Buffer reaching = {0};

            buffer_format(&reaching, "%s.%s", def->layers[layer].name, set);
            if (!reaching.failed)
                result = without_set(options, result, as_read, reaching.bytes);
            buffer_free(&reaching);
        }
    }
    return result;
}

static bool locate(const char *scene_path, const char *file, char full[PATH_MAX], Error *error)
{
    Buffer path = {0};
    const bool found =
        scene_names_path(scene_path, file, &path, error) &&
        (realpath(path.bytes, full) || error_set(error, "%.300s: %s", path.bytes, strerror(errno)));

    buffer_free(&path);
    return found;
}

/* Appends the path of `file` as a scene saved at `path` must write it: unchanged if it still finds
 * the same file, and otherwise absolute. */
static bool add_path(const Scene *scene, const char *path, const char *file, Buffer *value,
                     Error *error)
{
    char meant[PATH_MAX];
    char found[PATH_MAX];
    Error ignored;

    if (!locate(scene_origin(scene), file, meant, error))
        return false;
    buffer_add_string(
        value, locate(path, file, found, &ignored) && strcmp(found, meant) == 0 ? file : meant);
    return true;
}

/* Like add_path for a layer's scene, which may be a name or several scenes joined with `+`. */
static bool add_layer_word(const Scene *scene, const char *path, const char *word, bool is_one,
                           Buffer *value, Error *error)
{
    const size_t length = is_one ? strlen(word) : strcspn(word, "+");
    char part[MAX_VALUE_BYTES + 1];

    snprintf(part, sizeof part, "%.*s", (int)length, word);
    if (!scene_name_is_path(part))
        buffer_add_string(value, part);
    else if (!add_path(scene, path, part, value, error))
        return false;
    if (!word[length])
        return true;
    buffer_add_string(value, "+");
    return add_layer_word(scene, path, word + length + 1, false, value, error);
}

static bool relocate_section(const Scene *scene, const Section *section, const char *path,
                             Buffer *text, Error *error)
{
    const Document *document = scene_document(scene);
    const bool is_layer = section->kind == KIND_LAYER;
    const Entry *entry = document_entry(document, section, is_layer ? "scene" : "file");
    Buffer value = {0};

    if ((!is_layer && section->kind != KIND_PICTURE) || !entry || *entry->value == '\0')
        return true;

    bool done = is_layer
                    ? add_layer_word(scene, path, entry->value,
                                     scene_layer_path(scene, section->index) != NULL, &value, error)
                    : add_path(scene, path, entry->value, &value, error);

    if (done && value.failed)
        done = error_out_of_memory(error);
    if (done && strcmp(value.bytes, entry->value) != 0)
        done = edit_value(document, section, entry->key, value.bytes, text, error);
    buffer_free(&value);
    return done;
}

static bool relocate(const Scene *scene, const char *path, Buffer *text, Error *error)
{
    const Document *document = scene_document(scene);

    /* Edit from the end backward, so that the document's offsets stay valid for the remaining
     * edits. */
    for (size_t i = document->section_count; i-- > 0;)
        if (!relocate_section(scene, &document->sections[i], path, text, error))
            return false;
    return true;
}

static bool has_picture(const Scene *scene, const char *path)
{
    const Document *document = scene_document(scene);
    bool shows = false;

    for (size_t i = 0; !shows && i < document->section_count; i++) {
        const Section *section = &document->sections[i];
        const Entry *file =
            section->kind == KIND_PICTURE ? document_entry(document, section, "file") : NULL;
        Buffer shown = {0};
        Error ignored;

        shows = file && scene_names_path(scene_base(scene), file->value, &shown, &ignored) &&
                path_is_same_file(path, shown.bytes);
        buffer_free(&shown);
    }
    return shows;
}

const char *export_use_of(const Scene *scene, const char *path)
{
    const char *use = has_picture(scene, path) ? "a picture that a scene shows" : NULL;

    for (size_t i = 0; !use && i < scene_def(scene)->layer_count; i++) {
        const char *file = scene_layer_path(scene, i);

        use = file && path_is_same_file(path, file) ? "a layer's file"
                                                    : export_use_of(scene_layer(scene, i), path);
    }
    return use;
}

bool export_relocated(const Scene *scene, const char *path, Buffer *text, Error *error)
{
    buffer_add_string(text, scene_text(scene));
    return text->failed ? error_out_of_memory(error) : !path || relocate(scene, path, text, error);
}

bool export_text(const Options *options, const Scene *scene, const Scene *as_read, const char *path,
                 Buffer *text, Error *error)
{
    Scene *plain = export_without_config(options, scene, as_read, error);
    const bool made = plain && export_relocated(plain, path, text, error);

    scene_free(plain);
    return made;
}
