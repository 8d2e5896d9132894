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

static void close_painter(Painter *painter)
{
    (void)painter;
}

Painter *ansi_painter(void)
{
    static Painter painter = {{4, 10, 17}, reset, cost, paint, close_painter};

    return &painter;
}
