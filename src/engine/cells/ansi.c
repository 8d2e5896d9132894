/* Encodes cells as the text and escape sequences that an ANSI terminal reads. */
#include "cells/ansi.h"

#include <string.h>

enum { NOT_BOLD = 22, FOREGROUND = 30, BACKGROUND = 40, EXTENDED = 8, OWN = 9, BRIGHT = 60 };

enum { NOT_A_CHARACTER = 0xffff, MOST_CELL_BYTES = 80 };

/* Up to this many spaces, backspaces or line feeds are shorter than the equivalent escape
 * sequence. */
enum { MOST_REPEATS = 3 };

_Static_assert(ANSI_MAX_ORIGIN + GRID_MAX_COLS < 10000, "put_number takes every column");

static char *put_introducer(char *out)
{
    *out++ = '\033';
    *out++ = '[';
    return out;
}

/* Writes a number below 10,000, followed by the byte `after`. */
static inline char *put_number(char *out, unsigned number, char after)
{
    if (number >= 1000)
        *out++ = (char)('0' + number / 1000);
    if (number >= 100)
        *out++ = (char)('0' + number / 100 % 10);
    if (number >= 10)
        *out++ = (char)('0' + number / 10 % 10);
    *out++ = (char)('0' + number % 10);
    *out++ = after;
    return out;
}

static bool is_extended(Ink ink)
{
    return ink_is_indexed(ink) ? ink_index(ink) >= 16 : ink != INK_DEFAULT;
}

static char *put_ink(char *out, unsigned plane, Ink ink)
{
    const unsigned index = ink_index(ink);

    if (ink == INK_DEFAULT)
        return put_number(out, plane + OWN, ';');
    if (!is_extended(ink))
        return put_number(out, plane + index % 8 + index / 8 * BRIGHT, ';');

    out = put_number(out, plane + EXTENDED, ';');
    if (ink_is_indexed(ink))
        return put_number(put_number(out, 5, ';'), index, ';');

    const Rgb color = ink_rgb(ink, (Rgb){0});

    out = put_number(out, 2, ';');
    out = put_number(out, color.r, ';');
    out = put_number(out, color.g, ';');
    return put_number(out, color.b, ';');
}

static char *put_style(AnsiPen *pen, const Cell *cell, char *out)
{
    if (ansi_pen_suits(pen, cell))
        return out;

    const bool visible = cell->glyph != ' ';
    const bool ends_bold = pen->inked && visible && pen->bold && !cell->bold;

    out = put_introducer(out);
    /* A VT100 can end bold only with a reset. A terminal with 256 colours has a sequence for it,
     * which keeps the background and so saves bytes. */
    if (ends_bold && pen->background == cell->background && is_extended(cell->background)) {
        out = put_number(out, NOT_BOLD, ';');
        pen->bold = false;
    } else if (ends_bold || !pen->inked) {
        out = put_number(out, 0, ';');
        pen->foreground = pen->background = INK_DEFAULT;
        pen->bold = false;
        pen->inked = true;
    }
    if (visible && cell->bold && !pen->bold) {
        out = put_number(out, 1, ';');
        pen->bold = true;
    }
    if (visible && cell->foreground != pen->foreground) {
        out = put_ink(out, FOREGROUND, cell->foreground);
        pen->foreground = cell->foreground;
    }
    if (cell->background != pen->background) {
        out = put_ink(out, BACKGROUND, cell->background);
        pen->background = cell->background;
    }
    pen->last = GLYPH_NONE;
    out[-1] = 'm';
    return out;
}

static inline char *put_glyph(Glyph glyph, char *out)
{
    if (glyph < 0x80) {
        *out = (char)glyph;
        return out + 1;
    }
    if (glyph < 0x800 || glyph > 0xffff)
        return out + glyph_encode(glyph, out);
    out[0] = (char)(0xe0 | glyph >> 12); /* the common case: blocks and braille */
    out[1] = (char)(0x80 | (glyph >> 6 & 0x3f));
    out[2] = (char)(0x80 | (glyph & 0x3f));
    return out + 3;
}

