/* The text of --message, with the present values of the sources that it names. */
#include "overlay/message.h"

#include "base/prefix.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define VALUE_SECONDS 0.5 /* that a value stands, so that it can be read */

enum { NAME_BYTES = 16 };

/* If the text starts with a word in braces, copies the word and returns the length of the whole. */
static size_t read_name(const char *text, char name[static NAME_BYTES])
{
    const size_t length = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz") : 0;

    if (length == 0 || length >= NAME_BYTES || text[length + 1] != '}')
        return 0;
    snprintf(name, NAME_BYTES, "%.*s", (int)length, text + 1);
    return length + 2;
}

/* One that has no value yet, or has failed, gives a dash. */
static const char *reading_of(const Feed *feed)
{
    return feed ? feed_reading(feed)->value : "-";
}

/* NULL if no source has that name. */
static const char *value_of(const Message *message, const Feed *feed, const char *name)
{
    const FeedKind *followed = message->followed;

    if (followed && (strcmp(name, "value") == 0 || strcmp(name, followed->name) == 0))
        return reading_of(feed);
    for (size_t i = 0; i < message->counter_count; i++)
        if (strcmp(name, message->counters[i].kind->name) == 0)
            return reading_of(message->counters[i].feed);
    return NULL;
}

/* A counter needs no input, so a message can name one whatever the scene follows. */
static bool open_counter(Message *message, const char *name, Error *error)
{
    FeedRequest request;
    Error unknown; /* such braces stay as they are */

    if (!feed_request_read(&request, name, &unknown) || !request.kind ||
        request.kind->input != FEED_COUNTERS || message->counter_count == MESSAGE_MAX_COUNTERS)
        return true;

    Feed *counter = feed_open(&request, error);

    message->counters[message->counter_count].kind = request.kind;
    message->counters[message->counter_count++].feed = counter;
    return counter != NULL;
}

bool message_open(Message *message, const char *written, const FeedKind *followed, Error *error)
{
    char name[NAME_BYTES];
    bool opened = true;

    *message = (Message){.written = written, .followed = followed, .updated = -INFINITY};
    for (const char *at = written; *at; at++)
        if (read_name(at, name) && !value_of(message, NULL, name))
            opened &= open_counter(message, name, error);
    return opened || error_place(error, "--message");
}

void message_close(Message *message)
{
    for (size_t i = 0; i < message->counter_count; i++)
        feed_close(message->counters[i].feed);
    buffer_free(&message->text);
}

/* A text that has real line breaks may be art, whose backslashes are strokes. */
static void expand(Message *message, const Feed *feed, Buffer *text)
{
    const bool has_escapes = !strchr(message->written, '\n');
    char name[NAME_BYTES];

    for (const char *at = message->written; *at;) {
        const size_t length = read_name(at, name);
        const char *value = length ? value_of(message, feed, name) : NULL;

        if (value) {
            buffer_add_string(text, value);
            message->has_values = true;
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

bool message_update(Message *message, const Feed *feed, double now)
{
    Buffer text = {0};
    Error ignored; /* a counter that fails keeps its last value */

    if (!message->written || !*message->written ||
        (message->text.bytes && (!message->has_values || now < message->updated + VALUE_SECONDS)))
        return false;
    for (size_t i = 0; i < message->counter_count; i++)
        if (message->counters[i].feed)
            feed_advance(message->counters[i].feed, VALUE_SECONDS, &ignored);
    message->updated = now;
    expand(message, feed, &text);

    const bool changed =
        !text.failed && (!message->text.bytes || strcmp(text.bytes, message->text.bytes) != 0);

    buffer_free(changed ? &message->text : &text);
    if (changed)
        message->text = text;
    return changed;
}
