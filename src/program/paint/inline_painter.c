/* A painter for rows that start wherever the cursor is. It uses only relative moves. */
#include "cells/ansi.h"
#include "paint/painter.h"

static bool reset(Painter *painter, size_t cols, size_t rows)
{
    (void)painter, (void)cols, (void)rows;
    return true;
}

/* Moves down with line feeds, which scroll if the screen has just lost rows. A cursor move would
 * stop at the bottom. */
static void go_to_row(AnsiPen *pen, size_t row, Buffer *out)
{
    if (row < pen->row)
        buffer_format(out, "\033[%zuA", pen->row - row);
    for (size_t passed = pen->row; passed < row; passed++)
        buffer_add_string(out, "\n");
    buffer_add_string(out, "\r");
    pen->col = 0;
    pen->row = row;
    pen->placed = true;
}

static bool paint(Painter *painter, const Update *update, Buffer *out)
{
    AnsiPen pen = {0};

    (void)painter;
    for (const Change *change = update->changes; change < update->changes + update->count;
         change++) {
        if (!pen.placed || change->row != pen.row || change->col < pen.col)
            go_to_row(&pen, change->row, out);
        ansi_put(&pen, update->shown, change->col, change->row, &change->cell, out);
    }
    if (update->count > 0) {
        go_to_row(&pen, 0, out);
        buffer_add_string(out, "\033[m");
    }
    return true;
}

static void close_painter(Painter *painter)
{
    (void)painter;
}

Painter *inline_painter(void)
{
    static Painter painter = {PAINTER_ANSI, ORDER_BY_ROW, 0, reset, paint, close_painter};

    return &painter;
}
