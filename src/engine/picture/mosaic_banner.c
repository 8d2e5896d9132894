/* Chooses the size of a banner's letters for a screen, and cuts the banner into tiles.
 *
 * The screen's height is used only to reject sizes that are too tall. So a banner is laid out the
 * same way on a screen that is exactly as tall as the banner. */
#include "picture/mosaic_parts.h"

#include "base/maths.h"
#include "picture/font.h"

#include <stdlib.h>

/* A scale is the number of columns per pixel of the font. */
enum { LARGEST_SCALE_IN_PLACE = 2, COLS_FOR_EACH_SCALE = 16 };

/* The fraction of the screen's width that an enlarged, centred banner may use. */
static const float centred_width = 0.95F;

static size_t largest_scale(const Banner *banner, TextPlacement placement, const MosaicFit *fit)
{
    if (!banner->is_large)
        return 0;
    if (banner->is_message) /* start at a scale whose capitals are just too tall */
        return (size_t)(((float)(2 * fit->rows) / FONT_ASCENT + 1) / mosaic_tile_aspect(fit)) + 1;
    return placement == TEXT_CENTRED ? larger(fit->cols / COLS_FOR_EACH_SCALE, 1)
                                     : LARGEST_SCALE_IN_PLACE;
}

/* Returns the line-breaking rules for a scale. Centred text may break at spaces at any scale. All
 * other breaks are allowed only at the smallest scale, and never in a message. */
static BannerStyle style_at(size_t scale, const Banner *banner, TextPlacement placement,
                            size_t cols)
{
    const bool centred = placement == TEXT_CENTRED;

    if (banner->is_message)
        return (BannerStyle){cols / scale, BREAK_AT_BLANKS, .centred = true};
    if (scale == 1)
        return (BannerStyle){cols, BREAK_ANYWHERE, .centred = centred};
    if (centred)
        return (BannerStyle){(size_t)(centred_width * (float)cols) / scale, BREAK_AT_BLANKS,
                             .centred = true};
    return (BannerStyle){cols / scale, BREAK_NOWHERE, .centred = false};
}

/* `size->column` is the number of pixels across one cell. */
static bool cut_large(Mosaic *mosaic, const Banner *banner, const Bitmap *letters,
                      const PenSize *size, TextPlacement placement, const MosaicFit *fit)
{
    const size_t cols = size->width / size->column;
    const bool centred = placement == TEXT_CENTRED;
    const PixelGrid grid = {centred ? (fit->cols - cols) / 2 : 0,
                            centred ? (2 * fit->rows - size->height) / 4 : 0,
                            fit->ascii ? mosaic_ascii_quadrants : NULL, size->column};
    Bitmap drawing = {0};

    mosaic->tile_cols = fit->ascii ? 1 : 1 / (float)size->column;
    mosaic->tile_rows = fit->ascii ? 1 : 0.5F;
    mosaic->size = (SourceSize){cols, (size->height + 1) / 2};
    if (fit->only_measures)
        return true;
    if (!pen_trace(letters, size, &drawing))
        return false;
    if (banner->is_tinted)
        banner_tint(&drawing, banner_colors, BANNER_COLOR_COUNT);

    const bool cut = mosaic_set_pixels(mosaic, &drawing, &grid);

    bitmap_free(&drawing);
    return cut;
}

static void add_small_line(Mosaic *mosaic, const Banner *banner, const BannerLine *line, size_t col,
                           size_t row)
{
    for (const char *at = line->start; at < line->end;) {
        const TextCell cell = banner_cell(banner, at);

        if (!text_cell_is_clear(&cell))
            mosaic->tiles[mosaic->count++] = mosaic_character(&cell, col, row);
        col += glyph_width(glyph_next(&at));
    }
}

static bool cut_small(Mosaic *mosaic, const Banner *banner, bool centred, const MosaicFit *fit)
{
    const BannerStyle style = {fit->cols, BREAK_ANYWHERE, .small = true};
    const char *at = banner->words.bytes;
    SourceSize size = {0, 0};

    for (; *at && size.rows < fit->rows; size.rows++) {
        const BannerLine line = banner_line(at, &style);

        size.cols = larger(size.cols, smaller(line.width, fit->cols));
        at = line.next;
    }
    *mosaic = (Mosaic){.tiles = calloc(banner->words.length + 1, sizeof(Tile)),
                       .tile_cols = 1,
                       .tile_rows = 1,
                       .size = size};
    at = banner->words.bytes;
    for (size_t row = 0; mosaic->tiles && row < size.rows; row++) {
        const BannerLine line = banner_line(at, &style);

        if (line.width <= fit->cols)
            add_small_line(mosaic, banner, &line, centred ? (fit->cols - line.width) / 2 : 0,
                           row + (centred ? (fit->rows - size.rows) / 2 : 0));
        at = line.next;
    }
    mosaic->count = smaller(mosaic->count, fit->max_tiles);
    return mosaic->tiles != NULL;
}

/* The scale to try after one that gave `tiles` tiles. Their number grows with the square of the
 * scale, so the scales that clearly give too many are skipped, which saves drawing each of them. */
static size_t next_scale(size_t scale, size_t tiles, size_t max_tiles)
{
    const float margin = 1.25F; /* for rounding, and for lines that break in other places */

    if (tiles <= max_tiles)
        return scale - 1;
    return smaller(scale - 1,
                   2 + (size_t)(margin * (float)scale * sqrtf((float)max_tiles / (float)tiles)));
}

bool mosaic_cut_banner(Mosaic *mosaic, const Banner *banner, TextPlacement placement,
                       const MosaicFit *fit)
{
    for (size_t scale = largest_scale(banner, placement, fit); scale > 0;) {
        const BannerStyle style = style_at(scale, banner, placement, fit->cols);
        const size_t down = larger((size_t)lroundf((float)scale * mosaic_tile_aspect(fit)), 1);
        const size_t split = scale > 1 ? 2 : 1; /* scale 1 is sharper with half cells */
        Bitmap letters;

        if (!banner_set(banner, &style, &letters))
            return false;

        const PenSize size = {split * scale * letters.width, down * letters.height, split * scale,
                              down, split};
        const bool fits = letters.width <= style.width && size.height <= 2 * fit->rows;
        const bool failed = fits && !cut_large(mosaic, banner, &letters, &size, placement, fit);

        bitmap_free(&letters);
        if (failed || (fits && mosaic->count <= fit->max_tiles))
            return !failed;
        scale = next_scale(scale, mosaic->count, fit->max_tiles);
        mosaic_free(mosaic);
    }
    return cut_small(mosaic, banner, placement == TEXT_CENTRED, fit);
}
