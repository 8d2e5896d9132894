/* Keeps an animation's file within a number of bytes per second. It first skips frames, and then
 * updates only the cells that matter most, as on a slow link. */
#pragma once

#include "record/format.h"

/* Starts zeroed, except for `plan`. */
typedef struct {
    const RecordingPlan *plan;
    double bytes;                   /* of the file so far */
    double first_bytes, last_bytes; /* of a patch */
    double last_time;
} SizeLimit;

/* Returns the best approximation of `frame` that the limit allows at `time`. The grid has no cells
 * if the frame is to be skipped, and is valid until the next call. */
Grid size_limit_choose(SizeLimit *limit, const Grid *frame, double time);

/* Counts a patch of `bytes`. Returns false instead if the file would exceed its limit. */
bool size_limit_take(SizeLimit *limit, size_t bytes, double time);
