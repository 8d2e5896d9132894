/* Cuts a text into one tile for each character. Art that does not fit is shrunk or cropped. */
#include "picture/mosaic_parts.h"

#include "base/maths.h"

#include <stdlib.h>

enum { FIRST_LINE = 0x2500, FIRST_BLOCK = 0x2580, LAST_BLOCK = 0x259f, FIRST_SHADE = 0x2591 };

/* For each block character from U+2580 on, a hex digit that says which quarters of the cell it
 * mostly fills. The bits are as in mosaic_quadrants. */
static const char block_quarters[] = "30ccccfffff55550afff00481d97b26e";

/* A text written to a virtual screen, and the part of it that is shown. */
typedef struct {
    TextScreen screen;
    TextBox box;
    SourceSize whole; /* the size of `box` after any shrinking */
    SourceSize shown; /* the part of `whole` that fits, from its top left corner */
} TextLayout;

static bool is_block(Glyph glyph)
{
    return glyph >= FIRST_BLOCK && glyph <= LAST_BLOCK;
}

/* Whether the text can be shrunk like a picture: it is mostly block characters and coloured spaces,
 * with few characters that need to stay legible. Box-drawing lines are allowed, because figlet's
 * block letters use them as a shadow. */
static bool is_made_of_blocks(const TextLayout *layout)
{
    size_t blocks = 0, lines = 0, others = 0;

    for (size_t row = 0; row < layout->screen.height; row++) {
        const TextLine *line = &layout->screen.lines[row];

        for (size_t i = 0; i < line->length; i++) {
            const TextCell *cell = &line->cells[i];

            if (cell->glyph == ' ' || is_block(cell->glyph))
                blocks += !text_cell_is_clear(cell);
            else if (cell->glyph >= FIRST_LINE && cell->glyph < FIRST_BLOCK)
                lines++;
            else
                others++;
        }
    }
    return 2 * blocks > lines && blocks > 10 * others;
}

static size_t rows_at(const TextBox *box, size_t cols)
{
    return larger((box->rows * cols + box->cols / 2) / box->cols, 1);
}

static SourceSize shrunk_size(const TextBox *box, SourceSize room, bool is_logo)
{
    size_t cols = smaller(box->cols, room.cols);

    while (is_logo && rows_at(box, cols) > room.rows && 2 * (cols - 1) >= box->cols)
        cols--;
    return (SourceSize){cols, rows_at(box, cols)};
}

/* The caller must close `layout->screen`, even on failure. */
static bool lay_out(TextLayout *layout, const PlacedText *placed, SourceSize room)
{
    TextBox *box = &layout->box;

    if (!text_lay_out(&placed->text, room.cols, room.rows, &layout->screen))
        return false;
    *box = text_screen_box(&layout->screen);
    if (placed->placement == TEXT_IN_PLACE)
        *box = (TextBox){0, 0, box->left + box->cols, box->top + box->rows};
    layout->whole = (SourceSize){box->cols, box->rows};
    if ((box->cols > room.cols || (placed->is_logo && box->rows > room.rows)) &&
        is_made_of_blocks(layout))
        layout->whole = shrunk_size(box, room, placed->is_logo);
    layout->shown = (SourceSize){smaller(layout->whole.cols, room.cols),
                                 smaller(layout->whole.rows, room.rows)};
    return true;
}

static TextCell cell_in_box(const TextLayout *layout, size_t col, size_t row)
{
    return text_line_cell(&layout->screen.lines[layout->box.top + row], layout->box.left + col);
}

/* A wide character is omitted if only its left half would fit. */
static bool add_characters(Mosaic *mosaic, const TextLayout *layout, const PixelGrid *grid,
                           size_t most)
{
    most = smaller(most, layout->shown.cols * layout->shown.rows);
    mosaic->tiles = calloc(most, sizeof *mosaic->tiles);
    for (size_t row = 0; mosaic->tiles && row < layout->shown.rows; row++)
        for (size_t col = 0; col < layout->shown.cols && mosaic->count < most; col++) {
            const TextCell cell = cell_in_box(layout, col, row);

            if (cell.glyph != GLYPH_NONE && !text_cell_is_clear(&cell) &&
                col + glyph_width(cell.glyph) <= layout->shown.cols)
                mosaic->tiles[mosaic->count++] =
                    mosaic_character(&cell, grid->left + col, grid->top + row);
        }
    return mosaic->tiles != NULL;
}

/* Returns the colour of one quarter of a cell. A shade character (░▒▓) mixes the cell's two
 * colours, and a default background counts as black. */
