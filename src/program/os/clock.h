/* The time that deadlines are given in. */
#pragma once

/* Seconds on a steady clock. */
double clock_now(void);
