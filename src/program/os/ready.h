/* Waits until descriptors can be read or written. Use it instead of poll, which on macOS refuses
 * devices such as /dev/tty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int descriptor; /* ignored if negative */
    enum { TO_READ, TO_WRITE } purpose;
    bool ready; /* also true at end of file and after a hang-up */
} Awaited;

/* Waits up to `seconds`, and sets each `ready`. Returns false after a signal or a timeout.
 * `seconds` may be negative, and is limited to a day. Safe in a signal handler. */
bool ready_wait(Awaited *awaited, size_t count, double seconds);

/* Likewise, for one descriptor. */
bool ready_to_read(int descriptor, double seconds);
bool ready_to_write(int descriptor, double seconds);
