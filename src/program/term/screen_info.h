/* What the screen can show, from terminfo, the terminal's answers, tmux and the user's options. */
#pragma once

#include "paint/capabilities.h"
#include "term/connection.h"
#include "term/terminal.h"

/* Whether NO_COLOR asks for none. */
bool screen_info_no_color(void);

/* Sets all but the size, and returns whether anything has changed. */
bool screen_info_update(ScreenInfo *info, const TerminalOptions *options,
                        const Capabilities *capabilities, const Connection *connection);

/* The most colours that are worth trying on it, which are at least those that the options give. */
ColorDepth screen_info_deepest(const TerminalOptions *options, const Capabilities *can,
                               const Connection *connection);

void screen_info_set_size(ScreenInfo *info, TtySize size, const Capabilities *capabilities);

/* The terminal on standard output, as far as it is known without taking it over. False if there is
 * none, or it is not an ANSI one. */
bool screen_info_look(ScreenInfo *info, const TerminalOptions *options);
