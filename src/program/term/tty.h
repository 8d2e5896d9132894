/* The terminal device: its settings, its size, and bytes in and out without blocking. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"

#include <stdint.h>
#include <termios.h>

typedef struct {
    int descriptor;
    int input; /* equals `descriptor`, unless another process relays the input */
    int flags; /* the original file status flags */
    struct termios settings, raw;
    Buffer output_queue;
    size_t written; /* bytes at the start of the output queue that are already written */
    bool lost;
    bool leaves_input; /* input is kept for the shell: never read, changed or discarded */
} Tty;

typedef struct {
    size_t cols, rows; /* 0 if unknown */
    float cell_aspect;
} TtySize;

/* Opens the terminal that `stream` refers to. */
bool tty_open(Tty *tty, int stream, Error *error);
void tty_close(Tty *tty);

/* Saves the current settings and computes the raw ones. In the background, this stops the process
 * until `fg`, because until then the settings are those of the shell's line editor. */
void tty_note_settings(Tty *tty, bool flow_control);

/* These do nothing if another process relays the input, because that process owns the settings.
 * tty_restore also discards unread input unless `leaves_input` is set. It is safe in a signal
 * handler. */
void tty_make_raw(const Tty *tty);
void tty_restore(const Tty *tty);

/* Sets any other modes. Like the two functions above, it keeps IUTF8 if that has been set since. */
void tty_set_modes(const Tty *tty, struct termios modes);

/* Whether this process may use the terminal without being stopped for it. */
bool tty_in_foreground(int descriptor);

/* Whether some process is blocked in a read of the terminal. This works only on Linux, and does not
 * detect a process that polls. The descriptor must be non-blocking. */
bool tty_has_reader(int descriptor);

/* Whether our raw settings are still in force. */
bool tty_is_raw(const Tty *tty);

/* Whether another program has taken the terminal, judging by the three checks above. */
bool tty_is_taken(const Tty *tty);

TtySize tty_size(int descriptor);

/* Writes as much of the output queue as the device takes, and returns whether that was all. */
bool tty_flush(Tty *tty);

/* Discards all pending output, to make room for the sequence that restores the screen. */
void tty_abandon_output(Tty *tty);
size_t tty_read(Tty *tty, uint8_t *bytes, size_t capacity);
