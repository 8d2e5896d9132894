/* Turns frames into the bytes that update a screen, with whichever painter suits. */
#pragma once

#include "base/error.h"
#include "paint/budget.h"
#include "paint/capabilities.h"

typedef struct {
    const Capabilities *capabilities;
    Budget *budget; /* NULL while what the screen shows is unknown */
    Painter *painter;
    size_t cols, rows;
    AnsiOrigin origin; /* only the encoder heeds it */
    bool synchronises;
    bool was_limited; /* the last frame, by its allowance */
    Buffer bytes;
} Display;

/* With ncurses, unless it cannot serve or the encoder is preferred. False if no painter can.
 * Where ncurses cannot serve, `error` says why, even if the encoder does. */
bool display_open(Display *display, const Capabilities *capabilities, ColorDepth depth,
                  PainterKind preferred, Error *error);
void display_open_inline(Display *display, const Capabilities *capabilities);
void display_close(Display *display);

/* Hands over to the encoder, unseen and for good. False if the terminal cannot read it. */
bool display_use_ansi(Display *display);

/* The next frame begins by clearing the screen, and may have another size. */
void display_forget(Display *display);

/* Leaves the update in `bytes`, and returns whether it makes the screen just like the frame. */
bool display_update(Display *display, const Grid *frame, size_t allowance);

/* Which painter a display has: the one asked for, or ncurses for as long as that costs nothing.
 * Starts zeroed, but for `asked`. */
typedef struct {
    PainterKind asked;
    bool had_no_room; /* for a frame, since the last that was sent; the caller sets it */
    double held_frames;
} PainterChoice;

bool painter_choice_open(const PainterChoice *choice, Display *display,
                         const Capabilities *capabilities, ColorDepth depth, bool remote,
                         Error *error);

/* The frames are to have another depth, which may call for the other painter. The next one begins
 * by clearing the screen. Where the encoder cannot serve, it is no deeper than the first. */
void painter_choice_change_depth(const PainterChoice *choice, Display *display, ColorDepth depth,
                                 bool remote);

/* After each frame. A session in tmux can become remote. */
void painter_choice_review(PainterChoice *choice, Display *display, bool remote);
