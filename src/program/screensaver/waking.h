/* Decides which events end a screensaver. */
#pragma once

#include "term/event.h"

#include <stdbool.h>
#include <stddef.h>

/* Starts zeroed. */
typedef struct {
    bool seen;
    size_t col, row; /* where the mouse was first seen */
} Waking;

/* Whether the event ends the screensaver. Any key or button does. Mouse motion does once the mouse
 * is more than one cell from where it was first seen. */
bool waking_by(Waking *waking, const Event *event);
