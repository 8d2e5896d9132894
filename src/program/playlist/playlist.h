/* Decides which scenes to play, in what order, and with which overrides. */
#pragma once

#include "base/random.h"
#include "cli/catalog.h"
#include "cli/options.h"

#include <stdbool.h>
#include <stddef.h>

/* How many scenes the command line names. A group counts as several, even if it has only one. */
typedef enum { NAMED_NONE, NAMED_ONE, NAMED_SEVERAL } ScenesNamed;

/* Holds the scenes from the command line, or else those from config.ini. If that gives at most one
 * scene, it holds every scene, so that the user can switch to the others with the keyboard. */
typedef struct {
    const Options *options;
    Catalog scenes; /* never empty */
    size_t current;
    ScenesNamed named;
    bool is_list;        /* several scenes were chosen, so the playlist advances by itself */
    StringList excluded; /* the names in --exclude, and those of its groups' scenes */
    double cycle;        /* seconds for each scene; INFINITY if only the user advances */
    Random random;
    StringList texts; /* of the scenes that came through a pipe, or are joined by `+` */
} Playlist;

/* Reads only the named scenes, and any that are needed to check each --set. Warns about lines of
 * config.ini that apply to no scene. Call playlist_close even if this fails. */
ExitStatus playlist_open(Playlist *playlist, const Options *options, Error *error);
void playlist_close(Playlist *playlist);

/* Loads a scene with every --set that applies to it. */
Scene *playlist_load(const Playlist *playlist, size_t index, Error *error);

/* Loads every scene now, with its overrides, and keeps it in memory. A scene with an error is
 * dropped with a warning. Fails if no scene is left. */
bool playlist_hold(Playlist *playlist, Error *error);

/* The index after or before `index`, wrapping around at the ends. A screensaver shuffles the list
 * after each round, so an index then refers to a different scene. */
size_t playlist_after(Playlist *playlist, size_t index);
size_t playlist_before(const Playlist *playlist, size_t index);

/* Makes the first scene that shows a picture or text the current scene, if there is one. */
void playlist_turn_to_pictures(Playlist *playlist);

/* Makes a file the current scene. It replaces any scene of the same name. */
bool playlist_adopt(Playlist *playlist, const char *path, Error *error);

static inline const CatalogEntry *playlist_entry(const Playlist *playlist)
{
    return &playlist->scenes.entries[playlist->current];
}
