/* A feed is one open source of --follow. It reads the source and computes levels and beats. */
#pragma once

#include "follow/feed_kind.h"
#include "follow/notice.h"

/* Seconds between reads of a pipe. A pipe holds 0.17 s of 32-bit stereo at 48 kHz. */
#define FEED_LONGEST_GAP 0.15

/* Allocates shared memory for a source that reads lines. A command's animation runs in a new
 * process after each Ctrl-Z, and each process resumes the source from this memory. */
void feed_reserve(FeedRequest *request);

/* A `live` feed runs on the real clock. Any other runs on the seconds passed to feed_advance. */
Feed *feed_open(const FeedRequest *request, bool live, Error *error);

/* Opens a feed in the middle of a run, and returns NULL only if memory runs out. A counter that
 * cannot be read stays at 0 and shows the cause as a notice. Any other source that cannot be opened
 * fails in its first feed_advance. */
Feed *feed_open_late(const FeedRequest *request, bool live);
void feed_close(Feed *feed);

/* Reads the input for a frame that lasts `seconds`. A live feed takes a few milliseconds at most.
 * After an error, the feed can only be closed. */
bool feed_advance(Feed *feed, double seconds, Error *error);

/* The time by which a live pipe must be read so that its writer does not block, even if no frame is
 * due. INFINITY if the feed has no such pipe. */
double feed_due(const Feed *feed);

const FeedReading *feed_reading(const Feed *feed);
const char *feed_name(const Feed *feed);
bool feed_is_counter(const Feed *feed);

/* The most important notice to show for the feed at present. */
Notice feed_notice(const Feed *feed);

/* Whether --alarm watches this feed, and how many lines have matched so far. */
bool feed_has_alarm(const Feed *feed);
uint64_t feed_alarms(const Feed *feed);

/* Reads the input to its end, waiting as long as that takes. With `echoes`, what arrives through a
 * pipe is also written to standard output. */
bool feed_finish(Feed *feed, bool echoes, Error *error);
