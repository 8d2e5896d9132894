/* Decodes WebP with libwebp. A still picture is handled as an animation with one frame. */
#include "image/decoder.h"

#include "base/maths.h"

#include <string.h>
#include <webp/decode.h>
#include <webp/demux.h>

/* The file, and each chunk in it, starts with a name and the length of what follows. */
enum { FIELD = 4, CHUNK_HEADER = 2 * FIELD, FILE_HEADER = 3 * FIELD };

/* The limit on how much of a file is held in memory: twice the size of its raw pixels, plus room
 * for headers and for any transparent frames at the start of an animation. */
enum { KEPT_BYTES_PER_PIXEL = 8, KEPT_EXTRA_BYTES = 4 << 20 };

static bool check_status(Decoder *decoder, VP8StatusCode status)
{
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        return error_out_of_memory(decoder->error);
    return status == VP8_STATUS_OK || decoder_fail(decoder, "bad pixel data");
}

/* libwebp scales the frame while decoding, and writes it directly into the reduced bitmap. */
static bool draw_frame(Decoder *decoder, const WebPIterator *frame)
{
    const FrameArea region = {(size_t)frame->x_offset, (size_t)frame->y_offset,
                              (size_t)frame->width, (size_t)frame->height};
    const Bitmap *bitmap = &decoder->bitmap;
    WebPDecoderConfig config;

    if (!frame->complete)
        return decoder_fail_truncated(decoder);
    if (!decoder_accept_frame(decoder, region))
        return false;
    if (!WebPInitDecoderConfig(&config))
        return error_set(decoder->error,
                         "cinders was built for a different version of libwebp; rebuild cinders");

    const size_t width = larger(decoder_kept_length(decoder, region.width), 1);
    const size_t height = larger(decoder_kept_length(decoder, region.height), 1);
    const size_t left = smaller(decoder_kept_length(decoder, region.left), bitmap->width - width);
    const size_t top = smaller(decoder_kept_length(decoder, region.top), bitmap->height - height);

    config.options.use_scaling = width != region.width || height != region.height;
    config.options.scaled_width = (int)width;
    config.options.scaled_height = (int)height;
    config.output.colorspace = MODE_RGBA;
    config.output.is_external_memory = 1;
    config.output.u.RGBA = (WebPRGBABuffer){
        .rgba = (uint8_t *)bitmap_at(bitmap, left, top),
        .stride = (int)(bitmap->width * sizeof(Pixel)),
        .size = ((height - 1) * bitmap->width + width) * sizeof(Pixel),
    };
    return check_status(decoder, WebPDecode(frame->fragment.bytes, frame->fragment.size, &config));
}

static bool draw_next_frame(Decoder *decoder, const WebPDemuxer *demuxer)
{
    WebPIterator frame;

    if (!WebPDemuxGetFrame(demuxer, (int)decoder->frames + 1, &frame))
        return decoder_fail(decoder, "no frame");

    const bool drawn = draw_frame(decoder, &frame);

    WebPDemuxReleaseIterator(&frame);
    return drawn;
}

/* A partial file is accepted, because data after the frame that is shown is not needed. */
static bool read_frames(Decoder *decoder, const Buffer *file)
{
    const WebPData data = {(const uint8_t *)file->bytes, file->length};
    WebPDemuxer *demuxer = WebPDemuxPartial(&data, NULL);

    if (!demuxer)
        return decoder_fail(decoder, "bad chunks");
    while (decoder_wants_frame(decoder) && draw_next_frame(decoder, demuxer))
        decoder->frames++;
    WebPDemuxDelete(demuxer);
    return decoder->frames > 0;
}

static bool is_needed_for_pixels(const uint8_t *name)
{
    static const char *const names[] = {"VP8X", "VP8 ", "VP8L", "ALPH", "ANIM", "ANMF"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (memcmp(name, names[i], FIELD) == 0)
            return true;
    return false;
}

/* Copies the chunks into `kept`, omitting metadata and any frames beyond the memory limit. libwebp
 * treats the shortened result as a file that is still downloading. */
static void gather_chunks(Decoder *decoder, size_t file_length, Buffer *kept)
{
    ImageFile *file = &decoder->file;
    size_t room = KEPT_EXTRA_BYTES + KEPT_BYTES_PER_PIXEL * decoder->width * decoder->height;
    uint8_t header[CHUNK_HEADER];

    image_file_append(file, kept, FILE_HEADER);
    while (file->position - CHUNK_HEADER < file_length &&
           image_file_copy(file, header, CHUNK_HEADER)) {
        const size_t length = little_endian(header + FIELD, FIELD);
        const size_t padded = length + length % 2;

        if (memcmp(header, "EXIF", FIELD) == 0) {
            decoder_read_exif(decoder, padded);
        } else if (!is_needed_for_pixels(header)) {
            image_file_skip(file, padded);
        } else if (room > CHUNK_HEADER && padded <= room - CHUNK_HEADER) {
            buffer_add(kept, (const char *)header, CHUNK_HEADER);
            image_file_append(file, kept, padded);
            room -= CHUNK_HEADER + padded;
        } else {
            image_file_skip(file, padded);
            room = 0;
        }
    }
}

bool webp_decode(Decoder *decoder)
{
    const ByteSpan head = image_file_peek(&decoder->file);
    const size_t length = little_endian(head.bytes + FIELD, FIELD);
    WebPBitstreamFeatures features;
    const VP8StatusCode status = WebPGetFeatures(head.bytes, head.length, &features);

    if (status == VP8_STATUS_NOT_ENOUGH_DATA)
        return decoder_fail_truncated(decoder);
    if (status != VP8_STATUS_OK)
        return decoder_fail(decoder, "bad header");
    if (!decoder_accept_size(decoder, (size_t)features.width, (size_t)features.height) ||
        !decoder_create_bitmap(decoder, decoder_kept_length(decoder, decoder->width),
                               decoder_kept_length(decoder, decoder->height)))
        return false;

    Buffer file = {0};

    gather_chunks(decoder, length, &file);

    const bool read = read_frames(decoder, &file);

    buffer_free(&file);
    return read;
}
