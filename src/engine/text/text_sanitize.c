/* Finds the end of each escape sequence, and removes bytes that start a sequence by accident. */
#include "text/text_sanitize.h"

#include "text/sauce.h"

#include <stdbool.h>
#include <string.h>

enum { SHIFT_OUT = 0x0e, SHIFT_IN = 0x0f, CANCEL = 0x18, CTRL_Z = 0x1a, ESCAPE = 0x1b };

/* In UTF-8, a C1 control is the byte C1_LEAD followed by the control's own code. */
enum { C1_LEAD = 0xc2, FIRST_C1 = 0x80, NEXT_LINE = 0x85, LAST_C1 = 0x9f };

/* A control string may contain a whole picture. Beyond this length it is treated as
 * unterminated. */
enum { MAX_SEQUENCE_BYTES = 4 << 20 };

/* tmux's passthrough string wraps another control string, and doubles both ESCs of that string. */
enum { MAX_DOUBLED_ESCAPES = 2 };

/* A run of bytes that is kept or removed as a unit. */
typedef struct {
    size_t length;
    bool hidden;
    bool undecided; /* more input could change the result */
} Piece;

static const Piece stray_byte = {1, .hidden = true};
static const Piece cut_sequence = {1, .hidden = true, .undecided = true};

static bool is_one_of(unsigned char byte, const char *set)
{
    return byte && strchr(set, byte);
}

/* Classifies a sequence that has a two-byte introducer, then any printable bytes below
 * `first_final`, then a final byte. */
static Piece classify_sequence(const unsigned char *bytes, size_t length, unsigned char first_final)
{
    size_t i = 2;

    while (i < length && bytes[i] >= ' ' && bytes[i] < first_final)
        i++;
    if (i == length)
        return cut_sequence;
    if (bytes[i] < first_final || bytes[i] > '~')
        return stray_byte;
    return (Piece){.length = i + 1};
}

/* OSC 52 and OSC 1337 contain base64, which is often wrapped over several lines. */
static bool may_have_lines(const unsigned char *bytes, size_t length)
{
    return (length > 5 && memcmp(bytes, "\033]52;", 5) == 0) ||
           (length > 7 && memcmp(bytes, "\033]1337;", 7) == 0);
}

/* Classifies a control string. A complete string is removed too, so that nothing inside it can
 * start a sequence. */
static Piece classify_string(const unsigned char *bytes, size_t length, bool bell_ends_it)
{
    size_t doubled = 0;

    for (size_t i = 2; i < length; i++) {
        if (bytes[i] == CANCEL || (bytes[i] == '\a' && bell_ends_it))
            return (Piece){i + 1, .hidden = true};
        if (bytes[i] == '\n' && !may_have_lines(bytes, length))
            return stray_byte;
        if (bytes[i] != ESCAPE)
            continue;
        if (++i == length)
            break;
        if (bytes[i] == '\\')
            return (Piece){i + 1, .hidden = true};
        if (bytes[i] != ESCAPE || ++doubled > MAX_DOUBLED_ESCAPES)
            return stray_byte;
    }
    return cut_sequence;
}

static Piece classify_escape(const unsigned char *bytes, size_t length)
{
    if (length == 1)
        return cut_sequence;
    if (bytes[1] == '[')
        return classify_sequence(bytes, length, '@');
    if (is_one_of(bytes[1], "()*+#%")) /* a character set, or the size of a line */
        return classify_sequence(bytes, length, '0');
    if (is_one_of(bytes[1], "]kPX^_"))
        return classify_string(bytes, length, is_one_of(bytes[1], "]k"));
    if (is_one_of(bytes[1], "78=>\\DEHMc"))
        return (Piece){.length = 2};
    return stray_byte;
}

static Piece classify(const char *text, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)text;

    if (bytes[0] == ESCAPE) {
        const Piece piece = classify_escape(bytes, length);

        return piece.undecided && length > MAX_SEQUENCE_BYTES ? stray_byte : piece;
    }
    if (bytes[0] == CTRL_Z) {
        const size_t record = sauce_length(text, length);

        if (record == SAUCE_UNDECIDED)
            return cut_sequence;
        return record ? (Piece){record, .hidden = true} : stray_byte;
    }
    if (bytes[0] == C1_LEAD && length > 1 && bytes[1] >= FIRST_C1 && bytes[1] <= LAST_C1)
        return (Piece){2, .hidden = bytes[1] != NEXT_LINE};
    return (Piece){1, .undecided = bytes[0] == C1_LEAD && length == 1};
}

void text_sanitize(char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        const Piece piece = classify(bytes + at, length - at);

        if (piece.hidden)
            memset(bytes + at, 0, piece.length);
        at += piece.length;
    }
    for (size_t at = length; at-- > 0 && bytes[at] != SHIFT_IN;)
        if (bytes[at] == SHIFT_OUT)
            bytes[at] = '\0';
}

size_t text_complete_length(const char *bytes, size_t length)
{
    size_t at = 0;

    while (at < length) {
        const Piece piece = classify(bytes + at, length - at);

        if (piece.undecided)
            break;
        at += piece.length;
    }
    return at;
}
