/* Turns frames into the bytes that update a screen. The budget chooses the changes, using the
 * painter's costs, and the painter encodes them. This file also chooses the painter. */
#include "paint/display.h"

#include <math.h>
#include <string.h>

#define BEGIN_FRAME "\033[?2026h"
#define END_FRAME "\033[?2026l"

static Painter *open_curses(const Capabilities *capabilities, ColorDepth depth, Error *error)
{
    if (capabilities->described)
        return curses_painter_open(depth, capabilities->ansi, error);
    if (*capabilities->name)
        error_set(error, "terminfo does not describe TERM=%s on this host", capabilities->name);
    else
        error_set(error, "TERM is not set");
    return NULL;
}

bool display_open(Display *display, const Capabilities *capabilities, ColorDepth depth,
                  PainterKind preferred, Error *error)
{
    *display = (Display){.capabilities = capabilities};
    if (preferred != PAINTER_ANSI || !capabilities->ansi)
        display->painter = open_curses(capabilities, depth, error);
    if (display->painter || display_use_ansi(display))
        return true;
    return capabilities->ansi ? error_out_of_memory(error) : false;
}

void display_open_inline(Display *display, const Capabilities *capabilities)
{
    *display = (Display){.capabilities = capabilities, .painter = inline_painter()};
}

void display_close(Display *display)
{
    display_forget(display);
    display->painter->close(display->painter);
    buffer_free(&display->bytes);
}

bool display_use_ansi(Display *display)
{
    if (display->painter && display->painter->kind == PAINTER_ANSI)
        return true;

    Painter *ansi = display->capabilities->ansi ? ansi_painter_open() : NULL;

    if (!ansi)
        return false;
    if (display->budget && !ansi->reset(ansi, display->cols, display->rows)) {
        ansi->close(ansi);
        return false;
    }
    if (display->painter)
        display->painter->close(display->painter);
    display->painter = ansi;
    return true;
}

void display_forget(Display *display)
{
    budget_close(display->budget);
    display->budget = NULL;
}

static bool reset_painter(const Display *display)
{
    return display->painter->reset(display->painter, display->cols, display->rows);
}

static bool start_afresh(Display *display, const Grid *frame)
{
    display->cols = frame->cols;
    display->rows = frame->rows;
    if (!reset_painter(display) && !(display_use_ansi(display) && reset_painter(display)))
        return false;
    display->budget = budget_open(frame->cols, frame->rows);
    buffer_add_string(&display->bytes, display->capabilities->plain);
    buffer_add_string(&display->bytes, display->capabilities->clear);
    return display->budget != NULL;
}

/* Returns whether the screen will then match the frame exactly. */
static bool paint(Display *display, const Grid *frame, size_t allowance)
{
    Buffer *bytes = &display->bytes;
    const size_t start = bytes->length;
    Update update = budget_spend(display->budget, display->painter, frame, allowance);

    update.origin = display->origin;
    if (!display->painter->paint(display->painter, &update, bytes) && display_use_ansi(display)) {
        bytes->length = start;
        display->painter->paint(display->painter, &update, bytes);
    }
    budget_note_bytes(display->budget, bytes->length - start);
    display->was_limited = update.limited;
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

/* ncurses needs more bytes than the `ansi` painter. So the `ansi` painter replaces it once the link
 * has limited this many frames. Each frame that is not limited subtracts free_frame_share from the
 * count. A stall counts as one frame, however long it lasts. */
static const double most_held_frames = 15;
static const double free_frame_share = 0.5;

bool painter_choice_open(const PainterChoice *choice, Display *display,
                         const Capabilities *capabilities, ColorDepth depth, bool remote,
                         Error *error)
{
    const PainterKind asked = choice->asked;
    const PainterKind usual = remote ? PAINTER_ANSI : PAINTER_NCURSES;
    Error reason;

    if (asked == PAINTER_ANSI && !capabilities->ansi)
        return error_set(
            error, "--painter ansi: TERM=%s %s; try --painter auto", capabilities->name,
            capabilities->scrolls_at_last_cell ? "scrolls when its last cell is written"
                                               : "does not use ANSI cursor moves");
    if (!display_open(display, capabilities, depth, asked == PAINTER_AUTO ? usual : asked, &reason))
        return error_set(error, "cannot draw on this terminal: %s", reason.message);
    if (asked == PAINTER_AUTO || asked == display->painter->kind)
        return true;
    display_close(display);
    return error_set(error, "--painter ncurses: %s; try --painter auto", reason.message);
}

/* ncurses must be closed before it is reopened, so this switches to the `ansi` painter first. That
 * painter stays if ncurses fails to start. */
void painter_choice_change_depth(const PainterChoice *choice, Display *display, ColorDepth depth,
                                 bool remote)
{
    const bool wants_curses =
        choice->asked == PAINTER_AUTO ? !remote : choice->asked == PAINTER_NCURSES;
    Error ignored;

    display_forget(display);
    if (!display_use_ansi(display) || !wants_curses)
        return;

    Painter *curses = open_curses(display->capabilities, depth, &ignored);

    if (!curses)
        return;
    display->painter->close(display->painter);
    display->painter = curses;
}

void painter_choice_review(PainterChoice *choice, Display *display, bool remote)
{
    const bool held = choice->had_no_room || display->was_limited;

    choice->had_no_room = false;
    choice->held_frames = fmax(choice->held_frames + (held ? 1 : -free_frame_share), 0);
    if (choice->asked == PAINTER_AUTO && (remote || choice->held_frames > most_held_frames))
        display_use_ansi(display);
}
