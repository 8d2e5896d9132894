/* A command's output while it cannot be shown: all of it on disk, and its last line at hand. */
#include "command/spool.h"

#include "base/buffer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ESCAPE = 0x1b, DELETE = 0x7f };

void spool_open(Spool *spool)
{
    const char *folder = getenv("TMPDIR");
    Buffer path = {0};

    /* Not /tmp, which is often held in memory. */
    buffer_format(&path, "%s/cinders-XXXXXX", folder && *folder ? folder : "/var/tmp");
    *spool = (Spool){.file = path.failed ? -1 : mkstemp(path.bytes)};
    if (spool->file >= 0)
        unlink(path.bytes);
    buffer_free(&path);
}

bool spool_save(Spool *spool, const char *bytes, size_t length)
{
    const ssize_t result = write(spool->file, bytes, length);
    const size_t written = result > 0 ? (size_t)result : 0;

    spool->saved += (off_t)written;
    spool->overflow_length = length - written;
    memcpy(spool->overflow, bytes + written, spool->overflow_length);
    return written == length;
}

off_t spool_backlog(const Spool *spool)
{
    return spool->saved - spool->taken + (off_t)spool->overflow_length;
}

size_t spool_take(Spool *spool, char bytes[SPOOL_CHUNK])
{
    const ssize_t count = pread(spool->file, bytes, SPOOL_CHUNK, spool->taken);

    if (count > 0) {
        spool->taken += count;
        return (size_t)count;
    }

    const size_t length = spool->overflow_length;

    memcpy(bytes, spool->overflow, length);
    close(spool->file);
    *spool = (Spool){.file = -1};
    return length;
}

/* The grammar is ECMA-48's. A new line ends any sequence, so that a broken one hides little. */
static LineScan scan_sequence(LineScan scan, unsigned char byte)
{
    if (byte == ESCAPE)
        return SCAN_ESCAPE;
    switch (scan) {
    case SCAN_ESCAPE:
        if (byte == '[')
            return SCAN_CONTROL_SEQUENCE;
        if (byte == ']' || byte == 'P' || byte == '_' || byte == '^' || byte == 'X')
            return SCAN_STRING;
        return byte < '0' ? SCAN_ESCAPE : SCAN_TEXT;
    case SCAN_CONTROL_SEQUENCE:
        return byte < '@' ? SCAN_CONTROL_SEQUENCE : SCAN_TEXT;
    default:
        return byte == '\a' ? SCAN_TEXT : SCAN_STRING;
    }
}

static void add_character(LastLine *line, char character)
{
    const size_t room = sizeof line->text - 1;

    if (line->ended)
        line->length = line->blanks = 0;
    line->ended = false;
    for (; line->blanks > 0 && line->length < room; line->blanks--)
        line->text[line->length++] = ' ';
    if (line->length < room)
        line->text[line->length++] = character;
}

void spool_follow(LastLine *line, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)bytes[i];

        if (byte == '\n' || byte == '\r') {
            line->ended = true;
            line->scan = SCAN_TEXT;
        } else if (byte == ESCAPE || line->scan != SCAN_TEXT) {
            line->scan = scan_sequence(line->scan, byte);
        } else if (byte == ' ' || byte == '\t') {
            line->blanks += line->length > 0;
        } else if (byte > ' ' && byte != DELETE) {
            add_character(line, bytes[i]);
        }
    }
    line->text[line->length] = '\0';
}
