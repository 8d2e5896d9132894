/* The statistics in the corner. */
#include "widgets/stats_overlay.h"

#include "widgets/panel.h"

#include <string.h>

#define READING_SECONDS 1.0
#define SOURCE_SECONDS 0.25

enum { NUMBER_COLS = 7, INSIDE_COLS = 21, INSIDE_ROWS = 5, SOURCE_ROWS = 2 };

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

void stats_overlay_follow(StatsOverlay *stats, double now, const Feed *feed)
{
    stats->source = feed ? feed_name(feed) : NULL;
    if (!feed || now - stats->source_read < SOURCE_SECONDS)
        return;
    memcpy(stats->value, feed_reading(feed)->value, sizeof stats->value);
    stats->level = feed_reading(feed)->levels.named[LEVEL_MAIN];
    stats->source_read = now;
}

static void draw_source(const StatsOverlay *stats, TextWriter *writer)
{
    writer_format(writer, ROLE_ACCENT, "%*s", NUMBER_COLS, stats->value);
    writer_format(writer, ROLE_QUIET, " %s", stats->source);
    writer_move(writer, 0, writer->row + 1);
    writer_format(writer, ROLE_TEXT, "%*.2f", NUMBER_COLS, (double)stats->level);
    writer_print(writer, ROLE_QUIET, " level");
}

static void draw_reading(TextWriter *writer, bool known, double number, const char *unit)
{
    if (known)
        writer_format(writer, ROLE_TEXT, "%*.0f", NUMBER_COLS, number);
    else
        writer_format(writer, ROLE_QUIET, "%*s", NUMBER_COLS, "-");
    writer_format(writer, ROLE_QUIET, " %s", unit);
    writer_move(writer, 0, writer->row + 1);
}

void stats_overlay_draw(const StatsOverlay *stats, const TextWriter *screen)
{
    const int rows = INSIDE_ROWS + (stats->source ? SOURCE_ROWS : 0);
    const Box box = {0, 0, INSIDE_COLS + PANEL_EXTRA_COLS, rows + PANEL_EXTRA_ROWS};
    TextWriter writer = panel_draw(screen, &(Panel){.box = box, .title = "Statistics"});

    draw_reading(&writer, stats->fps > 0, stats->fps, "fps");
    draw_reading(&writer, true, (double)stats->particles, "particles");
    draw_reading(&writer, stats->fps > 0, stats->link.bits_per_second / 1e3, "kbit/s");
    draw_reading(&writer, stats->link.round_trip > 0, stats->link.round_trip * 1e3,
                 "ms round trip");
    writer_format(&writer, ROLE_TEXT, "%*s", NUMBER_COLS,
                  stats->link.painter == PAINTER_ANSI ? "ansi" : "ncurses");
    writer_print(&writer, ROLE_QUIET, " painter");
    writer_move(&writer, 0, writer.row + 1);
    if (stats->source)
        draw_source(stats, &writer);
}
