/* Prepares a picture or a text in several sizes, to be drawn on a sheet of cloth. */
#include "picture/decal.h"

#include "picture/mosaic_parts.h"

/* Pixels per cell, across and down. This is about the number of samples in a cell. */
static const Vec2 resolution = {2, 3};

/* The scale of each size relative to the previous size. */
static const float shrinking = 0.85F;

static size_t whole(float count)
{
    return (size_t)at_least(roundf(count), 1);
}

/* `shape` gives the bitmap's proportions, measured in cells. Only the first size is resampled from
 * the full bitmap; the others are resampled from the first size. */
static bool make_from_bitmap(Decal *decal, const Bitmap *bitmap, Vec2 shape,
                             const MosaicFit *screen)
{
    Vec2 cells =
        vec2_scale(shape, at_most((float)screen->cols / shape.x, (float)screen->rows / shape.y));

    for (; decal->count < DECAL_SIZES; cells = vec2_scale(cells, shrinking)) {
        DecalSize *size = &decal->sizes[decal->count++];

        size->cells = cells;
        if (!bitmap_resample(bitmap, whole(cells.x * resolution.x), whole(cells.y * resolution.y),
                             &size->bitmap))
            return false;
        bitmap = &decal->sizes[0].bitmap;
    }
    return true;
}

/* Moves the tiles to the top left corner, and returns their extent in cells. */
static Vec2 trim(Mosaic *mosaic)
{
    Tile *end = mosaic->tiles + mosaic->count;
    const Vec2 half = {mosaic->tile_cols / 2, mosaic->tile_rows / 2};
    Vec2 corner = {INFINITY, INFINITY}, cells = {0, 0};

    for (const Tile *tile = mosaic->tiles; tile < end; tile++)
        corner =
            (Vec2){at_most(corner.x, tile->col - half.x), at_most(corner.y, tile->row - half.y)};
    for (Tile *tile = mosaic->tiles; tile < end; tile++) {
        const float overhang = tile->glyph ? (float)glyph_width(tile->glyph) - 1 : 0;

        tile->col -= corner.x;
        tile->row -= corner.y;
        cells = (Vec2){at_least(cells.x, tile->col + half.x + overhang),
                       at_least(cells.y, tile->row + half.y)};
    }
    return cells;
}

/* Converts the tiles of large letters back into a bitmap, so that the letters can bend with the
 * cloth. */
static bool join_tiles(DecalSize *size)
{
    Mosaic *mosaic = &size->text;

    if (!bitmap_create(&size->bitmap, whole(size->cells.x / mosaic->tile_cols),
                       whole(size->cells.y / mosaic->tile_rows)))
        return false;
    for (size_t i = 0; i < mosaic->count; i++) {
        const Tile *tile = &mosaic->tiles[i];

        *bitmap_at(&size->bitmap, (size_t)(tile->col / mosaic->tile_cols),
                   (size_t)(tile->row / mosaic->tile_rows)) = tile->pixel;
    }
    mosaic_free(mosaic);
    return true;
}

/* If prose was wrapped at the screen's edge, lays it out again with breaks between words. This uses
 * the layout of a banner in ordinary characters. The old layout is kept if the new one would lose
 * characters. */
static bool wrap_at_blanks(Mosaic *mosaic, const Text *text, const MosaicFit *fit)
{
    Banner banner;
    Mosaic wrapped = {0};

    if (text->widest <= fit->cols || text->art_cols > 0 || text->sauce.cols > 0)
        return true;

    bool made = banner_read(&banner, text, true);

    banner.is_large = false;
    made = made && mosaic_cut_banner(&wrapped, &banner, TEXT_CENTRED, fit);
    if (made && wrapped.count == mosaic->count) {
        mosaic_free(mosaic);
        *mosaic = wrapped;
    } else {
        mosaic_free(&wrapped);
    }
    banner_free(&banner);
    return made;
}

/* Lays out a text or a banner at each size. For a text, it stops at the first size that would lose
 * characters. A banner without colours is made white, because the default gradient is hard to read
 * on cloth. */
static bool make_from_words(Decal *decal, const Source *source, const MosaicFit *screen)
{
    const bool is_text = source_text(source) != NULL;
    const bool is_plain = source_banner(source) && source_banner(source)->is_tinted;
    const Rgb white = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    MosaicFit fit = *screen;
    float share = 1;

    fit.max_tiles = SIZE_MAX;
    while (decal->count < DECAL_SIZES) {
        DecalSize *size = &decal->sizes[decal->count];

        fit.cols = whole((float)screen->cols * share);
        fit.rows = is_text ? screen->rows : whole((float)screen->rows * share);
        share *= shrinking;
        if (!mosaic_cut(&size->text, source, &fit) ||
            (is_text && !wrap_at_blanks(&size->text, source_text(source), &fit)))
            return false;
        if (size->text.count == 0 || (is_text && size->text.count < decal->sizes[0].text.count))
            break;
        decal->count++;
        for (size_t i = 0; is_plain && i < size->text.count; i++)
            size->text.tiles[i].pixel.color = white;
        size->cells = trim(&size->text);
        if (!size->text.tiles[0].glyph && !join_tiles(size))
            return false;
    }
    return true;
}

static Vec2 shape_of(const Bitmap *bitmap, float pixel_aspect)
{
    return (Vec2){(float)bitmap->width, (float)bitmap->height * pixel_aspect};
}

bool decal_make(Decal *decal, const Source *source, const MosaicFit *screen)
{
    const Bitmap *bitmap = source_banner(source) ? NULL : source_bitmap(source);
    Bitmap blocks = {0};

    if (bitmap)
        return make_from_bitmap(decal, bitmap, shape_of(bitmap, screen->cell_aspect), screen);
    if (!source_draw_blocks(source, (SourceSize){screen->cols, screen->rows}, &blocks))
        return false;

    const bool made = blocks.pixels ? make_from_bitmap(decal, &blocks, shape_of(&blocks, 1), screen)
                                    : make_from_words(decal, source, screen);

    bitmap_free(&blocks);
    return made;
}

void decal_free(Decal *decal)
{
    for (size_t i = 0; i < DECAL_SIZES; i++) {
        bitmap_free(&decal->sizes[i].bitmap);
        mosaic_free(&decal->sizes[i].text);
    }
    decal->count = 0;
}

const DecalSize *decal_size_for(const Decal *decal, Vec2 room)
{
    const DecalSize *best = NULL;
    float least_excess = INFINITY;

    for (const DecalSize *size = decal->sizes; size < decal->sizes + decal->count; size++) {
        const float excess = at_least(size->cells.x / room.x, size->cells.y / room.y);

        if (excess <= 1)
            return size;
        if (excess < least_excess) {
            least_excess = excess;
            best = size;
        }
    }
    return best;
}
