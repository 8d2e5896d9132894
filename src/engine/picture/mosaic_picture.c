/* Fits a picture to a screen and cuts it into tiles. */
#include "picture/mosaic_parts.h"

#include "base/maths.h"

/* The fractions of the screen's width and height that enlarged pixel art may use. */
static const float art_width = 0.95F;
static const float art_height = 0.85F;

typedef struct {
    size_t tile;         /* a tile's width in columns, and its height in half rows */
    size_t across, down; /* in tiles */
} Layout;

static size_t whole(float count, size_t most)
{
    return (size_t)clamp(roundf(count), 1, (float)most);
}

static Layout fill_screen(const Bitmap *bitmap, const MosaicFit *fit, size_t tile)
{
    const size_t across = fit->cols / tile;
    const size_t down = 2 * fit->rows / tile;
    const float slope = (float)bitmap->height / (float)bitmap->width * mosaic_tile_aspect(fit);

    return (Layout){tile, whole((float)down / slope, across), whole((float)across * slope, down)};
}

/* Finds the largest layout in which every pixel covers the same whole number of tiles. Returns
 * zeros if the bitmap does not fit even with one tile per pixel. */
static Layout enlarge_by_integer(const Bitmap *bitmap, const MosaicFit *fit, size_t tile)
{
    for (size_t factor = fit->cols / tile / bitmap->width; factor > 0; factor--) {
        const size_t factor_down = whole((float)factor * mosaic_tile_aspect(fit), 2 * fit->rows);
        const Layout layout = {tile, factor * bitmap->width, factor_down * bitmap->height};
        const float width = (float)(tile * layout.across) / (float)fit->cols;
        const float height = (float)(tile * layout.down) / (float)(2 * fit->rows);

        if ((width <= art_width && height <= art_height) || (factor == 1 && height <= 1))
            return layout;
    }
    return (Layout){0};
}

static bool is_few_enough(Layout layout, const MosaicFit *fit)
{
    return layout.across * layout.down <= fit->max_tiles;
}

/* Starts from the requested tile size. Tiles are made smaller if pixel art would otherwise lose
 * detail, and larger if there would be more than `max_tiles`. */
static Layout choose_layout(const Bitmap *bitmap, bool pixel_art, const MosaicFit *fit)
{
    const size_t largest = smaller(fit->cols, 2 * fit->rows);
    size_t tile = larger(smaller(fit->tile, largest), 1);

    if (pixel_art && enlarge_by_integer(bitmap, fit, 1).across > 0)
        while (tile > 1 && enlarge_by_integer(bitmap, fit, tile).across == 0)
            tile--;
    for (;; tile++) {
        Layout layout = pixel_art ? enlarge_by_integer(bitmap, fit, tile) : (Layout){0};

        if (layout.across == 0)
            layout = fill_screen(bitmap, fit, tile);
        if (is_few_enough(layout, fit) || tile >= largest)
            return layout;
    }
}

/* Tracing needs a pen wider than one pixel, so letters that are not enlarged are resampled like any
 * other picture. */
static bool resize(const Bitmap *bitmap, Enlargement enlargement, Layout layout, Bitmap *resized)
{
    const PenSize size = {layout.across, layout.down, layout.across / bitmap->width,
                          layout.down / bitmap->height, 1};

    if (enlargement == ENLARGE_AS_STROKES && size.pen_width > 1 && size.pen_height > 1)
        return pen_trace(bitmap, &size, resized);
    return bitmap_resample(bitmap, layout.across, layout.down, resized);
}

/* The top edge is aligned to a row, so that tiles of an even size fill whole cells. */
bool mosaic_cut_picture(Mosaic *mosaic, const Bitmap *bitmap, Enlargement enlargement,
                        const MosaicFit *fit)
{
    const Layout layout = choose_layout(bitmap, enlargement != ENLARGE_AS_PHOTO, fit);
    const size_t cols = layout.tile * layout.across, half_rows = layout.tile * layout.down;
    const PixelGrid grid = {(fit->cols - cols) / 2, .top = (2 * fit->rows - half_rows) / 4};
    Bitmap pixels = {0};

    mosaic->tile_cols = (float)layout.tile;
    mosaic->tile_rows = (float)layout.tile / 2;
    mosaic->size = (SourceSize){cols, (half_rows + 1) / 2};

    const bool cut = fit->only_measures || (resize(bitmap, enlargement, layout, &pixels) &&
                                            mosaic_set_pixels(mosaic, &pixels, &grid));

    mosaic->count = smaller(mosaic->count, fit->max_tiles);
    bitmap_free(&pixels);
    return cut;
}
