/* Parses SAUCE records (revision 5), and distinguishes them from text that only starts like a
 * record. */
#include "text/sauce.h"

#include "base/maths.h"

#include <stdbool.h>
#include <string.h>
#include <utf8proc.h>

enum { CTRL_Z = 0x1a };

/* The widths of the fields, in bytes. NAMES covers the title, author, group and date. REST covers
 * everything after the data type. */
enum { COMMENT_LINE = 64, NAMES = 83, FILE_SIZE = 4, REST = 33 };
enum { MAX_COMMENT_LINES = 255, LAST_DATA_TYPE = 8 };

/* Offsets within REST, and the field values that are used here. WIDTH is little-endian. */
enum { FILE_TYPE = 0, WIDTH = 1, FLAGS = 10, FONT_NAME = 11 };
enum { CHARACTER_DATA = 1, LAST_ANSI_FILE_TYPE = 2, ICE_COLORS_FLAG = 1, USUAL_COLS = 80 };

enum { FIRST_HIGH_BYTE = 0x80 };

/* The characters of code page 437 below the space and above ASCII. Tab, LF, CR, Ctrl-Z and ESC
 * remain control characters, because ANSI art uses them. */
static const uint32_t low_characters[] = U" ☺☻♥♦♣♠•◘\t\n♂♀\r♫☼►◄↕‼¶§▬↨↑↓\032\033∟↔▲▼";
static const uint32_t high_characters[] = U"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»"
                                          U"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                                          U"αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";

typedef struct {
    const char *at, *end;
    bool converted; /* the record was converted to UTF-8, so each original byte is a character */
    bool ran_out;
    uint8_t data_type, rest[REST];
} Reader;

static bool has_more(Reader *reader)
{
    reader->ran_out |= reader->at == reader->end;
    return reader->at < reader->end;
}

static bool take_word(Reader *reader, const char *word)
{
    const size_t length = smaller(strlen(word), (size_t)(reader->end - reader->at));

    if (memcmp(reader->at, word, length) != 0)
        return false;
    reader->ran_out |= length < strlen(word);
    reader->at += reader->ran_out ? 0 : length;
    return !reader->ran_out;
}

static bool take_field(Reader *reader, size_t width, bool is_text)
{
    for (size_t i = 0; i < width; i++) {
        if (!has_more(reader) || (is_text && (*reader->at == '\n' || *reader->at == CTRL_Z)))
            return false;
        reader->at++;
        while (reader->converted && reader->at < reader->end && (*reader->at & 0xc0) == 0x80)
            reader->at++;
    }
    return true;
}

/* Returns the original value of a one-byte field, undoing any conversion to UTF-8. */
static uint8_t original_byte(const char *start, const char *end)
{
    utf8proc_int32_t point = 0;

    if (end - start == 1)
        return (uint8_t)*start;
    utf8proc_iterate((const utf8proc_uint8_t *)start, end - start, &point);
    for (size_t i = 0; high_characters[i]; i++)
        if (high_characters[i] == (uint32_t)point)
            return (uint8_t)(FIRST_HIGH_BYTE + i);
    return 0;
}

static bool take_rest(Reader *reader)
{
    for (size_t i = 0; i < REST; i++) {
        const char *start = reader->at;

        if (!take_field(reader, 1, false))
            return false;
        reader->rest[i] = original_byte(start, reader->at);
    }
    return true;
}

/* A record is told from ordinary text by its data type, which is a byte from 0 to 8. */
static bool take_record(Reader *reader)
{
    if (!take_word(reader, "\032"))
        return false;

    size_t lines_left = take_word(reader, "COMNT") ? MAX_COMMENT_LINES : 0;

    while (!take_word(reader, "SAUCE00"))
        if (lines_left-- == 0 || !take_field(reader, COMMENT_LINE, true))
            return false;
    return take_field(reader, NAMES, true) && take_field(reader, FILE_SIZE, false) &&
           has_more(reader) && (reader->data_type = (uint8_t)*reader->at++) <= LAST_DATA_TYPE &&
           take_rest(reader);
}

size_t sauce_length(const char *bytes, size_t length)
{
    Reader raw = {bytes, bytes + length, .converted = false};
    Reader converted = {bytes, bytes + length, .converted = true};

    if (take_record(&raw))
        return (size_t)(raw.at - bytes);
    if (take_record(&converted))
        return (size_t)(converted.at - bytes);
    return raw.ran_out || converted.ran_out ? SAUCE_UNDECIDED : 0;
}

static Sauce describe(const Reader *reader, size_t art_bytes)
{
    const uint8_t *rest = reader->rest;
    const size_t cols = rest[WIDTH] | (size_t)rest[WIDTH + 1] << 8;

    if (reader->data_type != CHARACTER_DATA || rest[FILE_TYPE] > LAST_ANSI_FILE_TYPE)
        return (Sauce){0};
    return (Sauce){
        .cols = cols > 0 ? cols : USUAL_COLS,
        .ice_colors = rest[FLAGS] & ICE_COLORS_FLAG,
        .is_latin_1 = memcmp(&rest[FONT_NAME], "Amiga", strlen("Amiga")) == 0,
        .art_bytes = art_bytes,
    };
}

static bool is_utf8(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t point;
        const utf8proc_ssize_t taken = utf8proc_iterate((const utf8proc_uint8_t *)bytes + at,
                                                        (utf8proc_ssize_t)(length - at), &point);

        if (taken < 1)
            return false;
        at += (size_t)taken;
    }
    return true;
}

/* The converted form is tried first, because a converted record can also parse as a raw record with
 * misaligned fields. */
Sauce sauce_find(const char *bytes, size_t length)
{
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] != CTRL_Z)
            continue;

        Reader converted = {bytes + at, bytes + length, .converted = true};
        Reader raw = {bytes + at, bytes + length, .converted = false};

        if (take_record(&converted) && is_utf8(bytes + at, (size_t)(converted.at - bytes) - at))
            return describe(&converted, at);
        if (take_record(&raw))
            return describe(&raw, at);
    }
    return (Sauce){0};
}

void sauce_decode(const Sauce *sauce, const char *bytes, size_t length, Buffer *out)
{
    const size_t encoded = is_utf8(bytes, sauce->art_bytes) ? 0 : sauce->art_bytes;

    for (size_t i = 0; i < encoded; i++) {
        uint32_t point = (uint8_t)bytes[i];
        utf8proc_uint8_t utf8[4];

        if (!sauce->is_latin_1 && point >= FIRST_HIGH_BYTE)
            point = high_characters[point - FIRST_HIGH_BYTE];
        else if (!sauce->is_latin_1 && point < ' ')
            point = low_characters[point];
        buffer_add(out, (const char *)utf8,
                   (size_t)utf8proc_encode_char((utf8proc_int32_t)point, utf8));
    }
    buffer_add(out, bytes + encoded, length - encoded);
}
