/* Helpers shared by the mosaic_*.c files, which each cut one kind of source into tiles. */
#include "picture/mosaic.h"

#include "base/maths.h"
#include "picture/mosaic_parts.h"

#include <stdlib.h>
#include <string.h>

/* A pixel with at least this alpha fills its quarter of a block character. The threshold is below
 * one half, so that thin strokes survive shrinking. */
enum { LEAST_INK = 112 };

const uint32_t mosaic_quadrants[] = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const uint32_t mosaic_ascii_quadrants[] = U" '`\".[/P,\\]Ymbd#";

void mosaic_free(Mosaic *mosaic)
{
    free(mosaic->tiles);
    free(mosaic->slots);
    free(mosaic->readout);
    *mosaic = (Mosaic){0};
}

float mosaic_tile_aspect(const MosaicFit *fit)
{
    return 2 * clamp(fit->cell_aspect, 0.1F, 10);
}

Tile mosaic_character(const TextCell *cell, size_t col, size_t row)
{
    return (Tile){
        .col = (float)col + 0.5F,
        .row = (float)row + 0.5F,
        .pixel = {text_cell_color(cell), UINT8_MAX},
        .glyph = cell->glyph,
        .foreground = cell->foreground,
        .background = cell->background,
        .bold = cell->bold,
    };
}

/* Uncoloured text keeps the terminal's default colour, which is readable on any background. */
static Ink ink_of(Rgb color)
{
    return ink_exact(color) == ink_exact(TEXT_PLAIN_COLOR) ? INK_DEFAULT : ink_exact(color);
}

static TextCell cell_at(const Bitmap *pixels, const PixelGrid *grid, size_t col, size_t row)
{
    Ink inks[2] = {INK_DEFAULT, INK_DEFAULT}; /* of the upper and the lower half */
    unsigned quarters = 0;

    for (unsigned i = 0; i < 4; i++) {
        const size_t x = grid->across * col + i % grid->across, y = 2 * row + i / 2;

        if (y < pixels->height && bitmap_at(pixels, x, y)->alpha >= LEAST_INK) {
            quarters |= 1U << i;
            inks[i / 2] = ink_of(bitmap_at(pixels, x, y)->color);
        }
    }
    if (grid->characters[quarters] == U'█' && inks[0] != inks[1] && inks[1] != INK_DEFAULT)
        return (TextCell){U'▀', inks[0], .background = inks[1]};
    return (TextCell){grid->characters[quarters], .foreground = inks[quarters & 3 ? 0 : 1]};
}

static size_t add_characters(Tile *tiles, const Bitmap *pixels, const PixelGrid *grid)
{
    size_t count = 0;

    for (size_t row = 0; 2 * row < pixels->height; row++)
        for (size_t col = 0; col < pixels->width / grid->across; col++) {
            const TextCell cell = cell_at(pixels, grid, col, row);

            if (cell.glyph != ' ')
                tiles[count++] = mosaic_character(&cell, grid->left + col, grid->top + row);
        }
    return count;
}

size_t mosaic_add_pixels(Mosaic *mosaic, size_t first, const Bitmap *pixels, const PixelGrid *grid)
{
    size_t end = first;

    if (grid->characters)
        return add_characters(&mosaic->tiles[first], pixels, grid);
    for (size_t y = 0; y < pixels->height; y++)
        for (size_t x = 0; x < pixels->width; x++)
            if (bitmap_at(pixels, x, y)->alpha > 0)
                mosaic->tiles[end++] = (Tile){
                    .col = (float)grid->left + ((float)x + 0.5F) * mosaic->tile_cols,
                    .row = (float)grid->top + ((float)y + 0.5F) * mosaic->tile_rows,
                    .pixel = *bitmap_at(pixels, x, y),
                };
    return end - first;
}

bool mosaic_set_pixels(Mosaic *mosaic, const Bitmap *pixels, const PixelGrid *grid)
{
    mosaic->tiles = calloc(pixels->width * pixels->height, sizeof *mosaic->tiles);
    if (mosaic->tiles)
        mosaic->count = mosaic_add_pixels(mosaic, 0, pixels, grid);
    return mosaic->tiles != NULL;
}

static bool same_tile(const Tile *a, const Tile *b, bool in_any_color)
{
    return a->col == b->col && a->row == b->row && a->pixel.alpha == b->pixel.alpha &&
           (in_any_color || ink_exact(a->pixel.color) == ink_exact(b->pixel.color)) &&
           a->glyph == b->glyph && a->foreground == b->foreground &&
           a->background == b->background && a->bold == b->bold;
}

bool mosaic_same_tiles(const Mosaic *a, const Mosaic *b)
{
    if (a->count != b->count || !a->slots != !b->slots ||
        (a->slots && memcmp(a->slots->runs, b->slots->runs, sizeof a->slots->runs) != 0))
        return false;
    for (size_t i = 0; i < a->count; i++)
        if (!same_tile(&a->tiles[i], &b->tiles[i], a->is_plain && b->is_plain))
            return false;
    return true;
}
