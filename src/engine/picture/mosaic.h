/* A source cut into tiles for one screen. */
#pragma once

#include "picture/source.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    float col, row;    /* its centre; that of the top left cell is 0.5, 0.5. For a double-width
                          character, the centre of its left cell. */
    Pixel pixel;       /* a picture's mean colour here, or how xterm shows a character's */
    uint32_t original; /* see mosaic_tile_id */
    Glyph glyph;       /* GLYPH_NONE for a piece of a picture */
    Ink foreground, background;
    bool bold;
    bool is_tinted;  /* its pixel has the colour of a gradient, which goes before its inks */
    bool is_readout; /* what is behind it shows through, and its ink adapts to the screen */
} Tile;

/* Among a mosaic's tiles. */
typedef struct {
    size_t first, count;
} TileRun;

typedef struct {
    size_t count; /* of the slots that changed */
    TileRun removed[MAX_TIME_SLOTS], added[MAX_TIME_SLOTS];
} TileChange;

typedef struct MosaicSlots MosaicSlots;
typedef struct ReadoutState ReadoutState;

/* Starts zeroed. */
typedef struct {
    size_t count;
    Tile *tiles;
    float tile_cols, tile_rows; /* the size of each, in cells */
    SourceSize size;            /* of the whole */
    bool is_plain;              /* it is a text or a banner that was given no colours */
    MosaicSlots *slots;         /* NULL unless it is a time or a readout */
    ReadoutState *readout;      /* or NULL */
} Mosaic;

typedef struct {
    size_t cols, rows;
    float cell_aspect;  /* a cell's width over its height */
    size_t tile;        /* a picture's tiles are this many columns wide and half rows tall */
    size_t max_tiles;   /* a picture's tiles grow, and a text is cut off, to stay within this */
    SourceSize room;    /* for a readout, within the screen; zero is all of it */
    bool ascii;         /* a banner's tiles are characters, as half cells would blur its strokes */
    bool no_quadrants;  /* the terminal lacks them, so shrunk art is made of half blocks */
    bool only_measures; /* the size is wanted, and tiles may be left out */
} MosaicFit;

/* A picture is centred and as large as fits, unstretched, its tiles on whole columns and half
 * rows. Pixel art grows by a whole factor and keeps a margin. A text stands as source.h says, and
 * shows its first lines if it is too tall. A banner is broken into lines where it must be, and is
 * in ordinary characters where even that does not fit. A time and an enlarged banner are cut into
 * quarters of cells. What is clear or blank gets no tile. Replaces what the mosaic held; false, and
 * no tiles, if memory runs out. */
bool mosaic_cut(Mosaic *mosaic, const Source *source, const MosaicFit *fit);
void mosaic_free(Mosaic *mosaic);

/* Makes a time show that many seconds after midnight. Any other mosaic stays as it is. */
TileChange mosaic_set_time(Mosaic *mosaic, unsigned second);

/* NULL for any other mosaic. */
const Readout *mosaic_readout(const Mosaic *mosaic);

/* Makes a readout, which starts blank, show that line. Its letters keep the size at which the
 * sample fits its room, until a text needs smaller ones; they then stay at that. Allocates nothing,
 * and costs next to nothing if the text is the same. */
TileChange mosaic_set_text(Mosaic *mosaic, const char *text);

/* Whether the tile of that id is shown now. */
bool mosaic_shows_tile(const Mosaic *mosaic, size_t id);

/* Whether each id stands for the same tile in both, a plain text's gradient aside. */
bool mosaic_same_tiles(const Mosaic *a, const Mosaic *b);

/* The index at which a tile is found whatever the mosaic shows later. */
static inline uint32_t mosaic_tile_id(const Mosaic *mosaic, const Tile *tile)
{
    return mosaic->slots ? tile->original : (uint32_t)(tile - mosaic->tiles);
}

static inline bool tile_run_has(TileRun run, size_t id)
{
    return id >= run.first && id < run.first + run.count;
}
