/* Finds the scenes that a word on the command line refers to. */
#include "playlist/scene_words.h"

#include "base/home.h"
#include "playlist/sets.h"
#include "playlist/source_scenes.h"
#include "scenefile/builtin.h"
#include "scenefile/warnings.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_RETRIES = 100 };

/* A user's scene that is named `random` overrides the keyword. */
static bool is_random(const Catalog *all, const char *word)
{
    return strcasecmp(word, CATALOG_RANDOM) == 0 && !catalog_find(all, word, NULL);
}

bool scene_words_withhold(const Playlist *playlist, const CatalogEntry *entry)
{
    return string_list_contains(&playlist->excluded, entry->name) ||
           (playlist->options->kiosk && catalog_builtin_index(entry->name) == builtin_scene_count);
}

static bool suits(const Playlist *playlist, const CatalogEntry *entry, bool has_source)
{
    Error ignored; /* another scene is picked instead */
    Scene *scene = scene_words_withhold(playlist, entry) ? NULL : catalog_load(entry, &ignored);
    const bool suitable =
        scene && scene_def(scene)->shuffle && (!has_source || source_is_expected(scene));

    scene_free(scene);
    return suitable;
}

/* Picks a suitable scene, if possible one that is not in `taken`. Scenes are tried in random order,
 * so that few have to be read. */
static const CatalogEntry *pick_random(Playlist *playlist, const Catalog *all, const Catalog *taken,
                                       Error *error)
{
    const bool has_source = options_bring_source(playlist->options);
    size_t *untried = calloc(all->count, sizeof *untried);
    const CatalogEntry *drawn = NULL;

    if (!untried) {
        error_out_of_memory(error);
        return NULL;
    }
    for (size_t i = 0; i < all->count; i++)
        untried[i] = i;
    for (size_t left = all->count; left > 0 && (!drawn || catalog_find(taken, drawn->name, NULL));
         left--) {
        size_t *next = &untried[random_index(&playlist->random, left)];

        if (suits(playlist, &all->entries[*next], has_source))
            drawn = &all->entries[*next];
        *next = untried[left - 1];
    }
    free(untried);
    if (!drawn)
        error_set(error, "%s leaves no scene for '" CATALOG_RANDOM "' to choose from",
                  options_exclude_name(playlist->options));
    return drawn;
}

/* Reads the scene early, so that an error is reported before the terminal is taken over. A pipe, as
 * from <(...), can be read only once, so its text is kept. */
static bool read_ahead(CatalogEntry *entry, bool may_be_pipe, StringList *kept, Error *error)
{
    struct stat file;
    Scene *scene =
        may_be_pipe ? catalog_load_typed(entry->path, error) : catalog_load(entry, error);
    bool read = scene != NULL;

    if (read && stat(entry->path, &file) == 0 && !S_ISREG(file.st_mode)) {
        read = string_list_add(kept, "%s", scene_text(scene)) || error_out_of_memory(error);
        free(entry->path);
        *entry =
            (CatalogEntry){.name = entry->name, .text = read ? kept->items[kept->count - 1] : ""};
    }
    scene_free(scene);
    return read;
}

/* Adds one scene. The word must not be of the form `a+b`. */
static ExitStatus add_single(Playlist *playlist, const Catalog *all, const char *word,
                             bool may_be_pipe, Catalog *scenes, Error *error)
{
    const CatalogEntry *known = NULL;

    if (!scene_name_is_path(word)) {
        known = is_random(all, word) ? pick_random(playlist, all, scenes, error)
                                     : catalog_find(all, word, error);
        if (!known)
            return EXIT_STATUS_USAGE;
    }
    if (!(known ? catalog_add(scenes, known, error) : catalog_add_file(scenes, word, error)))
        return EXIT_STATUS_FAILED;

    CatalogEntry *added = &scenes->entries[scenes->count - 1];

    if (!added->path || read_ahead(added, may_be_pipe && !known, &playlist->texts, error))
        return EXIT_STATUS_OK;
    catalog_remove(scenes, scenes->count - 1);
    return EXIT_STATUS_FAILED;
}

