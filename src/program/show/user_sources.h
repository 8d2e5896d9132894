/* The user's pictures and texts: --image, --text and piped input. */
#pragma once

#include "base/buffer.h"
#include "show/playlist.h"
#include "source/source.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t count;
    Source **sources;
    Source *piped;    /* the last of them, once some input has come */
    Source *replaced; /* kept until the player has been told of its successor */

    Buffer input;
    size_t input_shown;      /* bytes of it */
    bool listening;          /* standard input is a pipe or file that may have more */
    double due;              /* the earliest time to show more of it */
    double gap;              /* seconds, growing, since a scene starts again each time */
    const char *input_fault; /* why it is not shown, and the fix; or NULL */
} UserSources;

/* Reads the images, but nothing of standard input. Call user_sources_close even if it fails. */
bool user_sources_open(UserSources *user_sources, const Playlist *playlist, Error *error);
void user_sources_close(UserSources *user_sources);

/* Takes piped input until it ends, there is enough, or `seconds` have passed. */
void user_sources_listen(UserSources *user_sources, double seconds);

/* Makes a source of the input, if more has come and that is due. True if the list has changed. */
bool user_sources_refresh(UserSources *user_sources, double now);
