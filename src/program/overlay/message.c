/* Expands the text of --message, replacing names such as {cpu} with their current values. */
#include "overlay/message.h"

#include "base/ascii.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define VALUE_SECONDS 0.5 /* how long each value is shown, so that it can be read */

enum { NAME_BYTES = 16, COUNT_BYTES = 21 };

/* If the text starts with `{name}`, copies the name and returns the length including the braces.
 * Otherwise returns 0. */
static size_t read_name(const char *text, char name[static NAME_BYTES])
{
    const size_t length = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz") : 0;

    if (length == 0 || length >= NAME_BYTES || text[length + 1] != '}')
        return 0;
    snprintf(name, NAME_BYTES, "%.*s", (int)length, text + 1);
    return length + 2;
}

/* Returns NULL if `name` is not an open source. */
static const char *value_of(const FeedList *feeds, const char *name, char count[COUNT_BYTES])
{
    if (strcmp(name, "alarms") == 0 && feed_list_alarmed(feeds)) {
        snprintf(count, COUNT_BYTES, "%" PRIu64, feed_alarms(feed_list_alarmed(feeds)));
        return count;
    }

    const FeedKind *kind = feed_kind_named(name);
    const Feed *feed = kind                         ? feed_list_find(feeds, kind->level)
                       : strcmp(name, "value") == 0 ? feed_list_find(feeds, LEVEL_MAIN)
                                                    : NULL;

    return feed ? feed_reading(feed)->value : NULL;
}

/* A counter needs no input, so a message can open any counter, regardless of what the scene
 * follows. */
bool message_open(Message *message, const char *written, FeedList *feeds, Error *error)
{
    char name[NAME_BYTES];
    bool opened = true;

    *message = (Message){.written = written, .feeds = feeds, .updated = -INFINITY};
    for (const char *at = written; *at; at++) {
        if (!read_name(at, name))
            continue;

        const FeedKind *kind = feed_kind_named(name);

        message->has_values |= kind || strcmp(name, "value") == 0 || strcmp(name, "alarms") == 0;
        if (kind && kind->input == FEED_COUNTERS)
            opened &= feed_list_keep(feeds, kind, error);
    }
    return opened || error_place(error, "--message");
}

void message_close(Message *message)
{
    buffer_free(&message->text);
}

/* Returns how many bytes of the value to show. The value's unit is omitted if `rest` starts with
 * the same unit, as in "{value} ms". */
static size_t length_before(const char *value, const char *rest)
{
    const size_t number = strspn(value, "0123456789+-.");
    const char *unit = value + number + strspn(value + number, " ");

    rest += strspn(rest, " ");
    return starts_with(rest, unit) && !isalpha((unsigned char)rest[strlen(unit)]) ? number
                                                                                  : strlen(value);
}

/* \n is an escape only in a one-line text. A text with real line breaks may be ASCII art, in which
 * backslashes are literal. */
static void expand(const Message *message, Buffer *text)
{
    const bool has_escapes = !strchr(message->written, '\n');
    char name[NAME_BYTES], count[COUNT_BYTES];

    for (const char *at = message->written; *at;) {
        const size_t length = read_name(at, name);
        const char *value = length ? value_of(message->feeds, name, count) : NULL;

        if (value) {
            buffer_add(text, value, length_before(value, at + length));
            at += length;
        } else if (has_escapes && starts_with(at, "\\\\n")) {
            buffer_add_string(text, "\\n");
            at += 3;
        } else if (has_escapes && starts_with(at, "\\n")) {
            buffer_add_string(text, "\n");
            at += 2;
        } else {
            buffer_add(text, at++, 1);
        }
    }
}

/* The final value is shown without delay, because the run may end with this frame. */
static bool values_are_due(const Message *message, double now)
{
    return message->has_values &&
           (now >= message->updated + VALUE_SECONDS || feed_list_outcome(message->feeds));
}

bool message_update(Message *message, double now)
{
    Buffer text = {0};

    if (!message->written || !*message->written ||
        (message->text.bytes && !values_are_due(message, now)))
        return false;
    message->updated = now;
    expand(message, &text);

    const bool changed =
        !text.failed && (!message->text.bytes || strcmp(text.bytes, message->text.bytes) != 0);

    buffer_free(changed ? &message->text : &text);
    if (changed)
        message->text = text;
    return changed;
}
