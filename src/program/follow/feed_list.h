/* All the sources of a run: those of --follow, of the scene and of --message. */
#pragma once

#include "follow/feed.h"
#include "follow/feed_requests.h"

/* Starts zeroed, which is no source on a simulated clock. Others may read `followed`. */
typedef struct {
    Feed *feeds[LEVEL_SPECTRUM]; /* by their own levels; NULL unless open */
    bool kept[LEVEL_SPECTRUM];   /* open whatever the scene is */
    bool has_failed[LEVEL_SPECTRUM];
    FeedRequests requests; /* of the options */
    LevelList followed;    /* by the scene that is playing; the first gives `main` */
    bool is_live;
} FeedList;

/* `live` is as for feed_open. Call feed_list_close even if it fails. It can be used then too,
 * without the sources that failed.
 * A source of config.ini waits for a scene that follows it, unless it has an input to read. */
bool feed_list_open(FeedList *list, const FeedRequests *requests, bool live, Error *error);
void feed_list_close(FeedList *list);

/* Keeps a counter open for its value, whether it is followed or not. False if it cannot be read. */
bool feed_list_keep(FeedList *list, const FeedKind *counter, Error *error);

/* Opens the sources of a new scene, as feed_open_late does, and closes those that only the last one
 * had. */
void feed_list_follow_scene(FeedList *list, const LevelList *counters);

/* As feed_advance. A source that fails is closed, and the others can go on. */
bool feed_list_advance(FeedList *list, double seconds, Error *error);

/* The earliest feed_due. */
double feed_list_due(const FeedList *list);

/* The source whose own level that is, or for LEVEL_MAIN the first that is followed; or NULL. */
const Feed *feed_list_find(const FeedList *list, Level level);

/* The source at that index of `followed`. */
const Feed *feed_list_followed(const FeedList *list, size_t index);

/* How the job whose progress is piped in has ended. OUTCOME_NONE if it has not, or there is none.
 */
Outcome feed_list_outcome(const FeedList *list);

/* False if that job has failed. */
bool feed_list_check_outcome(const FeedList *list, Error *error);

/* While that job is running, feed_list_finish_job waits for its end, as feed_finish does. */
bool feed_list_job_is_running(const FeedList *list);
bool feed_list_finish_job(FeedList *list, bool echoes, Error *error);

/* The source that --alarm watches, whether the scene follows it or not; or NULL. */
const Feed *feed_list_alarmed(const FeedList *list);

/* What the sources that are followed tell a scene together. There must be one. */
Levels feed_list_levels(const FeedList *list);

/* Which of those levels come from a source that is followed. */
LevelSet feed_list_levels_of(const FeedList *list, Level source);
