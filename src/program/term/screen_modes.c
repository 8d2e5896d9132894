/* Builds the escape sequences that set up the screen and restore it. */
#include "term/screen_modes.h"

#include <stdio.h>

/* Mouse reports for buttons, drags and all motion, in that order so that a terminal ends up with
 * the best mode that it has. Then SGR format for those reports, and bracketed paste. */
#define MODES_ON "\033[?1000h\033[?1002h\033[?1003h\033[?1006h\033[?2004h"
#define MODES_OFF "\033[?2026l\033[?2004l\033[?1003l\033[?1002l\033[?1000l\033[?1006l"

/* With wrapping off, a frame that is too wide for a newly narrowed window stays in its rows. */
#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"

ScreenModes screen_modes_choose(const TerminalOptions *options, const Capabilities *can)
{
    const bool is_inline = options->inline_rows > 0;
    const bool whole_screen = !is_inline && !options->blanker;
    const bool alternate = whole_screen && can->enter_screen[0];
    ScreenModes modes = {.asks = whole_screen && can->ansi,
                         .extended = whole_screen && can->modern,
                         .overwrites = whole_screen && !alternate};
    const char *on = modes.extended ? MODES_ON : "";
    const char *off = modes.extended ? MODES_OFF : "";

    if (options->silent)
        return modes;
    snprintf(modes.enter, SEQUENCE_BYTES, "%s%s%s", alternate ? can->enter_screen : "",
             can->hide_cursor, is_inline ? WRAP_OFF : on);
    snprintf(modes.leave, SEQUENCE_BYTES, "%s%s%s%s%s", is_inline ? WRAP_ON : off, can->plain,
             can->clear, alternate ? can->leave_screen : "", can->show_cursor);
    snprintf(modes.leave_modes, SEQUENCE_BYTES, "%s%s%s", off, can->plain, can->show_cursor);
    snprintf(modes.leave_screen, SEQUENCE_BYTES, "%s", alternate ? can->leave_screen : can->clear);
    return modes;
}

void screen_modes_scroll_away(size_t rows, Buffer *out)
{
    for (size_t row = 0; row < rows; row++)
        buffer_add_string(out, "\n");
}

/* A full row of spaces wraps only if the cursor was not at the start of its line. The line feeds
 * then scroll only as far as needed. */
void screen_modes_make_room(size_t cols, size_t rows, Buffer *out)
{
    buffer_format(out, "\033[m%*s\r", (int)cols, "");
    for (size_t row = 1; row < rows; row++)
        buffer_add_string(out, "\n");
    if (rows > 1)
        buffer_format(out, "\033[%zuA", rows - 1);
}
