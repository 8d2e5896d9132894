/* Decides what the screen can show, from terminfo, the terminal's replies, tmux and the options. */
#pragma once

#include "paint/capabilities.h"
#include "term/connection.h"
#include "term/terminal.h"

/* Whether the NO_COLOR variable is set and not empty. */
bool screen_info_no_color(void);

/* Sets every field except the size. Returns whether any field has changed. */
bool screen_info_update(ScreenInfo *info, const TerminalOptions *options,
                        const Capabilities *capabilities, const Connection *connection);

/* The highest colour depth worth trying on this terminal. It is at least the depth in `options`. */
ColorDepth screen_info_deepest(const TerminalOptions *options, const Capabilities *can,
                               const Connection *connection);

void screen_info_set_size(ScreenInfo *info, TtySize size, const Capabilities *capabilities);

/* Describes the terminal on standard output without sending it queries. Returns false if there is
 * no terminal, or it is not an ANSI terminal. */
bool screen_info_look(ScreenInfo *info, const TerminalOptions *options);
