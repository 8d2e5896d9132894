/* Writes a looping, lossless WebP, by libwebp. The file starts with its length, so the patches are
 * kept, compressed, until the end. */
#include "record/animation.h"

#include "raster/stencil.h"

#include <stdlib.h>
#include <string.h>
#include <webp/encode.h>
#include <webp/mux.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

_Static_assert((GRID_MAX_COLS * CELL_WIDTH) <= WEBP_MAX_DIMENSION &&
                   (GRID_MAX_ROWS * CELL_HEIGHT) <= WEBP_MAX_DIMENSION,
               "every screen fits in a WebP");

enum { EFFORT = 1 };                    /* of 9 */
enum { LARGEST_KEPT_BLOCK = 32 << 20 }; /* bytes; the most that glibc accepts on 64 bits */
enum { MOST_MILLISECONDS = (1 << 24) - 1, MOST_GIGABYTES = 4 };

typedef struct {
    Animation animation;
    WebPMux *mux;
} WebpWriter;

/* If memory runs out, the buffer records the failure. */
static int take_webp_bytes(const uint8_t *bytes, size_t length, const WebPPicture *picture)
{
    buffer_add(picture->custom_ptr, (const char *)bytes, length);
    return true;
}

/* In place, since a copy may be 250 MB. */
static uint32_t *turn_to_argb(Bitmap *bitmap)
{
    for (Pixel *pixel = bitmap->pixels; pixel < bitmap_at(bitmap, 0, bitmap->height); pixel++) {
        const uint32_t argb = (uint32_t)pixel->alpha << 24 | (uint32_t)pixel->color.r << 16 |
                              (uint32_t)pixel->color.g << 8 | pixel->color.b;

        memcpy(pixel, &argb, sizeof argb);
    }
    return (void *)bitmap->pixels;
}

static bool compress_webp_patch(void *writer, Bitmap *bitmap, FramePatch *patch, Error *error)
{
    WebPConfig config;
    WebPPicture picture;

    (void)writer;
    if (!WebPConfigInit(&config) || !WebPConfigLosslessPreset(&config, EFFORT) ||
        !WebPPictureInit(&picture))
        return error_set(error, "libwebp is not the version that cinders was built for");
    config.exact = true; /* transparent pixels are already all equal */
    picture.use_argb = true;
    picture.width = (int)bitmap->width;
    picture.height = (int)bitmap->height;
    picture.argb = turn_to_argb(bitmap);
    picture.argb_stride = picture.width;
    picture.writer = take_webp_bytes;
    picture.custom_ptr = &patch->bytes;

    const bool compressed = WebPEncode(&config, &picture);

    WebPPictureFree(&picture);
    return compressed || error_out_of_memory(error);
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
        return error_set(error,
                         "a WebP file cannot exceed %d GB; give fewer --seconds, or record a GIF",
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

/* libwebp frees several megabytes after each patch. Getting them from the kernel again would take
 * nearly as long as the compression. Larger blocks are still returned, to limit fragmentation. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT_BLOCK);
    mallopt(M_TRIM_THRESHOLD, -1);
#endif
}

static void *open_webp(RecordingPlan *plan)
{
    static const AnimationCodec codec = {1000, MOST_MILLISECONDS, compress_webp_patch,
                                         write_webp_patch};
    static const WebPMuxAnimParams loop_for_ever = {.bgcolor = 0xff000000, .loop_count = 0};
    WebpWriter *webp = calloc(1, sizeof *webp);

    if (!webp)
        return NULL;
    keep_freed_memory();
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
    .signature = "RIFF????WEBP",
    .is_picture = true,
    .most_fps = 90, /* browsers replace a delay under 11 ms with 100 ms */
    .open = open_webp,
    .add = animation_add,
    .finish = finish_webp,
    .close = close_webp,
};
