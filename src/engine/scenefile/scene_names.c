/* Finds a scene by its name or path, or joins several scenes that are written as `a+b`. */
#include "scenefile/scene_names.h"

#include "base/home.h"
#include "scenefile/edit.h"
#include "scenefile/lexer.h"
#include "scenefile/lines.h"
#include "scenefile/scene_state.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define SUFFIX ".ini"

size_t scene_name_length(const char *file)
{
    const char *dot = strrchr(file, '.');

    return dot && strcasecmp(dot, SUFFIX) == 0 ? (size_t)(dot - file) : strlen(file);
}

bool scene_name_is_path(const char *word)
{
    return strchr(word, '/') || word[scene_name_length(word)] != '\0';
}

bool scene_names_path(const char *scene_path, const char *file, Buffer *path, Error *error)
{
    const char *slash = strrchr(scene_path, '/');

    if (slash && *file != '/' && !home_starts(file))
        buffer_add(path, scene_path, (size_t)(slash + 1 - scene_path));
    home_expand(file, path);
    return !path->failed || error_out_of_memory(error);
}

/* Turns a scene's name or path into a valid section name. */
static void name_after(const char *scene, char name[WORD_BYTES])
{
    enum { ROOM_FOR_A_NUMBER = 5 };
    const char *slash = strrchr(scene, '/');
    const char *file = slash ? slash + 1 : scene;

    lexer_lower(file, smaller(scene_name_length(file), MAX_NAME_BYTES - ROOM_FOR_A_NUMBER), name);
    for (char *end = name + lexer_word_length(name); *end; end += lexer_word_length(end))
        *end = '_';
    if (!*name || !lexer_is_utf8(name))
        memcpy(name, "layer", sizeof "layer");
}

/* Adds a [layer] heading. A number is appended if the name is in use or reserved. */
static bool add_heading(const char *name, Document *document, Buffer *text, Error *error)
{
    const char *end = edit_line_break(text->bytes);
    char heading[2 * WORD_BYTES];

    snprintf(heading, sizeof heading, "layer %s", name);
    for (int number = 2; !document_add_section(document, heading, (Line){0}, error); number++) {
        if ((size_t)number > document->section_count + 2)
            return false;
        snprintf(heading, sizeof heading, "layer %s-%d", name, number);
    }
    if (text->length > 0)
        buffer_format(text, "%s%s", strchr("\r\n", text->bytes[text->length - 1]) ? "" : end, end);
    buffer_format(text, "[%s]", heading);
    document->sections[document->section_count - 1].line =
        (Line){.start = text->length, .end = text->length};
    buffer_add_string(text, end);
    return true;
}

bool scene_names_add_layer(const char *scene, Buffer *text, Error *error)
{
    Document document = {0};
    char name[WORD_BYTES];

    name_after(scene, name);
    buffer_add_string(text, "");

    const bool added = (!text->failed || error_out_of_memory(error)) &&
                       lines_read(&document, text->bytes, text->length, error) &&
                       add_heading(name, &document, text, error) &&
                       edit_value(&document, &document.sections[document.section_count - 1],
                                  key_find(KIND_LAYER, "scene"), scene, text, error);

    document_free(&document);
    return added;
}

bool scene_names_join(const char *joined, Buffer *text, Error *error)
{
    bool added = true;

    for (const char *part = joined; added && part; part = strchr(part, '+'), part += part != NULL) {
        char *scene = strndup(part, strcspn(part, "+"));

        if (!scene)
            return error_out_of_memory(error);
        added = *scene && *scene != ' ' && scene[strlen(scene) - 1] != ' '
                    ? scene_names_add_layer(scene, text, error)
                    : error_set(error,
                                "'%.100s' needs a scene name on each side of the +; write it "
                                "without spaces, such as campfire+snow",
                                joined);
        free(scene);
    }
    return added;
}

FileIdentity scene_names_identify(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 ? (FileIdentity){status.st_dev, status.st_ino}
                                    : (FileIdentity){0};
}

/* Returns the enclosing scene that was read from the same file as `input`, or NULL. */
static const SceneInput *find_ancestor(const SceneInput *input)
{
    for (const SceneInput *it = input->parent; it; it = it->parent)
        if (it->file.inode != 0 && it->file.inode == input->file.inode &&
            it->file.device == input->file.device)
            return it;
    return NULL;
}

static Scene *refuse_cycle(const SceneInput *input, Error *error)
{
    error_set(error, "%.100s", input->origin);
    for (const SceneInput *it = input; it != find_ancestor(input); it = it->parent)
        error_set(error, "%.100s -> %s", it->parent->origin, error->message);
    error_set(error, "the layers form a cycle: %s", error->message);
    return NULL;
}

static const char *base_of(const SceneInput *input)
{
    return input->base ? input->base : input->origin;
}