static bool exists(const Catalog *all, const char *word)
{
    return scene_name_is_path(word) ? access(word, F_OK) == 0
                                    : catalog_find(all, word, NULL) != NULL;
}

/* Finds the first part of `a+b`: the longest prefix that exists as a scene or file, or else the
 * text up to the first `+`. Returns its length in the word. Expands `~`, which a shell does only at
 * the start of a word. */
static size_t first_part(const Catalog *all, const char *word, Buffer *part)
{
    for (size_t length = strlen(word);; length--) {
        if (word[length] != '+' && word[length] != '\0')
            continue;

        char *typed = strndup(word, length);

        buffer_clear(part);
        if (typed)
            home_expand(typed, part);
        part->failed |= !typed;
        free(typed);
        if (part->failed || length == strcspn(word, "+") || exists(all, part->bytes))
            return length;
    }
}

bool scene_words_split(const Catalog *all, const char *word, StringList *parts, Error *error)
{
    Buffer part = {0};
    bool split = true;

    for (const char *rest = word; split; rest++) {
        const size_t length = first_part(all, rest, &part);
        const bool is_spaced = length > 0 && !part.failed && strchr(word, '+') &&
                               (*rest == ' ' || rest[length - 1] == ' ') &&
                               !exists(all, part.bytes);

        if ((length == 0 && *word) || is_spaced)
            split = error_set(error,
                              "'%.100s' needs a scene name on each side of the +; write it without "
                              "spaces, such as campfire+snow",
                              word);
        else if (part.failed || !string_list_add(parts, "%s", part.bytes))
            split = error_out_of_memory(error);
        rest += length;
        if (!*rest)
            break;
    }
    buffer_free(&part);
    return split && parts->count > 0;
}

/* Fills `layers` in the order of the parts. `random` parts are picked last, so that they differ
 * from the others. */
static ExitStatus find_layers(Playlist *playlist, const Catalog *all, const StringList *parts,
                              Catalog *layers, Error *error)
{
    ExitStatus status = EXIT_STATUS_OK;

    for (size_t i = 0; status == EXIT_STATUS_OK && i < parts->count; i++)
        if (!is_random(all, parts->items[i]))
            status = add_single(playlist, all, parts->items[i], false, layers, error);
    for (size_t i = 0; status == EXIT_STATUS_OK && i < parts->count; i++) {
        if (!is_random(all, parts->items[i]))
            continue;
        status = add_single(playlist, all, parts->items[i], false, layers, error);
        if (status == EXIT_STATUS_OK) {
            const CatalogEntry drawn = layers->entries[layers->count - 1];

            memmove(&layers->entries[i + 1], &layers->entries[i],
                    (layers->count - 1 - i) * sizeof drawn);
            layers->entries[i] = drawn;
        }
    }
    return status;
}

/* Builds the name and the text of the joined scene. The name has no folder, so relative paths in
 * the text start from the working directory. */
static ExitStatus join(Playlist *playlist, const Catalog *all, const StringList *parts,
                       Buffer *name, Buffer *text, Error *error)
{
    Catalog layers = {0};
    ExitStatus status = find_layers(playlist, all, parts, &layers, error);

    buffer_clear(name);
    buffer_clear(text);
    for (size_t i = 0; status == EXIT_STATUS_OK && i < layers.count; i++) {
        const char *part = parts->items[i];

        buffer_format(name, "%s%s", i > 0 ? "+" : "", layers.entries[i].name);
        if (!scene_names_add_layer(scene_name_is_path(part) ? part : layers.entries[i].name, text,
                                   error))
            status = EXIT_STATUS_FAILED;
    }
    catalog_free(&layers);
    if (status != EXIT_STATUS_OK || !name->failed)
        return status;
    error_out_of_memory(error);
    return EXIT_STATUS_FAILED;
}

