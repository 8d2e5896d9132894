/* What a word on the command line stands for: a scene's name, a path, `random`, a group, or
 * several of those joined by `+`. */
#pragma once

#include "playlist/playlist.h"

/* Adds its scenes to the playlist. `random` draws one that plays, is not excluded, and can show the
 * user's text or picture if one is given. */
ExitStatus scene_words_add(Playlist *playlist, const Catalog *all, const char *word, Error *error);

/* Whether it stands for a group, or joins one to other scenes. */
bool scene_words_have_group(const Catalog *all, const char *word);

/* Adds the word, or where it has a group, the word with each of its scenes in its place, but
 * for those that are excluded. */
bool scene_words_expand(const Playlist *playlist, const Catalog *all, const char *word,
                        StringList *words, Error *error);

/* Whether it names a scene of the playlist or of `all`, or joins such. */
bool scene_words_know(const Playlist *playlist, const Catalog *all, const char *word, Error *error);

/* Splits it at each `+` that is not in the name of a file, or of a scene in `all`. */
bool scene_words_split(const Catalog *all, const char *word, StringList *parts, Error *error);

/* Warns of what can never show anything in the scenes that have been added, if they are to play. */
void scene_words_warn(const Playlist *playlist);
