/* The part that GIF and WebP share: turns each frame into a patch of the cells that changed.
 *
 * A frame's time is when it ends, not when it starts. So the animation has exactly the requested
 * length. */
#pragma once

#include "image/bitmap.h"
#include "record/size_limit.h"

typedef struct {
    Buffer bytes;       /* as the codec has compressed it */
    size_t left, top;   /* in pixels, and even */
    size_t clear_entry; /* the transparent index in a GIF's colour table */
    unsigned ticks;
} FramePatch;

typedef struct {
    double ticks_per_second;
    unsigned most_ticks; /* the longest delay of one patch */

    /* Fills in the patch's bytes, and may overwrite the bitmap. The bitmap is transparent where the
     * picture is unchanged. The first bitmap covers the whole picture. */
    bool (*compress)(void *writer, Bitmap *bitmap, FramePatch *patch, Error *error);
    bool (*write)(void *writer, const FramePatch *patch, Error *error);
} AnimationCodec;

typedef struct {
    const AnimationCodec *codec;
    RecordingPlan *plan;
    SizeLimit limit;
    Grid shown;       /* the picture once the pending patch is applied */
    FramePatch patch; /* pending, because an equal frame would extend its delay */
    uint64_t ticks;   /* the time at which the pending patch ends */
} Animation;

void animation_open(Animation *animation, const AnimationCodec *codec, RecordingPlan *plan);

/* animation_add is a format's `add`, and animation_finish is the first step of its `finish`. The
 * writer's first member must be an Animation. */
bool animation_add(void *writer, const Grid *frame, double time, Error *error);
bool animation_finish(void *writer, const Grid *frame, double time, Error *error);
void animation_free(Animation *animation);
