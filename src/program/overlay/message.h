/* Expands the text of --message, replacing names such as {cpu} with their current values. */
#pragma once

#include "base/buffer.h"
#include "follow/feed_list.h"

/* Starts zeroed, which means no message. */
typedef struct {
    const char *written;
    const FeedList *feeds;
    bool has_values;
    double updated; /* the time when the values were last updated */
    Buffer text;    /* the expanded text */
} Message;

/* `written` and `feeds` must outlive the message. Call message_close even on failure. After a
 * failure the message is still usable, and shows a dash for each counter that could not be
 * opened. */
bool message_open(Message *message, const char *written, FeedList *feeds, Error *error);
void message_close(Message *message);

/* True if the text has changed. */
bool message_update(Message *message, double now);
