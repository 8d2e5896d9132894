/* A picture or a text for particles to take their places and looks from. */
#pragma once

#include "base/error.h"
#include "image/bitmap.h"
#include "source/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct Source Source;

typedef enum {
    TEXT_CENTRED,  /* the block of text as a whole, in the middle of the screen */
    TEXT_IN_PLACE, /* from the top left corner, as a captured screen was */
} TextPlacement;

/* Each returns NULL and sets the error if it fails. */
Source *source_read_image(const char *path, Error *error);
Source *source_read_image_stream(FILE *stream, const char *name, Error *error);

/* Any bytes will do. They are copied, and stand as a terminal would show them: see text.h. */
Source *source_from_text(const char *bytes, size_t length, TextPlacement placement, Error *error);

/* Pixel art, enlarged without smoothing. The bitmap is copied. */
Source *source_from_bitmap(const Bitmap *bitmap, Error *error);
void source_free(Source *source);

/* NULL for a text. */
const Bitmap *source_bitmap(const Source *source);

/* NULL for a picture. */
const Text *source_text(const Source *source);
TextPlacement source_placement(const Source *source);
bool source_is_pixel_art(const Source *source);

/* Whether the user should be told something about a text on a screen of this size: that it is not
 * UTF-8, or else that it is cut to fit. The notice gives the place, the cause and the fix. False
 * for a picture. This lays the text out, so it is not for every frame. */
bool source_text_notice(const Source *source, size_t cols, size_t rows, Error *notice);
