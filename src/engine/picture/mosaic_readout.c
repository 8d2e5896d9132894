/* Cuts a readout into tiles, and redraws it in the same memory whenever its text changes. */
#include "picture/mosaic_parts.h"

#include "base/maths.h"
#include "picture/font.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The limits on a digit's height, as multiples of its width. */
static const float least_height = 1.15F;
static const float most_height = 2;

enum { STROKES_IN_THE_HEIGHT = 6 }; /* the minimum, so that an 8 keeps its holes */

struct ReadoutState {
    Readout readout;
    MosaicFit fit;
    size_t scale; /* half columns per font pixel; 0 means ordinary characters */
    char text[READOUT_BYTES];
    Pixel pixels[]; /* scratch space: the font's pixels, then the traced drawing */
};

static size_t letters_room(SourceSize room)
{
    return 2 * room.cols * LETTER_ROWS;
}

/* Returns the height of the letters in half rows, or 0 if there is too little room for this
 * scale. */
static size_t height_at(size_t scale, const BannerLine *line, const MosaicFit *fit)
{
    const size_t font_rows = line->bottom - line->top;
    const float width = (float)(scale * FONT_WIDTH) * mosaic_tile_aspect(fit) / 2;
    const float share = (float)font_rows / FONT_ASCENT;
    const size_t height =
        smaller(larger((size_t)(most_height * width * share), font_rows), 2 * fit->room.rows);

    return height >= font_rows && (float)height >= least_height * width * share ? height : 0;
}

static BannerLine measure(const char *text)
{
    return banner_line(text, &(BannerStyle){SIZE_MAX, BREAK_NOWHERE, .centred = false});
}

/* Returns the largest scale, up to `scale`, at which the text fits. An odd scale needs half
 * columns, which only quadrant characters can show. */
static size_t scale_for(const char *text, size_t scale, const MosaicFit *fit)
{
    const BannerLine line = measure(text);
    const bool takes_odd = !fit->ascii && !fit->no_quadrants;

    for (scale = banner_can_write(text) ? scale : 0; scale > 0; scale--) {
        const size_t cols = (scale * line.width + 1) / 2, height = height_at(scale, &line, fit);

        if ((takes_odd || scale % 2 == 0) && cols <= fit->room.cols && height > 0 &&
            cols * ((height + 1) / 2) <= fit->max_tiles)
            break;
    }
    return scale;
}

static size_t write_large(Mosaic *mosaic, size_t first, ReadoutState *state)
{
    const MosaicFit *fit = &state->fit;
    const BannerLine line = measure(state->text);
    const size_t across =
        fit->no_quadrants || (fit->ascii && state->scale == 2) ? 1 : 2; /* pixels per cell */
    const size_t pen_width = state->scale * across / 2;
    const size_t height = height_at(state->scale, &line, fit);
    const size_t pen_height = (size_t)lroundf((float)state->scale * mosaic_tile_aspect(fit) / 2);
    const PenSize size = {pen_width * line.width, height, pen_width,
                          larger(smaller(pen_height, height / STROKES_IN_THE_HEIGHT), 1), 1};
    const size_t cols = (size.width + across - 1) / across;
    Bitmap letters = {line.width, line.bottom - line.top, state->pixels};
    Bitmap drawing = {cols * across, height, state->pixels + letters_room(fit->room)};

    memset(letters.pixels, 0, letters.width * letters.height * sizeof(Pixel));
    memset(drawing.pixels, 0, drawing.width * drawing.height * sizeof(Pixel));
    banner_write_line(&line, &letters);
    pen_draw(&letters, &size, &drawing);
    mosaic->size = (SourceSize){cols, (height + 1) / 2};
    return mosaic_add_pixels(
        mosaic, first, &drawing,
        &(PixelGrid){(fit->cols - cols) / 2, (fit->rows - mosaic->size.rows) / 2,
                     fit->ascii ? mosaic_ascii_quadrants : mosaic_quadrants, across});
}

static size_t write_plain(Mosaic *mosaic, size_t first, const ReadoutState *state)
{
    const MosaicFit *fit = &state->fit;
    const BannerLine line =
        banner_line(state->text, &(BannerStyle){SIZE_MAX, BREAK_NOWHERE, .small = true});
    size_t col = (fit->cols - smaller(line.width, fit->cols)) / 2, count = 0;

    mosaic->size = (SourceSize){smaller(line.width, fit->cols), 1};
    for (const char *at = state->text; *at && col < fit->cols;) {
        const TextCell cell = {.glyph = glyph_next(&at)};

        if (cell.glyph != ' ' && cell.glyph != GLYPH_NONE)
            mosaic->tiles[first + count++] = mosaic_character(&cell, col, (fit->rows - 1) / 2);
        col += glyph_width(cell.glyph);
    }
    return count;
}

/* Returns the most tiles that one text can need. */
static size_t run_room(SourceSize room)
{
    return larger(room.cols * room.rows, READOUT_BYTES);
}

bool mosaic_cut_readout(Mosaic *mosaic, const Readout *readout, const MosaicFit *given)
{
    MosaicFit fit = *given;

    if (fit.room.cols == 0)
        fit.room = (SourceSize){fit.cols, fit.rows};

    const size_t pixels = letters_room(fit.room) + 4 * fit.room.cols * fit.room.rows;
    ReadoutState *state = calloc(1, sizeof *state + pixels * sizeof(Pixel));

    mosaic->readout = state;
    mosaic->tiles = calloc(3 * run_room(fit.room), sizeof(Tile));
    mosaic->slots = calloc(1, sizeof(MosaicSlots));
    if (!state || !mosaic->tiles || !mosaic->slots) {
        mosaic_free(mosaic);
        return false;
    }
    state->readout = *readout;
    state->fit = fit;
    state->scale = scale_for(readout->sample, 2 * fit.room.cols, &fit);
    mosaic->slots->count = 1;
    return true;
}

const Readout *mosaic_readout(const Mosaic *mosaic)
{
    return mosaic->readout ? &mosaic->readout->readout : NULL;
}

/* A readout has one slot with two runs. Each new text is written to the run that is not shown. */
TileChange mosaic_set_text(Mosaic *mosaic, const char *text)
{
    ReadoutState *state = mosaic->readout;
    TileChange change = {0};

    if (strcmp(text, state->text) == 0)
        return change;

    const size_t next = !mosaic->slots->shown[0];
    TileRun *run = &mosaic->slots->runs[0][next];

    snprintf(state->text, sizeof state->text, "%s", text);
    *run = (TileRun){(1 + next) * run_room(state->fit.room), 0};
    if (*text) {
        state->scale = scale_for(state->text, state->scale, &state->fit);
        run->count = state->scale > 0 ? write_large(mosaic, run->first, state)
                                      : write_plain(mosaic, run->first, state);
        mosaic_tint(mosaic, *run, &state->readout.colors, (state->fit.cols - mosaic->size.cols) / 2,
                    mosaic->size.cols);
        for (size_t i = run->first; i < run->first + run->count; i++) {
            mosaic->tiles[i].bold = state->scale == 0 || state->fit.ascii;
            mosaic->tiles[i].is_readout = true;
        }
    }
    mosaic_show_run(mosaic, 0, next, &change);
    mosaic_gather_shown(mosaic);
    return change;
}