static char *put_repeated(char *out, char byte, size_t count)
{
    memset(out, byte, MOST_REPEATS); /* a fixed size compiles to a single store */
    return out + count;
}

/* Moves the cursor. `direction` is A for up, B for down, C for right or D for left. */
static char *put_step(char *out, size_t count, char direction)
{
    out = put_introducer(out);
    if (count > 1)
        return put_number(out, (unsigned)count, direction);
    *out = direction;
    return out + 1;
}

static char *put_jump(const AnsiPen *pen, size_t col, size_t row, char *out)
{
    const unsigned left = (unsigned)col + pen->origin.col;

    out = put_number(put_introducer(out), (unsigned)row + pen->origin.row + 1, left ? ';' : 'H');
    return left ? put_number(out, left + 1, 'H') : out;
}

/* Whether typing spaces from the pen's column to `end` would leave those cells unchanged. */
static bool gap_is_blank(const AnsiPen *pen, const Grid *shown, size_t end, size_t row, Glyph next)
{
    const Cell *first = grid_at(shown, pen->col, row);

    for (const Cell *cell = first; cell < grid_at(shown, end, row); cell++)
        if (!cell_is_blank(cell, pen->background))
            return false;
    return pen->inked && !pen->overlays && !ansi_is_seam(first, next) &&
           !(row == pen->row && ansi_is_seam(first, pen->last));
}

static char *put_along_row(const AnsiPen *pen, const Grid *shown, size_t col, size_t row,
                           Glyph next, char *out)
{
    if (col > pen->col)
        return col - pen->col <= MOST_REPEATS && gap_is_blank(pen, shown, col, row, next)
                   ? put_repeated(out, ' ', col - pen->col)
                   : put_step(out, col - pen->col, 'C');
    if (col == pen->col)
        return out;
    if (pen->raw && col + pen->origin.col == 0)
        return put_repeated(out, '\r', 1);
    return pen->raw && pen->col - col <= MOST_REPEATS ? put_repeated(out, '\b', pen->col - col)
                                                      : put_step(out, pen->col - col, 'D');
}

/* Uses only the moves that every ANSI terminal supports. For example, the terminal in Emacs prints
 * a vertical tab, and some terminals have no reverse index in terminfo. */
static char *put_move(const AnsiPen *pen, const Grid *shown, size_t col, size_t row, Glyph next,
                      char *out)
{
    if (!pen->placed || (row != pen->row && !pen->raw))
        return put_jump(pen, col, row, out);

    char *end = out;

    if (row < pen->row)
        end = put_step(end, pen->row - row, 'A');
    else if (row - pen->row > MOST_REPEATS)
        end = put_step(end, row - pen->row, 'B');
    else
        end = put_repeated(end, '\n', row - pen->row);
    end = put_along_row(pen, shown, col, row, next, end);

    const ptrdiff_t jump_bytes = 6 + (row >= 9) + (col >= 9) + (col >= 99);

    return end - out < jump_bytes ? end : put_jump(pen, col, row, out);
}

/* Terminals disagree on the width of some characters. They agree on Latin letters, box lines,
 * blocks, braille and half-width katakana. */
static inline bool is_surely_narrow(Glyph glyph)
{
    return glyph >> 8 == 0x28 || glyph < 0x300 || (glyph >= 0x2500 && glyph < 0x25a0) ||
           (glyph >= 0xff66 && glyph <= 0xff9d) || glyph_is_block(glyph);
}

bool ansi_is_black(Ink ink)
{
    return ink_exact(ink_rgb(ink, (Rgb){0})) == ink_exact((Rgb){0});
}

static inline bool meets_seam(const AnsiPen *pen, const Cell *next)
{
    const Cell last = {.glyph = pen->last, .background = pen->background};

    return ansi_is_seam(next, last.glyph) || (pen->raw && ansi_is_seam(&last, next->glyph));
}

/* Ends the current run of text (see ansi_is_seam). Any escape sequence does that, so this sends a
 * step back and forth in raw mode, and otherwise forces a reset of the colours. */
static char *end_run(AnsiPen *pen, const Cell *next, char *out)
{
    if (!pen->raw)
        pen->inked = false;
    return ansi_pen_suits(pen, next) ? put_step(put_repeated(out, '\b', 1), 1, 'C') : out;
}

