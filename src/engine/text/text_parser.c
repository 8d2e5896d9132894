/* Splits a program's output into characters, controls and escape sequences, in fixed memory.
 * The grammar is that of ECMA-48. */
#include "text/text_parser.h"

#include "base/maths.h"

enum { BELL = 0x07, CANCEL = 0x18, SUBSTITUTE = 0x1a, ESCAPE = 0x1b, DELETE = 0x7f };

/* A C1 control means the same as ESC and the byte that is C1_SHIFT lower. */
enum { FIRST_C1 = 0x80, LAST_C1 = 0x9f, C1_SHIFT = 0x40 };

enum { FIRST_SURROGATE = 0xd800, LAST_SURROGATE = 0xdfff, LAST_POINT = 0x10ffff };

/* Each `take_` function returns true if it has produced a token. */

static bool is_printable(uint32_t point)
{
    return point >= ' ' && point < DELETE;
}

static void start_escape(TextParser *parser)
{
    parser->state = TEXT_IN_ESCAPE;
    parser->sequence.marker = parser->sequence.intermediate = 0;
    parser->sequence.count = 1;
    parser->sequence.parameters[0] = (TextParameter){0};
}

static bool take_final(TextParser *parser, TextTokenKind kind, char byte, TextToken *token)
{
    parser->state = TEXT_IN_GROUND;
    *token = (TextToken){.kind = kind, .code = (uint32_t)byte};
    return true;
}

static bool take_escape_final(TextParser *parser, char byte, TextToken *token)
{
    if (parser->sequence.intermediate)
        return take_final(parser, TEXT_ESCAPE, byte, token);
    switch (byte) {
    case '[':
        parser->state = TEXT_IN_CSI;
        return false;
    case ']': /* OSC */
    case 'k': /* a window's title, for screen and tmux */
    case 'P': /* DCS */
    case 'X': /* SOS */
    case '^': /* PM */
    case '_': /* APC */
        parser->state = TEXT_IN_STRING;
        parser->bell_ends_string = byte == ']' || byte == 'k';
        return false;
    default:
        return take_final(parser, TEXT_ESCAPE, byte, token);
    }
}

/* All parameters past the limit go into the spare element at the end of the array. */
static void add_to_parameters(TextSequence *sequence, char byte)
{
    TextParameter *last = &sequence->parameters[sequence->count - 1];

    if (byte <= '9') {
        last->number =
            (uint16_t)smaller(10 * (size_t)last->number + (size_t)(byte - '0'), TEXT_MAX_NUMBER);
    } else if (byte <= ';') {
        sequence->count += sequence->count <= TEXT_MAX_PARAMETERS;
        sequence->parameters[sequence->count - 1] = (TextParameter){.after_colon = byte == ':'};
    } else {
        sequence->marker = byte;
    }
}

static bool take_sequence_byte(TextParser *parser, char byte, TextToken *token)
{
    TextSequence *sequence = &parser->sequence;

    if (byte < '0') {
        if (!sequence->intermediate)
            sequence->intermediate = byte;
        return false;
    }
    if (parser->state == TEXT_IN_ESCAPE)
        return take_escape_final(parser, byte, token);
    if (byte < '@') {
        add_to_parameters(sequence, byte);
        return false;
    }
    sequence->count = smaller(sequence->count, TEXT_MAX_PARAMETERS);
    return take_final(parser, TEXT_CSI, byte, token);
}

static bool ends_string(const TextParser *parser, uint32_t point)
{
    return point == CANCEL || point == SUBSTITUTE || (point == BELL && parser->bell_ends_string) ||
           (point == '\n' && parser->line_ends_string);
}

/* Handles a code point other than printable ASCII. It aborts an unfinished sequence, so that the
 * next line is not lost. ESC also ends a control string, and starts a new sequence, which is
 * usually the string terminator (ST). */
static bool take_point(TextParser *parser, uint32_t point, TextToken *token)
{
    if (point == ESCAPE) {
        start_escape(parser);
        return false;
    }
    if (point >= FIRST_C1 && point <= LAST_C1) {
        start_escape(parser);
        return take_escape_final(parser, (char)(point - C1_SHIFT), token);
    }
    if (parser->state == TEXT_IN_STRING && !ends_string(parser, point))
        return false;
    parser->state = TEXT_IN_GROUND;
    *token = (TextToken){.kind = point <= DELETE ? TEXT_CONTROL : TEXT_UNICODE, .code = point};
    return true;
}

static bool take_bad_bytes(TextParser *parser, TextToken *token)
{
    *token = (TextToken){.kind = TEXT_BAD_BYTES, .length = parser->taken};
    parser->taken = 0;
    if (parser->state == TEXT_IN_STRING)
        return false;
    parser->state = TEXT_IN_GROUND;
    return true;
}

static bool take_lead_byte(TextParser *parser, unsigned char byte, TextToken *token)
{
    parser->taken = 1;
    if (byte < 0xc2 || byte > 0xf4)
        return take_bad_bytes(parser, token);
    parser->wanted = 2U + (byte >= 0xe0) + (byte >= 0xf0);
    parser->point = byte & (0x7fU >> parser->wanted);
    return false;
}

static bool take_continuation(TextParser *parser, unsigned char byte, TextToken *token)
{
    static const uint32_t least_of_length[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};

    if ((byte & 0xc0) != 0x80)
        return take_bad_bytes(parser, token); /* this byte is not consumed */

    const uint32_t point = parser->point << 6 | (byte & 0x3fU);

    parser->at++;
    parser->point = point;
    if (++parser->taken < parser->wanted)
        return false;
    if (point < least_of_length[parser->wanted] || point > LAST_POINT ||
        (point >= FIRST_SURROGATE && point <= LAST_SURROGATE))
        return take_bad_bytes(parser, token);
    parser->taken = 0;
    return take_point(parser, point, token);
}

static bool take_ascii(TextParser *parser, TextToken *token)
{
    const char *end = parser->at;

    while (end < parser->end && is_printable((unsigned char)*end))
        end++;
    *token =
        (TextToken){.kind = TEXT_ASCII, .ascii = parser->at, .length = (size_t)(end - parser->at)};
    parser->at = end;
    return parser->state == TEXT_IN_GROUND;
}

static bool take_next(TextParser *parser, TextToken *token)
{
    const unsigned char byte = (unsigned char)*parser->at;

    if (parser->taken > 0)
        return take_continuation(parser, byte, token);
    if (is_printable(byte) && (parser->state == TEXT_IN_GROUND || parser->state == TEXT_IN_STRING))
        return take_ascii(parser, token);
    parser->at++;
    if (is_printable(byte))
        return take_sequence_byte(parser, (char)byte, token);
    return byte <= DELETE ? take_point(parser, byte, token) : take_lead_byte(parser, byte, token);
}

void text_parser_feed(TextParser *parser, const char *bytes, size_t length)
{
    parser->at = bytes;
    parser->end = length ? bytes + length : bytes;
}

bool text_parser_next(TextParser *parser, TextToken *token)
{
    while (parser->at != parser->end)
        if (take_next(parser, token))
            return true;
    return false;
}
