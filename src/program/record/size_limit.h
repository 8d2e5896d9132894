/* Keeps an animation's file within so many bytes a second: first by leaving frames out, and then
 * by changing only the cells that matter most, as over a slow link. */
#pragma once

#include "record/format.h"

/* Starts zeroed, but for the plan. */
typedef struct {
    const RecordingPlan *plan;
    double bytes;                   /* of the file so far */
    double first_bytes, last_bytes; /* of a patch */
    double last_time;
} SizeLimit;

/* As near to the frame as the bytes allow by that time, or no cells if it is to be left out. Valid
 * until the next call. */
Grid size_limit_choose(SizeLimit *limit, const Grid *frame, double time);

/* Counts a patch of that many bytes, unless the file could not hold it. */
bool size_limit_take(SizeLimit *limit, size_t bytes, double time);
