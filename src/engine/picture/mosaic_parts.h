/* Declarations private to this folder: the function that cuts each kind of source into tiles, and
 * the helpers that those functions share. */
#pragma once

#include "picture/mosaic.h"

typedef enum { ENLARGE_AS_PHOTO, ENLARGE_AS_SQUARES, ENLARGE_AS_STROKES } Enlargement;

typedef struct {
    Text text;
    TextPlacement placement;
    bool is_logo;
} PlacedText;

/* A slot is a part of a mosaic that changes: one character of a time, or a whole readout. Each slot
 * shows one of several runs of tiles. All the runs are stored in Mosaic.tiles, after the `count`
 * tiles that are shown. A change therefore allocates nothing, and a tile that is no longer shown
 * stays valid for the particles that refer to it. */
struct MosaicSlots {
    size_t count;
    TileRun runs[MAX_TIME_SLOTS][MAX_TIME_CHOICES];
    size_t shown[MAX_TIME_SLOTS]; /* the index of the run that each slot shows */
    TimeFormat time;              /* its `count` is 0 unless the mosaic is a time */
};

/* Makes a slot show another run, and records that in `change`. Does nothing if the run is already
 * shown. */
void mosaic_show_run(Mosaic *mosaic, size_t slot, size_t run, TileChange *change);

/* Copies the runs that are shown to the start of Mosaic.tiles, and sets `count`. */
void mosaic_gather_shown(Mosaic *mosaic);

/* Colours a run's tiles with a gradient that spans `cols` columns, starting at column `left`. */
void mosaic_tint(const Mosaic *mosaic, TileRun run, const ColorList *list, size_t left,
                 size_t cols);

/* Each of these needs an empty mosaic, and a fit that allows at least one tile. */
bool mosaic_cut_picture(Mosaic *mosaic, const Bitmap *bitmap, Enlargement enlargement,
                        const MosaicFit *fit);
bool mosaic_cut_text(Mosaic *mosaic, const PlacedText *placed, const MosaicFit *fit);
bool mosaic_cut_banner(Mosaic *mosaic, const Banner *banner, TextPlacement placement,
                       const MosaicFit *fit);
bool mosaic_cut_time(Mosaic *mosaic, const TimeFormat *format, const MosaicFit *fit);
bool mosaic_cut_readout(Mosaic *mosaic, const Readout *readout, const MosaicFit *fit);

/* See source_draw_blocks. */
bool mosaic_draw_blocks(const PlacedText *placed, SourceSize screen, Bitmap *quarters);

/* If part of the text does not fit on the screen, writes a warning to `notice` and returns true. */
bool mosaic_text_is_cut(const PlacedText *placed, SourceSize screen, Error *notice);

/* Returns the width of a picture's tile divided by its height. */
float mosaic_tile_aspect(const MosaicFit *fit);

Tile mosaic_character(const TextCell *cell, size_t col, size_t row);

/* The character for each combination of filled quarters of a cell. Bits 0 to 3 of the index are the
 * top left, top right, bottom left and bottom right quarters. */
extern const uint32_t mosaic_quadrants[], mosaic_ascii_quadrants[];

/* How to convert a bitmap to tiles. If `characters` is NULL, each pixel becomes a tile of the
 * mosaic's tile size. Otherwise each cell's pixels become one character. */
typedef struct {
    size_t left, top;           /* in cells */
    const uint32_t *characters; /* one of the tables above, or NULL */
    size_t across; /* with `characters`: pixels across a cell, 1 or 2; a cell is 2 tall */
} PixelGrid;

/* Converts the pixels to tiles, stored from index `first` on, and returns their number. The array
 * must have room for them. */
size_t mosaic_add_pixels(Mosaic *mosaic, size_t first, const Bitmap *pixels, const PixelGrid *grid);

/* Allocates the mosaic's tiles, and fills them from the pixels. Returns false if memory runs
 * out. */
bool mosaic_set_pixels(Mosaic *mosaic, const Bitmap *pixels, const PixelGrid *grid);

/* The sizes for pen_trace, in pixels. */
typedef struct {
    size_t width, height; /* of the drawing, which is at least as large as the pen */
    size_t pen_width, pen_height;
    size_t column; /* vertical strokes start on a multiple of this */
} PenSize;

/* Creates a smooth, resized copy of large letters, by tracing their pixels with a round pen.
 * Returns false if memory runs out. */
bool pen_trace(const Bitmap *letters, const PenSize *size, Bitmap *drawing);

/* Like pen_trace, but draws at the left of an existing transparent bitmap, which must be at least
 * `size->width` wide. Does not allocate. */
void pen_draw(const Bitmap *letters, const PenSize *size, const Bitmap *drawing);
