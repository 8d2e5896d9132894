/* Maps numbers to levels within a range that is fixed, grows, or tracks the recent numbers. */
#include "numbers/range.h"

#include <math.h>

#define FIRST_SPAN 100.0
#define FIRST_REACH (2.0 / 3) /* the level of the first number beyond FIRST_SPAN */
#define RECENT_SECONDS 15.0

enum { FEWEST_RECENT = 10 }; /* so that slow input, such as one number a minute, has a range */

static Interval holding(Interval interval, double number)
{
    return (Interval){fmin(interval.low, number), fmax(interval.high, number)};
}

/* The first number beyond FIRST_SPAN sets the scale. The range gets some headroom, because steady
 * numbers would otherwise all have level 1. */
static void grow(NumberRange *range, double number)
{
    Interval *bounds = &range->bounds;

    if (!range->begun) {
        *bounds = number < 0 ? (Interval){-FIRST_SPAN, 0} : (Interval){0, FIRST_SPAN};
        range->level = number < 0;
    }
    if (bounds->low == 0 && bounds->high == FIRST_SPAN && number > FIRST_SPAN)
        bounds->high = number / fmax(FIRST_REACH, range->level);
    if (bounds->high == 0 && bounds->low == -FIRST_SPAN && number < -FIRST_SPAN)
        bounds->low = number / fmax(FIRST_REACH, 1 - range->level);
    *bounds = holding(*bounds, number);
}

static void follow(NumberRange *range, double number, double now)
{
    const Interval alone = {number, number};

    if (!range->begun ||
        (range->latest_count >= FEWEST_RECENT && now >= range->since + RECENT_SECONDS)) {
        range->bounds = range->begun ? range->latest : alone;
        range->latest = alone;
        range->latest_count = 0;
        range->since = now;
    }
    range->latest = holding(range->latest, number);
    range->latest_count++;
    range->bounds = holding(range->bounds, number);
}

float range_take(NumberRange *range, double number, double now)
{
    if (range->kind == RANGE_GROWING)
        grow(range, number);
    else if (range->kind == RANGE_RECENT)
        follow(range, number, now);

    const double span = range->bounds.high - range->bounds.low;

    range->begun = true;
    range->level = span > 0 ? fmin(fmax((number - range->bounds.low) / span, 0), 1) : 0.5;
    return (float)range->level;
}
