/* The modes that play without a terminal: --print, --record and --bench. */
#pragma once

#include "show/playlist.h"
#include "show/user_sources.h"

#include <stdbool.h>

bool offline_run(Playlist *playlist, Exhibits *exhibits, Error *error);