static bool is_unwanted(const Playlist *playlist, const char *name)
{
    return string_list_contains(&playlist->excluded, name) ||
           catalog_find(&playlist->scenes, name, NULL);
}

/* Parses the joined scene once here, because its layers may exceed a limit together that none
 * exceeds alone. */
static bool keep_joined(Playlist *playlist, char *name, const Buffer *text, Error *error)
{
    StringList *texts = &playlist->texts;
    Scene *scene = catalog_parse(name, text->bytes, text->length, error);
    const bool kept =
        scene && (string_list_add(texts, "%s", text->bytes) || error_out_of_memory(error)) &&
        catalog_add(&playlist->scenes,
                    &(CatalogEntry){name, NULL, texts->items[texts->count - 1], .is_joined = true},
                    error);

    scene_free(scene);
    return kept;
}

static ExitStatus add_joined(Playlist *playlist, const Catalog *all, const char *word,
                             const StringList *parts, Error *error)
{
    const int retries = string_list_contains(parts, CATALOG_RANDOM) ? MAX_RETRIES : 0;
    Buffer name = {0};
    Buffer text = {0};
    ExitStatus status = join(playlist, all, parts, &name, &text, error);

    for (int i = 0; i < retries && status == EXIT_STATUS_OK && is_unwanted(playlist, name.bytes);
         i++)
        status = join(playlist, all, parts, &name, &text, error);
    if (status != EXIT_STATUS_OK)
        error_place(error, "%.100s", word);
    else if (!keep_joined(playlist, name.bytes, &text, error))
        status = EXIT_STATUS_FAILED;
    buffer_free(&name);
    buffer_free(&text);
    return status;
}

/* Adds a word that contains no group. A path from config.ini may not be a pipe, or every run would
 * wait for it. */
static ExitStatus add_word(Playlist *playlist, const Catalog *all, const char *word, Error *error)
{
    const Options *options = playlist->options;
    const bool may_be_pipe = options->scenes.count > 0 && options_allow_pipe(options, word);
    StringList parts = {0};
    ExitStatus status = EXIT_STATUS_USAGE;

    if (scene_words_split(all, word, &parts, error))
        status = parts.count > 1
                     ? add_joined(playlist, all, word, &parts, error)
                     : add_single(playlist, all, word, may_be_pipe, &playlist->scenes, error);
    string_list_free(&parts);
    return status;
}

/* A user's scene whose name starts with the group mark overrides the group. */
static bool is_group(const Catalog *all, const char *part)
{
    return *part == CATALOG_GROUP_MARK && !scene_name_is_path(part) &&
           !catalog_find(all, part, NULL);
}

/* Returns the index of the first group at or after `start`, or the number of parts if there is
 * none. */
static size_t find_group(const Catalog *all, const StringList *parts, size_t start)
{
    while (start < parts->count && !is_group(all, parts->items[start]))
        start++;
    return start;
}

bool scene_words_have_group(const Catalog *all, const char *word)
{
    StringList parts = {0};
    Error ignored; /* it is reported when the word is added */
    const bool has = strchr(word, CATALOG_GROUP_MARK) &&
                     scene_words_split(all, word, &parts, &ignored) &&
                     find_group(all, &parts, 0) < parts.count;

    string_list_free(&parts);
    return has;
}

static bool add_with_part(const StringList *parts, size_t index, const char *part,
                          StringList *words)
{
    Buffer word = {0};

    for (size_t i = 0; i < parts->count; i++)
        buffer_format(&word, "%s%s", i > 0 ? "+" : "", i == index ? part : parts->items[i]);

    const bool added = !word.failed && string_list_add(words, "%s", word.bytes);

    buffer_free(&word);
    return added;
}

