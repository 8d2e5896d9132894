/* Writes a looping GIF, by giflib. Each patch has its own colours, and is written when it ends. */
#include "record/animation.h"

#include "raster/stencil.h"
#include "record/color_table.h"

#include <gif_lib.h>
#include <stdlib.h>

_Static_assert((GRID_MAX_COLS * CELL_WIDTH) <= UINT16_MAX &&
                   (GRID_MAX_ROWS * CELL_HEIGHT) <= UINT16_MAX,
               "every screen fits in a GIF");

enum { COLOR_BITS = 8, CONTROL_BYTES = 4 };

typedef struct {
    Animation animation;
    GifFileType *file;
    ColorTable colors;
    GifPixelType line[GRID_MAX_COLS * CELL_WIDTH];
} GifWriter;

/* If memory runs out, the buffer records the failure. */
static int take_gif_bytes(GifFileType *file, const GifByteType *bytes, int length)
{
    buffer_add(file->UserData, (const char *)bytes, (size_t)length);
    return length;
}

static bool put_header(GifFileType *file, const RecordingPlan *plan)
{
    static const char application[] = "NETSCAPE2.0";
    static const GifByteType loop_for_ever[] = {1, 0, 0};

    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, (int)plan->cols * CELL_WIDTH, (int)plan->rows * CELL_HEIGHT,
                             COLOR_BITS, 0, NULL) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof application - 1, application) &&
           EGifPutExtensionBlock(file, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(file);
}

/* The entry after the last colour is the transparent one. */
static bool put_patch_header(GifFileType *file, const FramePatch *patch, const Bitmap *bitmap,
                             const ColorTable *colors)
{
    const int bits = GifBitSize((int)colors->count + 1);
    GifColorType entries[1 << COLOR_BITS] = {{0}};

    for (size_t i = 0; i < colors->count; i++)
        entries[i] =
            (GifColorType){colors->entries[i].r, colors->entries[i].g, colors->entries[i].b};

    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = entries};

    return EGifPutImageDesc(file, (int)patch->left, (int)patch->top, (int)bitmap->width,
                            (int)bitmap->height, false, &map);
}

static bool compress_gif_patch(void *writer, Bitmap *bitmap, FramePatch *patch, Error *error)
{
    GifWriter *gif = writer;

    color_table_choose(&gif->colors, bitmap);
    patch->clear_entry = gif->colors.count;
    gif->file->UserData = &patch->bytes;

    bool written = put_patch_header(gif->file, patch, bitmap, &gif->colors);

    for (size_t y = 0; written && y < bitmap->height; y++) {
        color_table_look_up(&gif->colors, bitmap_at(bitmap, 0, y), bitmap->width, gif->line);
        written = EGifPutLine(gif->file, gif->line, (int)bitmap->width);
    }
    gif->file->UserData = gif->animation.plan->out;
    return written || error_set(error, "giflib: %s", GifErrorString(gif->file->Error));
}

static bool write_gif_patch(void *writer, const FramePatch *patch, Error *error)
{
    GifWriter *gif = writer;
    const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                          .DelayTime = (int)patch->ticks,
                                          .TransparentColor = (int)patch->clear_entry};
    GifByteType extension[CONTROL_BYTES];

    EGifGCBToExtension(&control, extension);
    if (!EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension))
        return error_set(error, "giflib: %s", GifErrorString(gif->file->Error));
    buffer_add(gif->animation.plan->out, patch->bytes.bytes, patch->bytes.length);
    return true;
}

static void close_gif(void *writer)
{
    GifWriter *gif = writer;

    if (gif->file)
        EGifCloseFile(gif->file, NULL);
    animation_free(&gif->animation);
    free(gif);
}

static void *open_gif(RecordingPlan *plan)
{
    static const AnimationCodec codec = {100, UINT16_MAX, compress_gif_patch, write_gif_patch};
    GifWriter *gif = calloc(1, sizeof *gif);

    if (!gif)
        return NULL;
    gif->file = EGifOpen(plan->out, take_gif_bytes, NULL);
    animation_open(&gif->animation, &codec, plan);
    if (gif->file && put_header(gif->file, plan))
        return gif;
    close_gif(gif);
    return NULL;
}

static bool finish_gif(void *writer, const Grid *frame, double time, Error *error)
{
    GifWriter *gif = writer;

    if (!animation_finish(writer, frame, time, error))
        return false;
    EGifCloseFile(gif->file, NULL); /* which writes the last byte */
    gif->file = NULL;
    return true;
}

const RecordingFormat format_gif = {
    .ending = "gif",
    .signature = "GIF89a",
    .is_picture = true,
    .most_fps = 50, /* browsers replace a delay under 20 ms with 100 ms */
    .open = open_gif,
    .add = animation_add,
    .finish = finish_gif,
    .close = close_gif,
};
