/* The text of --message, with the present values of the sources that it names. */
#pragma once

#include "base/buffer.h"
#include "follow/feed_list.h"

/* Starts zeroed, which is no message. */
typedef struct {
    const char *written;
    const FeedList *feeds;
    bool has_values;
    double updated; /* when they last were */
    Buffer text;    /* as it is shown */
} Message;

/* The text and the list must outlast the message. Call message_close even if it fails. It can be
 * used then too, and has a dash for each counter that could not be opened. */
bool message_open(Message *message, const char *written, FeedList *feeds, Error *error);
void message_close(Message *message);

/* True if the text has changed. */
bool message_update(Message *message, double now);
