/* The modes that only print text and play nothing: --list, --dump and --hook. */
#pragma once

#include "base/buffer.h"
#include "playlist/playlist.h"

#include <stdbool.h>

/* Writes each scene's name, group and description on a line. A scene with an error is reported on
 * standard error and omitted. */
void listing_scenes(const Playlist *playlist, Buffer *out);
bool listing_dump(const Playlist *playlist, Buffer *out, Error *error);

/* `program` is argv[0]. */
bool listing_hook(const Options *options, const char *program, Buffer *out, Error *error);
