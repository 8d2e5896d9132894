/* Interprets a word on the command line: a scene's name, a path, `random`, a group, or several of
 * those joined with `+`. */
#pragma once

#include "playlist/playlist.h"

/* Adds the word's scenes to the playlist. `random` picks a scene that loads, is not excluded, and
 * can show the user's text or picture if there is one. */
ExitStatus scene_words_add(Playlist *playlist, const Catalog *all, const char *word, Error *error);

/* Whether the scene must not play unless the user asked for it. That is so for an excluded scene,
 * and in a kiosk for the user's own scenes, which may be private. */
bool scene_words_withhold(const Playlist *playlist, const CatalogEntry *entry);

/* Whether the word is a group, or joins a group to other scenes. */
bool scene_words_have_group(const Catalog *all, const char *word);

/* Appends the word to `words`. A word with a group is appended once for each scene of the group
 * that is not excluded, with that scene's name in place of the group. */
bool scene_words_expand(const Playlist *playlist, const Catalog *all, const char *word,
                        StringList *words, Error *error);

/* Whether the word names a scene in the playlist or in `all`, or joins such scenes. */
bool scene_words_know(const Playlist *playlist, const Catalog *all, const char *word, Error *error);

/* Splits the word at each `+` that is not part of the name of a file or of a scene in `all`. */
bool scene_words_split(const Catalog *all, const char *word, StringList *parts, Error *error);

/* Prints the warnings for the scenes that have been added, unless the mode plays no scene. */
void scene_words_warn(const Playlist *playlist);
