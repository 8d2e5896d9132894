/* Keeps an animation's file within a number of bytes per second. */
#include "record/size_limit.h"

#include <math.h>

#define LONGEST_WAIT 0.099 /* seconds; below ten frames a second, a coarser picture is better */
#define USUAL_SECONDS 10.0 /* the assumed length of a show that ends by itself */

/* A frame waits until this many times the previous frame's bytes are available, so that it is
 * seldom incomplete. */
static const double headroom = 1.2;

enum { FILE_BYTES = 64, PATCH_BYTES = 24 }; /* of headers, at most, in any format */

/* The bytes that may be spent at `time`. The first frame is always complete, because it may be
 * shown as a still. Its cost is spread over all the other frames. */
static double credit_at(const SizeLimit *limit, double time)
{
    const double seconds = limit->plan->plays_once ? USUAL_SECONDS : limit->plan->seconds;
    const double owed = limit->first_bytes * fmax(1 - time / seconds, 0);

    if (limit->first_bytes == 0)
        return INT32_MAX;
    return fmin(limit->plan->bytes_per_second * time + owed - limit->bytes, INT32_MAX);
}

Grid size_limit_choose(SizeLimit *limit, const Grid *frame, double time)
{
    const RecordingPlan *plan = limit->plan;

    if (!plan->budget)
        return *frame;

    const double credit = credit_at(limit, time) - PATCH_BYTES;
    const bool is_due = time - limit->last_time >= LONGEST_WAIT;

    if (credit < (is_due ? LEAST_FRAME_BYTES : headroom * limit->last_bytes))
        return (Grid){0};

    Grid chosen = *budget_spend(plan->budget, plan->painter, frame, (size_t)credit).shown;

    chosen.backdrop = frame->backdrop;
    return chosen;
}

bool size_limit_take(SizeLimit *limit, size_t bytes, double time)
{
    const RecordingPlan *plan = limit->plan;
    const double total = fmax(limit->bytes, FILE_BYTES) + (double)bytes + PATCH_BYTES;

    if (plan->budget)
        budget_note_bytes(plan->budget, bytes);
    if (!plan->plays_once && total > plan->bytes_per_second * plan->seconds)
        return false;
    limit->first_bytes = limit->first_bytes > 0 ? limit->first_bytes : total;
    limit->last_bytes = (double)bytes;
    limit->last_time = time;
    limit->bytes = total;
    return true;
}
