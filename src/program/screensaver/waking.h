/* What ends a screensaver. */
#pragma once

#include "term/event.h"

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
typedef struct {
    bool seen;
    size_t col, row; /* where the mouse was first seen */
} Waking;

/* Any key or button does, and the mouse once it is more than a cell from where it lay. */
bool waking_by(Waking *waking, const Event *event);
