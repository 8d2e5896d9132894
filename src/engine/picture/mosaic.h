/* A mosaic is a Source cut into tiles for one screen size. A tile is a character or a small piece
 * of a picture. An emitter that shows the source emits a particle for each tile. */
#pragma once

#include "picture/source.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    /* The tile's centre, in cells. The centre of the top left cell is 0.5, 0.5. A wide character
     * has the centre of its left cell. */
    float col, row;
    Pixel pixel;       /* a picture's mean colour, or a character's colour in xterm */
    uint32_t original; /* see mosaic_tile_id */
    Glyph glyph;       /* GLYPH_NONE for a piece of a picture */
    Ink foreground, background;
    bool bold;
    bool is_tinted;  /* `pixel` holds a gradient's colour, which overrides the inks */
    bool is_readout; /* drawn without a background, in a colour adapted to the screen */
} Tile;

/* A range of indices into Mosaic.tiles. */
typedef struct {
    size_t first, count;
} TileRun;

typedef struct {
    size_t count; /* the number of slots that changed */
    TileRun removed[MAX_TIME_SLOTS], added[MAX_TIME_SLOTS];
} TileChange;

typedef struct MosaicSlots MosaicSlots;
typedef struct ReadoutState ReadoutState;

/* Initialise with zeros. */
typedef struct {
    size_t count;
    Tile *tiles;
    float tile_cols, tile_rows; /* the size of one tile, in cells */
    SourceSize size;            /* the size of the whole mosaic */
    bool is_plain;              /* a text or a banner without colours of its own */
    MosaicSlots *slots;         /* NULL except for a time or a readout */
    ReadoutState *readout;      /* NULL except for a readout */
} Mosaic;

typedef struct {
    size_t cols, rows;
    float cell_aspect;  /* a cell's width over its height */
    size_t tile;        /* a picture's tiles are this many columns wide and half rows tall */
    size_t max_tiles;   /* to meet this, a picture gets larger tiles and a text is truncated */
    SourceSize room;    /* the most that a readout may use; zero means the whole screen */
    bool ascii;         /* use characters as tiles, since half cells would blur large letters */
    bool no_quadrants;  /* the terminal has no quadrant characters, so use half blocks */
    bool only_measures; /* only `size` is needed, so the tiles may be omitted */
} MosaicFit;

/* Cuts the source into tiles, replacing the mosaic's contents. Transparent pixels and blank cells
 * get no tile. If memory runs out, returns false and leaves no tiles.
 *
 *   - A picture is centred and as large as fits, with its proportions kept. Its tiles are
 *     aligned to columns and half rows.
 *   - Pixel art is enlarged by an integer factor, and keeps a margin.
 *   - A text is placed as source.h describes. If it is too tall, its first lines are shown.
 *   - A banner is broken into lines if necessary. If it still does not fit, it uses ordinary
 *     characters.
 *   - The tiles of a time or an enlarged banner are quarters of cells. */
bool mosaic_cut(Mosaic *mosaic, const Source *source, const MosaicFit *fit);
void mosaic_free(Mosaic *mosaic);

/* Sets the time shown, in seconds after midnight. Does nothing if the mosaic is not a time. */
TileChange mosaic_set_time(Mosaic *mosaic, unsigned second);

/* Returns NULL if the mosaic is not a readout. */
const Readout *mosaic_readout(const Mosaic *mosaic);

/* Sets the text of a readout, which is blank at first. The letters start at the largest size at
 * which Readout.sample fits. They shrink if a text needs it, and never grow again. Does not
 * allocate, and returns at once if the text is unchanged. */
TileChange mosaic_set_text(Mosaic *mosaic, const char *text);

/* Whether the tile with this id is currently shown. */
bool mosaic_shows_tile(const Mosaic *mosaic, size_t id);

/* Whether every id refers to the same tile in both mosaics. The gradient of an uncoloured text is
 * ignored. */
bool mosaic_same_tiles(const Mosaic *a, const Mosaic *b);

/* Returns a stable id for a tile: an index into `tiles` that still refers to that tile after a time
 * or a readout has changed. */
static inline uint32_t mosaic_tile_id(const Mosaic *mosaic, const Tile *tile)
{
    return mosaic->slots ? tile->original : (uint32_t)(tile - mosaic->tiles);
}

static inline bool tile_run_has(TileRun run, size_t id)
{
    return id >= run.first && id < run.first + run.count;
}
