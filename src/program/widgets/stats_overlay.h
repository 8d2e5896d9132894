/* The statistics in the corner. */
#pragma once

#include "follow/feed.h"
#include "term/terminal.h"
#include "widgets/text_writer.h"

/* Readings are held for a moment each, so that they can be read and cost few bytes. */
typedef struct {
    double since;  /* the last reading */
    size_t frames; /* sent since then */
    double fps;
    size_t particles;
    LinkStats link;

    const char *source; /* that is followed; or NULL */
    char value[LEVEL_VALUE_BYTES];
    float level;
    double source_read; /* when */
} StatsOverlay;

void stats_overlay_update(StatsOverlay *stats, double now, size_t particles,
                          const Terminal *terminal);

/* The feed may be NULL. */
void stats_overlay_follow(StatsOverlay *stats, double now, const Feed *feed);
void stats_overlay_draw(const StatsOverlay *stats, const TextWriter *screen);
