/* What the decoders of all formats share: their input and output, their limits and their errors. */
#pragma once

#include "base/buffer.h"
#include "base/endian.h"
#include "base/error.h"
#include "image/bitmap.h"
#include "image/image_file.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

_Static_assert(sizeof(Pixel) == 4, "the libraries write pixels as four bytes, RGBA");

/* Its owner frees `bitmap` and `exif`, whether or not decoding succeeds. */
typedef struct {
    ImageFile file;
    const char *format; /* its name, for errors */
    bool header_only;
    size_t width, height; /* as the header gives them */
    Bitmap bitmap;        /* of any size from that down to the kept size */
    size_t frames;        /* of an animation, drawn so far */
    Buffer exif;
    Error *error;
} Decoder;

/* Each reads the header, calls decoder_accept_size, and goes on to the pixels if that agrees. */
bool bmp_decode(Decoder *decoder);
bool gif_decode(Decoder *decoder);
bool jpeg_decode(Decoder *decoder);
bool png_decode(Decoder *decoder);
bool webp_decode(Decoder *decoder);

/* False if the picture is empty or too large, or if its size is all that is wanted. */
bool decoder_accept_size(Decoder *decoder, size_t width, size_t height);
double decoder_megapixels(const Decoder *decoder);

/* A length in the picture's own pixels, in those of the picture as it is kept. */
size_t decoder_kept_length(const Decoder *decoder, size_t length);

bool decoder_create_bitmap(Decoder *decoder, size_t width, size_t height);

/* Moves past a chunk of EXIF data. Of the first, it keeps as much as libexif would read. */
void decoder_read_exif(Decoder *decoder, size_t length);

/* Whether nothing shows yet, and the search for a frame that does may go on. Frames that are passed
 * over are clear, so how they blend and are disposed of makes no difference. */
bool decoder_wants_frame(const Decoder *decoder);

/* Where a frame goes, in the picture's own pixels. */
typedef struct {
    size_t left, top, width, height;
} FrameArea;

bool decoder_accept_frame(Decoder *decoder, FrameArea frame);

/* Both return false. A cause that is met past the end of the file is reported as the cut. */
bool decoder_fail_truncated(Decoder *decoder);
bool decoder_fail(Decoder *decoder, const char *cause);
