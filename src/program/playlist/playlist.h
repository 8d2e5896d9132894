/* Which scenes to play, in what order, and with which lines overridden. */
#pragma once

#include "base/random.h"
#include "cli/catalog.h"
#include "cli/options.h"

#include <stdbool.h>
#include <stddef.h>

/* On the command line. A group is several, however few scenes it has. */
typedef enum { NAMED_NONE, NAMED_ONE, NAMED_SEVERAL } ScenesNamed;

/* With several scenes named it holds those. With none it holds those of config.ini. With one in
 * all, or none, it holds every scene, so that the keys can lead on to the others. */
typedef struct {
    const Options *options;
    Catalog scenes; /* never empty */
    size_t current;
    ScenesNamed named;
    bool is_list;        /* several were chosen, there or in config.ini, so it moves on by itself */
    StringList excluded; /* the names in --exclude, and those of its groups' scenes */
    double cycle;        /* seconds for each scene; INFINITY where only the user moves on */
    Random random;
    StringList texts; /* of the scenes that came through a pipe, or are joined by `+` */
} Playlist;

/* Reads only the scenes that are named, and those that it takes to check each --set. Warns of the
 * lines of config.ini that fit no scene. Call playlist_close whatever the outcome. */
ExitStatus playlist_open(Playlist *playlist, const Options *options, Error *error);
void playlist_close(Playlist *playlist);

/* The scene with every --set that fits it. */
Scene *playlist_load(const Playlist *playlist, size_t index, Error *error);

/* Reads every scene now, with its sets, and for good. Those with a fault are left out, with a
 * warning. Fails if none is left. */
bool playlist_hold(Playlist *playlist, Error *error);

/* The index after or before `index`, round and round. A screensaver's order is shuffled again at
 * the end of each round, so that index then stands for another scene. */
size_t playlist_after(Playlist *playlist, size_t index);
size_t playlist_before(const Playlist *playlist, size_t index);

/* Makes the first scene that shows a picture or text the current one, if there is such. */
void playlist_turn_to_pictures(Playlist *playlist);

/* Makes a file the current scene, in place of any other of its name. */
bool playlist_adopt(Playlist *playlist, const char *path, Error *error);

static inline const CatalogEntry *playlist_entry(const Playlist *playlist)
{
    return &playlist->scenes.entries[playlist->current];
}
