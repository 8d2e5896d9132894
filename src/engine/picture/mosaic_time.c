/* Cuts the time of day into a mosaic that changes one character at a time. */
#include "picture/mosaic_parts.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_DIGIT_COLS = 3, LEAST_DIGIT_ROWS = 3, TILES_IN_A_CELL = 4 };
enum { BANDS_IN_AN_EIGHT = 5 }; /* three strokes, and the holes between them */

/* These are multiples of a digit's width. */
static const float least_height = 1.2F;
static const float most_height = 2.25F;
static const float stroke = 0.25F;
static const float spacing = 0.17F;

/* The fractions of the screen that the time may use. */
static const float usable_width = 0.96F;
static const float usable_height = 0.75F;

/* In cells. */
typedef struct {
    size_t left, top, cols, rows; /* of the whole time; only ordinary characters may overflow */
    size_t digit_cols;            /* 1 means ordinary characters */
    size_t gap;                   /* between two characters */
    size_t pen_cols, pen_half_rows;
} TimeLayout;

static size_t rounded(float value)
{
    return larger((size_t)lroundf(value), 1);
}

static size_t cols_of(const TimeLayout *layout, const TimeSlot *slot)
{
    const bool is_separator = slot->field == TIME_PLAIN && strchr(":. ", slot->choices[0]);

    return is_separator ? layout->pen_cols : layout->digit_cols;
}

static TimeLayout centred(TimeLayout layout, const TimeFormat *format, const MosaicFit *fit)
{
    for (size_t i = 0; i < format->count; i++)
        layout.cols += cols_of(&layout, &format->slots[i]) + (i > 0 ? layout.gap : 0);
    layout.left = (fit->cols - smaller(layout.cols, fit->cols)) / 2;
    layout.top = (fit->rows - layout.rows) / 2;
    return layout;
}

/* Returns the largest centred layout that fits. */
static TimeLayout fit_time(const TimeFormat *format, const MosaicFit *fit)
{
    const size_t most_cols = (size_t)(usable_width * (float)fit->cols);
    const size_t most_rows = (size_t)ceilf(usable_height * (float)fit->rows);

    for (size_t cols = most_cols; cols >= LEAST_DIGIT_COLS; cols--) {
        const float width = (float)cols * mosaic_tile_aspect(fit) / 2; /* in rows */
        const size_t rows = smaller((size_t)(most_height * width), most_rows);
        const TimeLayout size = {
            .rows = rows,
            .digit_cols = cols,
            .gap = rounded(spacing * (float)cols),
            .pen_cols = rounded(stroke * (float)cols),
            .pen_half_rows = smaller(rounded(2 * stroke * width), 2 * rows / BANDS_IN_AN_EIGHT),
        };
        const TimeLayout layout = centred(size, format, fit);

        if (layout.cols <= most_cols && layout.rows >= LEAST_DIGIT_ROWS &&
            (float)layout.rows >= least_height * width &&
            layout.cols * layout.rows * TILES_IN_A_CELL <= fit->max_tiles)
            return layout;
    }
    return centred((TimeLayout){.rows = 1, .digit_cols = 1, .pen_cols = 1}, format, fit);
}

/* A colon is cropped by one row at the top and the bottom. This spreads its dots, so that they stay
 * separate even when the time is only three rows tall. */
static Bitmap part_to_trace(const Bitmap *letter, char character)
{
    if (character != ':')
        return *letter;
    return (Bitmap){letter->width, letter->height - 2, bitmap_at(letter, 0, 1)};
}

/* A large character is drawn at 2x2 pixels per cell. */
static bool add_character(Mosaic *mosaic, TileRun *run, char character, const PenSize *size,
                          const PixelGrid *grid)
{
    Bitmap letter, drawing = {0};

    if (!banner_write((char[]){character, '\0'}, &letter))
        return false;

    const Bitmap part = part_to_trace(&letter, character);
    const bool drawn = pen_trace(&part, size, &drawing);

    if (drawn)
        run->count = mosaic_add_pixels(mosaic, run->first, &drawing, grid);
    bitmap_free(&letter);
    bitmap_free(&drawing);
    return drawn;
}

/* Cuts a run of tiles for every character that each slot can show. The runs are stored from index
 * `end` on. */
static bool cut_runs(Mosaic *mosaic, size_t end, const TimeLayout *layout, const MosaicFit *fit)
{
    const TimeFormat *format = &mosaic->slots->time;
    PixelGrid grid = {layout->left, layout->top, fit->ascii ? mosaic_ascii_quadrants : NULL, 2};

    for (size_t n = 0; n < format->count; n++) {
        const TimeSlot *slot = &format->slots[n];
        const size_t cols = cols_of(layout, slot);
        const PenSize size = {2 * cols, 2 * layout->rows, 2 * layout->pen_cols,
                              layout->pen_half_rows, 2};

        for (size_t i = 0; slot->choices[i] && grid.left < fit->cols; i++) {
            const TextCell plain = {.glyph = (Glyph)slot->choices[i]};
            TileRun *run = &mosaic->slots->runs[n][i];

            *run = (TileRun){end, plain.glyph != ' '};
            if (layout->digit_cols == 1)
                mosaic->tiles[end] = mosaic_character(&plain, grid.left, grid.top);
            else if (!add_character(mosaic, run, slot->choices[i], &size, &grid))
                return false;
            mosaic_tint(mosaic, *run, &format->colors, layout->left, layout->cols);
            end += run->count;
        }
        grid.left += cols + layout->gap;
    }
    mosaic_gather_shown(mosaic);
    return true;
}

bool mosaic_cut_time(Mosaic *mosaic, const TimeFormat *format, const MosaicFit *fit)
{
    const TimeLayout layout = fit_time(format, fit);
    /* Tiles per cell, each way. */
    const size_t split = layout.digit_cols > 1 && !fit->ascii ? 2 : 1;
    const size_t most_shown = layout.cols * layout.rows * split * split;

    mosaic->tile_cols = mosaic->tile_rows = 1 / (float)split;
    mosaic->size = (SourceSize){smaller(layout.cols, fit->cols), layout.rows};
    if (fit->only_measures)
        return true;
    mosaic->tiles = calloc(larger(most_shown, 1) * (1 + MAX_TIME_CHOICES), sizeof(Tile));
    mosaic->slots = calloc(1, sizeof(MosaicSlots));
    if (mosaic->slots)
        *mosaic->slots = (MosaicSlots){.count = format->count, .time = *format};
    if (mosaic->tiles && mosaic->slots && cut_runs(mosaic, most_shown, &layout, fit))
        return true;
    mosaic_free(mosaic);
    return false;
}

TileChange mosaic_set_time(Mosaic *mosaic, unsigned second)
{
    const MosaicSlots *slots = mosaic->slots;
    TileChange change = {0};

    for (size_t i = 0; slots && i < slots->time.count; i++)
        mosaic_show_run(mosaic, i, time_slot_choice(&slots->time.slots[i], second), &change);
    if (change.count > 0)
        mosaic_gather_shown(mosaic);
    return change;
}
