/* One source: something outside that gives levels and beats. */
#pragma once

#include "follow/feed_kind.h"
#include "follow/notice.h"

#define FEED_LONGEST_GAP 0.15 /* seconds; a pipe holds 0.17 s of 32-bit stereo at 48 kHz */

/* A command's animation is a new process after each Ctrl-Z. This gives a source that reads lines
 * memory that they all share, so that each goes on where the last one has closed it. */
void feed_reserve(FeedRequest *request);

/* A `live` one runs on the real clock, and any other on the seconds that it is given. */
Feed *feed_open(const FeedRequest *request, bool live, Error *error);

/* In the middle of a run. A counter that cannot be read stays at 0, with the cause as its notice,
 * and any other source fails when it is first advanced. NULL if memory has run out. */
Feed *feed_open_late(const FeedRequest *request, bool live);
void feed_close(Feed *feed);

/* Takes in what belongs to a frame of `seconds`. If live, it takes a few milliseconds at most.
 * After an error it can only be closed. */
bool feed_advance(Feed *feed, double seconds, Error *error);

/* When a live pipe is to be read, frame or no frame, so that its writer is not held up; INFINITY if
 * there is none. */
double feed_due(const Feed *feed);

const FeedReading *feed_reading(const Feed *feed);
const char *feed_name(const Feed *feed);
bool feed_is_counter(const Feed *feed);

/* The most pressing thing that there is to say of it now. */
Notice feed_notice(const Feed *feed);

/* Whether it was given the pattern of --alarm, and how many lines have matched that in all. */
bool feed_has_alarm(const Feed *feed);
uint64_t feed_alarms(const Feed *feed);

/* Reads the input to its end, waiting as long as that takes. With `echoes`, what arrives through a
 * pipe is also written to standard output. */
bool feed_finish(Feed *feed, bool echoes, Error *error);
