/* The status line, which reports what has just happened and then fades out. */
#pragma once

#include "widgets/text_writer.h"

/* Starts zeroed. */
typedef struct {
    char subject[128];
    char detail[sizeof(Error)];
    bool alarming;
    double left; /* seconds until the line disappears */
} Status;

PRINTF_LIKE(3) void status_say(Status *status, const char *subject, const char *format, ...);

/* Like status_say, but in the alarm colour and for longer. */
void status_warn(Status *status, const char *subject, const char *detail);

/* Returns the seconds until the line starts to change. */
double status_standstill(const Status *status);

/* Draws on the last row of the writer's box. */
void status_draw(const Status *status, const TextWriter *screen);
