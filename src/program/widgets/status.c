/* The status line, which reports what has just happened and then fades out. */
#include "widgets/status.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#define STAYS 2.5 /* seconds, including the fade */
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

double status_standstill(const Status *status)
{
    return status->left > 0 ? fmax(status->left - FADES, 0) : (double)INFINITY;
}

void status_draw(const Status *status, const TextWriter *screen)
{
    TextWriter writer = *screen;

    if (status->left <= 0)
        return;
    writer.faded = (float)(1 - status->left / FADES);
    writer_move(&writer, 0, writer.box.rows - 1);
    writer_format(&writer, status->alarming ? ROLE_ALARM : ROLE_ACCENT, " %s ", status->subject);
    if (*status->detail) {
        writer_print(&writer, ROLE_TEXT, " ");
        writer_print_cut(&writer, ROLE_TEXT, status->detail, writer.box.cols - writer.col - 1);
        writer_print(&writer, ROLE_TEXT, " ");
    }
}
