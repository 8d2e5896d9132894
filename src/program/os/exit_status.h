/* How the program ends: its exit status. */
#pragma once

typedef enum {
    OUTCOME_DONE = 0,
    OUTCOME_FAILED = 1,  /* a file or terminal cannot be used */
    OUTCOME_MISUSED = 2, /* the command line is wrong */
} Outcome;
