/* The one line that says what has just happened, and fades. */
#pragma once

#include "widgets/text_writer.h"

/* Starts zeroed. */
typedef struct {
    char subject[128];
    char detail[sizeof(Error)];
    bool alarming;
    double left; /* seconds */
} Status;

PRINTF_LIKE(3) void status_say(Status *status, const char *subject, const char *format, ...);

/* Stays longer. */
void status_warn(Status *status, const char *subject, const char *detail);

/* On the last row of the writer's box. */

/* The seconds for which it stays as it is. */
double status_standstill(const Status *status);
void status_draw(const Status *status, const TextWriter *screen);
