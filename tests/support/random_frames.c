/* Makes random frames, and checks that a screen shows a given frame. */
#include "support/random_frames.h"

#include "base/maths.h"

static Ink random_ink(Random *random, ColorDepth depth)
{
    static const size_t counts[] = {[DEPTH_8] = 8, [DEPTH_16] = 16, [DEPTH_256] = 256};

    if (depth == DEPTH_MONO || random_index(random, 4) == 0)
        return INK_DEFAULT;
    if (depth == DEPTH_TRUE)
        return INK_EXACT | random_bits(random) >> 8;
    return ink_indexed((uint8_t)random_index(random, counts[depth]));
}

void random_frames_fill(Grid *grid, Random *random, ColorDepth depth, size_t count)
{
    static const char *const glyphs[] = {" ", " ", " ", "x", "/",  "▀",       "▄",         "█",
                                         "▒", "▚", "⠁", "⣿", "火", "e\u0301", "\U0001fb17"};

    for (size_t i = 0; i < count; i++) {
        const char *text = glyphs[random_index(random, COUNT_OF(glyphs))];
        const size_t place = random_index(random, grid->cols * grid->rows);
        Cell cell = {.glyph = glyph_next(&text)};

        cell.foreground = random_ink(random, depth);
        cell.background = random_ink(random, depth);
        cell.bold = depth != DEPTH_MONO && random_index(random, 5) == 0;

        /* libvterm cannot add a mark in the last column. */
        if (!glyph_point(cell.glyph, 1) || (place + 1) % grid->cols)
            grid_put(grid, place % grid->cols, place / grid->cols, cell);
    }
}

size_t screen_differences(Screen *screen, const Grid *grid)
{
    const Cell *shown = screen_grid(screen)->cells;
    size_t count = 0;

    for (size_t i = 0; i < grid->cols * grid->rows; i++) {
        const Cell *cell = &grid->cells[i];
        const Cell visible = cell->glyph == ' ' ? cell_blank(cell->background) : *cell;

        count += !cell_equal(&shown[i], &visible);
    }
    return count;
}
