/* A source is what an emitter can show with its particles: a picture, a text, a banner, the time or
 * a readout. A source does not depend on the screen's size. mosaic.h cuts it into tiles for one
 * screen. */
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
    TEXT_CENTRED,  /* the text is centred as one block */
    TEXT_IN_PLACE, /* from the top left corner, as for a captured screen */
} TextPlacement;

/* In cells. */
typedef struct {
    size_t cols, rows;
} SourceSize;

enum { READOUT_FORMAT_BYTES = 64, READOUT_BYTES = 256 };

/* A readout is a line of large letters that changes as the scene plays. See scenefile/readout.h. */
typedef struct {
    char format[READOUT_FORMAT_BYTES];
    char sample[READOUT_BYTES]; /* a typical text, which sets the size of the letters */
    ColorList colors;
} Readout;

/* Every function that creates a source returns NULL and sets the error if it fails. */
Source *source_read_image(const char *path, Error *error);
Source *source_read_image_stream(FILE *stream, const char *name, Error *error);

/* Creates a text from a copy of any bytes. They are laid out as a terminal would show them (see
 * text.h), with two exceptions:
 *   - In a centred text, art does not wrap. Art that is too wide is shrunk if it is made of
 *     block characters, and is otherwise cropped on the right.
 *   - Art with a SAUCE record always has the width that the record gives. */
Source *source_from_text(const char *bytes, size_t length, TextPlacement placement, Error *error);

/* Like source_from_text, but the whole text counts as art and never wraps. Block art is also shrunk
 * if it is too tall, down to half its size. */
Source *source_from_logo(const char *bytes, size_t length, TextPlacement placement, Error *error);

/* Creates a banner: the text in large letters, sized and broken into lines for each screen. Escape
 * sequences are interpreted, and extra spaces are removed. The banner keeps the text's colours, or
 * gets a gradient if there are none. The result is an ordinary text instead if the text is art, has
 * a character that the font lacks, or is too long for any screen. */
Source *source_from_banner(const char *text, TextPlacement placement, Error *error);

/* Creates a message: a centred banner that grows to fill the area that it is given. Use source_size
 * to learn how much of an area it uses.
 *
 * Uncoloured letters have TEXT_PLAIN_COLOR. Large letters break only at spaces and newlines. If
 * they do not fit, or the font lacks a character, the message uses ordinary characters, wrapped
 * between words with each line centred. A message that is art is treated as a logo. */
Source *source_from_message(const char *text, Error *error);

/* Creates a scene's own lettering from a copy of a bitmap made by banner_write. It is sized like
 * pixel art, but drawn with smooth strokes, and its lines are never broken again. */
Source *source_from_lettering(const Bitmap *bitmap, Error *error);

/* The time of day in large letters. The format is copied. */
Source *source_from_time(const TimeFormat *format, Error *error);

/* The readout is copied. */
Source *source_from_readout(const Readout *readout, Error *error);

/* Pixel art, enlarged without smoothing. The bitmap is copied. */
Source *source_from_bitmap(const Bitmap *bitmap, Error *error);
void source_free(Source *source);

/* Returns NULL for a text, a time, a readout, or a message without large letters. */
const Bitmap *source_bitmap(const Source *source);

/* Each of these returns NULL if the source is of another kind. A logo counts as a text, and a
 * message as a banner. */
const Text *source_text(const Source *source);
const Banner *source_banner(const Source *source);
const TimeFormat *source_time(const Source *source);
const Readout *source_readout(const Source *source);

/* If the source is a text made of block characters, creates a bitmap with one pixel for each
 * quarter of a cell. Otherwise `quarters` is not changed. Returns false if memory runs out. */
bool source_draw_blocks(const Source *source, SourceSize screen, Bitmap *quarters);

/* Returns the size, in cells, that the source has in an area of size `room`. The size is at least
 * 1x1.
 *
 * A text or a banner has the same layout in an area with exactly the returned number of rows. For a
 * logo or a message, that also holds for the columns. This function allocates, so do not call it in
 * every frame. */
SourceSize source_size(const Source *source, SourceSize room, float cell_aspect);

/* If a text is not UTF-8, or does not fit on a screen of this size, writes a warning to `notice`
 * and returns true. Returns false for other kinds of source. This function lays the text out, so do
 * not call it in every frame. */
bool source_text_notice(const Source *source, size_t cols, size_t rows, Error *notice);
