/* The terminal device: its settings, its size, and bytes in and out without blocking. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdint.h>
#include <termios.h>

typedef struct {
    int descriptor;
    int input; /* the same, unless another process reads the device and passes its bytes on */
    int flags; /* as they were, like `settings` */
    struct termios settings, raw;
    Buffer output_queue;
    size_t written; /* of the output queue */
    bool lost;
    bool leaves_input; /* for the shell: it is never read, changed or dropped */
} Tty;

typedef struct {
    size_t cols, rows; /* 0 if unknown */
    float cell_aspect;
} TtySize;

/* The terminal that a standard stream goes to. */
bool tty_open(Tty *tty, int stream, Error *error);
void tty_close(Tty *tty);

/* Notes the settings, and works out raw ones. In the background it stops until it is brought to
 * the foreground, since the settings until then are the shell's own. */
void tty_note_settings(Tty *tty, bool flow_control);

/* The settings belong to the process that reads the device, so these do nothing in any other.
 * Restoring also drops unread input, unless it leaves that, and is safe in a signal handler. */
void tty_make_raw(const Tty *tty);
void tty_restore(const Tty *tty);

/* Any others. Like those two, it keeps IUTF8 if the terminal has set that in the meantime. */
void tty_set_modes(const Tty *tty, struct termios modes);

/* Whether this process may use the terminal without being stopped for it. */
bool tty_in_foreground(int descriptor);

/* Whether some process is waiting in a read of it. Only Linux tells, and not of one that polls. The
 * descriptor must not block. */
bool tty_has_reader(int descriptor);

/* Whether its raw settings are still in force. */
bool tty_is_raw(const Tty *tty);

/* Whether another program shows any of these signs of having taken it. */
bool tty_is_taken(const Tty *tty);

TtySize tty_size(int descriptor);

/* Writes as much of the output queue as the device takes, and returns whether that was all. */
bool tty_flush(Tty *tty);

/* Drops what the device has yet to take or pass on, to make room for last words. */
void tty_abandon_output(Tty *tty);
size_t tty_read(Tty *tty, uint8_t *bytes, size_t capacity);
