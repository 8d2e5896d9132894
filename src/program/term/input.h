/* Decodes a terminal's input into keys, mouse reports and replies. The result depends only on the
 * bytes and their times. A sequence may be split anywhere, with any delay. */
#pragma once

#include "base/color.h"
#include "term/event.h"
#include "term/identity.h"

#include <stdbool.h>

typedef enum {
    INPUT_EVENT,        /* a key or the mouse */
    INPUT_STATUS,       /* the answer to CSI 5 n */
    INPUT_ATTRIBUTES,   /* the answer to CSI c */
    INPUT_NAME,         /* the answer to CSI > q */
    INPUT_MODEL,        /* the answer to CSI > c */
    INPUT_BACKGROUND,   /* the answer to OSC 11 */
    INPUT_SYNCHRONISES, /* the terminal has mode 2026 */
} InputKind;

typedef struct {
    InputKind kind;
    Event event;
    Rgb background;
    Identity identity; /* for INPUT_NAME and INPUT_MODEL */
} Input;

typedef enum {
    DECODING_KEYS,
    DECODING_CHARACTER,    /* inside a UTF-8 character */
    DECODING_ESCAPE,       /* after ESC */
    DECODING_LATE_ESCAPE,  /* after an ESC that was already emitted as a key */
    DECODING_OPENER,       /* after ESC and a byte that may be a key or may open a sequence */
    DECODING_CONTROL,      /* CSI */
    DECODING_FUNCTION_KEY, /* before the byte that names a Linux function key */
    DECODING_SHIFTED,      /* SS3 */
    DECODING_OLD_MOUSE,    /* three bytes after CSI M */
    DECODING_STRING,       /* OSC, DCS or APC */
} Decoding;

/* Starts zeroed. */
typedef struct {
    Decoding state;
    bool prefixed;        /* an ESC came first, which may mean Alt */
    uint32_t opener;      /* the key to emit if no sequence follows; 0 once emitted */
    bool opener_was_late; /* the opener came long after the ESC, so it may be a key */
    char held[48];
    size_t length;
    double last_byte_at;
    bool pasting;
    double pasted_at;
    bool spells_pastes; /* emit each key of a paste, not one key for the whole */
} InputDecoder;

enum { INPUT_MOST_PER_BYTE = 3 };

/* Both functions write the inputs that are now complete to `out`, and return their number. */
size_t input_decode(InputDecoder *decoder, uint8_t byte, double now,
                    Input out[INPUT_MOST_PER_BYTE]);
size_t input_expire(InputDecoder *decoder, double now, Input out[INPUT_MOST_PER_BYTE]);

/* The time at which to call input_expire if no byte arrives, or INFINITY. */
double input_deadline(const InputDecoder *decoder);

/* Whether the rest of a paste, a character or a sequence is still to come. */
bool input_is_unfinished(const InputDecoder *decoder);

/* Whether the decoder is outside any character or sequence. It may be inside a paste. */
bool input_is_between_keys(const InputDecoder *decoder);
