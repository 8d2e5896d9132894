/* What GIF and WebP share: frames become patches of what has changed.
 *
 * A frame is shown up to its time, not from it. So the whole lasts just as long as was asked, and
 * ends on the frame that --print gives. */
#pragma once

#include "image/bitmap.h"
#include "record/format.h"

typedef struct {
    Bitmap bitmap;    /* clear where the picture stays as it is; the first covers all of it */
    size_t left, top; /* in pixels, and even */
    unsigned ticks;
} FramePatch;

typedef struct {
    double ticks_per_second;
    unsigned most_ticks; /* of one patch */
    bool (*write)(void *writer, const FramePatch *patch, Error *error);
} AnimationCodec;

/* Starts with its first two set, and the rest zeroed. */
typedef struct {
    const AnimationCodec *codec;
    const RecordingPlan *plan;
    Grid shown;       /* after the patch */
    FramePatch patch; /* not yet written, since the next frame may be the same */
    uint64_t ticks;   /* up to the end of the patch */
} Animation;

/* These two serve as a format's `add` and start its `finish`, for a writer whose first member is
 * an Animation. */
bool animation_add(void *writer, const Grid *frame, double time, Error *error);
bool animation_finish(void *writer, const Grid *frame, double time, Error *error);
void animation_free(Animation *animation);
