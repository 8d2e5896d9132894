/* Which painter a display has. */
#include "term/painter_choice.h"

#include <math.h>

/* ncurses takes about twice the encoder's bytes. So the encoder takes over once the link has held
 * back this many frames, less a share of those that it has let through. A terminal that stalls
 * counts once, however long. */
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
                                               : "has other cursor moves than ANSI's");
    if (!display_open(display, capabilities, depth, asked == PAINTER_AUTO ? usual : asked, &reason))
        return error_set(error, "cannot paint: %s", reason.message);
    if (asked == PAINTER_AUTO || asked == display->painter->kind)
        return true;
    display_close(display);
    return error_set(error, "--painter ncurses: %s; try --painter auto", reason.message);
}

void painter_choice_review(PainterChoice *choice, Display *display, bool remote)
{
    const bool held = choice->had_no_room || display->was_limited;

    choice->had_no_room = false;
    choice->held_frames = fmax(choice->held_frames + (held ? 1 : -free_frame_share), 0);
    if (choice->asked == PAINTER_AUTO && (remote || choice->held_frames > most_held_frames))
        display_use_ansi(display);
}
