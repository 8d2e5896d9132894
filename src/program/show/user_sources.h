/* Loads and owns the user's pictures and texts: --logo, --image, --text, --banner and piped
 * input. */
#pragma once

#include "player/player.h"
#include "playlist/playlist.h"
#include "show/piped_text.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t count;
    Source **sources; /* `count` sources, followed by the logo or NULL */
    Source *logo;
    char logo_name[64]; /* for notices, as "logo FILE" */
    /* The sources from the command line. They become overlays if the scene does not use them. */
    Source **given;
    size_t given_count;
    bool shares_rows; /* under --inline, the rows show more than just the user's sources */
    TextPlacement placement;
    PipedText piped;
    bool has_piped;          /* piped text has arrived, and is the last of `sources` */
    double taken_at, lasted; /* when it arrived, and how long the previous text was shown */
    Source *replaced;        /* the previous piped text, which the player may still point to */
} UserSources;

/* Reads the images, but not yet the piped text. Call user_sources_close even on failure. */
bool user_sources_open(UserSources *user_sources, const Playlist *playlist, Error *error);
void user_sources_close(UserSources *user_sources);

/* NULL if there is none. */
static inline const Source *user_sources_first(const UserSources *user_sources)
{
    return user_sources->count > 0 ? user_sources->sources[0] : user_sources->logo;
}

/* Gives the player the sources that its scene can use. */
bool user_sources_hand_over(const UserSources *user_sources, Player *player, Error *error);

/* Waits up to `seconds` for piped text. True if the list has changed. */
bool user_sources_refresh(UserSources *user_sources, double seconds, double now);

/* Call this after giving the player a new piped text. If texts arrive faster than the scene can
 * form them, this fast-forwards the layers that form the text until it is readable. */
void user_sources_keep_legible(const UserSources *user_sources, Player *player);

/* Returns the height for --inline: the requested rows, or else the rows that the first source
 * needs. With `shares_rows`, a computed height is at least the default height. */
size_t user_sources_inline_rows(const UserSources *user_sources, const Options *options,
                                const ScreenInfo *screen);

/* Whether a text that the scene uses cannot be shown in full in this view. If so, `notice` says
 * which text and why. This is too slow to call in every frame. */
bool user_sources_notice(const UserSources *user_sources, const Scene *scene, const View *view,
                         Error *notice);
