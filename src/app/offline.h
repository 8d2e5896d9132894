/* The modes that play without a terminal: --print, --record and --bench. */
#pragma once

#include "app/exhibits.h"
#include "app/playlist.h"

#include <stdbool.h>

bool offline_run(Playlist *playlist, Exhibits *exhibits, Error *error);