const Builtin *scene_names_builtin(const char *name, Suggestion *suggestion)
{
    for (const Builtin *it = builtin_scenes; it < builtin_scenes + builtin_scene_count; it++)
        if (strcasecmp(name, it->name) == 0)
            return it;
    for (size_t i = 0; i < builtin_scene_count; i++)
        suggest_consider(suggestion, builtin_scenes[i].name);
    return NULL;
}

/* Sets `path` if the folder has a scene of that name. Case is ignored, but an exact match wins. */
static void find_users_file(const char *folder, const char *name, Buffer *path)
{
    DIR *files = folder ? opendir(folder) : NULL;
    const size_t length = strlen(name);

    for (const struct dirent *file; files && (file = readdir(files));) {
        const char *found = file->d_name;

        if (scene_name_length(found) == length && found[length] &&
            (path->length > 0 ? strncmp : strncasecmp)(found, name, length) == 0) {
            buffer_clear(path);
            buffer_format(path, "%s/%s", folder, found);
        }
    }
    if (files)
        closedir(files);
}

static Scene *refuse_name(const SceneInput *parent, const Suggestion *suggestion, Error *error)
{
    Buffer beside = {0};
    struct stat status;

    scene_names_path(base_of(parent), suggestion->typed, &beside, error);
    buffer_add_string(&beside, SUFFIX);
    error_set(error, "unknown scene '%.100s'; ", suggestion->typed);
    if (!beside.failed && stat(beside.bytes, &status) == 0)
        error_set(error, "%sfor the file of that name, write %.100s" SUFFIX, error->message,
                  suggestion->typed);
    else if (suggestion->best)
        error_set(error, "%sdid you mean '%s'?", error->message, suggestion->best);
    else
        error_set(error, "%s'cinders --list' lists the scenes", error->message);
    buffer_free(&beside);
    return NULL;
}

/* The text is generated, so its errors have no line numbers. */
static Scene *open_joined(SceneInput input, const char *name, Error *error)
{
    Buffer text = {0};
    const bool joined = scene_names_join(name, &text, error);

    input.origin = name;
    input.text = text.bytes;
    input.length = text.length;
    input.is_edit = true;

    Scene *scene = joined ? scene_make(input, error) : NULL;

    buffer_free(&text);
    return scene;
}

Scene *scene_names_open_joined(const char *joined, Error *error)
{
    return open_joined((SceneInput){.base = "+"}, joined, error);
}

/* Opens a scene that is not a file: a built-in scene, or several scenes joined with `+`. */
static Scene *open_name(const SceneInput *parent, const char *name, Error *error)
{
    Suggestion suggestion = {.typed = name};
    const Builtin *builtin = scene_names_builtin(name, &suggestion);
    SceneInput input = {
        .user_folder = parent->user_folder, .base = base_of(parent), .parent = parent};

    if (!builtin)
        return strchr(name, '+') ? open_joined(input, name, error)
                                 : refuse_name(parent, &suggestion, error);
    input.origin = builtin->name;
    input.text = builtin->text;
    input.length = strlen(builtin->text);
    return scene_make(input, error);
}

/* Whether to use the built-in scene instead of the user's file of the same name. That lets the
 * user's fire.ini have the built-in fire as a layer. It also covers the empty file that a shell
 * creates before --dump writes to it. */
static bool prefers_builtin(const SceneInput *input, const char *name, const struct stat *file)
{
    return scene_names_builtin(name, &(Suggestion){.typed = name}) &&
           (file->st_size == 0 || find_ancestor(input));
}

Scene *scene_names_find(const SceneInput *parent, const char *name, char **path, Error *error)
{
    const bool is_path = scene_name_is_path(name);
    Buffer file = {0};
    struct stat status = {0};

    if (is_path)
        scene_names_path(base_of(parent), name, &file, error);
    else
        find_users_file(parent->user_folder, name, &file);

    const int failure = file.failed                 ? ENOMEM
                        : file.length == 0          ? ENOENT
                        : stat(file.bytes, &status) ? errno
                                                    : 0;
    const SceneInput input = {.origin = file.bytes,
                              .user_folder = parent->user_folder,
                              .file = {status.st_dev, status.st_ino},
                              .parent = parent};

    if (failure ? failure == ENOENT && (!is_path || strchr(name, '+'))
                : prefers_builtin(&input, name, &status)) {
        buffer_free(&file);
        return open_name(parent, name, error);
    }
    *path = file.bytes;
    if (failure)
        error_set(error, "%.300s: %s; a relative path starts from the scene's folder",
                  file.failed ? name : file.bytes, strerror(failure));
    else if (!S_ISREG(status.st_mode)) /* reading a pipe could block for ever */
        error_set(error, "%.300s: not a regular file; name a scene file", file.bytes);
    else
        return find_ancestor(&input) ? refuse_cycle(&input, error)
                                     : scene_make_from_file(input, error);
    return NULL;
}
