/* Waits until descriptors can be read or written. Use it instead of poll, which on macOS refuses
 * devices such as /dev/tty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    int descriptor; /* passed over if negative */
    enum { TO_READ, TO_WRITE } purpose;
    bool ready; /* also at the end of input or after a hang-up: the read or write tells which */
} Awaited;

/* Sets each `ready`. False if a signal came first, or the time ran out; `seconds` may be negative,
 * and is cut to a day. Safe in a signal handler. */
bool ready_wait(Awaited *awaited, size_t count, double seconds);

/* Likewise, for one descriptor. */
bool ready_to_read(int descriptor, double seconds);
bool ready_to_write(int descriptor, double seconds);
