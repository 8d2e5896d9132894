/* Lets a caller break off work that is taking too long, so that no scene can hang the keys. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Asked after every few milliseconds of work; true abandons the rest of the step or frame. */
typedef bool (*Interrupt)(void *context);

/* A zeroed Patience never runs out. */
typedef struct {
    Interrupt interrupt;
    void *context;
    size_t work; /* since `interrupt` was last asked */
    bool spent;
} Patience;

enum { PATIENCE_WORK_BETWEEN_QUESTIONS = 1 << 21 };

/* Counts `work`, roughly in nanoseconds, and says whether to go on. */
static inline bool patience_lasts(Patience *patience, size_t work)
{
    patience->work += work;
    if (patience->work >= PATIENCE_WORK_BETWEEN_QUESTIONS && !patience->spent) {
        patience->work = 0;
        patience->spent = patience->interrupt && patience->interrupt(patience->context);
    }
    return !patience->spent;
}
