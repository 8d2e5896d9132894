/* The limits, errors and helpers that the decoders of all picture formats share. */
#include "image/decoder.h"

#include "base/maths.h"
#include "image/image.h"

/* An animation may start with transparent frames. These limit the search for a visible frame to
 * about a second of work. */
enum { MAX_CLEAR_FRAMES = 1000, MAX_CLEAR_MEGAPIXELS = 2 * IMAGE_MAX_MEGAPIXELS };

enum { MAX_EXIF_BYTES = 1 << 16 };

double decoder_megapixels(const Decoder *decoder)
{
    return (double)decoder->width * (double)decoder->height / 1e6;
}

bool decoder_accept_size(Decoder *decoder, size_t width, size_t height)
{
    decoder->width = width;
    decoder->height = height;
    if (width == 0 || height == 0)
        return decoder_fail(decoder, "no pixels");
    if (round(decoder_megapixels(decoder)) > IMAGE_MAX_MEGAPIXELS)
        return error_set(decoder->error, "the picture has more than %d megapixels; scale it down",
                         IMAGE_MAX_MEGAPIXELS);
    return !decoder->header_only;
}

size_t decoder_kept_length(const Decoder *decoder, size_t length)
{
    const size_t side = larger(larger(decoder->width, decoder->height), IMAGE_KEPT_SIDE);

    return (size_t)(((uint64_t)length * IMAGE_KEPT_SIDE + side / 2) / side);
}

bool decoder_create_bitmap(Decoder *decoder, size_t width, size_t height)
{
    return bitmap_create(&decoder->bitmap, width, height) || error_out_of_memory(decoder->error);
}

void decoder_read_exif(Decoder *decoder, size_t length)
{
    const size_t kept = decoder->exif.length == 0 ? smaller(length, MAX_EXIF_BYTES) : 0;

    image_file_append(&decoder->file, &decoder->exif, kept);
    image_file_skip(&decoder->file, length - kept);
}

bool decoder_wants_frame(const Decoder *decoder)
{
    return decoder->frames == 0 ||
           (decoder->frames < MAX_CLEAR_FRAMES &&
            (double)decoder->frames * decoder_megapixels(decoder) < MAX_CLEAR_MEGAPIXELS &&
            bitmap_is_clear(&decoder->bitmap));
}

bool decoder_accept_frame(Decoder *decoder, FrameArea frame)
{
    return ((uint64_t)frame.left + frame.width <= decoder->width &&
            (uint64_t)frame.top + frame.height <= decoder->height) ||
           decoder_fail(decoder, "a frame lies outside the picture");
}

bool decoder_fail_truncated(Decoder *decoder)
{
    return error_set(decoder->error, "this %s file is truncated; download, copy or save it again",
                     decoder->format);
}

bool decoder_fail(Decoder *decoder, const char *cause)
{
    if (decoder->file.overrun)
        return decoder_fail_truncated(decoder);
    return error_set(decoder->error,
                     "this %s file is damaged or uses an unsupported feature (%s); "
                     "save it again from an image editor",
                     decoder->format, cause);
}
