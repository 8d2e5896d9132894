/* Decides when to interrupt a frame that takes too long, so that a slow scene still responds to
 * keys. */
#include "live/work_limit.h"

#include "os/clock.h"

#include <math.h>

#define LONGEST_STAGE 0.5 /* the most seconds for simulating, or for drawing, one frame */
#define HURRY_SECONDS 1.5 /* seconds for which frames are cut short after a key */

WorkLimit work_limit_start(Terminal *terminal, double end)
{
    return (WorkLimit){
        .terminal = terminal, .end = end, .overran = -INFINITY, .hurry_until = -INFINITY};
}

bool work_limit_reached(void *context)
{
    WorkLimit *limit = context;
    const double now = clock_now();
    const double taken = now - limit->stage_began;

    if (taken > LONGEST_STAGE)
        limit->overran = now;
    if (taken > (now < limit->hurry_until ? RESPONSIVE_SECONDS : LONGEST_STAGE))
        return true;
    return now - limit->work_began > RESPONSIVE_SECONDS &&
           (now >= limit->end || terminal_interrupted(limit->terminal));
}

void work_limit_note_key(WorkLimit *limit)
{
    if (limit->work_began < limit->overran + HURRY_SECONDS)
        limit->hurry_until = limit->work_began + HURRY_SECONDS;
}
