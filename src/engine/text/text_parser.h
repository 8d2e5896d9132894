/* Splits a program's output into characters, controls and escape sequences, in fixed memory.
 *
 *     text_parser_feed(&parser, bytes, length);      as they arrive, split anywhere
 *     while (text_parser_next(&parser, &token))
 *         ...
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TEXT_MAX_PARAMETERS = 64, TEXT_MAX_NUMBER = 9999 };

typedef struct {
    uint16_t number;  /* 0 if left out, and at most TEXT_MAX_NUMBER */
    bool after_colon; /* a sub-parameter of the previous parameter */
} TextParameter;

/* The part of a sequence between its introducer and its final byte. */
typedef struct {
    char marker;       /* marks a private sequence, such as '?'; or 0 */
    char intermediate; /* the first intermediate byte, or 0 */
    size_t count;      /* at least 1; parameters past the limit are dropped */
    TextParameter parameters[TEXT_MAX_PARAMETERS + 1];
} TextSequence;

typedef enum {
    TEXT_ASCII,     /* `length` printable characters at `ascii` */
    TEXT_UNICODE,   /* `code` is a code point from U+00A0 up */
    TEXT_BAD_BYTES, /* `length` bytes that are not UTF-8 */
    TEXT_CONTROL,   /* `code` is below the space, or DEL */
    TEXT_ESCAPE,    /* ESC, the parser's `sequence`, and the final byte `code` */
    TEXT_CSI,       /* CSI, the parser's `sequence`, and the final byte `code` */
} TextTokenKind;

typedef struct {
    TextTokenKind kind;
    uint32_t code;
    const char *ascii;
    size_t length;
} TextToken;

typedef enum { TEXT_IN_GROUND, TEXT_IN_ESCAPE, TEXT_IN_CSI, TEXT_IN_STRING } TextParserState;

/* Initialise with zeros. Control strings, such as a window title or a hyperlink's address, are
 * dropped. */
typedef struct {
    bool line_ends_string; /* option: LF ends an unterminated control string */
    const char *at, *end;
    TextParserState state;
    bool bell_ends_string;
    TextSequence sequence;
    uint32_t point;       /* the bits so far of a multi-byte character */
    size_t taken, wanted; /* its bytes read so far, and in all; `taken` is 0 between characters */
} TextParser;

/* The bytes must stay valid until text_parser_next returns false, which means that it has consumed
 * them all. */
void text_parser_feed(TextParser *parser, const char *bytes, size_t length);
bool text_parser_next(TextParser *parser, TextToken *token);
