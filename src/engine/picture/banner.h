/* Banners: text in large letters. This file breaks the text into lines, and draws it into a bitmap
 * with one pixel for each pixel of the font. */
#pragma once

#include "image/bitmap.h"
#include "text/text.h"

#include <stdbool.h>

enum { MAX_ART_COLORS = 35 }; /* 1 to 9, then a to z */

/* The colours of a scene's picture. For large letters they are a gradient from left to right. For
 * pixel art, the characters 1 to 9 and a to z select them. */
typedef struct {
    size_t count;
    Rgb colors[MAX_ART_COLORS];
} ColorList;

/* The words of a text and their colours, as text_words returns them. Initialise with zeros. */
typedef struct {
    Buffer words, cells;
    bool is_large;   /* the font has every character, and the text is short enough */
    bool is_plain;   /* the text has no colours of its own */
    bool is_tinted;  /* it gets the default gradient: it is plain, and not a message */
    bool is_message; /* see source_from_message */
} Banner;

/* Where a line that is too wide may be broken. */
typedef enum {
    BREAK_NOWHERE,
    BREAK_AT_BLANKS,
    BREAK_ANYWHERE, /* preferably at a space, or after one of - . _ / @ */
} BannerBreaks;

typedef struct {
    size_t width; /* in pixels; the bitmap is wider if a line cannot be broken to this */
    BannerBreaks breaks;
    bool centred; /* centre each line, instead of aligning it left */
    bool small;   /* use ordinary characters; widths are then in columns */
} BannerStyle;

/* One line of a banner. `top` and `bottom` give the rows of the letter box (see font.h) that the
 * line uses. */
typedef struct {
    const char *start, *end;
    const char *next; /* the start of the next line */
    size_t width, top, bottom;
} BannerLine;

/* The default gradient of the user's banner. All its colours are bright, because a palette
 * recolours by brightness. */
enum { BANNER_COLOR_COUNT = 5 };
extern const Rgb banner_colors[BANNER_COLOR_COUNT];

/* Returns false if memory runs out. Call banner_free in either case. */
bool banner_read(Banner *banner, const Text *text, bool is_message);
void banner_free(Banner *banner);

/* Returns the cell, with its colours, for the byte of `words` that `at` points to. */
TextCell banner_cell(const Banner *banner, const char *at);

/* Measures the longest line that begins at `start` and fits the style's width. A final newline does
 * not start another line. */
BannerLine banner_line(const char *start, const BannerStyle *style);

/* Whether the font has every character of the text, ignoring newlines. */
bool banner_can_write(const char *text);

/* Draws UTF-8 text into a new bitmap, which the caller frees. The letters are white on transparent,
 * and the lines are centred. All digits have the same width, so that a clock does not shift as it
 * ticks. A character that the font lacks is left blank. Returns false if memory runs out, or if the
 * bitmap would exceed 4 million pixels, which no screen could show. */
bool banner_write(const char *text, Bitmap *bitmap);

/* Like banner_write, but uses the banner's colours and the given style, and removes empty rows from
 * the top and bottom. A message keeps those rows, so that its height does not depend on its
 * letters. */
bool banner_set(const Banner *banner, const BannerStyle *style, Bitmap *bitmap);

/* Draws one line in white into a transparent bitmap of exactly the line's size. Does not
 * allocate. */
void banner_write_line(const BannerLine *line, Bitmap *bitmap);

/* Returns the colour of a gradient at position `share`, from 0 to 1. */
Rgb banner_color_at(const Rgb *colors, size_t count, float share);

/* Colours the bitmap with a gradient from left to right. */
void banner_tint(const Bitmap *bitmap, const Rgb *colors, size_t count);
