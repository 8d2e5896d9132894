/* Paints cells with the encoder in cells/ansi.h. Pricing a change writes it, so nothing is left to
 * do at the end of a frame. */
#include "term/painter.h"

static bool reset(Painter *painter, size_t cols, size_t rows)
{
    (void)painter, (void)cols, (void)rows;
    return true;
}

static size_t cost(AnsiPen *pen, const Grid *shown, const Change *change, Buffer *out)
{
    if (!buffer_reserve(out, ANSI_MAX_CELL_BYTES))
        return ANSI_MAX_CELL_BYTES;

    char *start = out->bytes + out->length;
    const char *end = ansi_put(pen, shown, change->col, change->row, &change->cell, start);

    out->length += (size_t)(end - start);
    return (size_t)(end - start);
}

static bool paint(Painter *painter, const Change *changes, size_t count, Buffer *out)
{
    (void)painter, (void)changes, (void)count;
    if (out->bytes)
        out->bytes[out->length] = '\0';
    return true;
}

/* A line feed is used to go down, since it still counts where the screen has just lost rows. */
static size_t inline_cost(AnsiPen *pen, const Grid *shown, const Change *change, Buffer *out)
{
    const size_t start = out->length;

    if (!pen->placed || change->row != pen->row || change->col < pen->col) {
        if (change->row < pen->row)
            buffer_format(out, "\033[%zuA", pen->row - change->row);
        for (size_t row = pen->row; row < change->row; row++)
            buffer_add_string(out, "\n");
        buffer_add_string(out, "\r");
        pen->col = 0;
        pen->row = change->row;
        pen->placed = true;
    }

    const size_t moving = out->length - start;

    return moving + cost(pen, shown, change, out);
}

static bool inline_paint(Painter *painter, const Change *changes, size_t count, Buffer *out)
{
    if (count > 0 && changes[count - 1].row > 0)
        buffer_format(out, "\033[%uA", (unsigned)changes[count - 1].row);
    if (count > 0)
        buffer_add_string(out, "\r\033[m");
    return paint(painter, changes, count, out);
}

static void close_painter(Painter *painter)
{
    (void)painter;
}

Painter *ansi_painter(void)
{
    static Painter painter = {{4, 10, 17}, reset, cost, paint, close_painter};

    return &painter;
}

Painter *ansi_inline_painter(void)
{
    static Painter painter;

    painter = (Painter){ansi_painter()->ink_costs, reset, inline_cost, inline_paint, close_painter};
    return &painter;
}
