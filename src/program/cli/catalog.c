/* The catalog of playable scenes: the built-in scenes, the user's scenes and scene files. */
#include "cli/catalog.h"

#include "base/ascii.h"
#include "cli/mistaken_scene.h"
#include "os/paths.h"
#include "scenefile/builtin.h"
#include "scenefile/fields.h"
#include "scenefile/lexer.h"
#include "scenefile/lines.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

size_t catalog_builtin_index(const char *name)
{
    size_t i = 0;

    while (i < builtin_scene_count && strcmp(builtin_scenes[i].name, name) != 0)
        i++;
    return i;
}

bool catalog_is_scene_file(const char *name)
{
    return name[scene_name_length(name)] != '\0';
}

/* Takes ownership of the entry's strings, even on failure. */
static bool append(Catalog *catalog, CatalogEntry entry, Error *error)
{
    const bool whole = entry.name && (entry.path || entry.text);
    CatalogEntry *entries =
        whole ? realloc(catalog->entries, (catalog->count + 1) * sizeof *entries) : NULL;

    if (!entries) {
        free(entry.name);
        free(entry.path);
        return error_out_of_memory(error);
    }
    entries[catalog->count++] = entry;
    catalog->entries = entries;
    return true;
}

bool catalog_add(Catalog *catalog, const CatalogEntry *entry, Error *error)
{
    char *path = entry->path ? strdup(entry->path) : NULL;

    return append(
        catalog,
        (CatalogEntry){strdup(entry->name), path, entry->text, .is_joined = entry->is_joined},
        error);
}

bool catalog_add_file(Catalog *catalog, const char *path, Error *error)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash ? slash + 1 : path;
    char *name = strndup(file, scene_name_length(file));

    if (name)
        glyph_make_printable(name);
    return append(catalog, (CatalogEntry){.name = name, .path = strdup(path)}, error);
}

void catalog_remove(Catalog *catalog, size_t index)
{
    CatalogEntry *entry = &catalog->entries[index];

    free(entry->name);
    free(entry->path);
    scene_free(entry->held);
    free(entry->summary);
    catalog->count--;
    memmove(entry, entry + 1, (catalog->count - index) * sizeof *entry);
}

void catalog_replace_with_last(Catalog *catalog, size_t index)
{
    const size_t last = catalog->count - 1;
    const CatalogEntry replaced = catalog->entries[index];

    catalog->entries[index] = catalog->entries[last];
    catalog->entries[last] = replaced;
    catalog_remove(catalog, last);
}

/* Hidden files are skipped, because text editors use them as lock and swap files. */
static int is_scene_file(const struct dirent *file)
{
    return file->d_name[0] != '.' && catalog_is_scene_file(file->d_name);
}

static bool add_user_scene(Catalog *catalog, const char *folder, const char *file, Error *error)
{
    char path[PATH_MAX + NAME_MAX + 1];

    snprintf(path, sizeof path, "%s/%s", folder, file);
    if (!catalog_add_file(catalog, path, error))
        return false;

    const size_t hidden = catalog_builtin_index(catalog->entries[catalog->count - 1].name);

    if (hidden < builtin_scene_count)
        catalog_replace_with_last(catalog, hidden);
    return true;
}

/* Returns the folder of the user's scenes, or NULL if there is no config folder. */
static const char *user_folder(char folder[PATH_MAX])
{
    return path_in_config("scenes", folder) ? folder : NULL;
}

static bool add_user_scenes(Catalog *catalog, Error *error)
{
    char folder[PATH_MAX];
    struct dirent **files = NULL;
    const int count = user_folder(folder) ? scandir(folder, &files, is_scene_file, alphasort) : 0;
    bool added = true;

    for (int i = 0; i < count; i++) {
        added = added && add_user_scene(catalog, folder, files[i]->d_name, error);
        free(files[i]);
    }
    free(files);
    return added;
}

bool catalog_gather(Catalog *catalog, Error *error)
{
    for (size_t i = 0; i < builtin_scene_count; i++) {
        const Builtin *scene = &builtin_scenes[i];

        if (!append(catalog, (CatalogEntry){.name = strdup(scene->name), .text = scene->text},
                    error))
            return false;
    }
    return add_user_scenes(catalog, error);
}

static bool is_empty_or_output(const char *path)
{
    struct stat file;

    return stat(path, &file) == 0 && (file.st_size == 0 || path_is_open_as(path, STDOUT_FILENO));
}

void catalog_unshadow_builtins(Catalog *catalog)
{
    for (size_t i = 0; i < builtin_scene_count; i++) {
        CatalogEntry *entry = &catalog->entries[i];

        if (entry->path && is_empty_or_output(entry->path)) {
            free(entry->path);
            *entry = (CatalogEntry){.name = entry->name, .text = builtin_scenes[i].text};
        }
    }
}

void catalog_free(Catalog *catalog)
{
    while (catalog->count)
        catalog_remove(catalog, catalog->count - 1);
    free(catalog->entries);
    catalog->entries = NULL;
}

CatalogEntry *catalog_find(const Catalog *catalog, const char *name, Error *error)
{
    CatalogEntry *alike = NULL;

    for (size_t i = 0; i < catalog->count; i++) {
        CatalogEntry *entry = &catalog->entries[i];

        if (strcmp(entry->name, name) == 0)
            return entry;
        if (!alike && strcasecmp(entry->name, name) == 0)
            alike = entry;
    }
    if (!alike && error)
        mistaken_scene_explain(catalog, name, error);
    return alike;
}

