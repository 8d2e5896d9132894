/* The statistics in the corner. */
#include "widgets/stats_overlay.h"

#include "widgets/panel.h"

#define READING_SECONDS 1.0

enum { NUMBER_COLS = 7, INSIDE_COLS = 21, INSIDE_ROWS = 4 };

void stats_overlay_update(StatsOverlay *stats, double now, size_t particles,
                          const Terminal *terminal)
{
    const double seconds = now - stats->since;

    if (seconds >= READING_SECONDS)
        *stats = (StatsOverlay){now, 0, (double)stats->frames / seconds, particles,
                                terminal_link(terminal)};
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
    const Box box = {0, 0, INSIDE_COLS + PANEL_EXTRA_COLS, INSIDE_ROWS + PANEL_EXTRA_ROWS};
    TextWriter writer = panel_draw(screen, &(Panel){.box = box, .title = "Statistics"});

    draw_reading(&writer, stats->fps > 0, stats->fps, "fps");
    draw_reading(&writer, true, (double)stats->particles, "particles");
    draw_reading(&writer, stats->fps > 0, stats->link.bits_per_second / 1e3, "kbit/s");
    draw_reading(&writer, stats->link.round_trip > 0, stats->link.round_trip * 1e3,
                 "ms round trip");
}
