/* Exchanges bytes with the terminal. Output goes through the pacer. Replies to queries update the
 * pacer and the facts about the terminal. Keys and mouse reports are queued as events. */
#pragma once

#include "base/ink.h"
#include "pacing/pacer.h"
#include "term/input.h"
#include "term/route.h"
#include "term/tty.h"

enum { CONNECTION_MOST_EVENTS = 256 };

typedef enum {
    BACKGROUND_QUERY_NEVER,
    BACKGROUND_QUERY_AFTER_MODEL,
    BACKGROUND_QUERY_SENT
} BackgroundQuery;

typedef struct {
    Tty tty;
    Pacer pacer;
    Route route;
    InputDecoder decoder;
    Event events[CONNECTION_MOST_EVENTS]; /* a ring buffer */
    size_t first, count;
    double last_input_at;
    BackgroundQuery background_query;

    /* What the terminal's replies have reported. */
    bool synchronises, named;
    Ink background;
    Identity identity;
} Connection;

/* Queues the queries about the terminal. GNU screen is not asked for its background colour: it
 * forwards that query, and the reply can arrive last of all, at a shell in any window. */
void connection_ask(Connection *connection, bool may_be_gnu_screen);

/* Sleeps until the deadline, or until the terminal, `signal_pipe` or `watched` is ready. Then reads
 * and writes what it can. Returns whether `watched`, which may be -1, is readable. */
bool connection_wait(Connection *connection, double deadline, int signal_pipe, int watched);

/* Reads the input that has arrived, without blocking. With `leaves_input`, waiting input stays
 * unread and counts as one key. */
void connection_listen(Connection *connection);
bool connection_take_event(Connection *connection, Event *event);
bool connection_has_press(const Connection *connection);

/* Sends `leave_sequence`, then discards input until all replies are in. Gives up on a stalled
 * link. */
void connection_finish(Connection *connection, const char *leave_sequence);
