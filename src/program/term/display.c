/* Turns frames into the bytes that update a screen. ncurses paints them, until it cannot or until
 * its extra bytes matter; then the budget's own ANSI bytes are sent. */
#include "term/display.h"

#include <string.h>

#define BEGIN_FRAME "\033[?2026h"
#define END_FRAME "\033[?2026l"

/* Where ncurses leaves the colours and the cursor after every frame. */
#define AT_REST "\033[m\033[H"

/* ncurses takes two or three times the encoder's bytes, and several times its time. A frame strains
 * if it is this long, or too long for the link; the limit outlasts the start of a fast link. */
enum { HEAVY_FRAME_BYTES = 6000, MOST_STRAIN = 8 };

void display_open(Display *display, const Capabilities *capabilities, ColorDepth depth)
{
    *display = (Display){.capabilities = capabilities};
    if (capabilities->described)
        display->painter = painter_open(depth, capabilities->ansi);
}

void display_close(Display *display)
{
    display_forget(display);
    painter_close(display->painter);
    buffer_free(&display->bytes);
    buffer_free(&display->painted);
}

void display_forget(Display *display)
{
    budget_close(display->budget);
    display->budget = NULL;
}

static void retire_painter(Display *display)
{
    painter_close(display->painter);
    display->painter = NULL;
    buffer_free(&display->painted);
}

static bool start_afresh(Display *display, const Grid *frame)
{
    if (display->painter && !painter_reset(display->painter, frame->cols, frame->rows)) {
        if (!display->capabilities->ansi)
            return false;
        retire_painter(display);
    }
    display->budget = budget_open(frame->cols, frame->rows);
    buffer_add_string(&display->bytes, display->capabilities->plain);
    buffer_add_string(&display->bytes, display->capabilities->clear);
    return display->budget != NULL;
}

/* Puts ncurses' bytes in place of the budget's, which begin at `start`, if they will do. */
static void paint_with_curses(Display *display, const Update *update, size_t start,
                              size_t allowance)
{
    Buffer *painted = &display->painted;

    buffer_clear(painted);

    const bool faithful = painter_paint(display->painter, update->changes, update->count, painted);
    const bool fits = painted->length <= allowance;

    if (!fits || painted->length > HEAVY_FRAME_BYTES)
        display->strain++;
    else if (display->strain > 0)
        display->strain--;
    if (!display->capabilities->ansi || (faithful && fits && display->strain <= MOST_STRAIN)) {
        display->bytes.length = start;
        buffer_add(&display->bytes, painted->bytes, painted->length);
    } else if (faithful && display->strain <= MOST_STRAIN) {
        buffer_add_string(&display->bytes, AT_REST);
    } else {
        retire_painter(display);
    }
}

bool display_update(Display *display, const Grid *frame, size_t allowance)
{
    Buffer *bytes = &display->bytes;
    const char *begin = display->synchronises ? BEGIN_FRAME : "";

    buffer_clear(bytes);
    buffer_add_string(bytes, begin);
    if (!display->budget && !start_afresh(display, frame)) {
        buffer_clear(bytes);
        return false;
    }

    const size_t start = bytes->length;
    const Update update = budget_spend(display->budget, frame, allowance, bytes);

    if (display->painter && update.count > 0)
        paint_with_curses(display, &update, start, allowance);
    if (bytes->failed)
        display_forget(display);
    if (bytes->failed || bytes->length == strlen(begin))
        buffer_clear(bytes);
    else if (display->synchronises)
        buffer_add_string(bytes, END_FRAME);
    return display->budget && update.complete;
}