Scene *catalog_parse(const char *origin, const char *text, size_t length, Error *error)
{
    char folder[PATH_MAX];

    return scene_parse_in(user_folder(folder), origin, text, length, error);
}

Scene *catalog_load(const CatalogEntry *entry, Error *error)
{
    if (entry->held)
        return scene_copy(entry->held, error);
    if (!entry->path)
        return catalog_parse(entry->name, entry->text, strlen(entry->text), error);
    return catalog_load_file(entry->path, error);
}

Scene *catalog_load_file(const char *path, Error *error)
{
    return path_check_regular(path, error) ? catalog_load_typed(path, error) : NULL;
}

static void parse_summary(const char *text, size_t length, SceneSummary *summary)
{
    Document document = {0};
    SceneDef def = {0};
    Error error;
    const Section *section =
        lines_read(&document, text, length, &error) ? document_section(&document, "scene") : NULL;

    if (section && fields_read(&document, section, &def, &error)) {
        const char *start = lexer_skip_blanks(def.group);
        const char *end = lexer_trim(start, start + strlen(start));

        summary->named_only = !def.shuffle;
        memcpy(summary->tags, def.tags, sizeof summary->tags);
        memcpy(summary->about, def.about, sizeof summary->about);
        snprintf(summary->group, sizeof summary->group, "%.*s", (int)(end - start), start);
    }
    document_free(&document);
}

SceneSummary catalog_summary(const CatalogEntry *entry)
{
    SceneSummary summary = {0};
    Buffer text = {0};
    Error error;

    if (entry->held)
        parse_summary(scene_text(entry->held), strlen(scene_text(entry->held)), &summary);
    else if (!entry->path)
        parse_summary(entry->text, strlen(entry->text), &summary);
    else if (path_check_regular(entry->path, &error) && text_file_read(entry->path, &text) == 0)
        parse_summary(text.bytes, text.length, &summary);
    buffer_free(&text);
    return summary;
}

const SceneSummary *catalog_kept_summary(CatalogEntry *entry)
{
    static const SceneSummary empty;

    if (!entry->summary && (entry->summary = malloc(sizeof *entry->summary)))
        *entry->summary = catalog_summary(entry);
    return entry->summary ? entry->summary : &empty;
}

bool catalog_summary_has(const SceneSummary *summary, const char *word)
{
    StringList tags = {0};
    const bool has =
        (*word && strcasecmp(summary->group, word) == 0) ||
        (string_list_add_words(&tags, summary->tags) && string_list_contains(&tags, word));

    string_list_free(&tags);
    return has;
}

bool catalog_list_groups(const Catalog *catalog, StringList *words)
{
    bool listed = true;

    for (size_t i = 0; listed && i < catalog->count; i++) {
        const SceneSummary *summary = catalog_kept_summary(&catalog->entries[i]);
        StringList own = {0};

        listed = (!*summary->group || string_list_add(&own, "%s", summary->group)) &&
                 string_list_add_words(&own, summary->tags);
        for (size_t k = 0; listed && k < own.count; k++)
            listed = string_list_contains(words, own.items[k]) ||
                     string_list_add(words, "%s", own.items[k]);
        string_list_free(&own);
    }
    return listed;
}

Scene *catalog_load_typed(const char *path, Error *error)
{
    char folder[PATH_MAX];
    Scene *scene = scene_read_in(user_folder(folder), path, error);

    if (!scene)
        mistaken_scene_is_media(path, error);
    return scene;
}

static bool is_users(const CatalogEntry *entry)
{
    char folder[PATH_MAX];

    return entry->path && user_folder(folder) && starts_with(entry->path, folder) &&
           strrchr(entry->path, '/') == entry->path + strlen(folder);
}

/* Refers to the layer's scene by its absolute path, or by its name if `path` is NULL. */
static bool add_layer(const char *name, const char *path, Buffer *text, Error *error)
{
    char full[PATH_MAX];

    if (!path)
        return scene_names_add_layer(name, text, error);
    return realpath(path, full) ? scene_names_add_layer(full, text, error)
                                : error_set(error, "%.300s: %s", path, strerror(errno));
}

bool catalog_add_as_layer(const CatalogEntry *entry, Buffer *text, Error *error)
{
    if (!entry->is_joined)
        return add_layer(entry->name, is_users(entry) ? NULL : entry->path, text, error);

    Scene *scene = catalog_load(entry, error);
    bool added = scene != NULL;

    for (size_t i = 0; added && i < scene_def(scene)->layer_count; i++) {
        const Document *document = scene_document(scene);
        const char *word = document_entry(document, &document->sections[i], "scene")->value;

        added = add_layer(word, scene_name_is_path(word) ? scene_layer_path(scene, i) : NULL, text,
                          error);
    }
    scene_free(scene);
    return added;
}

void catalog_about(const SceneDef *def, char about[MAX_LINE_BYTES])
{
    size_t length = (size_t)snprintf(about, MAX_LINE_BYTES, "%s", def->about);

    for (size_t i = *about ? 0 : def->layer_count; i-- > 0;) {
        const char *joint = length > 0 ? " over " : "";

        if (length + strlen(joint) + strlen(def->layers[i].name) >= MAX_LINE_BYTES)
            return;
        length += (size_t)snprintf(about + length, MAX_LINE_BYTES - length, "%s%s", joint,
                                   def->layers[i].name);
    }
}
