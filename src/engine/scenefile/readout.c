/* Parses and fills in the text of a readout, which has fields such as {value} and
 * {network.unit}. */
#include "scenefile/readout.h"

#include "scenefile/keys.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

/* The shortest field has five bytes, so the expanded text always fits. */
_Static_assert(READOUT_BYTES >= READOUT_FORMAT_BYTES * LEVEL_VALUE_BYTES / 5, "it has room");

/* A value's unit is what follows its first blank. */
typedef enum { WHOLE_VALUE, ITS_NUMBER, ITS_UNIT } ValuePart;

typedef struct {
    Level level;
    ValuePart part;
} Field;

static bool take(const char **at, const char *word)
{
    const bool is_next = strncasecmp(*at, word, strlen(word)) == 0;

    *at += is_next ? strlen(word) : 0;
    return is_next;
}

/* `format` points at an opening brace. If a valid field starts there, moves past it. */
static bool take_field(const char **format, Field *field)
{
    const char *at = *format + 1;
    const Word *word = level_words;

    if (!take(&at, "value"))
        while (word->text && !take(&at, word->text))
            word++;
    field->level = word->value;
    field->part = take(&at, ".number") ? ITS_NUMBER : take(&at, ".unit") ? ITS_UNIT : WHOLE_VALUE;
    if (!word->text || !take(&at, "}"))
        return false;
    *format = at;
    return true;
}

/* Returns the text's new end. */
static char *add_value(char *end, const char *value, ValuePart part)
{
    const size_t length = strnlen(value, LEVEL_VALUE_BYTES - 1);
    const char *blank = memchr(value, ' ', length);
    const char *from = part != ITS_UNIT ? value : blank ? blank + 1 : value + length;
    const char *to = part == ITS_NUMBER && blank ? blank : value + length;

    memcpy(end, from, (size_t)(to - from));
    return end + (to - from);
}

void readout_write(const Readout *readout, const Levels *levels, char text[READOUT_BYTES])
{
    char *end = text;
    Field field;

    for (const char *at = readout->format; *at;) {
        if (*at != '{' || !take_field(&at, &field)) {
            *end++ = *at++;
        } else if (*levels->values[field.level]) {
            end = add_value(end, levels->values[field.level], field.part);
        } else {
            end = text;
            break;
        }
    }
    *end = '\0';
}

/* The widest values that are common. The letters are sized for these, so that they keep their size
 * as the values change. Both values are equally wide, so readouts with equal areas get equal
 * letters. */
static Levels wide_values(void)
{
    Levels levels = {0};

    for (Level level = 0; level < LEVEL_SPECTRUM; level++)
        snprintf(levels.values[level], LEVEL_VALUE_BYTES, "%s",
                 level == LEVEL_NETWORK || level == LEVEL_DISK ? "1000 MB/s" : "100%");
    return levels;
}

bool readout_read(Readout *readout, const char *format, Error *error)
{
    const Levels wide = wide_values();
    Field field;

    if (strlen(format) >= READOUT_FORMAT_BYTES)
        return error_set(error, "the readout is too long; use at most %d bytes",
                         READOUT_FORMAT_BYTES - 1);
    for (const char *at = strchr(format, '{'); at; at = strchr(at, '{'))
        if (!take_field(&at, &field))
            return error_set(error,
                             "unknown field '%.*s' in the readout; write {value}, or a level such "
                             "as {cpu}, {network.number} or {network.unit}",
                             (int)strcspn(at, "}") + 1, at);
    snprintf(readout->format, sizeof readout->format, "%s", format);
    readout_write(readout, &wide, readout->sample);
    return true;
}
