/* How the program ends: its exit status. */
#pragma once

typedef enum {
    EXIT_STATUS_OK = 0,
    EXIT_STATUS_FAILED = 1, /* a file or terminal cannot be used */
    EXIT_STATUS_USAGE = 2,  /* the command line is wrong */
} ExitStatus;
