/* Reads the file given to --logo, which may be a picture or a text. */
#pragma once

#include "picture/source.h"

/* On failure, each returns NULL with an error that names the file. The file may be a pipe. */
Source *logo_file_read(const char *path, TextPlacement placement, Error *error);
Source *logo_file_read_stream(FILE *stream, const char *name, TextPlacement placement,
                              Error *error);
