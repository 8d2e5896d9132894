/* Text in large letters. */
#pragma once

#include "image/bitmap.h"
#include "text/text.h"

#include <stdbool.h>

enum { MAX_ART_COLORS = 35 }; /* 1 to 9, then a to z */

/* Of a scene's picture: from left to right through letters, or as pixel art numbers them. */
typedef struct {
    size_t count;
    Rgb colors[MAX_ART_COLORS];
} ColorList;

/* The words of a text, as text_words gives them. Starts zeroed. */
typedef struct {
    Buffer words, cells;
    bool is_large;   /* the font has them all, and a screen could hold them */
    bool is_plain;   /* they have no colours of their own */
    bool is_tinted;  /* so banner_tint colours them, unless they are a message */
    bool is_message; /* see source_from_message */
} Banner;

/* Where a line that is too wide may be broken. */
typedef enum {
    BREAK_NOWHERE,
    BREAK_AT_BLANKS,
    BREAK_ANYWHERE, /* but sooner at a blank, or after a hyphen or the like */
} BannerBreaks;

typedef struct {
    size_t width; /* in pixels; the bitmap is wider if a line cannot be broken to this */
    BannerBreaks breaks;
    bool centred; /* each line; otherwise they start at the left */
    bool small;   /* in ordinary characters, so that a pixel is a column */
} BannerStyle;

/* One line of a banner: its part of the words, and the part of a letter's box that it takes. */
typedef struct {
    const char *start, *end;
    const char *next; /* where the line after it starts */
    size_t width, top, bottom;
} BannerLine;

/* For the user's banner. All are bright, since a palette recolours by brightness. */
enum { BANNER_COLOR_COUNT = 5 };
extern const Rgb banner_colors[BANNER_COLOR_COUNT];

/* False if memory runs out; the banner is to be freed either way. */
bool banner_read(Banner *banner, const Text *text, bool is_message);
void banner_free(Banner *banner);

/* The cell that a byte of its words comes from. */
TextCell banner_cell(const Banner *banner, const char *at);

/* As much from `start` on as fits on one line. A final newline starts no line. */
BannerLine banner_line(const char *start, const BannerStyle *style);

/* Whether the font has every character of the text, newlines aside. */
bool banner_can_write(const char *text);

/* Makes a bitmap of UTF-8 text, white on clear, its lines centred; the caller frees its pixels.
 * Digits are all of one width, so that a clock stands still. A character that the font lacks is
 * left blank. False if memory runs out, or past 4 million pixels, which no screen could show. */
bool banner_write(const char *text, Bitmap *bitmap);

/* Likewise, but in its colours and that style, and with no clear rows above the ink or below it. A
 * message keeps the height of capitals, so that its size does not depend on its letters. */
bool banner_set(const Banner *banner, const BannerStyle *style, Bitmap *bitmap);

/* Writes one line in white on a clear bitmap of just its size. Allocates nothing. */
void banner_write_line(const BannerLine *line, Bitmap *bitmap);

/* The colour at that share of the way through them, 0 to 1. */
Rgb banner_color_at(const Rgb *colors, size_t count, float share);

/* Runs the colours through it from left to right. */
void banner_tint(const Bitmap *bitmap, const Rgb *colors, size_t count);
