/* What GIF and WebP share: frames become patches of what has changed.
 *
 * A frame is shown up to its time, not from it. So the whole lasts just as long as was asked. */
#pragma once

#include "image/bitmap.h"
#include "record/size_limit.h"

typedef struct {
    Buffer bytes;       /* as the codec has compressed it */
    size_t left, top;   /* in pixels, and even */
    size_t clear_entry; /* of its table of colours, in a GIF */
    unsigned ticks;
} FramePatch;

typedef struct {
    double ticks_per_second;
    unsigned most_ticks; /* of one patch */

    /* Fills in the patch's bytes. The bitmap is clear where the picture stays as it is. The first
     * covers all of it. It may be overwritten. */
    bool (*compress)(void *writer, Bitmap *bitmap, FramePatch *patch, Error *error);
    bool (*write)(void *writer, const FramePatch *patch, Error *error);
} AnimationCodec;

typedef struct {
    const AnimationCodec *codec;
    RecordingPlan *plan;
    SizeLimit limit;
    Grid shown;       /* after the patch */
    FramePatch patch; /* not yet written, since the next frame may be the same */
    uint64_t ticks;   /* up to the end of the patch */
} Animation;

void animation_open(Animation *animation, const AnimationCodec *codec, RecordingPlan *plan);

/* These two serve as a format's `add` and start its `finish`, for a writer whose first member is
 * an Animation. */
bool animation_add(void *writer, const Grid *frame, double time, Error *error);
bool animation_finish(void *writer, const Grid *frame, double time, Error *error);
void animation_free(Animation *animation);
