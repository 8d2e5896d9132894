/* Writes text over a frame, in the colours and characters that the screen has. */
#include "widgets/text_writer.h"

#include "base/maths.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { LINE_BYTES = 1024, ELLIPSIS = 0x2026 };

/* Entries of the 256-colour palette, then of the basic 8. Bold stands in for colour in mono. */
typedef struct {
    uint8_t foreground, background;
    uint8_t basic_foreground, basic_background;
    bool bold;
} Style;

enum { PANEL = 234, FADED_TEXT = 237, BLACK = 0, RED = 1, YELLOW = 3, WHITE = 7 };

static const Style styles[] = {
    [TONE_TEXT] = {253, PANEL, WHITE, BLACK, false},
    [TONE_QUIET] = {246, PANEL, WHITE, BLACK, false},
    [TONE_ACCENT] = {215, PANEL, YELLOW, BLACK, true},
    [TONE_CHOSEN] = {16, 215, BLACK, YELLOW, false},
    [TONE_ALARM] = {203, PANEL, RED, BLACK, true},
    [TONE_BORDER] = {240, PANEL, WHITE, BLACK, false},
};

static Cell styled_cell(const Pen *pen, Glyph glyph)
{
    const Style *style = &styles[pen->tone];
    Cell cell = {.glyph = glyph, .bold = style->bold && pen->faded <= 0, .urgent = true};

    if (pen->view->depth == DEPTH_MONO) {
        cell.bold |= pen->tone == TONE_CHOSEN;
    } else if (pen->view->depth < DEPTH_256) {
        cell.foreground = ink_indexed(style->basic_foreground);
        cell.background = ink_indexed(style->basic_background);
    } else {
        const float grey = lerp(styles[TONE_QUIET].foreground, FADED_TEXT, pen->faded);

        cell.foreground =
            pen->faded > 0 ? ink_indexed((uint8_t)grey) : ink_indexed(style->foreground);
        cell.background = ink_indexed(style->background);
    }
    return cell;
}

Pen pen_take(Grid *grid, const View *view)
{
    return (Pen){.grid = grid, .view = view, .box = {0, 0, (int)grid->cols, (int)grid->rows}};
}

Pen pen_within(const Pen *pen, Box part)
{
    Pen inner = *pen;

    inner.box = (Box){pen->box.col + part.col, pen->box.row + part.row,
                      pen_most(0, pen_least(part.cols, pen->box.cols - part.col)),
                      pen_most(0, pen_least(part.rows, pen->box.rows - part.row))};
    pen_move(&inner, 0, 0);
    return inner;
}

void pen_move(Pen *pen, int col, int row)
{
    pen->col = col;
    pen->row = row;
}

bool pen_is_plain(const View *view)
{
    return view->repertoire == REPERTOIRE_ASCII || view->glyphs == GLYPHS_ASCII;
}

int pen_width(const char *text)
{
    int width = 0;

    for (Glyph glyph = glyph_next(&text); glyph; glyph = glyph_next(&text))
        width += (int)glyph_width(glyph);
    return width;
}

static void put_cell(Pen *pen, Glyph glyph)
{
    const int width = (int)glyph_width(glyph);
    const int col = pen->box.col + pen->col;
    const int row = pen->box.row + pen->row;

    if (pen->col >= 0 && pen->col + width <= pen->box.cols && pen->row >= 0 &&
        pen->row < pen->box.rows && col >= 0 && row >= 0)
        grid_put(pen->grid, (size_t)col, (size_t)row, styled_cell(pen, glyph));
    pen->col += width;
}

void pen_put(Pen *pen, Glyph glyph)
{
    if (pen->view->repertoire != REPERTOIRE_ASCII || glyph <= '~')
        put_cell(pen, glyph);
    else
        for (size_t i = 0; i < glyph_width(glyph); i++)
            put_cell(pen, '?');
}

void pen_write(Pen *pen, Tone tone, const char *text)
{
    pen->tone = tone;
    for (Glyph glyph = glyph_next(&text); glyph; glyph = glyph_next(&text))
        pen_put(pen, glyph);
}

void pen_format(Pen *pen, Tone tone, const char *format, ...)
{
    char line[LINE_BYTES];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    pen_write(pen, tone, line);
}

void pen_fill(Pen *pen, Tone tone)
{
    pen->tone = tone;
    while (pen->col < pen->box.cols)
        put_cell(pen, ' ');
}

void pen_write_cut(Pen *pen, Tone tone, const char *text, int cols)
{
    if (pen_width(text) <= cols) {
        pen_write(pen, tone, text);
        return;
    }

    const bool plain = pen_is_plain(pen->view) || pen->view->repertoire == REPERTOIRE_CONSOLE;
    const int end = pen->col + cols;
    const int text_end = end - (plain ? 2 : 1);

    pen->tone = tone;
    for (Glyph glyph = glyph_next(&text); pen->col + (int)glyph_width(glyph) <= text_end;
         glyph = glyph_next(&text))
        pen_put(pen, glyph);
    while (pen->col < end)
        pen_put(pen, plain ? '.' : ELLIPSIS);
}

/* Where a line that starts at `text` ends: at least one character on, unless at a newline. */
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

void pen_next_line(const char **text, int cols, char *line, size_t size)
{
    const char *end = line_end(*text, cols);

    snprintf(line, size, "%.*s", (int)(end - *text), *text);
    end += strspn(end, " ");
    *text = end + (*end == '\n');
}

void pen_write_wrapped(Pen *pen, Tone tone, const char *text)
{
    char line[LINE_BYTES];

    for (; *text; pen->row++) {
        pen_next_line(&text, pen->box.cols, line, sizeof line);
        pen->col = 0;
        pen_write(pen, tone, line);
    }
    pen->col = 0;
}

int pen_wrapped_rows(const char *text, int cols)
{
    char ignored[1];
    int rows = 0;

    for (; *text; rows++)
        pen_next_line(&text, cols, ignored, sizeof ignored);
    return rows;
}
