/* One row of cells of a TextScreen, and the operations that edit it. */
#pragma once

#include "base/glyph.h"
#include "base/ink.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Glyph glyph; /* GLYPH_NONE for the right half of a wide character */
    Ink foreground, background;
    bool bold;
} TextCell;

/* Cells from `length` on are not stored, so that erasing a line costs the same at any width. */
typedef struct {
    TextCell *cells; /* room for `cols` */
    size_t cols, length;
    Ink rest; /* the background of the blanks from `length` on */
} TextLine;

static inline bool text_cell_is_clear(const TextCell *cell)
{
    return cell->glyph == ' ' && cell->background == INK_DEFAULT;
}

/* Returns the bright version of one of the eight basic colours. Other inks are returned
 * unchanged. */
static inline Ink text_ink_brightened(Ink ink)
{
    return ink_is_indexed(ink) && ink_index(ink) < 8 ? ink_indexed(ink_index(ink) | 8) : ink;
}

/* xterm's default text colour. */
#define TEXT_PLAIN_COLOR ((Rgb){229, 229, 229})

/* Returns the colour in which xterm shows the cell. For a space this is the background. Bold makes
 * a basic colour bright. */
Rgb text_cell_color(const TextCell *cell);

TextCell text_line_cell(const TextLine *line, size_t col);

/* Returns the number of leading clear cells. A clear cell is a space on the default background. */
size_t text_line_indent(const TextLine *line);

/* Returns the number of columns up to and including the last cell that is not clear. */
size_t text_line_extent(const TextLine *line);

/* In the functions below, `col + count` must not exceed the line's width. If an edit removes half
 * of a wide character, the other half becomes a space. */

/* Returns `count` cells, all of which the caller must write. */
TextCell *text_line_overwrite(TextLine *line, size_t col, size_t count);
void text_line_erase(TextLine *line, size_t col, size_t count, Ink background);

/* These shift the rest of the line right or left, and fill the gap with spaces. */
void text_line_insert(TextLine *line, size_t col, size_t count, Ink background);
void text_line_delete(TextLine *line, size_t col, size_t count, Ink background);
