/* --follow: something outside that gives levels and beats. */
#pragma once

#include "follow/feed_kind.h"

typedef struct Feed Feed;

/* Reads SOURCE, as in "cpu", "numbers=0..1" or "none". */
bool feed_request_read(FeedRequest *request, const char *text, Error *error);

/* A `live` one runs on the real clock, and any other on the seconds that it is given. */
Feed *feed_open(const FeedRequest *request, bool live, Error *error);
void feed_close(Feed *feed);

/* Takes in what belongs to a frame of `seconds`. Allocates nothing, and if live, takes a few
 * milliseconds at most. After an error it only falls silent. */
bool feed_advance(Feed *feed, double seconds, Error *error);

/* Likewise while no frames are played, so that a writer is not held up. There are no beats. */
bool feed_idle(Feed *feed, Error *error);

/* When feed_idle is next wanted; INFINITY if never. */
double feed_idle_due(const Feed *feed);

const FeedReading *feed_reading(const Feed *feed);
const char *feed_name(const Feed *feed);
