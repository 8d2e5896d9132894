/* Sets a text in large letters, or in ordinary ones where those will not do. */
#include "widgets/big_text.h"

#include "base/maths.h"
#include "source/banner.h"
#include "widgets/text_writer.h"

#include <stdlib.h>
#include <string.h>

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588, MARGIN_COLS = 1 };

#define LARGEST_SHARE 0.7 /* of the room, past which letters are not enlarged */

static void break_lines(Lettering *lettering, const char *text, int cols)
{
    size_t length = 0;

    lettering->cols = lettering->rows = 0;
    lettering->text[0] = '\0';
    for (; *text; lettering->rows++) {
        if (lettering->rows)
            lettering->text[length++] = '\n';
        pen_next_line(&text, cols, lettering->text + length, sizeof lettering->text - length);
        lettering->cols = pen_most(lettering->cols, pen_width(lettering->text + length));
        length += strlen(lettering->text + length);
    }
}

static int longest_word(const char *text)
{
    size_t longest = 1;

    for (; *text; text++)
        longest = larger(longest, strcspn(text, " \n"));
    return (int)longest;
}

/* Tries ever shorter lines, until they fit the width. Without half blocks a pixel needs a whole
 * row, and so two columns. */
static bool set_large(Lettering *lettering, const char *text, int cols, int rows, int least_scale)
{
    const int shortest = longest_word(text);

    for (int letters = cols / 2; letters >= shortest; letters = lettering->cols - 1) {
        Bitmap bitmap;

        break_lines(lettering, text, letters);
        if (!banner_write(lettering->text, &bitmap))
            return false;

        const int width = pen_most(1, (int)bitmap.width);
        const int height = pen_most(1, (int)bitmap.height);
        const int fitting = pen_least(cols / width, 2 * rows / height);
        const int steps = (int)(fitting * LARGEST_SHARE) / least_scale;

        if (fitting >= least_scale) {
            lettering->bitmap = bitmap;
            lettering->scale = pen_most(1, steps) * least_scale;
            lettering->cols = width * lettering->scale;
            lettering->rows = (height * lettering->scale + 1) / 2;
            return true;
        }
        free(bitmap.pixels);
    }
    return false;
}

void lettering_set(Lettering *lettering, const char *text, const View *view, int rows)
{
    const int cols = pen_most(1, (int)view->cols - 2 * MARGIN_COLS);

    *lettering = (Lettering){0};
    if (!*text || !banner_can_write(text) ||
        !set_large(lettering, text, cols, rows, pen_is_plain(view) ? 2 : 1))
        break_lines(lettering, text, cols);
}

void lettering_free(Lettering *lettering)
{
    free(lettering->bitmap.pixels);
}

static bool is_lit(const Lettering *lettering, int col, int half_row)
{
    const size_t x = (size_t)(col / lettering->scale);
    const size_t y = (size_t)(half_row / lettering->scale);

    return col >= 0 && half_row >= 0 && x < lettering->bitmap.width &&
           y < lettering->bitmap.height &&
           lettering->bitmap.pixels[y * lettering->bitmap.width + x].alpha > 0;
}

static Glyph large_glyph(const Lettering *lettering, const View *view, int col, int row)
{
    const bool upper = is_lit(lettering, col, 2 * row);
    const bool lower = is_lit(lettering, col, 2 * row + 1);

    if (upper && lower)
        return pen_is_plain(view) ? '#' : FULL_BLOCK;
    if (upper)
        return UPPER_HALF;
    return lower ? LOWER_HALF : ' ';
}

static bool is_in_halo(const Lettering *lettering, const View *view, int col, int row)
{
    const int across = lettering->scale > 1 ? LETTERING_HALO_COLS : 1;
    const int down = lettering->scale > 1 ? LETTERING_HALO_ROWS : 0;

    /* Without colour, whatever shows between the strokes looks like more of them. */
    if (view->depth == DEPTH_MONO)
        return col >= -across && col < lettering->cols + across && row >= -down &&
               row < lettering->rows + down;
    for (int y = row - down; y <= row + down; y++)
        for (int x = col - across; x <= col + across; x++)
            if (large_glyph(lettering, view, x, y) != ' ')
                return true;
    return false;
}

/* A full cell gets the ink as its background too: in many fonts, blocks leave seams. */
static Cell large_cell(Glyph glyph, Ink ink, Ink background)
{
    const bool full = glyph == FULL_BLOCK || glyph == '#';

    return (Cell){glyph, ink, full && ink != INK_DEFAULT ? ink : background, .urgent = true};
}

static void stamp_large(const Lettering *lettering, const View *view, Ink ink, Grid *grid, int top)
{
    const int left = ((int)grid->cols - lettering->cols) / 2;

    for (size_t row = 0; row < grid->rows; row++)
        for (size_t col = 0; col < grid->cols; col++) {
            const int x = (int)col - left;
            const int y = (int)row - top;
            Cell *cell = grid_at(grid, col, row);

            if (cell->glyph == ' ' && is_in_halo(lettering, view, x, y))
                *cell = large_cell(large_glyph(lettering, view, x, y), ink, view->background);
        }
}

static void stamp_ordinary(const Lettering *lettering, const View *view, Grid *grid, int top)
{
    Pen pen = pen_take(grid, view);
    char line[sizeof lettering->text];

    for (const char *rest = lettering->text; *rest; top++) {
        pen_next_line(&rest, lettering->cols, line, sizeof line);
        pen_move(&pen, (pen.box.cols - pen_width(line)) / 2 - 1, top);
        pen_format(&pen, TONE_TEXT, " %s ", line);
    }
}

void lettering_stamp(const Lettering *lettering, const View *view, Ink ink, Grid *grid, int top)
{
    if (lettering->bitmap.pixels)
        stamp_large(lettering, view, ink, grid, top);
    else
        stamp_ordinary(lettering, view, grid, top);
}
