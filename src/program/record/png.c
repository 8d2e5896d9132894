/* Writes one frame as a PNG, by stb_image_write. */
#include "record/format.h"

#include "raster/raster.h"

#define STBI_WRITE_NO_STDIO
#ifndef __clang_analyzer__ /* which is to judge our code, not theirs */
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb/stb_image_write.h>

static void take_png_bytes(void *out, void *bytes, int length)
{
    buffer_add(out, bytes, (size_t)length);
}

/* The buffer is all that it needs. */
static void *open_png(const RecordingPlan *plan)
{
    return plan->out;
}

static bool finish_png(void *out, const Grid *frame, double time, Error *error)
{
    Bitmap bitmap;

    (void)time;
    if (!bitmap_create(&bitmap, frame->cols * CELL_WIDTH, frame->rows * CELL_HEIGHT))
        return error_out_of_memory(error);
    for (size_t row = 0; row < frame->rows; row++)
        for (size_t col = 0; col < frame->cols; col++)
            raster_cell(frame, col, row, &bitmap, col * CELL_WIDTH, row * CELL_HEIGHT);

    const bool written =
        stbi_write_png_to_func(take_png_bytes, out, (int)bitmap.width, (int)bitmap.height,
                               sizeof(Pixel), bitmap.pixels, 0);

    bitmap_free(&bitmap);
    return written || error_out_of_memory(error);
}

static void close_png(void *out)
{
    (void)out;
}

const RecordingFormat format_png = {
    .ending = "png",
    .is_picture = true,
    .open = open_png,
    .finish = finish_png,
    .close = close_png,
};
