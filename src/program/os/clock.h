/* The time that deadlines are given in, the processor's time, and the time of day. */
#pragma once

/* Seconds on a steady clock. Safe in a signal handler. */
double clock_now(void);

/* Seconds of the processor that this process has used. Safe in a signal handler. */
double clock_processor_time(void);

/* Seconds since midnight, as a clock on the wall has them. */
double clock_time_of_day(void);
