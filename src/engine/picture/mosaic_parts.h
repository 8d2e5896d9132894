/* The ways of cutting a mosaic, and what they share. */
#pragma once

#include "picture/mosaic.h"

typedef enum { ENLARGE_AS_PHOTO, ENLARGE_AS_SQUARES, ENLARGE_AS_STROKES } Enlargement;

typedef struct {
    Text text;
    TextPlacement placement;
    bool is_logo;
} PlacedText;

/* The parts of a mosaic that change: each character of a time, or all of a readout. The runs that
 * a slot can show are kept after the tiles that are shown. So a change allocates nothing, and a
 * tile that has gone is still there for the particles that hold it. */
struct MosaicSlots {
    size_t count;
    TileRun runs[MAX_TIME_SLOTS][MAX_TIME_CHOICES];
    size_t shown[MAX_TIME_SLOTS]; /* among each slot's runs */
    TimeFormat time;              /* with no slots of its own, unless it is a time */
};

/* Adds to the change, unless that run is shown already. */
void mosaic_show_run(Mosaic *mosaic, size_t slot, size_t run, TileChange *change);

/* Copies the runs that are shown to the start of the tiles. */
void mosaic_gather_shown(Mosaic *mosaic);

/* Gives the run its part of the colours, which go across so many columns from `left` on. */
void mosaic_tint(const Mosaic *mosaic, TileRun run, const ColorList *list, size_t left,
                 size_t cols);

/* Each takes an empty mosaic, and a fit with room for a tile. */
bool mosaic_cut_picture(Mosaic *mosaic, const Bitmap *bitmap, Enlargement enlargement,
                        const MosaicFit *fit);
bool mosaic_cut_text(Mosaic *mosaic, const PlacedText *placed, const MosaicFit *fit);
bool mosaic_cut_banner(Mosaic *mosaic, const Banner *banner, TextPlacement placement,
                       const MosaicFit *fit);
bool mosaic_cut_time(Mosaic *mosaic, const TimeFormat *format, const MosaicFit *fit);
bool mosaic_cut_readout(Mosaic *mosaic, const Readout *readout, const MosaicFit *fit);

/* As source_draw_blocks. */
bool mosaic_draw_blocks(const PlacedText *placed, SourceSize screen, Bitmap *quarters);

/* Whether a part of it does not show on that screen. If so, the notice says which. */
bool mosaic_text_is_cut(const PlacedText *placed, SourceSize screen, Error *notice);

/* A picture's tile's width over its height. */
float mosaic_tile_aspect(const MosaicFit *fit);

Tile mosaic_character(const TextCell *cell, size_t col, size_t row);

/* By the quarters of a cell that are inked, a bit each: the top left, the top right, then the two
 * below. */
extern const uint32_t mosaic_quadrants[], mosaic_ascii_quadrants[];

/* How a bitmap becomes tiles: one for each pixel, of the mosaic's tile size, or else a character
 * for each cell. */
typedef struct {
    size_t left, top;           /* in cells */
    const uint32_t *characters; /* one of the tables above, or NULL */
    size_t across;              /* with those, a cell is 1 or 2 pixels wide, and 2 tall */
} PixelGrid;

/* Writes the tiles from index `first` on, where there must be room. Returns how many. */
size_t mosaic_add_pixels(Mosaic *mosaic, size_t first, const Bitmap *pixels, const PixelGrid *grid);

/* Makes them all of the mosaic's tiles. False if memory runs out. */
bool mosaic_set_pixels(Mosaic *mosaic, const Bitmap *pixels, const PixelGrid *grid);

/* In pixels. */
typedef struct {
    size_t width, height; /* of the drawing, which is at least as large as the pen */
    size_t pen_width, pen_height;
    size_t column; /* upright strokes start on a multiple of this */
} PenSize;

/* Makes a smooth copy of large letters at another size, by following their pixels with a round pen.
 * False if memory runs out. */
bool pen_trace(const Bitmap *letters, const PenSize *size, Bitmap *drawing);

/* Likewise, from the left of a clear drawing that is at least that wide. Allocates nothing. */
void pen_draw(const Bitmap *letters, const PenSize *size, const Bitmap *drawing);
