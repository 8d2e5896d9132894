/* Decides which events end a screensaver. */
#include "screensaver/waking.h"

#include "base/maths.h"

enum { JITTER_CELLS = 1 };

static bool is_far(size_t a, size_t b)
{
    return larger(a, b) - smaller(a, b) > JITTER_CELLS;
}

bool waking_by(Waking *waking, const Event *event)
{
    if (event->kind == EVENT_CHANGED)
        waking->seen = false; /* a resize moves the cells under a mouse at rest */
    if (event->kind != EVENT_MOUSE)
        return event->kind == EVENT_KEY || event->kind == EVENT_RESUMED;
    if (event->mouse != MOUSE_MOVE)
        return true;
    if (!waking->seen)
        *waking = (Waking){true, event->col, event->row};
    return is_far(event->col, waking->col) || is_far(event->row, waking->row);
}
