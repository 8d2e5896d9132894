/* Bytes from a terminal to keys, mouse reports and replies. A function of bytes and time alone:
 * a sequence may be split anywhere, by any delay. */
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
    Identity identity; /* by its name or its model */
} Input;

typedef enum {
    DECODING_KEYS,
    DECODING_CHARACTER,    /* the rest of a UTF-8 one */
    DECODING_ESCAPE,       /* after ESC */
    DECODING_LATE_ESCAPE,  /* after an ESC that has been given out as a key */
    DECODING_OPENER,       /* after ESC and a byte that may be a key or may open a sequence */
    DECODING_CONTROL,      /* CSI */
    DECODING_FUNCTION_KEY, /* one more byte, which names it */
    DECODING_SHIFTED,      /* SS3 */
    DECODING_OLD_MOUSE,    /* three bytes after CSI M */
    DECODING_STRING,       /* OSC, DCS or APC */
} Decoding;

/* Starts zeroed. */
typedef struct {
    Decoding state;
    bool prefixed;   /* by an ESC that may be Alt */
    uint32_t opener; /* the key that it is, if it opens nothing; 0 once given out */
    bool doubted;    /* it came long after the ESC, so it too may be a key */
    char held[48];
    size_t length;
    double last_byte_at;
    bool pasting;
    double pasted_at;
    bool spells_pastes; /* gives each key of a paste, and not one for the whole */
} InputDecoder;

enum { INPUT_MOST_PER_BYTE = 3 };

/* Both write what has become complete to `out`, and return how many. */
size_t input_decode(InputDecoder *decoder, uint8_t byte, double now,
                    Input out[INPUT_MOST_PER_BYTE]);
size_t input_expire(InputDecoder *decoder, double now, Input out[INPUT_MOST_PER_BYTE]);

/* When input_expire will next have something to do, if no byte comes; or INFINITY. */
double input_deadline(const InputDecoder *decoder);

/* Whether the rest of a paste, a character or a sequence is still to come. */
bool input_is_unfinished(const InputDecoder *decoder);

/* Whether no character or sequence has been begun, in a paste or out of one. */
bool input_is_between_keys(const InputDecoder *decoder);
