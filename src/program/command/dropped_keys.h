/* Counts the keys that reach neither the command nor the shell. It keeps none of them, since they
 * may be a password. */
#pragma once

#include "term/input.h"

/* Starts zeroed. */
typedef struct {
    InputDecoder decoder;
    size_t count;
    /* Until then a line is taken to be still under way. Its rest must be dropped like its start: on
     * its own it would be another command, or a wrong answer to a prompt. */
    double typing_until;
} DroppedKeys;

/* Takes a byte from the terminal. Replies and the mouse do not count, nor does a `q` on its own.
 * Nor do Ctrl-C, Ctrl-\ and Ctrl-Z, for which it returns the signal; otherwise 0. */
int dropped_keys_add(DroppedKeys *keys, char byte, double now);

/* Once no more bytes can come. */
size_t dropped_keys_total(DroppedKeys *keys);
