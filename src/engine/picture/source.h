/* A picture or a text for particles to take their places and looks from. */
#pragma once

#include "base/error.h"
#include "image/bitmap.h"
#include "picture/banner.h"
#include "picture/time_format.h"
#include "text/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct Source Source;

typedef enum {
    TEXT_CENTRED,  /* the block of text as a whole, in the middle of the screen */
    TEXT_IN_PLACE, /* from the top left corner, as a captured screen was */
} TextPlacement;

/* In cells. */
typedef struct {
    size_t cols, rows;
} SourceSize;

enum { READOUT_FORMAT_BYTES = 64, READOUT_BYTES = 256 };

/* A line of large letters that changes as the scene plays; see scenefile/readout.h. */
typedef struct {
    char format[READOUT_FORMAT_BYTES];
    char sample[READOUT_BYTES]; /* a text that it is sized for */
    ColorList colors;
} Readout;

/* Each returns NULL and sets the error if it fails. */
Source *source_read_image(const char *path, Error *error);
Source *source_read_image_stream(FILE *stream, const char *name, Error *error);

/* Any bytes will do. They are copied, and stand as a terminal would show them: see text.h. But art
 * does not wrap in a centred text: where it is too wide it is shrunk if it is made of block
 * characters, and otherwise loses its right side. Art with a SAUCE record has the width that the
 * record gives, whatever its placement. */
Source *source_from_text(const char *bytes, size_t length, TextPlacement placement, Error *error);

/* Likewise, but it is all art, and so never wraps. Block characters also shrink where they are too
 * tall, to half their size at the least. */
Source *source_from_logo(const char *bytes, size_t length, TextPlacement placement, Error *error);

/* The text in large letters, sized and broken into lines for each screen. It is read as a terminal
 * would show it, and then loses its spare blanks. It keeps its colours, or gets a gradient if it
 * has none. If it is art, or the font lacks any of it, or it is longer than a screen could hold,
 * the source is an ordinary text. */
Source *source_from_banner(const char *text, TextPlacement placement, Error *error);

/* A centred banner for a room of its own. It grows until it fills that room, so source_size tells
 * how much of a room it uses. What has no colour is TEXT_PLAIN_COLOR, and large letters break only
 * at blanks and newlines. Where they do not fit, or the font lacks any, it is in ordinary
 * characters, broken between words, each line centred. A message that is art is a logo. */
Source *source_from_message(const char *text, Error *error);

/* Large letters as they are written, for a scene's own banner: sized like pixel art, but smooth.
 * The bitmap is one that banner_write has made, and is copied. */
Source *source_from_lettering(const Bitmap *bitmap, Error *error);

/* The time of day in large letters. The format is copied. */
Source *source_from_time(const TimeFormat *format, Error *error);

/* The readout is copied. */
Source *source_from_readout(const Readout *readout, Error *error);

/* Pixel art, enlarged without smoothing. The bitmap is copied. */
Source *source_from_bitmap(const Bitmap *bitmap, Error *error);
void source_free(Source *source);

/* NULL for a text, a time, a readout, or a message that has no large letters. */
const Bitmap *source_bitmap(const Source *source);

/* NULL for a picture, a banner, a time or a readout. */
const Text *source_text(const Source *source);

/* NULL but for a banner or a message. */
const Banner *source_banner(const Source *source);

/* NULL for any other source. */
const TimeFormat *source_time(const Source *source);
const Readout *source_readout(const Source *source);

/* For a text that is made of block characters, makes a bitmap with a pixel for each quarter of a
 * cell. Any other source leaves it alone. False if memory runs out. */
bool source_draw_blocks(const Source *source, SourceSize screen, Bitmap *quarters);

/* The cells that it takes in a room of that size; at least 1x1. In a room of just so many rows, a
 * text or a banner comes out the same; a logo or a message does in just so many columns too. This
 * lays it out but draws nothing. It allocates, so it is not for every frame. */
SourceSize source_size(const Source *source, SourceSize room, float cell_aspect);

/* Whether the user should be told something about a text on a screen of this size: that it is not
 * UTF-8, or else that it is cut to fit. The notice gives the place, the cause and the fix. False
 * for a picture. This lays the text out, so it is not for every frame. */
bool source_text_notice(const Source *source, size_t cols, size_t rows, Error *notice);
