/* The statistics panel, which the `i` key shows in the top left corner. */
#pragma once

#include "follow/feed_list.h"
#include "term/terminal.h"
#include "widgets/text_writer.h"

typedef struct {
    const char *name;
    char value[LEVEL_VALUE_BYTES];
    float level;
} SourceStats;

/* Each reading is kept for a moment, so that it is readable and sends few bytes. */
typedef struct {
    double since;  /* the time of the last reading */
    size_t frames; /* sent since then */
    double fps;
    size_t particles;
    LinkStats link;

    SourceStats sources[SOURCE_COUNT]; /* the followed sources */
    size_t source_count;
    bool has_alarm;
    uint64_t alarms;
    double sources_read; /* the time when `sources` was last updated */
} StatsOverlay;

void stats_overlay_update(StatsOverlay *stats, double now, size_t particles,
                          const Terminal *terminal);

void stats_overlay_follow(StatsOverlay *stats, double now, const FeedList *feeds);
void stats_overlay_draw(const StatsOverlay *stats, const TextWriter *screen);
