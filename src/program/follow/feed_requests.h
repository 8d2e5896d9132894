/* Parses and holds the list of sources given to --follow, such as "cpu,network=eth0". */
#pragma once

#include "follow/feed_kind.h"

/* Starts zeroed. */
typedef struct {
    FeedRequest items[SOURCE_COUNT];
    size_t count;
    bool is_none; /* "none" was given, which also disables a scene's counters */
} FeedRequests;

/* Look up a kind by its name or by its level. They return NULL if there is no such kind. */
const FeedKind *feed_kind_named(const char *name);
const FeedKind *feed_kind_of(Level level);

/* Reads one source, as in "cpu", "numbers=0..1", "sound=DEVICE" or "none". */
bool feed_request_read(FeedRequest *request, const char *text, Error *error);

/* Parses a list of sources, which replaces the previous list. */
bool feed_requests_read(FeedRequests *requests, const char *text, Error *error);

/* Marks the requests that have been read so far as coming from config.ini. */
void feed_requests_make_defaults(FeedRequests *requests);

/* Whether the list came from --follow rather than from config.ini. */
bool feed_requests_are_named(const FeedRequests *requests);

/* Returns NULL if the kind is not listed. */
FeedRequest *feed_requests_find(FeedRequests *requests, const FeedKind *kind);

/* Appends the kind with no argument, unless it is already listed. Returns its request. */
FeedRequest *feed_requests_add(FeedRequests *requests, const FeedKind *kind);

/* The first request that reads lines, or NULL. */
FeedRequest *feed_requests_line_reader(FeedRequests *requests);

/* Whether the run ends when standard input ends, as with piped progress. */
bool feed_requests_end_run(const FeedRequests *requests);

/* The request that reads standard input, or NULL. */
const FeedRequest *feed_requests_input_reader(const FeedRequests *requests);
