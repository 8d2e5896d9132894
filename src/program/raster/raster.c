/* Converts cells to pixels, as a terminal with xterm's colours would show them. */
#include "raster/raster.h"

enum { DIM_COLORS = 8 }; /* the colours that bold makes bright */

static const Rgb default_ink_on_dark = {229, 229, 229};
static const Rgb default_ink_on_light = {0, 0, 0};

static Rgb foreground_of(const Cell *cell, Rgb backdrop)
{
    const Ink ink = cell->foreground;
    const bool brightens = cell->bold && ink_is_indexed(ink) && ink_index(ink) < DIM_COLORS;

    return ink_rgb(brightens ? ink + DIM_COLORS : ink,
                   color_is_light(backdrop) ? default_ink_on_light : default_ink_on_dark);
}

static bool draw_stencil(const Cell *cell, Stencil *stencil)
{
    *stencil = (Stencil){0};
    return cell->glyph == ' ' || cell->glyph == GLYPH_NONE ||
           shape_stencil(glyph_point(cell->glyph, 0), stencil) ||
           letter_stencil(cell->glyph, cell->bold, stencil);
}

static uint8_t mix_channel(int back, int front, int cover)
{
    return (uint8_t)((back * (COVER_FULL - cover) + front * cover + COVER_FULL / 2) / COVER_FULL);
}

static Pixel mix_pixel(Rgb back, Rgb front, uint8_t cover)
{
    return (Pixel){{mix_channel(back.r, front.r, cover), mix_channel(back.g, front.g, cover),
                    mix_channel(back.b, front.b, cover)},
                   UINT8_MAX};
}

/* A wide character is centred in its two cells. */
bool raster_cell(const Grid *frame, size_t col, size_t row, Bitmap *bitmap, size_t x, size_t y)
{
    const bool is_right_half = col > 0 && grid_at(frame, col, row)->glyph == GLYPH_NONE;
    const Cell *cell = grid_at(frame, col - is_right_half, row);
    const int margin = glyph_width(cell->glyph) == 2 ? CELL_WIDTH / 2 : 0;
    const int first = is_right_half ? margin : -margin; /* of the stencil's columns */
    Stencil stencil;
    const bool is_in_font = draw_stencil(cell, &stencil);
    const Rgb front = foreground_of(cell, frame->backdrop);
    const Rgb back = ink_rgb(cell->background, frame->backdrop);

    for (size_t down = 0; down < CELL_HEIGHT; down++) {
        Pixel *pixels = bitmap_at(bitmap, x, y + down);

        for (int from = first; from < first + CELL_WIDTH; from++)
            *pixels++ = mix_pixel(back, front,
                                  from >= 0 && from < CELL_WIDTH ? stencil.cover[down][from] : 0);
    }
    return is_in_font || is_right_half;
}

CellColors raster_colors(const Cell *cell, Rgb backdrop)
{
    CellColors colors = {foreground_of(cell, backdrop), ink_rgb(cell->background, backdrop),
                         .is_flat = true};
    Stencil stencil;
    int cover = 0;

    draw_stencil(cell, &stencil);
    for (size_t y = 0; y < CELL_HEIGHT; y++)
        for (size_t x = 0; x < CELL_WIDTH; x++) {
            cover += stencil.cover[y][x];
            colors.is_flat &= stencil.cover[y][x] == stencil.cover[0][0];
        }
    colors.mean = color_mix(colors.back, colors.front,
                            (float)cover / (COVER_FULL * CELL_WIDTH * CELL_HEIGHT));
    return colors;
}
