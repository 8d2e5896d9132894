/* Writes a looping, lossless WebP, with libwebp for the container. The file starts with its length,
 * so the patches are kept, compressed, until the end. */
#include "record/animation.h"

#include "raster/stencil.h"
#include "record/vp8l.h"

#include <stdlib.h>
#include <webp/mux.h>

_Static_assert((GRID_MAX_COLS * CELL_WIDTH) <= VP8L_LONGEST_SIDE &&
                   (GRID_MAX_ROWS * CELL_HEIGHT) <= VP8L_LONGEST_SIDE,
               "every screen fits in a WebP");

enum { MOST_MILLISECONDS = (1 << 24) - 1, MOST_GIGABYTES = 4 };

typedef struct {
    Animation animation;
    WebPMux *mux;
} WebpWriter;

static bool compress_webp_patch(void *writer, const Bitmap *bitmap, FramePatch *patch, Error *error)
{
    (void)writer;
    return vp8l_compress(bitmap, &patch->bytes) || error_out_of_memory(error);
}

static bool write_webp_patch(void *writer, const FramePatch *patch, Error *error)
{
    WebpWriter *webp = writer;
    const WebPMuxFrameInfo frame = {
        .bitstream = {(const uint8_t *)patch->bytes.bytes, patch->bytes.length},
        .x_offset = (int)patch->left,
        .y_offset = (int)patch->top,
        .duration = (int)patch->ticks,
        .id = WEBP_CHUNK_ANMF,
        .dispose_method = WEBP_MUX_DISPOSE_NONE,
        .blend_method = WEBP_MUX_BLEND,
    };

    if (webp->animation.limit.bytes > MOST_GIGABYTES * 1e9)
        return error_set(error, "a WebP holds %d GB at most; record fewer --seconds, or a GIF",
                         MOST_GIGABYTES);
    return WebPMuxPushFrame(webp->mux, &frame, true) == WEBP_MUX_OK || error_out_of_memory(error);
}

static void close_webp(void *writer)
{
    WebpWriter *webp = writer;

    WebPMuxDelete(webp->mux);
    animation_free(&webp->animation);
    free(webp);
}

static void *open_webp(RecordingPlan *plan)
{
    static const AnimationCodec codec = {1000, MOST_MILLISECONDS, compress_webp_patch,
                                         write_webp_patch};
    static const WebPMuxAnimParams loop_for_ever = {.bgcolor = 0xff000000, .loop_count = 0};
    WebpWriter *webp = calloc(1, sizeof *webp);

    if (!webp)
        return NULL;
    webp->mux = WebPMuxNew();
    animation_open(&webp->animation, &codec, plan);
    if (webp->mux && WebPMuxSetAnimationParams(webp->mux, &loop_for_ever) == WEBP_MUX_OK)
        return webp;
    close_webp(webp);
    return NULL;
}

static bool finish_webp(void *writer, const Grid *frame, double time, Error *error)
{
    WebpWriter *webp = writer;
    WebPData file;

    if (!animation_finish(writer, frame, time, error))
        return false;
    if (WebPMuxAssemble(webp->mux, &file) != WEBP_MUX_OK)
        return error_out_of_memory(error);
    buffer_add(webp->animation.plan->out, (const char *)file.bytes, file.size);
    WebPDataClear(&file);
    return true;
}

const RecordingFormat format_webp = {
    .ending = "webp",
    .is_picture = true,
    .most_fps = 90, /* browsers take a delay under 11 ms for 100 */
    .open = open_webp,
    .add = animation_add,
    .finish = finish_webp,
    .close = close_webp,
};
