/* Uses libvterm to compute what a terminal would show after the bytes fed to it. */
#include "support/screen.h"

#include "base/buffer.h"
#include "base/maths.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>
#include <vterm.h>

struct Screen {
    VTerm *terminal;
    Buffer unfed, text, row;
    Grid grid;
    bool grid_is_current;
};

Screen *screen_open(size_t cols, size_t rows)
{
    Screen *screen = calloc(1, sizeof *screen);

    if (!screen)
        ck_abort_msg("out of memory");
    if (!(grid_resize(&screen->grid, cols, rows)))
        ck_abort_msg("out of memory");
    screen->terminal = vterm_new((int)rows, (int)cols);
    vterm_set_utf8(screen->terminal, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(screen->terminal), 1);
    vterm_screen_reset(vterm_obtain_screen(screen->terminal), 1);
    return screen;
}

void screen_close(Screen *screen)
{
    vterm_free(screen->terminal);
    buffer_free(&screen->unfed);
    buffer_free(&screen->text);
    buffer_free(&screen->row);
    grid_free(&screen->grid);
    free(screen);
}

void screen_resize(Screen *screen, size_t cols, size_t rows)
{
    if (!(grid_resize(&screen->grid, cols, rows)))
        ck_abort_msg("out of memory");
    vterm_set_size(screen->terminal, (int)rows, (int)cols);
    screen->grid_is_current = false;
}

/* libvterm 0.1 garbles a character that is split between two writes. */
static size_t length_of_whole_characters(const char *bytes, size_t length)
{
    for (size_t back = 1; back <= smaller(length, 3); back++) {
        const unsigned char byte = (unsigned char)bytes[length - back];

        if (byte >= 0xc0)
            return back < 2U + (byte >= 0xe0) + (byte >= 0xf0) ? length - back : length;
    }
    return length;
}

void screen_feed(Screen *screen, const char *bytes, size_t length)
{
    Buffer *unfed = &screen->unfed;

    buffer_add(unfed, bytes, length);

    const size_t whole = length_of_whole_characters(unfed->bytes, unfed->length);

    vterm_input_write(screen->terminal, unfed->bytes, whole);
    buffer_drop(unfed, whole);
    screen->grid_is_current = false;
}

size_t screen_answers(Screen *screen, char *bytes, size_t capacity)
{
    return vterm_output_read(screen->terminal, bytes, capacity);
}

static Ink ink_of(const VTermColor *color)
{
    if (VTERM_COLOR_IS_DEFAULT_FG(color) || VTERM_COLOR_IS_DEFAULT_BG(color))
        return INK_DEFAULT;
    if (VTERM_COLOR_IS_INDEXED(color))
        return ink_indexed(color->indexed.idx);
    return ink_exact((Rgb){color->rgb.red, color->rgb.green, color->rgb.blue});
}

static Cell read_cell(const Screen *screen, size_t col, size_t row)
{
    VTermScreenCell raw = {0};

    vterm_screen_get_cell(vterm_obtain_screen(screen->terminal),
                          (VTermPos){.row = (int)row, .col = (int)col}, &raw);

    Cell cell = {.glyph = raw.chars[0],
                 .foreground = ink_of(raw.attrs.reverse ? &raw.bg : &raw.fg),
                 .background = ink_of(raw.attrs.reverse ? &raw.fg : &raw.bg),
                 .bold = raw.attrs.bold};

    if (raw.chars[0] == UINT32_MAX && col > 0) {
        cell = *grid_at(&screen->grid, col - 1, row);
        cell.glyph = GLYPH_NONE;
        return cell;
    }
    for (size_t i = 1; i < GLYPH_POINTS && raw.chars[i - 1] && raw.chars[i]; i++)
        cell.glyph = glyph_with_mark(cell.glyph, raw.chars[i]);
    return cell.glyph == 0 || cell.glyph == ' ' ? cell_blank(cell.background) : cell;
}

const Grid *screen_grid(Screen *screen)
{
    for (size_t row = 0; row < screen->grid.rows && !screen->grid_is_current; row++)
        for (size_t col = 0; col < screen->grid.cols; col++)
            *grid_at(&screen->grid, col, row) = read_cell(screen, col, row);
    screen->grid_is_current = true;
    return &screen->grid;
}

const char *screen_row(Screen *screen, size_t row)
{
    const Grid *grid = screen_grid(screen);
    size_t end = grid->cols;
    char bytes[GLYPH_MAX_BYTES];

    while (end > 0 && grid_at(grid, end - 1, row)->glyph == ' ')
        end--;
    buffer_clear(&screen->row);
    for (size_t col = 0; col < end; col++)
        buffer_add(&screen->row, bytes, glyph_encode(grid_at(grid, col, row)->glyph, bytes));
    return end ? screen->row.bytes : "";
}

const char *screen_text(Screen *screen)
{
    buffer_clear(&screen->text);
    for (size_t row = 0; row < screen->grid.rows; row++)
        buffer_format(&screen->text, "%s\n", screen_row(screen, row));
    return screen->text.bytes;
}

size_t screen_lit_cells(Screen *screen)
{
    const Grid *grid = screen_grid(screen);
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++)
        count += grid->cells[i].glyph != ' ' || grid->cells[i].background != INK_DEFAULT;
    return count;
}
