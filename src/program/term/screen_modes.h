/* Builds the escape sequences that set up the screen and restore it. */
#pragma once

#include "base/buffer.h"
#include "paint/capabilities.h"
#include "term/terminal.h"

enum { SEQUENCE_BYTES = 8 * CAPABILITY_BYTES };

typedef struct {
    bool asks;       /* may send the queries that any ANSI terminal knows */
    bool extended;   /* may also send xterm's queries and mouse modes */
    bool overwrites; /* frames cover the text in the window, as there is no alternate screen */
    char enter[SEQUENCE_BYTES], leave[SEQUENCE_BYTES];

    /* `leave` in two parts, for when another program draws on the screen in between. */
    char leave_modes[SEQUENCE_BYTES], leave_screen[SEQUENCE_BYTES];
} ScreenModes;

ScreenModes screen_modes_choose(const TerminalOptions *options, const Capabilities *can);

/* Adds line feeds that move the cursor's row, and all rows above it, into the scrollback. */
void screen_modes_scroll_away(size_t rows, Buffer *out);

/* Adds output that moves the cursor to the start of an empty line, with `rows` rows available from
 * that line down. */
void screen_modes_make_room(size_t cols, size_t rows, Buffer *out);
