/* The interface of the picture decoders, and the limits, errors and helpers that they share. */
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

/* The caller frees `bitmap` and `exif`, whether or not decoding succeeds. */
typedef struct {
    ImageFile file;
    const char *format; /* the format's name, for error messages */
    bool header_only;
    size_t width, height; /* as the header gives them */
    Bitmap bitmap;        /* full size, or reduced as far as IMAGE_KEPT_SIDE */
    size_t frames;        /* the number of frames decoded so far */
    Buffer exif;
    Error *error;
} Decoder;

/* Each decoder reads the header and calls decoder_accept_size. If that returns true, it decodes the
 * pixels into `bitmap`. */
bool bmp_decode(Decoder *decoder);
bool gif_decode(Decoder *decoder);
bool jpeg_decode(Decoder *decoder);
bool png_decode(Decoder *decoder);
bool webp_decode(Decoder *decoder);

/* Records the size. Returns false if the picture is empty or too large, or if `header_only` is
 * set. */
bool decoder_accept_size(Decoder *decoder, size_t width, size_t height);
double decoder_megapixels(const Decoder *decoder);

/* Converts a length in the file's pixels to pixels of the picture reduced to IMAGE_KEPT_SIDE. */
size_t decoder_kept_length(const Decoder *decoder, size_t length);

bool decoder_create_bitmap(Decoder *decoder, size_t width, size_t height);

/* Consumes a chunk of EXIF data. Only the first chunk is stored, and only as much of it as libexif
 * would read. */
void decoder_read_exif(Decoder *decoder, size_t length);

/* Whether to decode another frame: the bitmap is still transparent, and the search is within its
 * limits. All earlier frames were transparent, so their blend and disposal modes can be ignored. */
bool decoder_wants_frame(const Decoder *decoder);

/* The position and size of an animation frame, in the file's pixels. */
typedef struct {
    size_t left, top, width, height;
} FrameArea;

/* Returns false, and sets the error, if the frame extends outside the picture. */
bool decoder_accept_frame(Decoder *decoder, FrameArea frame);

/* Both set the error and return false. If the decoder has read past the end of the file,
 * decoder_fail reports a truncated file instead of `cause`. */
bool decoder_fail_truncated(Decoder *decoder);
bool decoder_fail(Decoder *decoder, const char *cause);
