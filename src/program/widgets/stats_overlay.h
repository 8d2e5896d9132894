/* The statistics in the corner. */
#pragma once

#include "follow/feed_list.h"
#include "term/terminal.h"
#include "widgets/text_writer.h"

typedef struct {
    const char *name;
    char value[LEVEL_VALUE_BYTES];
    float level;
} SourceStats;

/* Readings are held for a moment each, so that they can be read and cost few bytes. */
typedef struct {
    double since;  /* the last reading */
    size_t frames; /* sent since then */
    double fps;
    size_t particles;
    LinkStats link;

    SourceStats sources[SOURCE_COUNT]; /* that are followed */
    size_t source_count;
    bool has_alarm;
    uint64_t alarms;
    double sources_read; /* when */
} StatsOverlay;

void stats_overlay_update(StatsOverlay *stats, double now, size_t particles,
                          const Terminal *terminal);

void stats_overlay_follow(StatsOverlay *stats, double now, const FeedList *feeds);
void stats_overlay_draw(const StatsOverlay *stats, const TextWriter *screen);
