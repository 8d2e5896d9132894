/* One row of cells of a TextScreen, and the operations that edit it. */
#include "text/text_line.h"

#include "base/maths.h"

#include <string.h>

static TextCell blank(Ink background)
{
    return (TextCell){.glyph = ' ', .background = background};
}

static void fill(TextCell *cells, size_t count, Ink background)
{
    for (size_t i = 0; i < count; i++)
        cells[i] = blank(background);
}

static void store_up_to(TextLine *line, size_t length)
{
    if (length > line->length) {
        fill(line->cells + line->length, length - line->length, line->rest);
        line->length = length;
    }
}

static void split_before(TextLine *line, size_t col)
{
    if (col < line->length && line->cells[col].glyph == GLYPH_NONE)
        line->cells[col - 1].glyph = line->cells[col].glyph = ' ';
}

Rgb text_cell_color(const TextCell *cell)
{
    const Ink ink = cell->bold ? text_ink_brightened(cell->foreground) : cell->foreground;

    return ink_rgb(cell->glyph == ' ' ? cell->background : ink, TEXT_PLAIN_COLOR);
}

TextCell text_line_cell(const TextLine *line, size_t col)
{
    return col < line->length ? line->cells[col] : blank(line->rest);
}

size_t text_line_indent(const TextLine *line)
{
    size_t col = 0;

    while (col < line->length && text_cell_is_clear(&line->cells[col]))
        col++;
    return col;
}

size_t text_line_extent(const TextLine *line)
{
    size_t end = line->length;

    if (end < line->cols && line->rest != INK_DEFAULT)
        return line->cols;
    while (end > 0 && text_cell_is_clear(&line->cells[end - 1]))
        end--;
    return end;
}

TextCell *text_line_overwrite(TextLine *line, size_t col, size_t count)
{
    store_up_to(line, col);
    split_before(line, col);
    split_before(line, col + count);
    line->length = larger(line->length, col + count);
    return &line->cells[col];
}

void text_line_erase(TextLine *line, size_t col, size_t count, Ink background)
{
    if (col + count < line->cols) {
        fill(text_line_overwrite(line, col, count), count, background);
        return;
    }
    store_up_to(line, col);
    split_before(line, col);
    line->length = col;
    line->rest = background;
}

void text_line_insert(TextLine *line, size_t col, size_t count, Ink background)
{
    store_up_to(line, col);
    split_before(line, col);
    split_before(line, line->cols - count);
    line->length = smaller(line->length + count, line->cols);
    memmove(&line->cells[col + count], &line->cells[col],
            (line->length - col - count) * sizeof *line->cells);
    fill(&line->cells[col], count, background);
}

void text_line_delete(TextLine *line, size_t col, size_t count, Ink background)
{
    store_up_to(line, background == line->rest ? col + count : line->cols);
    split_before(line, col);
    split_before(line, col + count);
    line->length -= count;
    line->rest = background;
    memmove(&line->cells[col], &line->cells[col + count],
            (line->length - col) * sizeof *line->cells);
}
