/* Reads the text files that users write, scenes and config.ini: checks their size and encoding, and
 * splits them into lines. */
#include "scenefile/text_file.h"

#include "scenefile/lexer.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

int text_file_read(const char *path, Buffer *text)
{
    FILE *file = fopen(path, "rb");
    char chunk[BUFSIZ];

    if (!file)
        return errno;
    do
        buffer_add(text, chunk, fread(chunk, 1, sizeof chunk, file));
    while (!feof(file) && !ferror(file) && !text->failed && text->length <= MAX_FILE_BYTES);

    const int failure = ferror(file) ? errno : 0;

    fclose(file);
    return text->failed ? ENOMEM : failure;
}

/* Detects a byte order mark, or alternating zero bytes at the start. */
static bool is_utf16(const char *text, size_t length)
{
    if (length < 2)
        return false;
    if (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0)
        return true;
    return length >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3];
}

bool text_file_check(const char *text, size_t length, Error *error)
{
    if (length > MAX_FILE_BYTES)
        return error_set(error, "the file is too large; the limit is 1 MB");
    if (is_utf16(text, length))
        return error_set(error, "the file is in UTF-16; save it as UTF-8");
    if (length > 0 && memchr(text, '\0', length))
        return error_set(error, "the file is binary; it must be plain text, saved as UTF-8");
    return true;
}

char *text_file_next_line(LineCursor *cursor)
{
    char *start = cursor->text + cursor->next;
    char *end = start + strcspn(start, "\r\n");

    if (!*start)
        return NULL;
    cursor->line = (Line){cursor->line.number + 1, cursor->next, (size_t)(end - cursor->text)};
    cursor->next = cursor->line.end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return start + (lexer_skip_blanks(start) - start);
}
