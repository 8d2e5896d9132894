/* The one line that says what has just happened, and fades. */
#include "widgets/status.h"

#include <stdarg.h>
#include <stdio.h>

#define STAYS 2.5 /* seconds, the fade included */
#define WARNING_STAYS 6.0
#define FADES 0.6

void status_say(Status *status, const char *subject, const char *format, ...)
{
    va_list arguments;

    *status = (Status){.left = STAYS};
    snprintf(status->subject, sizeof status->subject, "%s", subject);
    va_start(arguments, format);
    vsnprintf(status->detail, sizeof status->detail, format, arguments);
    va_end(arguments);
}

void status_warn(Status *status, const char *subject, const char *detail)
{
    status_say(status, subject, "%s", detail);
    status->alarming = true;
    status->left = WARNING_STAYS;
}

void status_draw(const Status *status, const Pen *screen)
{
    Pen pen = *screen;

    if (status->left <= 0)
        return;
    pen.faded = (float)(1 - status->left / FADES);
    pen_move(&pen, 0, pen.box.rows - 1);
    pen_format(&pen, status->alarming ? TONE_ALARM : TONE_ACCENT, " %s ", status->subject);
    if (*status->detail) {
        pen_write(&pen, TONE_TEXT, " ");
        pen_write_cut(&pen, TONE_TEXT, status->detail, pen.box.cols - pen.col - 1);
        pen_write(&pen, TONE_TEXT, " ");
    }
}
