/* --follow: something outside that gives levels and beats. */
#pragma once

#include "follow/feed_kind.h"

#define FEED_LONGEST_GAP 0.15 /* seconds; a pipe holds 0.17 s of 32-bit stereo at 48 kHz */

typedef struct Feed Feed;

/* Reads SOURCE, as in "cpu", "numbers=0..1", "sound=DEVICE" or "none". */
bool feed_request_read(FeedRequest *request, const char *text, Error *error);

/* A `live` one runs on the real clock, and any other on the seconds that it is given. */
Feed *feed_open(const FeedRequest *request, Error *error);
void feed_close(Feed *feed);

/* Takes in what belongs to a frame of `seconds`. If live, it takes a few milliseconds at most.
 * After an error it can only be closed. */
bool feed_advance(Feed *feed, double seconds, Error *error);

/* When a live pipe is to be read, frame or no frame, so that its writer is not held up; INFINITY if
 * there is none. */
double feed_due(const Feed *feed);

const FeedReading *feed_reading(const Feed *feed);
const char *feed_name(const Feed *feed);
