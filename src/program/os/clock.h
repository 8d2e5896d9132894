/* Reads the monotonic clock, the processor time and the time of day. */
#pragma once

/* Seconds on the monotonic clock, which all deadlines use. Safe in a signal handler. */
double clock_now(void);

/* Seconds of processor time that this process has used. Safe in a signal handler. */
double clock_processor_time(void);

/* The local time, in seconds since midnight. */
double clock_time_of_day(void);
