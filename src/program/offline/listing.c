/* The modes that only print text and play nothing: --list, --dump and --hook. */
#include "offline/listing.h"

#include "base/ascii.h"
#include "base/maths.h"
#include "os/output.h"
#include "os/paths.h"
#include "playlist/export.h"
#include "playlist/groups.h"
#include "playlist/scene_words.h"
#include "playlist/sets.h"
#include "scenefile/builtin.h"
#include "screensaver/hook.h"
#include "show/show.h"
#include "widgets/text_writer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A longer name or group does not widen the column; it shifts only the rest of its own line. */
enum { WIDEST_COLUMN = 12, COLUMN_GAP = 2 };

typedef struct {
    int name, group;
} Columns;

static int widened(int width, const char *text)
{
    const int needed = writer_width(text);

    return needed <= WIDEST_COLUMN ? max_int(width, needed) : width;
}

static Columns measure(const Groups *groups, const Catalog *catalog)
{
    Columns columns = {0};

    for (size_t i = 0; i < groups->count; i++) {
        columns.name = widened(columns.name, catalog->entries[groups->scenes[i].index].name);
        columns.group = widened(columns.group, groups->scenes[i].summary.group);
    }
    return columns;
}

/* The blanks from the end of a text to the next column. */
static int blanks_after(const char *text, int width)
{
    return width > 0 || *text ? max_int(0, width - writer_width(text)) + COLUMN_GAP : 0;
}

/* Returns false and prints a warning if the scene has an error. An unchanged built-in scene has no
 * errors, so it is not loaded. */
static bool find_about(const Playlist *playlist, const GroupedScene *listed,
                       char about[MAX_LINE_BYTES])
{
    const CatalogEntry *entry = &playlist->scenes.entries[listed->index];
    const size_t builtin = catalog_builtin_index(entry->name);
    Error error;

    memcpy(about, listed->summary.about, MAX_LINE_BYTES);
    if (builtin < builtin_scene_count && entry->text == builtin_scenes[builtin].text &&
        playlist->options->sets.count == 0)
        return true;

    Scene *scene = playlist_load(playlist, listed->index, &error);

    if (!scene) {
        output_warn(error.message);
        return false;
    }
    catalog_about(scene_def(scene), about);
    scene_free(scene);
    return true;
}

static void list_scene(const Playlist *playlist, const GroupedScene *listed, Columns columns,
                       Buffer *out)
{
    const char *name = playlist->scenes.entries[listed->index].name;
    char about[MAX_LINE_BYTES];

    if (!find_about(playlist, listed, about))
        return;
    buffer_add_string(out, name);
    if (*listed->summary.group || *about)
        buffer_format(out, "%*s%s", blanks_after(name, columns.name), "", listed->summary.group);
    if (*about)
        buffer_format(out, "%*s%s", blanks_after(listed->summary.group, columns.group), "", about);
    buffer_add_string(out, "\n");
}

void listing_scenes(const Playlist *playlist, Buffer *out)
{
    Groups groups;
    Error error;

    out->failed |= !groups_gather(&groups, &playlist->scenes, &error);

    const Columns columns = measure(&groups, &playlist->scenes);

    for (size_t i = 0; i < groups.count; i++)
        list_scene(playlist, &groups.scenes[i], columns, out);
    groups_free(&groups);
}

/* Replaces control characters, except tabs and line endings. */
static void make_printable(char *text)
{
    while (*text) {
        char *end = text + strcspn(text, "\t\r\n");
        const char kept = *end;

        *end = '\0';
        glyph_make_printable(text);
        *end = kept;
        text = end + (kept != '\0');
    }
}

/* The path that the dump is written to, for rewriting relative paths in the scene. If it is
 * unknown, a scene file is assumed to be copied to the working directory, and layers joined with
 * `+` to any directory. */
static const char *dump_path(const CatalogEntry *entry, char path[PATH_MAX])
{
    if (realpath("/dev/stdout", path) && !starts_with(path, "/dev/"))
        return path;
    return entry->is_joined ? "/" : "./";
}

bool listing_dump(const Playlist *playlist, Buffer *out, Error *error)
{
    char file[PATH_MAX];
    const char *path = dump_path(playlist_entry(playlist), file);
    Scene *as_read = catalog_load(playlist_entry(playlist), error);
    Scene *played = as_read ? sets_apply(playlist->options, scene_copy(as_read, error)) : NULL;
    Scene *plain = played ? export_without_config(playlist->options, played, as_read, error) : NULL;
    Scene *changed = plain ? show_scene_with_options(playlist->options, plain, error) : NULL;
    const bool dumped = changed && export_relocated(changed, path, out, error);

    if (out->length > 0 && isatty(STDOUT_FILENO)) /* a file gets the scene's own bytes */
        make_printable(out->bytes);
    scene_free(changed);
    scene_free(plain);
    scene_free(played);
    scene_free(as_read);
    return dumped;
}

/* Adds a path in absolute form, because the screensaver will start in another directory. */
static bool add_absolute(StringList *words, const char *prefix, const char *path, Error *error)
{
    char *absolute = realpath(path, NULL);

    if (!absolute && errno == ENOENT && !path_names_descriptor(path))
        return true; /* the missing file has already been reported */
    if (!absolute)
        return error_set(error, "%s: %s", path, strerror(errno));

    const bool added =
        string_list_add(words, "%s%s", prefix, absolute) || error_out_of_memory(error);

    free(absolute);
    return added;
}

/* A missing scene file has already been reported. It is omitted, with any layers joined to it. */
static bool add_scene(StringList *words, const char *word, Error *error)
{
    StringList parts = {0};
    StringList found = {0};
    Buffer joined = {0};
    bool added = true;
    const bool is_whole = scene_words_split(&(Catalog){0}, word, &parts, error);

    for (size_t i = 0; added && i < parts.count; i++)
        added = scene_name_is_path(parts.items[i])
                    ? add_absolute(&found, "", parts.items[i], error)
                    : string_list_add(&found, "%s", parts.items[i]) || error_out_of_memory(error);
    for (size_t i = 0; i < found.count; i++)
        buffer_format(&joined, "%s%s", i > 0 ? "+" : "", found.items[i]);
    if (added && found.count == parts.count)
        added = (!joined.failed && string_list_add(words, "%s", is_whole ? joined.bytes : word)) ||
                error_out_of_memory(error);
    string_list_free(&parts);
    string_list_free(&found);
    buffer_free(&joined);
    return added;
}

static bool gather_arguments(const Options *options, StringList *words, Error *error)
{
    static const char image[] = "--image=", logo[] = "--logo=";
    size_t images = 0; /* the command line's images have replaced any from config.ini */
    bool added = true;

    for (size_t i = 0; added && i < options->passed_on.count; i++) {
        const char *word = options->passed_on.items[i];

        if (starts_with(word, image))
            added = add_absolute(words, image, options->images.items[images++], error);
        else if (starts_with(word, logo) && options->logo.count > 0)
            added = add_absolute(words, logo, options->logo.items[0], error);
        else
            added = string_list_add(words, "%s", word) || error_out_of_memory(error);
    }
    for (size_t i = 0; added && i < options->scenes.count; i++)
        added = add_scene(words, options->scenes.items[i], error);
    return added;
}

bool listing_hook(const Options *options, const char *program, Buffer *out, Error *error)
{
    StringList arguments = {0};
    bool written = gather_arguments(options, &arguments, error);
    const Hook hook = {options->hook, (unsigned)lround(options->idle), program,
                       (const char *const *)arguments.items, arguments.count};

    written = written && hook_write(&hook, out, error);
    string_list_free(&arguments);
    return written;
}
