/* Writes one frame as a PNG, with libpng. */
#include "record/format.h"

#include "raster/raster.h"

#include <png.h>

static bool encode(const Bitmap *bitmap, Buffer *out, Error *error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)bitmap->width,
                       .height = (png_uint_32)bitmap->height,
                       .format = PNG_FORMAT_RGBA};
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);

    if (!buffer_reserve(out, length))
        return error_out_of_memory(error);
    if (!png_image_write_to_memory(&image, out->bytes + out->length, &length, false, bitmap->pixels,
                                   0, NULL))
        return error_set(error, "cannot make the PNG: %s", image.message);
    out->length += length;
    out->bytes[out->length] = '\0';
    return true;
}

/* The writer needs no state besides the plan. */
static void *open_png(RecordingPlan *plan)
{
    return plan;
}

static bool finish_png(void *writer, const Grid *frame, double time, Error *error)
{
    RecordingPlan *plan = writer;
    Bitmap bitmap;

    (void)time;
    if (!bitmap_create(&bitmap, frame->cols * CELL_WIDTH, frame->rows * CELL_HEIGHT))
        return error_out_of_memory(error);
    for (size_t row = 0; row < frame->rows; row++)
        for (size_t col = 0; col < frame->cols; col++)
            if (!raster_cell(frame, col, row, &bitmap, col * CELL_WIDTH, row * CELL_HEIGHT))
                plan->missing = grid_at(frame, col, row)->glyph;

    const bool written = encode(&bitmap, plan->out, error);

    bitmap_free(&bitmap);
    return written;
}

static void close_png(void *writer)
{
    (void)writer;
}

const RecordingFormat format_png = {
    .ending = "png",
    .signature = "\x89PNG",
    .is_picture = true,
    .open = open_png,
    .finish = finish_png,
    .close = close_png,
};
