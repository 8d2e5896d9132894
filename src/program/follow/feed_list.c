/* All the sources of a run: those of --follow, of the scene and of --message. */
#include "follow/feed_list.h"

#include <math.h>
#include <string.h>

static bool order_has(const FeedOrder *order, Level source)
{
    for (size_t i = 0; i < order->count; i++)
        if (order->items[i] == source)
            return true;
    return false;
}

static void order_add(FeedOrder *order, Level source)
{
    if (!order_has(order, source))
        order->items[order->count++] = source;
}

static void order_remove(FeedOrder *order, Level source)
{
    const FeedOrder before = *order;

    order->count = 0;
    for (size_t i = 0; i < before.count; i++)
        if (before.items[i] != source)
            order_add(order, before.items[i]);
}

static bool open_named(FeedList *list, FeedRequest request, Error *error)
{
    const Level source = request.kind->level;

    request.live = list->is_live;
    list->feeds[source] = feed_open(&request, error);
    if (!list->feeds[source])
        return false;
    list->kept[source] = true;
    order_add(&list->named, source);
    return true;
}

bool feed_list_open(FeedList *list, const FeedRequests *requests, bool live, Error *error)
{
    bool opened = true;
    Error later; /* the first failure is the one that is told */

    *list = (FeedList){.is_live = live,
                       .gives_way = !requests->given,
                       .refuses_scenes = requests->given && requests->is_none};
    for (size_t i = 0; i < requests->count; i++)
        opened &= open_named(list, requests->items[i], opened ? error : &later);
    list->followed = list->named;
    return opened;
}

static void close_source(FeedList *list, Level source)
{
    feed_close(list->feeds[source]);
    list->feeds[source] = NULL;
    list->kept[source] = false;
    order_remove(&list->named, source);
    order_remove(&list->followed, source);
}

void feed_list_close(FeedList *list)
{
    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        close_source(list, source);
}

/* NULL if memory has run out. */
static Feed *open_counter(FeedList *list, const FeedKind *counter)
{
    Feed **feed = &list->feeds[counter->level];

    if (!*feed)
        *feed = feed_open_counter(counter, list->is_live);
    return *feed;
}

bool feed_list_keep(FeedList *list, const FeedKind *counter, Error *error)
{
    const Feed *feed = open_counter(list, counter);

    if (!feed)
        return error_out_of_memory(error);
    list->kept[counter->level] = true;
    if (!*feed_reading(feed)->notice.message)
        return true;
    *error = feed_reading(feed)->notice;
    return error_place(error, "{%s}", counter->name);
}

void feed_list_follow_scene(FeedList *list, const CounterList *counters)
{
    const size_t count = list->refuses_scenes ? 0 : counters->count;

    list->followed = list->named;
    if (list->gives_way && count > 0)
        list->followed.count = 0;
    for (size_t i = 0; i < count; i++) {
        const FeedKind *counter = feed_kind_of(counters->items[i]);

        if (open_counter(list, counter))
            order_add(&list->followed, counter->level);
    }
    for (size_t i = 0; i < list->named.count; i++) /* an alarm's input never gives way */
        if (feed_has_alarm(list->feeds[list->named.items[i]]))
            order_add(&list->followed, list->named.items[i]);
    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        if (!list->kept[source] && !order_has(&list->followed, source))
            close_source(list, source);
}

bool feed_list_advance(FeedList *list, double seconds, Error *error)
{
    bool advanced = true;

    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        if (list->feeds[source] && !feed_advance(list->feeds[source], seconds, error)) {
            close_source(list, source);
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
    for (Level source = 0; source < LEVEL_SPECTRUM; source++)
        if (list->feeds[source] && feed_reading(list->feeds[source])->outcome)
            return feed_reading(list->feeds[source])->outcome;
    return OUTCOME_NONE;
}

const Feed *feed_list_find(const FeedList *list, Level level)
{
    const bool is_first = level == LEVEL_MAIN && list->followed.count > 0;

    return list->feeds[is_first ? list->followed.items[0] : level];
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

/* The source of the bands and the channels. */
static Level spectrum_source(const FeedOrder *followed)
{
    return order_has(followed, LEVEL_SOUND) ? LEVEL_SOUND : followed->items[0];
}

Levels feed_list_levels(const FeedList *list)
{
    const FeedOrder *followed = &list->followed;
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
