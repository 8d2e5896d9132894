/* Turns frames into the bytes that update a screen, with whichever painter suits. */
#pragma once

#include "term/capabilities.h"
#include "term/painter.h"

typedef struct {
    const Capabilities *capabilities;
    Budget *budget;   /* NULL while what the screen shows is unknown */
    Painter *painter; /* NULL once the ANSI encoder has taken over, which is for good */
    size_t strain;    /* rises with frames that ncurses makes too dear */
    bool synchronises;
    Buffer bytes, painted;
} Display;

void display_open(Display *display, const Capabilities *capabilities, ColorDepth depth);
void display_close(Display *display);

/* The next frame begins by clearing the screen, and may have another size. */
void display_forget(Display *display);

/* Leaves the update in `bytes`, and returns whether it makes the screen just like the frame. */
bool display_update(Display *display, const Grid *frame, size_t allowance);
