/* Lays a text out as a terminal of the screen's width would, one tile to a character. */
#include "source/mosaic_parts.h"

#include "base/maths.h"

#include <stdlib.h>

enum { BASIC_COLORS = 8 };

static const Rgb plain_text_color = {229, 229, 229};

typedef struct {
    Mosaic *mosaic;
    const MosaicFit *fit;
    size_t col, row; /* `col` is past the edge until a character comes that has to wrap */
} Cursor;

/* A blank is seen by its background, and bold makes a basic colour bright. */
static Rgb color_seen(const TextCell *cell)
{
    Ink ink = cell->glyph == ' ' ? cell->background : cell->foreground;

    if (cell->glyph != ' ' && cell->bold && ink_is_indexed(ink) && ink_index(ink) < BASIC_COLORS)
        ink = ink_indexed((uint8_t)(ink_index(ink) + BASIC_COLORS));
    return ink_rgb(ink, plain_text_color);
}

static bool has_room(const Cursor *cursor)
{
    return cursor->row < cursor->fit->rows && cursor->mosaic->count < cursor->fit->max_tiles;
}

static void start_row(Cursor *cursor)
{
    cursor->col = 0;
    cursor->row++;
}

static void put_cell(Cursor *cursor, const TextCell *cell)
{
    const size_t width = glyph_width(cell->glyph);

    if (width > cursor->fit->cols)
        return;
    if (cursor->col + width > cursor->fit->cols)
        start_row(cursor);
    if (has_room(cursor) && (cell->glyph != ' ' || cell->background != INK_DEFAULT))
        cursor->mosaic->tiles[cursor->mosaic->count++] = (Tile){
            .col = (float)cursor->col + 0.5F,
            .row = (float)cursor->row + 0.5F,
            .pixel = {color_seen(cell), UINT8_MAX},
            .glyph = cell->glyph,
            .foreground = cell->foreground,
            .background = cell->background,
            .bold = cell->bold,
        };
    cursor->col += width;
}

static size_t next_tab_stop(size_t col)
{
    return col - col % TEXT_TAB_WIDTH + TEXT_TAB_WIDTH;
}

/* A tab never wraps: it goes no further than the last column. */
static void put_tab(Cursor *cursor)
{
    if (cursor->col < cursor->fit->cols)
        cursor->col = smaller(next_tab_stop(cursor->col), cursor->fit->cols - 1);
}

/* Columns that a tab went past are plain blanks if something was later written after them. */
static bool is_tab(const TextCell *line, size_t col)
{
    for (size_t i = col; i < next_tab_stop(col); i++)
        if (line[i].glyph != '\t')
            return false;
    return true;
}

static void put_line(Cursor *cursor, const TextCell *line, size_t length)
{
    for (size_t col = 0; col < length && has_room(cursor); col++) {
        if (is_tab(line, col)) {
            put_tab(cursor);
            col = next_tab_stop(col) - 1;
        } else if (line[col].glyph == '\t') {
            put_cell(cursor, &(TextCell){.glyph = ' '});
        } else if (line[col].glyph != GLYPH_NONE) {
            put_cell(cursor, &line[col]);
        }
    }
}

/* Moves the box round the tiles, which are in reading order, to the middle of the screen. */
static void centre(Mosaic *mosaic, const MosaicFit *fit)
{
    const float top = mosaic->tiles[0].row;
    const float bottom = mosaic->tiles[mosaic->count - 1].row;
    float left = INFINITY;
    float right = 0;

    for (size_t i = 0; i < mosaic->count; i++) {
        const Tile *tile = &mosaic->tiles[i];

        left = at_most(left, tile->col);
        right = at_least(right, tile->col + (float)(glyph_width(tile->glyph) - 1));
    }
    for (size_t i = 0; i < mosaic->count; i++) {
        mosaic->tiles[i].col += floorf(((float)fit->cols - left - right) / 2);
        mosaic->tiles[i].row += floorf(((float)fit->rows - top - bottom) / 2);
    }
}

bool mosaic_cut_text(Mosaic *mosaic, const Text *text, TextPlacement placement,
                     const MosaicFit *fit)
{
    const size_t most = smaller(text->count, fit->cols * fit->rows);
    Cursor cursor = {.mosaic = mosaic, .fit = fit};
    size_t start = 0;

    if (most == 0)
        return true;
    mosaic->tiles = calloc(most, sizeof *mosaic->tiles);
    if (!mosaic->tiles)
        return false;
    for (size_t line = 0; line < text->line_count; line++) {
        put_line(&cursor, &text->cells[start], text->line_ends[line] - start);
        start_row(&cursor);
        start = text->line_ends[line];
    }
    if (placement == TEXT_CENTRED && mosaic->count > 0)
        centre(mosaic, fit);
    return true;
}
