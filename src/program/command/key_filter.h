/* Picks the keys out of a terminal's input while the animation plays. The mouse, replies to queries
 * and the marks round a paste are there only because the animation asked for them. */
#pragma once

#include "base/buffer.h"
#include "term/input.h"

/* Starts zeroed. */
typedef struct {
    InputDecoder decoder;
    char held[16]; /* the start of a sequence; no key's is longer */
    size_t held_length;
    bool pressed; /* some key has been */
} KeyFilter;

/* Adds each key to `keys` as it was typed, but not the first if that is q or Esc. With no bytes, it
 * gives out an Esc that has waited long enough to be a key. */
void key_filter_run(KeyFilter *filter, const uint8_t *bytes, size_t length, double now,
                    Buffer *keys);
