/* Decides which scenes to play, in what order, and with which overrides. */
#include "playlist/playlist.h"

#include "playlist/scene_words.h"
#include "playlist/sets.h"
#include "playlist/source_scenes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_CYCLE 60.0 /* seconds */

static void swap(Playlist *playlist, size_t a, size_t b)
{
    CatalogEntry *entries = playlist->scenes.entries;
    const CatalogEntry kept = entries[a];

    entries[a] = entries[b];
    entries[b] = kept;
}

/* Puts the first `count` scenes in a random order. */
static void shuffle(Playlist *playlist, size_t count)
{
    for (size_t left = count; left > 1; left--)
        swap(playlist, left - 1, random_index(&playlist->random, left));
}

Scene *playlist_load(const Playlist *playlist, size_t index, Error *error)
{
    return sets_apply(playlist->options, catalog_load(&playlist->scenes.entries[index], error));
}

/* Whether to skip a scene that the user did not name. */
static bool is_left_out(const Playlist *playlist, CatalogEntry *entry)
{
    return scene_words_withhold(playlist, entry) ||
           (playlist->options->screensaver && catalog_kept_summary(entry)->named_only);
}

/* Adds all the other scenes before and after the named scene, in the catalog's order. */
static bool add_others(Playlist *playlist, const Catalog *all, Error *error)
{
    Catalog *scenes = &playlist->scenes;
    const char *named = scenes->count ? scenes->entries[0].name : "";
    size_t before = 0;

    for (size_t i = 0; i < all->count; i++) {
        if (strcmp(all->entries[i].name, named) == 0)
            before = scenes->count - 1;
        else if (!is_left_out(playlist, &all->entries[i]) &&
                 !catalog_add(scenes, &all->entries[i], error))
            return false;
    }
    for (; playlist->current < before; playlist->current++)
        swap(playlist, playlist->current, playlist->current + 1);
    return true;
}

static bool leave_out_excluded(Playlist *playlist, const Catalog *all, Error *error)
{
    const StringList *excluded = &playlist->options->excluded;
    Catalog *scenes = &playlist->scenes;

    for (size_t i = 0; playlist->options->excluded_given && i < excluded->count; i++)
        if (!scene_words_know(playlist, all, excluded->items[i], error)) {
            error_place(error, "--exclude");
            if (!deferred_errors_add(playlist->options->deferred, EXIT_STATUS_USAGE,
                                     error->message))
                return false;
        }
    if (scenes->count == 1)
        return true; /* a scene that is named alone plays even if it is excluded */
    for (size_t i = scenes->count; i-- > 0;)
        if (string_list_contains(&playlist->excluded, scenes->entries[i].name))
            catalog_remove(scenes, i);
    return true;
}

/* Drops scenes from the front until one loads. If none does, a screensaver falls back on all
 * scenes, even excluded ones. */
static bool ensure_one_plays(Playlist *playlist, const Catalog *all, Error *error)
{
    Catalog *scenes = &playlist->scenes;

    while (scenes->count > 0) {
        Scene *scene = catalog_load(&scenes->entries[0], error);
        const bool plays = scene != NULL;

        scene_free(scene);
        if (plays)
            return true;
        deferred_errors_add(playlist->options->deferred, EXIT_STATUS_OK, error->message);
        catalog_remove(scenes, 0);
    }
    for (size_t i = 0; i < all->count; i++)
        if (!catalog_add(scenes, &all->entries[i], error))
            return false;
    return true;
}

/* An invalid word is kept as it is, and reported later with its location. */
static bool list_excluded(Playlist *playlist, const Catalog *all, Error *error)
{
    const StringList *words = &playlist->options->excluded;

    for (size_t i = 0; i < words->count; i++)
        if (!scene_words_expand(playlist, all, words->items[i], &playlist->excluded, error) &&
            !string_list_add(&playlist->excluded, "%s", words->items[i]))
            return error_out_of_memory(error);
    return true;
}

