/* Says what was probably meant by a word that names no scene: a file, an option or its value, a
 * group, or a scene of a like name. */
#include "cli/mistaken_scene.h"

#include "base/suggest.h"
#include "cli/option_table.h"
#include "image/image.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_regular(const char *path)
{
    struct stat file;

    return stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

/* Looks only into a regular file, since a pipe might never answer. */
bool mistaken_scene_is_picture(const char *path, Error *error)
{
    return is_regular(path) && image_count_pixels(path) > 0 &&
           !error_set(error, "'%s' is a picture, not a scene; write --image %s", path, path);
}

static void explain_file(const char *name, Error *error)
{
    struct stat file;

    if (stat(name, &file) == 0 && S_ISDIR(file.st_mode))
        error_set(error, "'%s' is a directory; name a scene, or a scene's file", name);
    else if (!mistaken_scene_is_picture(name, error))
        error_set(error, "unknown scene '%s'; for the file of that name, write ./%s", name, name);
}

/* The option whose value this looks like, typed after a space where an `=` belongs; or NULL. */
static const char *option_cut_off(const char *word)
{
    const size_t digits = strspn(word, "0123456789");

    if (strchr(word, '%'))
        return "--clock";
    if (digits > 0 && strstr(word, ".."))
        return "--follow numbers";
    return digits > 0 && !word[digits] ? "--inline" : NULL;
}

static bool explain_option(const char *name, Error *error)
{
    Error ignored;
    const Option *option = option_table_find(name, "", &ignored);
    const Option *meant = option_table_find_by_value(name);
    const char *cut_off = option_cut_off(name);

    if (option)
        error_set(error, "unknown scene '%s'; for the option, write --%s", name, option->name);
    else if (cut_off)
        error_set(error, "unknown scene '%s'; for an option's value, write %s=%s", name, cut_off,
                  name);
    else if (meant)
        error_set(error, "unknown scene '%s'; did you mean --%s %s?", name, meant->name, name);
    return option || cut_off || meant;
}

/* `name` may lack its @. */
static bool explain_group(const Catalog *catalog, const char *name, Error *error)
{
    const bool is_marked = *name == CATALOG_GROUP_MARK;
    Suggestion suggestion = {.typed = name + is_marked};
    StringList groups = {0};

    catalog_list_groups(catalog, &groups);
    for (size_t i = 0; i < groups.count; i++)
        suggest_consider(&suggestion, groups.items[i]);

    const bool is_group = string_list_contains(&groups, suggestion.typed);

    if (is_group)
        error_set(error, "'%s' is a group of scenes; write @%s", name, suggestion.typed);
    else if (is_marked && suggestion.best)
        error_set(error, "unknown group '%s'; did you mean '@%s'?", name, suggestion.best);
    else if (is_marked)
        error_set(error, "unknown group '%s'; 'cinders --help' lists the groups and tags", name);
    string_list_free(&groups);
    return is_group || is_marked;
}

static void explain_name(const Catalog *catalog, const char *name, Error *error)
{
    Suggestion suggestion = {.typed = name};

    for (size_t i = 0; i < catalog->count; i++)
        suggest_consider(&suggestion, catalog->entries[i].name);
    if (strcasecmp(name, CATALOG_RANDOM) != 0)
        suggest_consider(&suggestion, CATALOG_RANDOM);
    if (suggestion.best)
        error_set(error, "unknown scene '%s'; did you mean '%s'?", name, suggestion.best);
    else if (access(name, F_OK) == 0)
        explain_file(name, error);
    else
        error_set(error, "unknown scene '%s'; 'cinders --list' names them all", name);
}

void mistaken_scene_explain(const Catalog *catalog, const char *name, Error *error)
{
    char file[NAME_MAX + 1];

    snprintf(file, sizeof file, "%s.ini", name);
    if (access(file, F_OK) == 0)
        error_set(error, "unknown scene '%s'; did you mean '%s'?", name, file);
    else if (is_regular(name))
        explain_file(name, error);
    else if (!explain_option(name, error) && !explain_group(catalog, name, error))
        explain_name(catalog, name, error);
}
