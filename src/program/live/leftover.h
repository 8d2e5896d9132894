/* Writes what --inline and --once leave on the normal screen: the user's text, or the last
 * frame. */
#pragma once

#include "show/show.h"

/* Starts zeroed. */
typedef struct {
    Buffer lines;
    View view; /* the final view, but with the terminal's own background */
} Leftover;

/* Renders the frame to leave behind into `leftover->lines`. Call this before the terminal is
 * restored. A text that leftover_write will print is omitted from the frame. */
void leftover_take_frame(const Options *options, Show *show, Leftover *leftover);

/* Prints the frame and then the text, and frees the lines. Call this after the terminal is
 * restored. With `reads_on`, the rest of standard input is printed after a piped text. */
bool leftover_write(const Options *options, UserSources *user_sources, Leftover *leftover,
                    bool reads_on, Error *error);

/* Copies piped text to standard output. This is used when there is no terminal to play on. */
bool leftover_pass_through(const Options *options, UserSources *user_sources, Error *error);