/* Whether every scene that the command line names, also through a group, is excluded. */
static bool excludes_all_named(const Playlist *playlist, const Catalog *all)
{
    const StringList *words = &playlist->options->scenes;
    StringList names = {0};
    Error ignored; /* it is reported when the word is added */
    bool excluded = true;

    for (size_t i = 0; excluded && i < words->count; i++)
        excluded = scene_words_expand(playlist, all, words->items[i], &names, &ignored);
    for (size_t i = 0; excluded && i < names.count; i++)
        excluded = string_list_contains(&playlist->excluded, names.items[i]);
    string_list_free(&names);
    return excluded;
}

static ScenesNamed how_many(const Catalog *all, const StringList *words)
{
    if (words->count == 0)
        return NAMED_NONE;
    return words->count > 1 || scene_words_have_group(all, words->items[0]) ? NAMED_SEVERAL
                                                                            : NAMED_ONE;
}

/* Adds the scenes from config.ini. A scene that cannot be played only causes a warning. */
static void add_default_scenes(Playlist *playlist, const Catalog *all)
{
    const Options *options = playlist->options;
    Error error;

    for (size_t i = 0; i < options->default_scenes.count; i++) {
        const char *word = options->default_scenes.items[i];

        if (scene_words_add(playlist, all, word, &error) != EXIT_STATUS_OK) {
            error_place(&error, "%s", config_values_place(&options->config.scenes, word));
            options_warn(options, error.message);
        }
    }
}

static ExitStatus choose_scenes(Playlist *playlist, const Catalog *all, Error *error)
{
    const Options *options = playlist->options;
    const ScenesNamed named = how_many(all, &options->scenes);
    const ScenesNamed listed =
        named == NAMED_NONE ? how_many(all, &options->default_scenes) : named;
    bool has_error = false;

    playlist->named = named;
    if (options->mode == MODE_DUMP && named == NAMED_SEVERAL) {
        error_set(error, "--dump prints one scene; name exactly one");
        return EXIT_STATUS_USAGE;
    }
    if (!list_excluded(playlist, all, error))
        return EXIT_STATUS_FAILED;
    /* The command line overrides config.ini, which must not leave it with nothing to play. */
    if (named == NAMED_SEVERAL && !options->excluded_given && excludes_all_named(playlist, all))
        string_list_free(&playlist->excluded);
    for (size_t i = 0; i < options->scenes.count; i++) {
        const ExitStatus status = scene_words_add(playlist, all, options->scenes.items[i], error);

        if (status != EXIT_STATUS_OK &&
            !deferred_errors_add(options->deferred, status, error->message))
            return status;
        has_error |= status != EXIT_STATUS_OK;
    }
    add_default_scenes(playlist, all);
    scene_words_warn(playlist);

    const bool none_named = playlist->scenes.count == 0 && (named == NAMED_NONE || has_error);

    playlist->is_list = listed == NAMED_SEVERAL && !none_named;

    if (!leave_out_excluded(playlist, all, error))
        return EXIT_STATUS_USAGE;
    if ((none_named ||
         (listed == NAMED_ONE && options->mode == MODE_PLAY && !options->screensaver)) &&
        !add_others(playlist, all, error))
        return EXIT_STATUS_FAILED;
    if (playlist->scenes.count == 0) {
        error_set(error, "%s leaves no scene to play", options_exclude_name(options));
        if (!deferred_errors_add(options->deferred, EXIT_STATUS_USAGE, error->message))
            return EXIT_STATUS_USAGE;
    }
    return !options->deferred || ensure_one_plays(playlist, all, error) ? EXIT_STATUS_OK
                                                                        : EXIT_STATUS_FAILED;
}

/* Warns about lines of config.ini that are valid but have no effect. */
static void check_config(const Playlist *playlist, const Catalog *all)
{
    const ConfigValues *excluded = &playlist->options->config.excluded;
    const StringList *warnings = &playlist->options->config.warnings;
    Error error;

    for (size_t i = 0; i < warnings->count; i++)
        options_warn(playlist->options, warnings->items[i]);
    for (size_t i = 0; i < excluded->values.count; i++) {
        const char *name = excluded->values.items[i];

        if (!scene_words_know(playlist, all, name, &error)) {
            error_place(&error, "%s", excluded->places.items[i]);
            options_warn(playlist->options, error.message);
        }
    }
    sets_check_config(playlist->options, &playlist->scenes, all);
}

