/* A source cut into tiles for one screen. */
#include "source/mosaic.h"

#include "source/mosaic_parts.h"

#include <stdlib.h>

bool mosaic_cut(Mosaic *mosaic, const Source *source, const MosaicFit *fit)
{
    const Text *text = source_text(source);

    mosaic_free(mosaic);
    mosaic->tile_cols = mosaic->tile_rows = 1;
    if (fit->cols == 0 || fit->rows == 0 || fit->max_tiles == 0)
        return true;
    if (text)
        return mosaic_cut_text(mosaic, text, source_placement(source), fit);
    return mosaic_cut_picture(mosaic, source_bitmap(source), source_is_pixel_art(source), fit);
}

void mosaic_free(Mosaic *mosaic)
{
    free(mosaic->tiles);
    *mosaic = (Mosaic){0};
}
