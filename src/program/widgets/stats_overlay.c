/* The statistics panel, which the `i` key shows in the top left corner. */
#include "widgets/stats_overlay.h"

#include "widgets/panel.h"

#include <stdio.h>
#include <string.h>

#define READING_SECONDS 1.0
#define SOURCE_SECONDS 0.25

enum {
    INSIDE_ROWS = 5,
    NUMBER_COLS = 7,
    RATE_COLS = sizeof "1.03 MB/s" - 1,
    LABEL_COLS = sizeof "ms round trip" - 1,
    NAME_COLS = sizeof "progress" - 1,
    SOURCE_LABEL_COLS = sizeof "progress 0.00 level" - 1,
};

void stats_overlay_update(StatsOverlay *stats, double now, size_t particles,
                          const Terminal *terminal)
{
    const double seconds = now - stats->since;

    stats->link.painter = terminal_link(terminal).painter;
    if (seconds < READING_SECONDS)
        return;
    stats->fps = (double)stats->frames / seconds;
    stats->particles = particles;
    stats->link = terminal_link(terminal);
    stats->since = now;
    stats->frames = 0;
}

void stats_overlay_follow(StatsOverlay *stats, double now, const FeedList *feeds)
{
    if (now - stats->sources_read < SOURCE_SECONDS)
        return;
    stats->sources_read = now;
    stats->has_alarm = feed_list_alarmed(feeds);
    stats->alarms = stats->has_alarm ? feed_alarms(feed_list_alarmed(feeds)) : 0;
    stats->source_count = feeds->followed.count;
    for (size_t i = 0; i < stats->source_count; i++) {
        const Feed *feed = feed_list_followed(feeds, i);
        SourceStats *source = &stats->sources[i];

        source->name = feed_name(feed);
        memcpy(source->value, feed_reading(feed)->value, sizeof source->value);
        source->level = feed_reading(feed)->levels.named[LEVEL_MAIN];
    }
}

/* The column is wide enough for a data rate, so that the panel keeps its size as the rate
 * changes. */
static int value_cols(const StatsOverlay *stats)
{
    int cols = stats->source_count > 0 ? RATE_COLS : NUMBER_COLS;

    for (size_t i = 0; i < stats->source_count; i++)
        cols = max_int(cols, writer_width(stats->sources[i].value));
    return cols;
}

static void draw_row(TextWriter *writer, int cols, TextRole role, const char *value,
                     const char *label)
{
    writer_move(writer, cols - writer_width(value), writer->row);
    writer_print(writer, role, value);
    writer_format(writer, ROLE_QUIET, " %s", label);
    writer_move(writer, 0, writer->row + 1);
}

static void draw_reading(TextWriter *writer, int cols, bool known, double number, const char *unit)
{
    char value[LEVEL_VALUE_BYTES];

    snprintf(value, sizeof value, "%.0f", number);
    draw_row(writer, cols, known ? ROLE_TEXT : ROLE_QUIET, known ? value : "-", unit);
}

static void draw_source(TextWriter *writer, int cols, const SourceStats *source)
{
    char label[2 * LEVEL_VALUE_BYTES];

    snprintf(label, sizeof label, "%-*s %.2f level", NAME_COLS, source->name,
             (double)source->level);
    draw_row(writer, cols, ROLE_ACCENT, source->value, label);
}

void stats_overlay_draw(const StatsOverlay *stats, const TextWriter *screen)
{
    const int cols = value_cols(stats);
    const int label_cols = stats->source_count > 0 ? SOURCE_LABEL_COLS : LABEL_COLS;
    const Box box = {0, 0, cols + 1 + label_cols + PANEL_EXTRA_COLS,
                     INSIDE_ROWS + (int)stats->source_count + stats->has_alarm + PANEL_EXTRA_ROWS};
    const LinkStats *link = &stats->link;
    TextWriter writer = panel_draw(screen, &(Panel){.box = box, .title = "Statistics"});

    draw_reading(&writer, cols, stats->fps > 0, stats->fps, "fps");
    draw_reading(&writer, cols, true, (double)stats->particles, "particles");
    draw_reading(&writer, cols, stats->fps > 0, link->bits_per_second / 1e3, "kbit/s");
    draw_reading(&writer, cols, link->round_trip > 0, link->round_trip * 1e3, "ms round trip");
    draw_row(&writer, cols, ROLE_TEXT, link->painter == PAINTER_ANSI ? "ansi" : "ncurses",
             "painter");
    for (size_t i = 0; i < stats->source_count; i++)
        draw_source(&writer, cols, &stats->sources[i]);
    if (stats->has_alarm)
        draw_reading(&writer, cols, true, (double)stats->alarms, "alarms");
}