static void end_at(Buffer *out, char *end)
{
    *end = '\0';
    out->length = (size_t)(end - out->bytes);
}

void ansi_set_colors(AnsiPen *pen, const Cell *cell, Buffer *out)
{
    if (buffer_reserve(out, MOST_CELL_BYTES))
        end_at(out, put_style(pen, cell, out->bytes + out->length));
}

void ansi_put(AnsiPen *pen, const Grid *shown, size_t col, size_t row, const Cell *cell,
              Buffer *out)
{
    if (out->capacity - out->length <= MOST_CELL_BYTES && !buffer_reserve(out, MOST_CELL_BYTES))
        return;

    char *end = out->bytes + out->length;
    const Glyph glyph = cell->glyph;
    const bool narrow = is_surely_narrow(glyph);

    if (!pen->placed || col != pen->col || row != pen->row)
        end = put_move(pen, shown, col, row, glyph, end);
    else if (meets_seam(pen, cell))
        end = end_run(pen, cell, end);
    if (!ansi_pen_suits(pen, cell))
        end = put_style(pen, cell, end);
    pen->last = glyph;
    pen->col = col + 1;
    pen->row = row;
    pen->placed = narrow && col + 1 < shown->cols;
    end_at(out, put_glyph(narrow ? glyph : glyph_isolated(glyph), end));
}

void ansi_note(Grid *shown, size_t col, size_t row, Cell cell)
{
    const size_t after = col + glyph_width(cell.glyph);

    if (after < shown->cols && grid_at(shown, after, row)->glyph == GLYPH_NONE)
        *grid_at(shown, after, row) = (Cell){.glyph = NOT_A_CHARACTER, .urgent = true};
    grid_put(shown, col, row, cell);
}

void ansi_changes(Grid *shown, const Grid *wanted, AnsiOrigin origin, Buffer *out)
{
    AnsiPen pen = {.origin = origin};

    for (size_t row = 0; row < wanted->rows; row++)
        for (size_t col = 0; col < wanted->cols; col++) {
            const Cell *cell = grid_at(wanted, col, row);

            if (cell->glyph == GLYPH_NONE || cell_equal(cell, grid_at(shown, col, row)))
                continue;
            ansi_put(&pen, shown, col, row, cell, out);
            ansi_note(shown, col, row, *cell);
        }
}

void ansi_overlay(const Grid *grid, Ink background, AnsiOrigin origin, Buffer *out)
{
    AnsiPen pen = {.overlays = true, .origin = origin};

    for (size_t row = 0; row < grid->rows; row++)
        for (size_t col = 0; col < grid->cols; col++) {
            const Cell *cell = grid_at(grid, col, row);

            if (cell->glyph == GLYPH_NONE || cell_is_blank(cell, background))
                continue;
            if (!pen.inked)
                buffer_add_string(out, "\0337"); /* saves the cursor, with its colours */
            ansi_put(&pen, grid, col, row, cell, out);
        }
    /* The reset is for terminals that restore the cursor's position but not its colours. */
    if (pen.inked)
        buffer_add_string(out, "\033[0m\0338");
}

static void add_line(const Cell *cells, size_t count, Buffer *out)
{
    AnsiPen pen = {.inked = true};
    char bytes[MOST_CELL_BYTES];

    while (count > 0 && cell_is_blank(&cells[count - 1], INK_DEFAULT))
        count--;
    for (const Cell *cell = cells; cell < cells + count; cell++)
        if (cell->glyph != GLYPH_NONE) {
            const char *end = put_glyph(cell->glyph, put_style(&pen, cell, bytes));

            buffer_add(out, bytes, (size_t)(end - bytes));
        }
    if (pen.bold || pen.foreground != INK_DEFAULT || pen.background != INK_DEFAULT)
        buffer_add_string(out, "\033[0m");
    buffer_add_string(out, "\n");
}

void ansi_lines(const Grid *grid, Buffer *out)
{
    for (size_t row = 0; row < grid->rows; row++)
        add_line(grid_at(grid, 0, row), grid->cols, out);
}