static bool expand_group(const Catalog *all, const StringList *parts, const StringList *excluded,
                         StringList *words, Error *error)
{
    const size_t index = find_group(all, parts, 0);
    const char *group = parts->items[index];
    bool is_known = false;

    if (find_group(all, parts, index + 1) < parts->count)
        return error_set(
            error, "+ cannot join two groups; join one group to single scenes, such as @fire+snow");
    for (size_t i = 0; i < all->count; i++) {
        const char *name = all->entries[i].name;

        if (!catalog_summary_has(catalog_kept_summary(&all->entries[i]), group + 1))
            continue;
        is_known = true;
        if (!string_list_contains(excluded, name) && !add_with_part(parts, index, name, words))
            return error_out_of_memory(error);
    }
    return is_known || catalog_find(all, group, error);
}

bool scene_words_expand(const Playlist *playlist, const Catalog *all, const char *word,
                        StringList *words, Error *error)
{
    StringList parts = {0};
    const bool expanded =
        scene_words_split(all, word, &parts, error) && find_group(all, &parts, 0) < parts.count
            ? expand_group(all, &parts, &playlist->excluded, words, error)
            : string_list_add(words, "%s", word) || error_out_of_memory(error);

    string_list_free(&parts);
    return expanded;
}

ExitStatus scene_words_add(Playlist *playlist, const Catalog *all, const char *word, Error *error)
{
    if (!scene_words_have_group(all, word))
        return add_word(playlist, all, word, error);

    StringList words = {0};
    ExitStatus status =
        scene_words_expand(playlist, all, word, &words, error) ? EXIT_STATUS_OK : EXIT_STATUS_USAGE;

    for (size_t i = 0; i < words.count; i++) {
        if (is_unwanted(playlist, words.items[i]))
            continue;

        /* An error in one scene must not prevent the rest of its group from being added. */
        Error cause;
        const ExitStatus added = add_word(playlist, all, words.items[i], &cause);

        if (added != EXIT_STATUS_OK && status == EXIT_STATUS_OK) {
            status = added;
            *error = cause;
        }
    }
    string_list_free(&words);
    return status;
}

bool scene_words_know(const Playlist *playlist, const Catalog *all, const char *word, Error *error)
{
    StringList parts = {0};
    StringList words = {0};
    bool known =
        catalog_find(&playlist->scenes, word, NULL) || scene_words_split(all, word, &parts, error);

    if (known && find_group(all, &parts, 0) < parts.count)
        known = expand_group(all, &parts, &playlist->excluded, &words, error);
    else
        for (size_t i = 0; known && i < parts.count; i++)
            known = catalog_find(all, parts.items[i], error);
    string_list_free(&parts);
    string_list_free(&words);
    return known;
}

static void list_warnings(const Playlist *playlist, bool has_picture, Buffer *lines)
{
    buffer_clear(lines);
    for (size_t i = 0; i < playlist->scenes.count; i++) {
        const CatalogEntry *entry = &playlist->scenes.entries[i];
        Error ignored; /* it has been read once already */

        if (!entry->path && catalog_builtin_index(entry->name) < builtin_scene_count)
            continue;

        Scene *written = catalog_load(entry, &ignored);
        Scene *played =
            written ? sets_apply(playlist->options, scene_copy(written, &ignored)) : NULL;

        if (played)
            warnings_list(written, played, has_picture, lines);
        scene_free(played);
        scene_free(written);
    }
}

void scene_words_warn(const Playlist *playlist)
{
    const Options *options = playlist->options;
    const bool is_given = options->logo.count || options->images.count || options->texts.count ||
                          options->banners.count;
    Buffer lines = {0};
    char *rest = NULL;

    if (options->mode == MODE_LIST || options->mode == MODE_DUMP || options_only_inform(options))
        return;
    list_warnings(playlist, is_given, &lines);
    if (lines.length > 0 && !is_given && options_bring_source(options))
        list_warnings(playlist, true, &lines);
    for (const char *line = lines.length > 0 ? strtok_r(lines.bytes, "\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\n", &rest))
        options_warn(options, line);
    buffer_free(&lines);
}
