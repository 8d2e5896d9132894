/* What the whole process takes from the system, and the status that it ends with. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    EXIT_STATUS_OK = 0,
    EXIT_STATUS_FAILED = 1, /* a file or terminal cannot be used */
    EXIT_STATUS_USAGE = 2,  /* the command line is wrong */
} ExitStatus;

/* Call it first of all. From then on, large blocks go back to the system when they are freed, and a
 * write past the limit on file size is an error like any other. */
void process_prepare(void);

void process_forbid_core_dump(void);

/* The most memory that it has had resident. On Linux that starts as the peak of the program which
 * ran this one. */
size_t process_peak_mebibytes(void);

/* Whether the user's locale asks for UTF-8. SSH passes on the name of a locale whether or not this
 * host has it, so the name is enough. */
bool process_uses_utf8(void);

/* Whether something has been piped or redirected to standard input, unlike a terminal or /dev/null.
 */
bool process_input_is_piped(void);
