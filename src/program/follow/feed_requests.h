/* The sources that --follow names, as in "cpu,network=eth0". */
#pragma once

#include "follow/feed_kind.h"

enum { MAX_FEEDS = LEVEL_SPECTRUM - LEVEL_CPU }; /* one of each kind */

/* Starts zeroed. */
typedef struct {
    FeedRequest items[MAX_FEEDS];
    size_t count;
    bool is_none; /* "none" was asked for */
    bool given;   /* on the command line, and not in config.ini */
} FeedRequests;

/* NULL if no source has that name, or that level as its own. */
const FeedKind *feed_kind_named(const char *name);
const FeedKind *feed_kind_of(Level level);

/* Reads one source, as in "cpu", "numbers=0..1", "sound=DEVICE" or "none". */
bool feed_request_read(FeedRequest *request, const char *text, Error *error);

/* Reads a list of them, in place of the one that there was. */
bool feed_requests_read(FeedRequests *requests, const char *text, Error *error);

/* NULL if it is not listed. */
FeedRequest *feed_requests_find(FeedRequests *requests, const FeedKind *kind);

/* Lists it last, with no argument, unless it is listed already. */
FeedRequest *feed_requests_add(FeedRequests *requests, const FeedKind *kind);

/* Whether a source is listed that needs that kind of input. */
bool feed_requests_need(const FeedRequests *requests, FeedInput input);

/* Whether a source is listed whose input ends the run. */
bool feed_requests_end_run(const FeedRequests *requests);

/* The one that has standard input; or NULL. */
const FeedRequest *feed_requests_input_reader(const FeedRequests *requests);
