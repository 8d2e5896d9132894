/* The events that a terminal produces: keys, the mouse, resizes and signals. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    EVENT_DEADLINE,
    EVENT_KEY,
    EVENT_MOUSE,
    EVENT_CHANGED,  /* terminal_info has a new size or new capabilities */
    EVENT_SEEN,     /* terminal_is_unseen has become false */
    EVENT_WRITTEN,  /* the output that made terminal_ready false has been written */
    EVENT_READABLE, /* the watched descriptor can be read */
    EVENT_RESUMED,  /* the program has resumed after being suspended */
    /* SIGINT, SIGQUIT, SIGTERM or SIGHUP. A lost connection counts as SIGHUP. The caller must close
     * the terminal and raise the signal again. */
    EVENT_SIGNAL,
} EventKind;

/* A key is a code point, a control character such as Ctrl-L, or one of these. */
typedef enum {
    KEYCODE_INTERRUPT = 3, /* Ctrl-C */
    KEYCODE_TAB = '\t',
    KEYCODE_REPAINT = 12, /* Ctrl-L */
    KEYCODE_ENTER = '\r',
    KEYCODE_SUSPEND = 26, /* Ctrl-Z */
    KEYCODE_ESCAPE = 27,
    KEYCODE_QUIT = 28, /* Ctrl-\ */
    KEYCODE_BACKSPACE = 127,
    KEYCODE_UP = 0x110000,
    KEYCODE_DOWN,
    KEYCODE_RIGHT,
    KEYCODE_LEFT,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_DELETE,
    KEYCODE_OTHER, /* any other key, or a whole paste */
} KeyCode;

typedef enum {
    MOUSE_MOVE,
    MOUSE_LEFT,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_UP,
    MOUSE_DOWN
} MouseAction;

typedef struct {
    EventKind kind;
    uint32_t key;
    bool pasted;       /* the key is a character of a paste; see terminal_spell_pastes */
    MouseAction mouse; /* a press, or the wheel up or down; a release counts as a move */
    bool dragging;     /* a move with the left button down */
    size_t col, row;   /* of the mouse, from 0 */
    bool resized;      /* for EVENT_CHANGED */
    int signal;
} Event;
