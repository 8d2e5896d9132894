/* Writes the error for an argument that is not a scene. The error suggests what the user probably
 * meant: a file, an option, an option's value, a group or a similar scene name. */
#include "cli/mistaken_scene.h"

#include "base/ascii.h"
#include "base/maths.h"
#include "base/suggest.h"
#include "cli/option_table.h"
#include "image/image.h"
#include "scenefile/builtin.h"
#include "scenefile/lexer.h"
#include "scenefile/text_file.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { SHORTEST_START = 4 }; /* the shortest scene name to suggest as a prefix of a word */

static bool is_regular(const char *path)
{
    struct stat file;

    return stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

static bool is_heading_or_key(const char *line)
{
    const char *name = line + (*line == '[');

    return isalpha((unsigned char)*name) &&
           (name > line || *lexer_skip_blanks(name + lexer_word_length(name)) == '=');
}

/* Only regular files are read, because reading a pipe could block forever. */
bool mistaken_scene_is_text(const char *path)
{
    Buffer text = {0};
    Error ignored;
    bool is_text = is_regular(path) && !catalog_is_scene_file(path) &&
                   text_file_read(path, &text) == 0 && text.length > 0 &&
                   text_file_check(text.bytes, text.length, &ignored) &&
                   !strstr(text.bytes, "<svg");
    LineCursor lines = {.text = text.bytes};

    for (const char *line; is_text && (line = text_file_next_line(&lines));)
        is_text = !is_heading_or_key(line);
    buffer_free(&text);
    return is_text;
}

static bool is_sound(const char *path)
{
    static const char *const endings[] = {".wav", ".mp3", ".flac", ".ogg", ".opus", ".m4a"};
    const char *ending = strrchr(path, '.');

    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i]) == 0)
            return true;
    return false;
}

bool mistaken_scene_is_media(const char *path, Error *error)
{
    if (is_sound(path))
        return !error_set(error,
                          "'%s' is a sound file, not a scene; to follow it, pipe it as WAV into "
                          "'cinders --follow sound'",
                          path);
    if (mistaken_scene_is_text(path))
        return !error_set(error, "'%s' is a text file, not a scene; to show it, write --logo %s",
                          path, path);
    return is_regular(path) && image_count_pixels(path) > 0 &&
           !error_set(error, "'%s' is a picture, not a scene; to show it, write --image %s", path,
                      path);
}

static void explain_file(const char *name, Error *error)
{
    struct stat file;

    if (stat(name, &file) == 0 && S_ISDIR(file.st_mode))
        error_set(error,
                  "'%s' is a directory; give the name of a scene or the path of a scene file",
                  name);
    else if (!mistaken_scene_is_media(name, error))
        error_set(error, "unknown scene '%s'; to play the file of that name, write ./%s", name,
                  name);
}

/* `name` may be given with or without its @. */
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
        error_set(error, "'%s' is a group of scenes; to play the group, write @%s", name,
                  suggestion.typed);
    else if (is_marked && suggestion.best)
        error_set(error, "unknown group '%s'; did you mean '@%s'?", name, suggestion.best);
    else if (is_marked)
        error_set(error, "unknown group '%s'; 'cinders --help' lists the groups and tags", name);
    string_list_free(&groups);
    return is_group || is_marked;
}

/* If the word looks like an option's value that was typed after a space instead of `=`, returns
 * that option. Otherwise returns NULL. */
static const char *option_cut_off(const char *word)
{
    const size_t digits = strspn(word, DIGITS);

    if (strchr(word, '%'))
        return "--clock";
    if (digits > 0 && strstr(word, ".."))
        return "--follow numbers";
    return digits > 0 && !word[digits] ? "--inline" : NULL;
}

static bool explain_option(const Catalog *catalog, const char *name, Error *error)
{
    Error ignored;
    const Option *option = option_table_find(name, "", &ignored);
    const Option *meant = option_table_find_by_value(name);
    const char *cut_off = option_cut_off(name);

    if (option && explain_group(catalog, name, error))
        error_set(error, "%s; if you meant the option, write --%s", error->message, option->name);
    else if (option)
        error_set(error, "unknown scene '%s'; if you meant the option, write --%s", name,
                  option->name);
    else if (cut_off)
        error_set(error, "unknown scene '%s'; if you meant an option's value, write %s=%s", name,
                  cut_off, name);
    else if (meant)
        error_set(error, "unknown scene '%s'; did you mean --%s %s?", name, meant->name, name);
    return option || cut_off || meant;
}

bool mistaken_scene_is_negated(const char *word, Error *error)
{
    const char *name = word + 1;
    Error ignored;

    if (!*word || !strchr("-!^", *word) ||
        (*name != CATALOG_GROUP_MARK && catalog_builtin_index(name) >= builtin_scene_count))
        return false;
    error_set(error,
              "'%s': to leave scenes out, write --exclude %s, or in config.ini, exclude = %s", word,
              name, name);
    if (option_table_find(name, "", &ignored))
        error_set(error, "%s; if you meant the option, write --%s", error->message, name);
    return true;
}

static bool explain_list(const char *name, Error *error)
{
    return strchr(name, ',') &&
           !error_set(error, "unknown scene '%s'; put spaces between scenes, not commas", name);
}

/* Returns the longest scene name that is a prefix of the word ("lava" for "lavalamp"), or NULL. */
static const char *name_at_start(const Catalog *catalog, const char *word)
{
    const char *best = NULL;

    for (size_t i = 0; i < catalog->count; i++) {
        const char *name = catalog->entries[i].name;

        if (strlen(name) >= (best ? strlen(best) : SHORTEST_START) &&
            strncasecmp(word, name, strlen(name)) == 0)
            best = name;
    }
    return best;
}

static void explain_name(const Catalog *catalog, const char *name, Error *error)
{
    Suggestion suggestion = {.typed = name};

    for (size_t i = 0; i < catalog->count; i++)
        suggest_consider(&suggestion, catalog->entries[i].name);
    if (strcasecmp(name, CATALOG_RANDOM) != 0)
        suggest_consider(&suggestion, CATALOG_RANDOM);
    if (!suggestion.best && access(name, F_OK) != 0)
        suggestion.best = name_at_start(catalog, name);
    if (suggestion.best)
        error_set(error, "unknown scene '%s'; did you mean '%s'?", name, suggestion.best);
    else if (access(name, F_OK) == 0)
        explain_file(name, error);
    else
        error_set(error, "unknown scene '%s'; 'cinders --list' lists the scenes", name);
}

void mistaken_scene_explain(const Catalog *catalog, const char *name, Error *error)
{
    char file[NAME_MAX + 1];

    snprintf(file, sizeof file, "%s.ini", name);
    if (access(file, F_OK) == 0)
        error_set(error, "unknown scene '%s'; did you mean '%s'?", name, file);
    else if (is_regular(name))
        explain_file(name, error);
    else if (!mistaken_scene_is_negated(name, error) && !explain_option(catalog, name, error) &&
             !explain_list(name, error) && !explain_group(catalog, name, error))
        explain_name(catalog, name, error);
}
