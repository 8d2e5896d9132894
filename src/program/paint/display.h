/* Turns frames into the bytes that update a screen, with either painter. */
#pragma once

#include "base/error.h"
#include "paint/budget.h"
#include "paint/capabilities.h"

typedef struct {
    const Capabilities *capabilities;
    Budget *budget; /* NULL while what the screen shows is unknown */
    Painter *painter;
    size_t cols, rows;
    AnsiOrigin origin; /* only the `ansi` painter uses it */
    bool synchronises;
    bool was_limited; /* the allowance limited the last frame */
    Buffer bytes;
} Display;

/* Uses ncurses, unless that fails or the `ansi` painter is preferred. Returns false if neither
 * painter works. If ncurses fails, `error` says why, even when the `ansi` painter works. */
bool display_open(Display *display, const Capabilities *capabilities, ColorDepth depth,
                  PainterKind preferred, Error *error);
void display_open_inline(Display *display, const Capabilities *capabilities);
void display_close(Display *display);

/* Switches to the `ansi` painter without repainting. Returns false if the terminal is not ANSI. */
bool display_use_ansi(Display *display);

/* The next frame begins by clearing the screen, and may have another size. */
void display_forget(Display *display);

/* Stores the update in `bytes`. Returns whether the screen will then match the frame exactly. */
bool display_update(Display *display, const Grid *frame, size_t allowance);

/* Chooses a display's painter: the painter in `asked`, or for PAINTER_AUTO, ncurses until the link
 * limits the frames. Start with it zeroed, except for `asked`. */
typedef struct {
    PainterKind asked;
    bool had_no_room; /* the caller sets this when it skips a frame for lack of allowance */
    double held_frames;
} PainterChoice;

bool painter_choice_open(const PainterChoice *choice, Display *display,
                         const Capabilities *capabilities, ColorDepth depth, bool remote,
                         Error *error);

/* Call this when the colour depth changes, which may change the painter. The next frame clears the
 * screen. On a terminal that is not ANSI, `depth` must not exceed the first depth. */
void painter_choice_change_depth(const PainterChoice *choice, Display *display, ColorDepth depth,
                                 bool remote);

/* Call this after each frame. `remote` can change, for example when a tmux session is attached over
 * SSH. */
void painter_choice_review(PainterChoice *choice, Display *display, bool remote);
