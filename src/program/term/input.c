/* A state machine that splits a terminal's input into keys, mouse reports and replies. */
#include "term/input.h"

#include "term/sequence.h"

#include <math.h>
#include <string.h>
#include <utf8proc.h>

enum { BELL = 7, ESCAPE = 27, EIGHT_BIT_SS3 = 0x8f, EIGHT_BIT_CSI = 0x9b };

/* After ESC, the openers start CSI, SS3, OSC, DCS and APC. STRING_END ends the last three. */
#define OPENERS "[O]P_"
#define STRING_END "\\"

/* Timeouts, in seconds without input. */
static const double escape_delay = 0.1; /* a lone ESC is then the Esc key */
static const double opener_delay = 1;   /* a bracket after a late ESC is then a key too */
static const double paste_delay = 2;    /* the end marker of a paste is then taken as lost */

static void begin(InputDecoder *decoder, Decoding state)
{
    decoder->state = state;
    decoder->length = 0;
    decoder->held[0] = '\0';
}

/* Bytes that do not fit are dropped. No sequence that cinders uses is that long. */
static void hold(InputDecoder *decoder, uint8_t byte)
{
    if (decoder->length + 1 < sizeof decoder->held) {
        decoder->held[decoder->length++] = (char)byte;
        decoder->held[decoder->length] = '\0';
    }
}

static size_t emit_key(uint32_t key, Input *out)
{
    *out = sequence_key(key);
    return 1;
}

static size_t decode_key(InputDecoder *decoder, uint8_t byte, Input *out)
{
    begin(decoder, DECODING_KEYS);
    if (byte == ESCAPE) {
        decoder->state = DECODING_ESCAPE;
        return 0;
    }
    decoder->pasted_at = decoder->last_byte_at;
    if (byte == EIGHT_BIT_SS3 || byte == EIGHT_BIT_CSI) {
        decoder->state = byte == EIGHT_BIT_CSI ? DECODING_CONTROL : DECODING_SHIFTED;
        return 0;
    }
    if (byte >= 0xc2 && byte <= 0xf4) {
        decoder->state = DECODING_CHARACTER;
        hold(decoder, byte);
        return 0;
    }
    if (byte == '\n' || byte == '\b')
        return emit_key(byte == '\n' ? KEYCODE_ENTER : KEYCODE_BACKSPACE, out);
    return emit_key(byte < 0x80 ? byte : KEYCODE_OTHER, out);
}

/* Emits the key that was held back, if there is one, and then decodes `byte` as new input. */
static size_t emit_and_restart(InputDecoder *decoder, uint32_t key, uint8_t byte, Input *out)
{
    const size_t count = key ? emit_key(key, out) : 0;

    return count + decode_key(decoder, byte, out + count);
}

static size_t decode_character(InputDecoder *decoder, uint8_t byte, Input *out)
{
    const uint8_t first = (uint8_t)decoder->held[0];
    utf8proc_int32_t point = 0;

    if ((byte & 0xc0) != 0x80)
        return emit_and_restart(decoder, KEYCODE_OTHER, byte, out);
    hold(decoder, byte);
    if (decoder->length < 2U + (first >= 0xe0) + (first >= 0xf0))
        return 0;
    decoder->state = DECODING_KEYS;
    utf8proc_iterate((const utf8proc_uint8_t *)decoder->held, (utf8proc_ssize_t)decoder->length,
                     &point);
    return emit_key(point > 0 ? (uint32_t)point : KEYCODE_OTHER, out);
}

