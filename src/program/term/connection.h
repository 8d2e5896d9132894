/* The conversation with a terminal: output goes through the pacer, and of the input the answers
 * go back to it, while keys and the mouse queue up. */
#pragma once

#include "term/input.h"
#include "term/pacer.h"
#include "term/tty.h"

enum { LINE_MOST_EVENTS = 256, LINE_MOST_WATCHED = 14 };

typedef struct {
    Tty tty;
    Pacer pacer;
    InputDecoder decoder;
    Event events[LINE_MOST_EVENTS]; /* a ring */
    size_t first, count;
    double heard_at;
    bool synchronises, light_background; /* as the terminal has said */
} Line;

/* Sleeps until the terminal, `bell` or one of `watched` has something, or the deadline, and moves
 * what bytes it can. Returns a readable one of `watched`, or -1. */
int line_wait(Line *line, double deadline, int bell, const int *watched, size_t watched_count);

/* Takes in what has arrived. Never blocks. */
void line_listen(Line *line);
bool line_take_event(Line *line, Event *event);
bool line_has_press(const Line *line);

/* Sends the last bytes, then drops input until no more is due. Gives up on a stalled link. */
void line_finish(Line *line, const char *farewell, bool asks);
