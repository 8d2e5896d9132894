/* Manages all the sources of a run: those named by --follow, by the scene and by --message. */
#pragma once

#include "follow/feed.h"
#include "follow/feed_requests.h"

/* A zeroed list has no sources and uses the simulated clock. Other modules may read `followed`. */
typedef struct {
    Feed *feeds[LEVEL_SPECTRUM]; /* indexed by FeedKind.level; NULL unless open */
    bool kept[LEVEL_SPECTRUM];   /* stays open when the scene changes */
    bool has_failed[LEVEL_SPECTRUM];
    FeedRequests requests; /* from the options */
    LevelList followed;    /* the current scene's sources; the first provides `main` */
    bool is_live;
} FeedList;

/* `live` is as for feed_open. After a failure the list must still be closed, and can be used
 * without the sources that failed. A source from config.ini is opened only when a scene follows it,
 * unless the source has input to read. */
bool feed_list_open(FeedList *list, const FeedRequests *requests, bool live, Error *error);
void feed_list_close(FeedList *list);

/* Keeps a counter open even if no scene follows it. Returns false if the counter cannot be read. */
bool feed_list_keep(FeedList *list, const FeedKind *counter, Error *error);

/* Opens a new scene's sources with feed_open_late, and closes those that are no longer needed. */
void feed_list_follow_scene(FeedList *list, const LevelList *counters);

/* Calls feed_advance on each source. A source that fails is closed, and the others continue. */
bool feed_list_advance(FeedList *list, double seconds, Error *error);

/* The earliest feed_due. */
double feed_list_due(const FeedList *list);

/* The source that has this level's name, or for LEVEL_MAIN the first followed source. NULL if there
 * is none. */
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

/* The combined levels of the followed sources. At least one source must be followed. */
Levels feed_list_levels(const FeedList *list);

/* The levels in feed_list_levels that come from this followed source. */
LevelSet feed_list_levels_of(const FeedList *list, Level source);
