/* The sources that --follow names, as in "cpu,network=eth0". */
#pragma once

#include "follow/feed_kind.h"

/* Starts zeroed. */
typedef struct {
    FeedRequest items[SOURCE_COUNT];
    size_t count;
    bool is_none; /* "none" was asked for, so a scene's counters are not followed either */
} FeedRequests;

/* NULL if no source has that name, or that level as its own. */
const FeedKind *feed_kind_named(const char *name);
const FeedKind *feed_kind_of(Level level);

/* Reads one source, as in "cpu", "numbers=0..1", "sound=DEVICE" or "none". */
bool feed_request_read(FeedRequest *request, const char *text, Error *error);

/* Reads a list of them, in place of the one that there was. */
bool feed_requests_read(FeedRequests *requests, const char *text, Error *error);

/* Takes those that have been read so far to be config.ini's. */
void feed_requests_make_defaults(FeedRequests *requests);

/* Whether the list is that of --follow, and not of config.ini. */
bool feed_requests_are_named(const FeedRequests *requests);

/* NULL if it is not listed. */
FeedRequest *feed_requests_find(FeedRequests *requests, const FeedKind *kind);

/* Lists it last, with no argument, unless it is listed already. */
FeedRequest *feed_requests_add(FeedRequests *requests, const FeedKind *kind);

/* The first that reads lines; or NULL. */
FeedRequest *feed_requests_line_reader(FeedRequests *requests);

/* Whether a source is listed whose input ends the run. */
bool feed_requests_end_run(const FeedRequests *requests);

/* The one that has standard input; or NULL. */
const FeedRequest *feed_requests_input_reader(const FeedRequests *requests);
