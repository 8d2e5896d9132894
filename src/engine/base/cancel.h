/* Cooperative cancellation of long work, so that a heavy scene cannot keep the program from
 * responding to keys. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Called after every few milliseconds of work. Returning true abandons the rest of the step or
 * frame. */
typedef bool (*Interrupt)(void *context);

/* A zeroed Cancel never cancels. */
typedef struct {
    Interrupt interrupt;
    void *context;
    size_t work; /* done since `interrupt` was last called */
    bool requested;
} Cancel;

enum { CANCEL_WORK_BETWEEN_POLLS = 1 << 21 };

/* Records `work`, an estimate in nanoseconds. Returns false if the caller should stop. */
static inline bool cancel_allows(Cancel *cancel, size_t work)
{
    cancel->work += work;
    if (cancel->work >= CANCEL_WORK_BETWEEN_POLLS && !cancel->requested) {
        cancel->work = 0;
        cancel->requested = cancel->interrupt && cancel->interrupt(cancel->context);
    }
    return !cancel->requested;
}
