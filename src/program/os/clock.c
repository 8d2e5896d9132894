/* The time that deadlines are given in, and the time of day. */
#include "os/clock.h"

#include <time.h>

double clock_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_time_of_day(void)
{
    struct timespec now;
    struct tm local;

    clock_gettime(CLOCK_REALTIME, &now);
    tzset(); /* the machine may have moved to another zone, which localtime_r need not notice */
    if (!localtime_r(&now.tv_sec, &local))
        return 0;
    return 3600 * local.tm_hour + 60 * local.tm_min + local.tm_sec + (double)now.tv_nsec * 1e-9;
}