static Pixel quarter_of(const TextCell *cell, size_t quarter)
{
    const Rgb background = ink_rgb(cell->background, (Rgb){0, 0, 0});
    const int digit = is_block(cell->glyph) ? block_quarters[cell->glyph - FIRST_BLOCK] : '0';
    const bool is_shade = cell->glyph >= FIRST_SHADE && cell->glyph < FIRST_SHADE + 3;
    const float share = is_shade ? (float)(cell->glyph - FIRST_SHADE + 1) / 4 : 1;

    if ((digit >= 'a' ? digit - 'a' + 10 : digit - '0') >> quarter & 1)
        return (Pixel){color_mix(background, text_cell_color(cell), share), UINT8_MAX};
    return (Pixel){background, cell->background == INK_DEFAULT ? 0 : UINT8_MAX};
}

static bool draw_quarters(const TextLayout *layout, Bitmap *quarters)
{
    if (!bitmap_create(quarters, 2 * layout->box.cols, 2 * layout->box.rows))
        return false;
    for (size_t y = 0; y < quarters->height; y++)
        for (size_t x = 0; x < quarters->width; x++) {
            const TextCell cell = cell_in_box(layout, x / 2, y / 2);

            *bitmap_at(quarters, x, y) = quarter_of(&cell, y % 2 * 2 + x % 2);
        }
    return true;
}

bool mosaic_draw_blocks(const PlacedText *placed, SourceSize screen, Bitmap *quarters)
{
    TextLayout layout = {0};
    const bool drawn = lay_out(&layout, placed, screen) &&
                       (!is_made_of_blocks(&layout) || draw_quarters(&layout, quarters));

    text_screen_close(&layout.screen);
    return drawn;
}

/* Shrinks block art. The resulting tiles are again block characters. */
static bool add_shrunk(Mosaic *mosaic, const TextLayout *layout, const PixelGrid *grid)
{
    Bitmap quarters, shrunk = {0};
    const bool added =
        draw_quarters(layout, &quarters) &&
        bitmap_resample(&quarters, grid->across * layout->whole.cols, 2 * layout->whole.rows,
                        &shrunk) &&
        mosaic_set_pixels(mosaic, &(Bitmap){shrunk.width, 2 * layout->shown.rows, shrunk.pixels},
                          grid);

    bitmap_free(&quarters);
    bitmap_free(&shrunk);
    return added;
}

bool mosaic_cut_text(Mosaic *mosaic, const PlacedText *placed, const MosaicFit *fit)
{
    TextLayout layout = {0};
    bool cut = lay_out(&layout, placed, (SourceSize){fit->cols, fit->rows});
    const bool centred = placed->placement == TEXT_CENTRED;
    const PixelGrid grid = {centred ? (fit->cols - layout.shown.cols) / 2 : 0,
                            centred ? (fit->rows - layout.shown.rows) / 2 : 0, mosaic_quadrants,
                            fit->no_quadrants ? 1 : 2};

    mosaic->size = layout.shown;
    if (cut && layout.shown.rows > 0 && !fit->only_measures)
        cut = layout.whole.cols < layout.box.cols
                  ? add_shrunk(mosaic, &layout, &grid)
                  : add_characters(mosaic, &layout, &grid, fit->max_tiles);
    mosaic->count = smaller(mosaic->count, fit->max_tiles);
    text_screen_close(&layout.screen);
    return cut;
}

static bool describe_cut(const TextLayout *layout, SourceSize room, bool is_logo, Error *notice)
{
    if (layout->screen.full || layout->box.top + layout->box.rows > TEXT_MAX_LINES)
        error_set(notice, "cut after row %zu of over %d; pick a part with head or tail", room.rows,
                  TEXT_MAX_LINES);
    else if (layout->whole.rows > room.rows)
        error_set(notice, "cut after row %zu of %zu; enlarge the screen%s", room.rows,
                  layout->whole.rows, is_logo ? "" : ", or use tail");
    else if (layout->screen.clipped || layout->whole.cols > room.cols)
        error_set(notice, "cut after column %zu; widen the screen", room.cols);
    else
        return false;
    return true;
}

bool mosaic_text_is_cut(const PlacedText *placed, SourceSize screen, Error *notice)
{
    TextLayout layout;
    const bool is_cut =
        lay_out(&layout, placed, screen) && describe_cut(&layout, screen, placed->is_logo, notice);

    text_screen_close(&layout.screen);
    return is_cut;
}
