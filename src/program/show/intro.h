/* A screensaver's first seconds: the text that was on the screen stands, then goes to pieces. */
#pragma once

#include "api/player.h"

#include <stdint.h>

/* Starts zeroed, which is the same as over. */
typedef struct {
    Player *player;
    const Source *text;
    double age;
} Opening;

/* The text must outlast the opening. If this fails there is simply none. */
void opening_start(Opening *opening, const Source *text, const View *view, uint64_t seed);
void opening_end(Opening *opening);

/* Ends by itself when nothing is left of the text. */
void opening_advance(Opening *opening, double seconds);
void opening_draw(Opening *opening);

/* Lays what is left of the text over the frame, whose empty cells have this background. */
void opening_cover(Opening *opening, Grid *frame, Ink background);