static double choose_cycle(const Playlist *playlist)
{
    const Options *options = playlist->options;

    if ((playlist->named == NAMED_ONE && !options->screensaver) || playlist->scenes.count == 1)
        return INFINITY;
    if (options->once)
        return INFINITY;
    if (options->cycle > 0)
        return options->cycle;
    return playlist->is_list || options->screensaver ? USUAL_CYCLE : (double)INFINITY;
}

ExitStatus playlist_open(Playlist *playlist, const Options *options, Error *error)
{
    Catalog all = {0};

    *playlist = (Playlist){.options = options, .random = {options->seed}};

    const bool gathered = catalog_gather(&all, error);

    if (gathered && options->mode == MODE_DUMP)
        catalog_unshadow_builtins(&all);

    const ExitStatus status = gathered ? choose_scenes(playlist, &all, error) : EXIT_STATUS_FAILED;

    if (status == EXIT_STATUS_OK)
        check_config(playlist, &all);
    catalog_free(&all);
    if (status != EXIT_STATUS_OK)
        return status;
    playlist->cycle = choose_cycle(playlist);
    if (options->screensaver)
        shuffle(playlist, playlist->scenes.count);

    /* Without keyboard input or a cycle, only the current scene can play. */
    const bool alone = playlist->named == NAMED_ONE ||
                       (options->mode != MODE_PLAY && options->mode != MODE_HOOK &&
                        options->mode != MODE_LIST && isinf(playlist->cycle) &&
                        options->images.count + options->texts.count + options->banners.count == 0);

    return sets_check_typed(options, &playlist->scenes, playlist->current,
                            alone ? 1 : playlist->scenes.count, error);
}

void playlist_close(Playlist *playlist)
{
    catalog_free(&playlist->scenes);
    string_list_free(&playlist->texts);
    string_list_free(&playlist->excluded);
}

bool playlist_hold(Playlist *playlist, Error *error)
{
    Catalog *scenes = &playlist->scenes;

    for (size_t i = scenes->count; i-- > 0;) {
        scenes->entries[i].held = playlist_load(playlist, i, error);
        if (scenes->entries[i].held)
            continue;
        if (scenes->count == 1 || (i == playlist->current && playlist->named == NAMED_ONE))
            return false;
        options_warn(playlist->options, error->message);
        catalog_remove(scenes, i);
        playlist->current -= i < playlist->current;
    }
    if (playlist->current == scenes->count)
        playlist->current = 0;
    return true;
}

size_t playlist_after(Playlist *playlist, size_t index)
{
    const size_t last = playlist->scenes.count - 1;

    if (index < last)
        return index + 1;
    if (playlist->options->screensaver && last > 0) {
        /* The scene that has just played may come anywhere but first. */
        shuffle(playlist, last);
        swap(playlist, last, 1 + random_index(&playlist->random, last));
    }
    return 0;
}

size_t playlist_before(const Playlist *playlist, size_t index)
{
    return (index ? index : playlist->scenes.count) - 1;
}

void playlist_turn_to_pictures(Playlist *playlist)
{
    for (size_t i = 0; i < playlist->scenes.count; i++) {
        Error ignored; /* the scene is reported when its turn comes */
        Scene *scene = catalog_load(&playlist->scenes.entries[i], &ignored);
        const bool found = scene && source_is_main_picture(scene);

        scene_free(scene);
        if (!found)
            continue;
        if (playlist->options->screensaver)
            swap(playlist, i, playlist->current);
        else
            playlist->current = i;
        return;
    }
}

bool playlist_adopt(Playlist *playlist, const char *path, Error *error)
{
    Catalog *scenes = &playlist->scenes;

    if (!catalog_add_file(scenes, path, error))
        return false;

    const size_t last = scenes->count - 1;

    playlist->current = 0;
    while (strcmp(playlist_entry(playlist)->name, scenes->entries[last].name) != 0)
        playlist->current++;
    if (playlist->current < last)
        catalog_replace_with_last(scenes, playlist->current);
    return true;
}
