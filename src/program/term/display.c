/* Turns frames into the bytes that update a screen: the budget chooses the changes, at the prices
 * of the painter that then sends them. */
#include "term/display.h"

#include <string.h>

#define BEGIN_FRAME "\033[?2026h"
#define END_FRAME "\033[?2026l"

bool display_open(Display *display, const Capabilities *capabilities, ColorDepth depth,
                  bool prefers_ansi)
{
    *display = (Display){.capabilities = capabilities};
    if (capabilities->described && !(prefers_ansi && capabilities->ansi))
        display->painter = curses_painter_open(depth, capabilities->ansi);
    return display->painter || display_use_ansi(display);
}

void display_open_inline(Display *display, const Capabilities *capabilities)
{
    *display = (Display){.capabilities = capabilities, .is_inline = true};
    display_use_ansi(display);
}

void display_close(Display *display)
{
    display_forget(display);
    display->painter->close(display->painter);
    buffer_free(&display->bytes);
}

bool display_use_ansi(Display *display)
{
    if (!display->capabilities->ansi)
        return false;
    if (display->painter)
        display->painter->close(display->painter);
    display->painter = display->is_inline ? ansi_inline_painter() : ansi_painter();
    return true;
}

void display_forget(Display *display)
{
    budget_close(display->budget);
    display->budget = NULL;
}

static bool start_afresh(Display *display, const Grid *frame)
{
    if (!display->painter->reset(display->painter, frame->cols, frame->rows) &&
        !display_use_ansi(display))
        return false;
    display->budget = budget_open(frame->cols, frame->rows);
    buffer_add_string(&display->bytes, display->capabilities->plain);
    buffer_add_string(&display->bytes, display->capabilities->clear);
    return display->budget != NULL;
}

/* Returns whether that makes the screen just like the frame. */
static bool paint(Display *display, const Grid *frame, size_t allowance)
{
    Buffer *bytes = &display->bytes;
    const size_t start = bytes->length;
    const Update update = budget_spend(display->budget, display->painter, frame, allowance, bytes);

    if (!display->painter->paint(display->painter, update.changes, update.count, bytes) &&
        display_use_ansi(display)) {
        AnsiPen pen = {0};

        bytes->length = start;
        for (size_t i = 0; i < update.count; i++)
            display->painter->cost(&pen, update.shown, &update.changes[i], bytes);
        display->painter->paint(display->painter, update.changes, update.count, bytes);
    }
    return update.complete;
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

    const bool complete = paint(display, frame, allowance);

    if (bytes->failed)
        display_forget(display);
    if (bytes->failed || bytes->length == strlen(begin))
        buffer_clear(bytes);
    else if (display->synchronises)
        buffer_add_string(bytes, END_FRAME);
    return display->budget && complete;
}
