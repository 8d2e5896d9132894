/* The time that deadlines are given in, and the time of day. */
#pragma once

/* Seconds on a steady clock. */
double clock_now(void);

/* Seconds since midnight, as a clock on the wall has them. */
double clock_time_of_day(void);
