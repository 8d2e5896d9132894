/* Decodes GIF with giflib. As in browsers, pixels outside every frame are transparent. */
#include "image/decoder.h"

#include "base/maths.h"

#include <gif_lib.h>
#include <stdlib.h>

/* The rows of a frame that one interlacing pass contains. */
typedef struct {
    size_t first, step;
} Pass;

/* A step of 0 ends each list. */
static const Pass plain_passes[] = {{0, 1}, {0}};
static const Pass interlaced_passes[] = {{0, 8}, {4, 8}, {2, 4}, {1, 2}, {0}};

/* giflib's input callback. Past the end of the file, a request for one byte gets a 0. That is the
 * terminator of a frame, so a file that lacks only its last terminator is still decoded. */
static int read_bytes(GifFileType *gif, GifByteType *bytes, int count)
{
    if (image_file_copy(gif->UserData, bytes, (size_t)count))
        return count;
    *bytes = 0;
    return count == 1;
}

static bool fail(Decoder *decoder, int code)
{
    const char *cause = GifErrorString(code);

    if (code == D_GIF_ERR_NOT_ENOUGH_MEM)
        return error_out_of_memory(decoder->error);
    return decoder_fail(decoder, cause ? cause : "no frame");
}

static bool read_extension(GifFileType *gif, int *transparent)
{
    GraphicsControlBlock control;
    GifByteType *block = NULL; /* a length, then that many bytes */
    int code = 0;

    if (!DGifGetExtension(gif, &code, &block))
        return false;
    if (code == GRAPHICS_EXT_FUNC_CODE && block && DGifExtensionToGCB(*block, block + 1, &control))
        *transparent = control.TransparentColor;
    while (block)
        if (!DGifGetExtensionNext(gif, &block))
            return false;
    return true;
}

/* Reads up to the pixel data of the next frame, and sets that frame's transparent colour index. */
static bool find_frame(GifFileType *gif, int *transparent)
{
    GifRecordType type = UNDEFINED_RECORD_TYPE;

    *transparent = NO_TRANSPARENT_COLOR;
    while (DGifGetRecordType(gif, &type) && type == EXTENSION_RECORD_TYPE)
        if (!read_extension(gif, transparent))
            return false;
    return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

static FrameArea frame_area(const GifFileType *gif)
{
    const GifImageDesc *frame = &gif->Image;

    return (FrameArea){(size_t)frame->Left, (size_t)frame->Top, (size_t)frame->Width,
                       (size_t)frame->Height};
}

static bool skip_pixels(GifFileType *gif)
{
    GifByteType *block = NULL;

    while (DGifGetCodeNext(gif, &block))
        if (!block)
            return true;
    return false;
}

/* Returns the number of rows that were decoded. */
static size_t draw_rows(Bitmap *bitmap, GifFileType *gif, const Pixel *palette, GifPixelType *row)
{
    const FrameArea frame = frame_area(gif);
    size_t drawn = 0;

    for (const Pass *pass = gif->Image.Interlace ? interlaced_passes : plain_passes; pass->step;
         pass++) {
        for (size_t y = pass->first; y < frame.height; y += pass->step, drawn++) {
            Pixel *pixels = bitmap_at(bitmap, frame.left, frame.top + y);

            if (!DGifGetLine(gif, row, gif->Image.Width))
                return drawn;
            for (size_t x = 0; x < frame.width; x++)
                pixels[x] = palette[row[x]];
        }
    }
    return drawn;
}

/* As in browsers, a frame with corrupt data keeps the rows before the error. */
static bool draw_frame(Decoder *decoder, GifFileType *gif, int transparent)
{
    const ColorMapObject *colors = gif->Image.ColorMap ? gif->Image.ColorMap : gif->SColorMap;
    const FrameArea frame = frame_area(gif);
    Pixel palette[UINT8_MAX + 1] = {0};

    if (!colors)
        return fail(decoder, D_GIF_ERR_NO_COLOR_MAP);
    if (!decoder_accept_frame(decoder, frame))
        return false;
    if (frame.width == 0 || frame.height == 0)
        return skip_pixels(gif) || fail(decoder, gif->Error);
    for (int i = 0; i < colors->ColorCount; i++) {
        const GifColorType color = colors->Colors[i];

        if (i != transparent)
            palette[i] = (Pixel){{color.Red, color.Green, color.Blue}, UINT8_MAX};
    }

    GifPixelType *row = malloc(frame.width);

    if (!row)
        return error_out_of_memory(decoder->error);

    const size_t rows = draw_rows(&decoder->bitmap, gif, palette, row);

    free(row);
    return rows == frame.height || (rows > 0 && !decoder->file.overrun) ||
           fail(decoder, gif->Error);
}

/* As in browsers, the picture is enlarged if the first frame extends beyond the declared size. */
static bool read_frames(Decoder *decoder, GifFileType *gif)
{
    int transparent = NO_TRANSPARENT_COLOR;
    bool found = find_frame(gif, &transparent);
    const FrameArea first = found ? frame_area(gif) : (FrameArea){0};

    if (!decoder_accept_size(decoder, larger((size_t)gif->SWidth, first.left + first.width),
                             larger((size_t)gif->SHeight, first.top + first.height)))
        return false;
    if (!found)
        return fail(decoder, gif->Error);
    if (!decoder_create_bitmap(decoder, decoder->width, decoder->height))
        return false;
    while (found && draw_frame(decoder, gif, transparent)) {
        decoder->frames++;
        found = decoder_wants_frame(decoder) && find_frame(gif, &transparent);
    }
    return decoder->frames > 0;
}

bool gif_decode(Decoder *decoder)
{
    int code = 0;
    GifFileType *gif = DGifOpen(&decoder->file, read_bytes, &code);

    if (!gif)
        return decoder_fail(decoder, "bad header");

    const bool read = read_frames(decoder, gif);

    DGifCloseFile(gif, &code);
    return read;
}