static bool is_one_of(uint8_t byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

static size_t decode_escape(InputDecoder *decoder, uint8_t byte, Input *out)
{
    const bool late = decoder->state == DECODING_LATE_ESCAPE;

    if (is_one_of(byte, STRING_END)) {
        decoder->state = DECODING_KEYS;
    } else if (byte == '[' && !late) {
        begin(decoder, DECODING_CONTROL);
    } else if (is_one_of(byte, OPENERS)) {
        begin(decoder, DECODING_OPENER);
        hold(decoder, byte);
        decoder->opener = late ? byte : KEYCODE_OTHER;
        decoder->opener_was_late = late;
    } else {
        return decode_key(decoder, byte, out);
    }
    return 0;
}

/* A whole paste counts as one key, at its start. */
static size_t end_control(InputDecoder *decoder, char final, Input *out)
{
    const bool starts = final == '~' && strcmp(decoder->held, "200") == 0;
    const bool ends = final == '~' && strcmp(decoder->held, "201") == 0;

    decoder->state = DECODING_KEYS;
    if (!starts && !ends)
        return sequence_control(decoder->held, final, out);
    decoder->pasting = starts;
    decoder->pasted_at = decoder->last_byte_at;
    return starts && !decoder->spells_pastes ? emit_key(KEYCODE_OTHER, out) : 0;
}

static size_t decode_control(InputDecoder *decoder, uint8_t byte, Input *out)
{
    if (byte < ' ' || byte > '~')
        return decode_key(decoder, byte, out);
    if (decoder->length == 0 && byte == 'M')
        decoder->state = DECODING_OLD_MOUSE;
    else if (decoder->length == 0 && byte == '[') /* F1 to F5 on the Linux console */
        begin(decoder, DECODING_FUNCTION_KEY);
    else if (byte >= '@' || (byte == '$' && decoder->held[0] != '?')) /* rxvt ends with $ */
        return end_control(decoder, (char)byte, out);
    else
        hold(decoder, byte);
    return 0;
}

static size_t decode_function_key(InputDecoder *decoder, uint8_t byte, Input *out)
{
    if (byte < ' ')
        return decode_key(decoder, byte, out);
    decoder->state = DECODING_KEYS;
    return emit_key(KEYCODE_OTHER, out);
}

/* Some terminals put numbers for Shift and Ctrl before the letter, as in CSI. */
static size_t decode_shifted(InputDecoder *decoder, uint8_t byte, Input *out)
{
    if (byte < ' ' || byte > '~')
        return emit_and_restart(decoder, KEYCODE_OTHER, byte, out);
    if (is_one_of(byte, "0123456789;"))
        return 0;
    decoder->state = DECODING_KEYS;
    return sequence_function_key((char)byte, out);
}

static size_t decode_old_mouse(InputDecoder *decoder, uint8_t byte, Input *out)
{
    if (byte == ESCAPE)
        return decode_key(decoder, byte, out);
    hold(decoder, byte);
    if (decoder->length < 3)
        return 0;
    decoder->state = DECODING_KEYS;
    return sequence_old_mouse(decoder->held, out);
}

static size_t decode_string(InputDecoder *decoder, uint8_t byte, Input *out)
{
    if (byte >= ' ') {
        hold(decoder, byte);
        return 0;
    }
    if (byte != BELL && byte != ESCAPE)
        return decode_key(decoder, byte, out);

    /* This ESC is never the key, however late the backslash comes. */
    decoder->state = byte == ESCAPE ? DECODING_LATE_ESCAPE : DECODING_KEYS;
    return sequence_string(decoder->held, out);
}

static size_t decode_opener(InputDecoder *decoder, uint8_t byte, Input *out)
{
    const char opener = decoder->held[0];

    if (opener == '[' && is_one_of(byte, "0123456789<?>ABCDEFGHILMOZabcd")) {
        begin(decoder, DECODING_CONTROL);
        return decode_control(decoder, byte, out);
    }
    if (opener == 'O' && byte >= ' ' && byte <= '~') {
        decoder->state = DECODING_SHIFTED;
        return decode_shifted(decoder, byte, out);
    }
    if (opener == '_' ? byte == 'G' : opener != '[' && is_one_of(byte, "0123456789>!")) {
        begin(decoder, DECODING_STRING);
        return decode_string(decoder, byte, out);
    }
    return emit_and_restart(decoder, decoder->opener, byte, out);
}

bool input_is_between_keys(const InputDecoder *decoder)
{
    return decoder->state == DECODING_KEYS || decoder->state == DECODING_LATE_ESCAPE;
}

/* An ESC just before a key means Alt, and the pair becomes KEYCODE_OTHER. Before anything else, the
 * ESC was the Esc key. The same holds before Ctrl-C, which must always get through. */
static size_t apply_prefix(InputDecoder *decoder, Input *inputs, size_t count)
{
    if (!decoder->prefixed || (count == 0 && !input_is_between_keys(decoder)))
        return count;
    decoder->prefixed = false;
    if (count > 0 && inputs->event.kind == EVENT_KEY && inputs->event.key != KEYCODE_ESCAPE &&
        inputs->event.key != KEYCODE_INTERRUPT) {
        emit_key(KEYCODE_OTHER, inputs);
        return count;
    }
    memmove(inputs + 1, inputs, count * sizeof *inputs);
    return emit_key(KEYCODE_ESCAPE, inputs) + count;
}

static size_t without_keys(Input *inputs, size_t count)
{
    size_t kept = 0;

    for (size_t i = 0; i < count; i++)
        if (inputs[i].kind != INPUT_EVENT)
            inputs[kept++] = inputs[i];
    return kept;
}

size_t input_decode(InputDecoder *decoder, uint8_t byte, double now, Input out[INPUT_MOST_PER_BYTE])
{
    static size_t (*const decoders[])(InputDecoder *, uint8_t, Input *) = {
        [DECODING_KEYS] = decode_key,
        [DECODING_CHARACTER] = decode_character,
        [DECODING_ESCAPE] = decode_escape,
        [DECODING_LATE_ESCAPE] = decode_escape,
        [DECODING_OPENER] = decode_opener,
        [DECODING_CONTROL] = decode_control,
        [DECODING_FUNCTION_KEY] = decode_function_key,
        [DECODING_SHIFTED] = decode_shifted,
        [DECODING_OLD_MOUSE] = decode_old_mouse,
        [DECODING_STRING] = decode_string,
    };
    const bool pasted = decoder->pasting;
    size_t count = 0;

    decoder->last_byte_at = now;
    if (decoder->state == DECODING_ESCAPE && !is_one_of(byte, OPENERS STRING_END)) {
        count = decoder->prefixed ? emit_key(KEYCODE_ESCAPE, out) : 0;
        decoder->prefixed = true;
    }
    count +=
        apply_prefix(decoder, out + count, decoders[decoder->state](decoder, byte, out + count));
    for (size_t i = 0; i < count; i++)
        out[i].event.pasted = pasted;
    return pasted && !decoder->spells_pastes ? without_keys(out, count) : count;
}

double input_deadline(const InputDecoder *decoder)
{
    if (decoder->pasting)
        return decoder->pasted_at + paste_delay;
    if (decoder->state == DECODING_ESCAPE)
        return decoder->last_byte_at + escape_delay;
    if (decoder->state == DECODING_CHARACTER ||
        (decoder->state == DECODING_OPENER && decoder->opener_was_late))
        return decoder->last_byte_at + opener_delay;
    return INFINITY;
}

/* A byte that is emitted as a key here may still turn out to be the start of a delayed reply. The
 * decoder keeps enough state to recognise the rest of that reply. */
static size_t expire(InputDecoder *decoder, Input *out)
{
    const uint32_t opener = decoder->opener;

    if (decoder->pasting) {
        decoder->pasting = false;
        return 0;
    }
    switch (decoder->state) {
    case DECODING_ESCAPE:
        decoder->state = DECODING_LATE_ESCAPE;
        return emit_key(KEYCODE_ESCAPE, out);
    case DECODING_CHARACTER:
        decoder->state = DECODING_KEYS;
        return emit_key(KEYCODE_OTHER, out);
    case DECODING_OPENER:
        decoder->opener = 0;
        decoder->opener_was_late = false;
        return emit_key(opener, out);
    default:
        return 0;
    }
}

size_t input_expire(InputDecoder *decoder, double now, Input out[INPUT_MOST_PER_BYTE])
{
    return now < input_deadline(decoder) ? 0 : apply_prefix(decoder, out, expire(decoder, out));
}

bool input_is_unfinished(const InputDecoder *decoder)
{
    return decoder->pasting || !input_is_between_keys(decoder);
}
