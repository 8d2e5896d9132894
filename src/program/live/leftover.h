/* What --inline and --once leave on the ordinary screen: the user's text, or the last frame. */
#pragma once

#include "show/show.h"

/* Starts zeroed. */
typedef struct {
    Buffer lines;
    View view; /* as the play ended, but on the terminal's own background */
} Leftover;

/* Gets the last frame ready, or what --once leaves of it, as lines, while the terminal is still
 * taken. A text that is to be written is not in it. */
void leftover_take_frame(const Options *options, Show *show, Leftover *leftover);

/* Writes that and then the text, once the terminal has been given back. With `reads_on`, the rest
 * of standard input follows a piped text. Frees the lines. */
bool leftover_write(const Options *options, UserSources *user_sources, Leftover *leftover,
                    bool reads_on, Error *error);

/* Where there is no terminal to play on: writes piped text, and nothing else. */
bool leftover_pass_through(const Options *options, UserSources *user_sources, Error *error);
