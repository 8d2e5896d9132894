/* Decodes WebP with libwebp. A still picture is an animation of one frame. */
#include "image/decoder.h"

#include "base/maths.h"

#include <webp/decode.h>
#include <webp/demux.h>

enum { LENGTH_FIELD = 4, LENGTH_END = 8 }; /* the length is of what follows it */

static bool check_status(Decoder *decoder, VP8StatusCode status)
{
    if (status == VP8_STATUS_OUT_OF_MEMORY)
        return error_out_of_memory(decoder->error);
    return status == VP8_STATUS_OK || decoder_refuse(decoder, "bad pixel data");
}

/* The library scales the frame as it decodes it, straight into its place in the kept picture. */
static bool draw_frame(Decoder *decoder, const WebPIterator *frame)
{
    const FrameArea region = {(size_t)frame->x_offset, (size_t)frame->y_offset,
                              (size_t)frame->width, (size_t)frame->height};
    const Bitmap *bitmap = &decoder->bitmap;
    WebPDecoderConfig config;

    if (!frame->complete)
        return decoder_refuse_cut(decoder);
    if (!decoder_accept_frame(decoder, region))
        return false;
    if (!WebPInitDecoderConfig(&config))
        return error_set(decoder->error, "libwebp is of another version; build cinders again");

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
        return decoder_refuse(decoder, "no frame");

    const bool drawn = draw_frame(decoder, &frame);

    WebPDemuxReleaseIterator(&frame);
    return drawn;
}

static void keep_exif(Decoder *decoder, const WebPDemuxer *demuxer)
{
    WebPChunkIterator exif;

    if (!WebPDemuxGetChunk(demuxer, "EXIF", 1, &exif))
        return;
    buffer_add(&decoder->exif, (const char *)exif.chunk.bytes, exif.chunk.size);
    WebPDemuxReleaseChunkIterator(&exif);
}

/* The file may be partial, since a cut after the frame that is shown does no harm. */
static bool read_frames(Decoder *decoder, const Buffer *file)
{
    const WebPData data = {(const uint8_t *)file->bytes, file->length};
    WebPDemuxer *demuxer = WebPDemuxPartial(&data, NULL);

    if (!demuxer)
        return decoder_refuse(decoder, "bad chunks");
    while (decoder_wants_frame(decoder) && draw_next_frame(decoder, demuxer))
        decoder->frames++;
    keep_exif(decoder, demuxer);
    WebPDemuxDelete(demuxer);
    return decoder->frames > 0;
}

bool webp_decode(Decoder *decoder)
{
    const ByteSpan head = image_file_peek(&decoder->file);
    const size_t length = little_endian(head.bytes + LENGTH_FIELD, 4);
    WebPBitstreamFeatures features;
    const VP8StatusCode status = WebPGetFeatures(head.bytes, head.length, &features);

    if (status == VP8_STATUS_NOT_ENOUGH_DATA)
        return decoder_refuse_cut(decoder);
    if (status != VP8_STATUS_OK)
        return decoder_refuse(decoder, "bad header");
    if (!decoder_accept_size(decoder, (size_t)features.width, (size_t)features.height) ||
        !decoder_create_bitmap(decoder, decoder_kept_length(decoder, decoder->width),
                               decoder_kept_length(decoder, decoder->height)))
        return false;

    Buffer file = {0};

    if (image_file_append(&decoder->file, &file, LENGTH_END))
        image_file_append(&decoder->file, &file, length);

    const bool read = read_frames(decoder, &file);

    buffer_free(&file);
    return read;
}
