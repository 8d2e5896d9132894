/* Reads the monotonic clock, the processor time and the time of day. */
#include "os/clock.h"

#include <time.h>

static double seconds_on(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_now(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

double clock_processor_time(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

double clock_time_of_day(void)
{
    struct timespec now;
    struct tm local;

    clock_gettime(CLOCK_REALTIME, &now);
    tzset(); /* localtime_r need not notice a change of time zone */
    if (!localtime_r(&now.tv_sec, &local))
        return 0;
    return 3600 * local.tm_hour + 60 * local.tm_min + local.tm_sec + (double)now.tv_nsec * 1e-9;
}
