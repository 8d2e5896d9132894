/* Extracts the keys from a terminal's input while the animation plays. Mouse reports, replies and
 * paste markers are removed, because only the animation asked for them. */
#pragma once

#include "base/buffer.h"
#include "term/input.h"

/* Starts zeroed. */
typedef struct {
    InputDecoder decoder;
    char held[16]; /* the start of a sequence; no key's is longer */
    size_t held_length;
    bool pressed; /* at least one key has been pressed */
} KeyFilter;

/* Appends each key's original bytes to `keys`, except a first key of q or Esc. A call with no bytes
 * emits an Esc that has timed out. */
void key_filter_run(KeyFilter *filter, const uint8_t *bytes, size_t length, double now,
                    Buffer *keys);
