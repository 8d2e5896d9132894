/* Lets a caller break off work that is taking too long, so that no scene can hang the keys. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Asked after every few milliseconds of work; true abandons the rest of the step or frame. */
typedef bool (*Interrupt)(void *context);

/* A zeroed one never cancels. */
typedef struct {
    Interrupt interrupt;
    void *context;
    size_t work; /* since `interrupt` was last asked */
    bool requested;
} Cancel;

enum { CANCEL_WORK_BETWEEN_POLLS = 1 << 21 };

/* Counts `work`, roughly in nanoseconds, and says whether to go on. */
static inline bool cancel_allows(Cancel *cancel, size_t work)
{
    cancel->work += work;
    if (cancel->work >= CANCEL_WORK_BETWEEN_POLLS && !cancel->requested) {
        cancel->work = 0;
        cancel->requested = cancel->interrupt && cancel->interrupt(cancel->context);
    }
    return !cancel->requested;
}
