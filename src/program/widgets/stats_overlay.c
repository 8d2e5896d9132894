/* The statistics in the corner. */
#include "widgets/stats_overlay.h"

#include "widgets/panel.h"

#define READING_SECONDS 1.0

enum { NUMBER_COLS = 7, INSIDE_COLS = 21, INSIDE_ROWS = 4 };

void gauges_update(Gauges *gauges, double now, size_t particles, const Terminal *terminal)
{
    const double seconds = now - gauges->since;

    if (seconds >= READING_SECONDS)
        *gauges =
            (Gauges){now, 0, (double)gauges->frames / seconds, particles, terminal_link(terminal)};
}

static void draw_reading(Pen *pen, bool known, double number, const char *unit)
{
    if (known)
        pen_format(pen, TONE_TEXT, "%*.0f", NUMBER_COLS, number);
    else
        pen_format(pen, TONE_QUIET, "%*s", NUMBER_COLS, "-");
    pen_format(pen, TONE_QUIET, " %s", unit);
    pen_move(pen, 0, pen->row + 1);
}

void gauges_draw(const Gauges *gauges, const Pen *screen)
{
    const Box box = {0, 0, INSIDE_COLS + PANEL_EXTRA_COLS, INSIDE_ROWS + PANEL_EXTRA_ROWS};
    Pen pen = panel_draw(screen, &(Panel){.box = box, .title = "Statistics"});

    draw_reading(&pen, gauges->fps > 0, gauges->fps, "fps");
    draw_reading(&pen, true, (double)gauges->particles, "particles");
    draw_reading(&pen, gauges->fps > 0, gauges->link.bits_per_second / 1e3, "kbit/s");
    draw_reading(&pen, gauges->link.round_trip > 0, gauges->link.round_trip * 1e3, "ms round trip");
}
