/* Sets up and inspects the process, and defines its exit statuses. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    EXIT_STATUS_OK = 0,
    EXIT_STATUS_FAILED = 1, /* a file or terminal cannot be used */
    EXIT_STATUS_USAGE = 2,  /* the command line is wrong */
} ExitStatus;

/* Call this first. Afterwards, large blocks return to the system when freed, and a write past the
 * file size limit fails with an error instead of a signal. */
void process_prepare(void);

/* Returns the free parts of the heap to the system. Call it after closing a scene. */
void process_trim_heap(void);

void process_forbid_core_dump(void);

/* The peak resident memory. On Linux it starts at the peak of the program that executed this
 * one. */
size_t process_peak_mebibytes(void);

/* Whether the user's locale uses UTF-8. SSH forwards a locale's name even if this host lacks that
 * locale, so the name alone is enough. */
bool process_uses_utf8(void);

/* Whether standard input is a pipe, a file or a socket, and not a terminal or /dev/null. */
bool process_input_is_piped(void);
