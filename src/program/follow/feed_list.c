/* Manages all the sources of a run: those named by --follow, by the scene and by --message. */
#include "follow/feed_list.h"

#include <math.h>
#include <string.h>

static void order_remove(LevelList *order, Level source)
{
    const LevelList before = *order;

    order->count = 0;
    for (size_t i = 0; i < before.count; i++)
        if (before.items[i] != source)
            level_list_add(order, before.items[i]);
}

static void close_source(FeedList *list, Level source)
{
    feed_close(list->feeds[source]);
    list->feeds[source] = NULL;
    order_remove(&list->followed, source);
}

static bool opens_at_once(const FeedRequest *request)
{
    return request->origin != FEED_DEFAULT || request->has_input ||
           request->kind->input == FEED_LINES;
}

bool feed_list_open(FeedList *list, const FeedRequests *requests, bool live, Error *error)
{
    bool opened = true;
    Error later; /* only the first error is reported */

    *list = (FeedList){.requests = *requests, .is_live = live};
    for (size_t i = 0; i < requests->count; i++) {
        const FeedRequest *request = &list->requests.items[i];
        const Level source = request->kind->level;

        /* A FIFO stays open, because closing it would kill its writer. */
        list->kept[source] = opens_at_once(request) || request->device_is_file;
        if (!opens_at_once(request))
            continue;
        list->feeds[source] = feed_open(request, live, opened ? error : &later);
        list->has_failed[source] = !list->feeds[source];
        opened &= !list->has_failed[source];
    }
    return opened;
}

void feed_list_close(FeedList *list)
{
    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        close_source(list, source);
}

/* Returns the feed of this kind, opening it if necessary with any device that config.ini names.
 * Returns NULL if the source has failed or memory has run out. */
static Feed *need(FeedList *list, const FeedKind *kind)
{
    const FeedRequest *listed = feed_requests_find(&list->requests, kind);
    const FeedRequest plain = {.kind = kind};
    Feed **feed = &list->feeds[kind->level];

    if (!*feed && (!list->has_failed[kind->level] || kind->input == FEED_COUNTERS))
        *feed = feed_open_late(listed ? listed : &plain, list->is_live);
    return *feed;
}

bool feed_list_keep(FeedList *list, const FeedKind *counter, Error *error)
{
    const Feed *feed = need(list, counter);

    if (!feed)
        return error_out_of_memory(error);
    list->kept[counter->level] = true;
    if (!*feed_reading(feed)->notice.message)
        return true;
    *error = feed_reading(feed)->notice;
    return error_place(error, "{%s}", counter->name);
}

static void follow(FeedList *list, const FeedKind *kind)
{
    if (need(list, kind))
        level_list_add(&list->followed, kind->level);
}

/* Follows the requests that have this origin, or every request if `all` is set. */
static void follow_requests(FeedList *list, bool all, FeedOrigin origin)
{
    for (size_t i = 0; i < list->requests.count; i++) {
        const FeedRequest *request = &list->requests.items[i];

        if ((all || request->origin == origin) && !list->has_failed[request->kind->level])
            follow(list, request->kind);
    }
}

void feed_list_follow_scene(FeedList *list, const LevelList *counters)
{
    const size_t count = list->requests.is_none ? 0 : counters->count;

    list->followed.count = 0;
    follow_requests(list, count == 0, FEED_NAMED);
    for (size_t i = 0; i < count; i++)
        follow(list, feed_kind_of(counters->items[i]));
    follow_requests(list, false, FEED_FOR_ALARM);
    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        if (!list->kept[source] && !level_list_has(&list->followed, source))
            close_source(list, source);
}

bool feed_list_advance(FeedList *list, double seconds, Error *error)
{
    bool advanced = true;

    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        if (list->feeds[source] && !feed_advance(list->feeds[source], seconds, error)) {
            close_source(list, source);
            list->has_failed[source] = true;
            advanced = false;
        }
    return advanced;
}

double feed_list_due(const FeedList *list)
{
    double due = INFINITY;

    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        if (list->feeds[source])
            due = fmin(due, feed_due(list->feeds[source]));
    return due;
}

Outcome feed_list_outcome(const FeedList *list)
{
    const Feed *job = list->feeds[LEVEL_PROGRESS];

    return job ? feed_reading(job)->outcome : OUTCOME_NONE;
}

bool feed_list_check_outcome(const FeedList *list, Error *error)
{
    if (feed_list_outcome(list) != OUTCOME_FAILURE)
        return true;
    return error_set(error, "--follow progress: the input ended before it reached 100%%");
}

bool feed_list_job_is_running(const FeedList *list)
{
    return feed_requests_end_run(&list->requests) && list->feeds[LEVEL_PROGRESS] &&
           !feed_list_outcome(list);
}

bool feed_list_finish_job(FeedList *list, bool echoes, Error *error)
{
    return feed_finish(list->feeds[LEVEL_PROGRESS], echoes, error) ||
           error_place(error, "--follow progress");
}

const Feed *feed_list_find(const FeedList *list, Level level)
{
    const bool is_first = level == LEVEL_MAIN && list->followed.count > 0;

    return list->feeds[is_first ? list->followed.items[0] : level];
}

const Feed *feed_list_followed(const FeedList *list, size_t index)
{
    return list->feeds[list->followed.items[index]];
}

const Feed *feed_list_alarmed(const FeedList *list)
{
    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        if (list->feeds[source] && feed_has_alarm(list->feeds[source]))
            return list->feeds[source];
    return NULL;
}

static void take_main(Levels *levels, Level level, const FeedReading *reading)
{
    levels->named[level] = reading->levels.named[LEVEL_MAIN];
    memcpy(levels->values[level], reading->value, LEVEL_VALUE_BYTES);
}

/* The source that provides the bands and the left and right levels. */
static Level spectrum_source(const LevelList *followed)
{
    return level_list_has(followed, LEVEL_SOUND) ? LEVEL_SOUND : followed->items[0];
}

Levels feed_list_levels(const FeedList *list)
{
    const LevelList *followed = &list->followed;
    const FeedReading *first = feed_reading(list->feeds[followed->items[0]]);
    Levels levels = feed_reading(list->feeds[spectrum_source(followed)])->levels;

    take_main(&levels, LEVEL_MAIN, first);
    levels.named[LEVEL_STEADY] = first->levels.named[LEVEL_STEADY];
    for (Level source = LEVEL_CPU; source < LEVEL_SPECTRUM; source++)
        levels.named[source] = 0;
    for (size_t i = 0; i < followed->count; i++)
        take_main(&levels, followed->items[i], feed_reading(list->feeds[followed->items[i]]));
    return levels;
}

LevelSet feed_list_levels_of(const FeedList *list, Level source)
{
    const LevelSet of_first = 1U << LEVEL_MAIN | 1U << LEVEL_STEADY;
    const LevelSet of_spectrum = 1U << LEVEL_BASS | 1U << LEVEL_MID | 1U << LEVEL_TREBLE |
                                 1U << LEVEL_LEFT | 1U << LEVEL_RIGHT;

    return 1U << source | (source == list->followed.items[0] ? of_first : 0) |
           (source == spectrum_source(&list->followed) ? of_spectrum : 0);
}
