/* Plays on the terminal until the user, a time limit, a command or a signal ends the run. */
#pragma once

#include "playlist/playlist.h"
#include "show/user_sources.h"

#include <stdbool.h>

/* The terminal is restored before this returns. Sets `signal` if a signal ended the run. */
bool live_run(Playlist *playlist, UserSources *user_sources, int *signal, Error *error);
