/* Implements `--message -`: keeps standard input as a terminal would currently display it. */
#include "overlay/live_text.h"

#include "base/maths.h"
#include "cells/ansi.h"
#include "os/clock.h"
#include "os/ready.h"
#include "text/text_screen.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Lines are stored unwrapped and are wrapped only for display, so a resize loses nothing. */
enum { KEPT_LINES = 120, CHUNK_BYTES = 4096 };

#define READ_SECONDS 0.004 /* the most extra time to read in each frame */
#define LEAST_GAP 0.1      /* the least seconds between updates */

/* A writer that has cleared the screen is probably about to redraw it. The old text is kept for
 * BLANK_WAIT seconds while the new text is blank, and for SHORTER_WAIT while it has fewer lines. */
#define BLANK_WAIT 5.0
#define SHORTER_WAIT 0.5

bool live_text_open(LiveText *live, int descriptor, Error *error)
{
    *live = (LiveText){.descriptor = descriptor};
    live->listening = text_screen_open(&live->screen, TEXT_MAX_COLS, KEPT_LINES, TEXT_SCROLLS) &&
                      text_screen_open(&live->shown, TEXT_MAX_COLS, KEPT_LINES, TEXT_SCROLLS);
    live->screen.parser.line_ends_string = true;
    return live->listening || error_out_of_memory(error);
}

void live_text_close(LiveText *live)
{
    text_screen_close(&live->screen);
    text_screen_close(&live->shown);
}

void live_text_listen(LiveText *live, double seconds)
{
    const double deadline = clock_now() + seconds;
    char chunk[CHUNK_BYTES];

    while (live->listening && ready_to_read(live->descriptor, deadline - clock_now())) {
        const ssize_t length = read(live->descriptor, chunk, sizeof chunk);

        live->listening = length > 0 || (length < 0 && (errno == EINTR || errno == EAGAIN));
        live->has_news |= length > 0;
        text_control_run(&live->screen, chunk, length > 0 ? (size_t)length : 0);
        if (clock_now() > deadline + READ_SECONDS)
            return;
    }
}

/* Returns the line's width, ignoring background colour that an erase extended to the right edge. */
static size_t width_of(const TextLine *line)
{
    return smaller(text_line_extent(line), line->length);
}

static size_t lines_used(const TextScreen *screen)
{
    size_t count = screen->height;

    while (count > 0 && width_of(&screen->lines[count - 1]) == 0)
        count--;
    return count;
}

static double patience(const LiveText *live)
{
    const size_t lines = lines_used(&live->screen);

    if (!live->listening || lines >= lines_used(&live->shown))
        return 0;
    return lines == 0 ? BLANK_WAIT : SHORTER_WAIT;
}

bool live_text_update(LiveText *live, double now)
{
    if (!live->has_news)
        return false;

    const double wait = patience(live);

    if (wait != live->wait)
        live->waiting_since = now;
    live->wait = wait;
    if (now < live->due || now < live->waiting_since + wait)
        return false;
    for (size_t row = 0; row < KEPT_LINES; row++) {
        const TextLine *line = &live->screen.lines[row];
        TextLine *copy = &live->shown.lines[row];

        copy->length = width_of(line);
        memcpy(copy->cells, line->cells, copy->length * sizeof *line->cells);
    }
    live->has_news = false;
    live->wait = 0;
    live->due = now + LEAST_GAP;
    return true;
}

/* Writes the line into the grid from row `top`, clipped to the grid. Returns the rows that it
 * needs. */
static int wrap_line(const TextLine *line, Grid *grid, int top)
{
    int row = top;

    for (size_t i = 0, col = 0; i < line->length; i++) {
        const TextCell *cell = &line->cells[i];

        if (cell->glyph == GLYPH_NONE)
            continue;
        if (col + glyph_width(cell->glyph) > grid->cols) {
            col = 0;
            row++;
        }
        if (row >= 0 && row < (int)grid->rows)
            grid_put(grid, col, (size_t)row,
                     (Cell){cell->glyph, cell->foreground, cell->background, .bold = cell->bold});
        col += glyph_width(cell->glyph);
    }
    return row + 1 - top;
}

/* Returns the row after the last. */
static int wrap_lines(const TextScreen *screen, Grid *grid, int top)
{
    for (size_t i = 0, count = lines_used(screen); i < count; i++)
        top += wrap_line(&screen->lines[i], grid, top);
    return top;
}

Source *live_text_source(const LiveText *live, size_t *cols, size_t *rows, Error *error)
{
    Grid grid = {0};
    Buffer bytes = {0};
    Source *source = NULL;
    size_t widest = 1;

    for (size_t i = 0; i < live->shown.height; i++)
        widest = larger(widest, live->shown.lines[i].length);
    *cols = smaller(*cols, widest);

    const int needed = wrap_lines(&live->shown, &(Grid){.cols = *cols}, 0);

    *rows = smaller(*rows, (size_t)max_int(needed, 1));
    if (grid_resize(&grid, *cols, *rows)) {
        wrap_lines(&live->shown, &grid, (int)grid.rows - needed);
        ansi_lines(&grid, &bytes);
    }
    if (bytes.bytes && !bytes.failed)
        source = source_from_text(bytes.bytes, bytes.length, TEXT_IN_PLACE, error);
    else
        error_out_of_memory(error);
    buffer_free(&bytes);
    grid_free(&grid);
    return source;
}
