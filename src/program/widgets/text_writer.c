/* Writes text over a frame, using only the colours and characters that the terminal supports. */
#include "widgets/text_writer.h"

#include "base/maths.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LINE_BYTES = 1024, ELLIPSIS = 0x2026 };

/* Colour indexes for 256 colours, and for the basic 8. Without colour, bold is used instead. */
typedef struct {
    uint8_t foreground, background;
    uint8_t basic_foreground, basic_background;
    bool bold;
} Style;

enum { PANEL = 234, FADED_TEXT = 237, BLACK = 0, RED = 1, YELLOW = 3, WHITE = 7 };

static const Style styles[] = {
    [ROLE_TEXT] = {253, PANEL, WHITE, BLACK, false},
    [ROLE_QUIET] = {246, PANEL, WHITE, BLACK, false},
    [ROLE_ACCENT] = {215, PANEL, YELLOW, BLACK, true},
    [ROLE_CHOSEN] = {16, 215, BLACK, YELLOW, false},
    [ROLE_ALARM] = {203, PANEL, RED, BLACK, true},
    [ROLE_BORDER] = {240, PANEL, WHITE, BLACK, false},
};

/* If the panel's colour is darker than the theme's background, it would look like a hole. The
 * theme's background is used instead. */
static Ink background_for(const View *view, uint8_t index)
{
    const Ink ink = ink_indexed(index);

    return view_is_darkened_by(view, ink) ? view_ink(view->depth, view->background) : ink;
}

static Cell styled_cell(const TextWriter *writer, Glyph glyph)
{
    const Style *style = &styles[writer->role];
    Cell cell = {.glyph = glyph, .bold = style->bold && writer->faded <= 0, .urgent = true};

    if (writer->view->depth == DEPTH_MONO) {
        cell.bold |= writer->role == ROLE_CHOSEN;
    } else if (writer->view->depth < DEPTH_256) {
        cell.foreground = ink_indexed(style->basic_foreground);
        cell.background = background_for(writer->view, style->basic_background);
    } else {
        const float grey = lerp(styles[ROLE_QUIET].foreground, FADED_TEXT, writer->faded);

        cell.foreground =
            writer->faded > 0 ? ink_indexed((uint8_t)grey) : ink_indexed(style->foreground);
        cell.background = background_for(writer->view, style->background);
    }
    return cell;
}

TextWriter writer_for_screen(Grid *grid, const View *view)
{
    return (TextWriter){
        .grid = grid, .view = view, .box = {0, 0, (int)grid->cols, (int)grid->rows}};
}

TextWriter writer_within(const TextWriter *writer, Box part)
{
    TextWriter inner = *writer;

    inner.box = (Box){writer->box.col + part.col, writer->box.row + part.row,
                      max_int(0, min_int(part.cols, writer->box.cols - part.col)),
                      max_int(0, min_int(part.rows, writer->box.rows - part.row))};
    writer_move(&inner, 0, 0);
    return inner;
}

void writer_move(TextWriter *writer, int col, int row)
{
    writer->col = col;
    writer->row = row;
}

bool writer_is_plain(const View *view)
{
    return view->repertoire == REPERTOIRE_ASCII || view->glyphs == GLYPHS_ASCII;
}

int writer_width(const char *text)
{
    int width = 0;

    for (Glyph glyph = glyph_next(&text); glyph; glyph = glyph_next(&text))
        width += (int)glyph_width(glyph);
    return width;
}

static void put_cell(TextWriter *writer, Cell cell)
{
    const int width = (int)glyph_width(cell.glyph);
    const int col = writer->box.col + writer->col;
    const int row = writer->box.row + writer->row;

    if (writer->col >= 0 && writer->col + width <= writer->box.cols && writer->row >= 0 &&
        writer->row < writer->box.rows && col >= 0 && row >= 0 &&
        (size_t)row < writer->grid->rows) {
        grid_overwrite_row(writer->grid, (size_t)row);
        grid_put(writer->grid, (size_t)col, (size_t)row, cell);
    }
    writer->col += width;
}

void writer_put(TextWriter *writer, Glyph glyph)
{
    if (writer->view->repertoire != REPERTOIRE_ASCII || glyph <= '~')
        put_cell(writer, styled_cell(writer, glyph));
    else
        for (size_t i = 0; i < glyph_width(glyph); i++)
            put_cell(writer, styled_cell(writer, '?'));
}

void writer_print(TextWriter *writer, TextRole role, const char *text)
{
    writer->role = role;
    for (Glyph glyph = glyph_next(&text); glyph; glyph = glyph_next(&text))
        writer_put(writer, glyph);
}

void writer_format(TextWriter *writer, TextRole role, const char *format, ...)
{
    char line[LINE_BYTES];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    writer_print(writer, role, line);
}

void writer_swatch(TextWriter *writer, Rgb color, int cols)
{
    const Cell cell = {' ', .background = view_ink(writer->view->depth, ink_exact(color)),
                       .urgent = true};

    for (int i = 0; i < cols && writer->view->depth != DEPTH_MONO; i++)
        put_cell(writer, cell);
}

void writer_fill(TextWriter *writer, TextRole role)
{
    writer->role = role;
    while (writer->col < writer->box.cols)
        writer_put(writer, ' ');
}

void writer_print_cut(TextWriter *writer, TextRole role, const char *text, int cols)
{
    if (writer_width(text) <= cols) {
        writer_print(writer, role, text);
        return;
    }

    const bool plain =
        writer_is_plain(writer->view) || writer->view->repertoire == REPERTOIRE_CONSOLE;
    const int end = writer->col + cols;
    const int text_end = end - (plain ? 2 : 1);

    writer->role = role;
    for (Glyph glyph = glyph_next(&text); writer->col + (int)glyph_width(glyph) <= text_end;
         glyph = glyph_next(&text))
        writer_put(writer, glyph);
    while (writer->col < end)
        writer_put(writer, plain ? '.' : ELLIPSIS);
}

/* Returns the end of the wrapped line that starts at `text`. The line has at least one character,
 * unless `text` is at a newline. */
static const char *line_end(const char *text, int cols)
{
    const char *const newline = text + strcspn(text, "\n");
    const char *end = text;
    const char *space = NULL;

    for (int width = 0; end < newline;) {
        const char *next = end;
        const Glyph glyph = glyph_next(&next);

        if (glyph == ' ' && end > text)
            space = end;
        width += (int)glyph_width(glyph);
        if (width > cols && end > text)
            return space ? space : end;
        end = next;
    }
    return newline;
}

void writer_next_line(const char **text, int cols, char *line, size_t size)
{
    const char *end = line_end(*text, cols);

    snprintf(line, size, "%.*s", (int)(end - *text), *text);
    end += strspn(end, " ");
    *text = end + (*end == '\n');
}

void writer_print_wrapped(TextWriter *writer, TextRole role, const char *text)
{
    char line[LINE_BYTES];

    for (; *text; writer->row++) {
        writer_next_line(&text, writer->box.cols, line, sizeof line);
        writer->col = 0;
        writer_print(writer, role, line);
    }
    writer->col = 0;
}

int writer_wrapped_rows(const char *text, int cols)
{
    char ignored[1];
    int rows = 0;

    for (; *text; rows++)
        writer_next_line(&text, cols, ignored, sizeof ignored);
    return rows;
}
