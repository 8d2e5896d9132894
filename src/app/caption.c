/* The clock and the message, in large letters that drift over the scene. */
#include "app/caption.h"

#include "app/pen.h"
#include "base/maths.h"
#include "scene/banner.h"

#include <stdlib.h>
#include <string.h>

enum { UPPER_HALF = 0x2580, LOWER_HALF = 0x2584, FULL_BLOCK = 0x2588 };
enum { MARGIN_COLS = 1, GAP_ROWS = 1, LIGHT_SUM = 3 * 150 };

#define DRIFT_COLS 0.37 /* a second */
#define DRIFT_ROWS 0.11
#define LARGEST_SHARE 0.7 /* of the room, past which letters are not enlarged */

/* One text, laid out. Without pixels it is in ordinary letters. */
typedef struct {
    char text[2 * OPTIONS_MAX_CAPTION_BYTES]; /* broken into lines */
    Bitmap bitmap;
    int scale; /* a pixel is this many columns wide, and half rows tall */
    int cols, rows;
} Block;

static void break_lines(Block *block, const char *text, int cols)
{
    size_t length = 0;

    block->cols = block->rows = 0;
    block->text[0] = '\0';
    for (; *text; block->rows++) {
        if (block->rows)
            block->text[length++] = '\n';
        pen_next_line(&text, cols, block->text + length, sizeof block->text - length);
        block->cols = pen_most(block->cols, pen_width(block->text + length));
        length += strlen(block->text + length);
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
static bool set_large(Block *block, const char *text, int cols, int rows, int least_scale)
{
    const int shortest = longest_word(text);

    for (int letters = cols / 2; letters >= shortest; letters = block->cols - 1) {
        Bitmap bitmap;

        break_lines(block, text, letters);
        if (!banner_write(block->text, &bitmap))
            return false;

        const int width = pen_most(1, (int)bitmap.width);
        const int height = pen_most(1, (int)bitmap.height);
        const int fitting = pen_least(cols / width, 2 * rows / height);
        const int steps = (int)(fitting * LARGEST_SHARE) / least_scale;

        if (fitting >= least_scale) {
            block->bitmap = bitmap;
            block->scale = pen_most(1, steps) * least_scale;
            block->cols = width * block->scale;
            block->rows = (height * block->scale + 1) / 2;
            return true;
        }
        free(bitmap.pixels);
    }
    return false;
}

static void lay_out(Block *block, const char *text, const View *view, int rows)
{
    const int cols = pen_most(1, (int)view->cols - 2 * MARGIN_COLS);

    *block = (Block){0};
    if (!*text || !banner_can_write(text) ||
        !set_large(block, text, cols, rows, pen_is_plain(view) ? 2 : 1))
        break_lines(block, text, cols);
}

static bool is_lit(const Block *block, int col, int half_row)
{
    const size_t x = (size_t)(col / block->scale);
    const size_t y = (size_t)(half_row / block->scale);

    return col >= 0 && x < block->bitmap.width && y < block->bitmap.height &&
           block->bitmap.pixels[y * block->bitmap.width + x].alpha > 0;
}

static Glyph large_glyph(const Block *block, const View *view, int col, int row)
{
    const bool upper = is_lit(block, col, 2 * row);
    const bool lower = is_lit(block, col, 2 * row + 1);

    if (upper && lower)
        return pen_is_plain(view) ? '#' : FULL_BLOCK;
    if (upper)
        return UPPER_HALF;
    return lower ? LOWER_HALF : ' ';
}

/* The terminal's own text colour on its own background; otherwise what stands out. */
static Cell letter_cell(const View *view, Glyph glyph)
{
    const Rgb behind = ink_rgb(view->background, (Rgb){0});
    const uint8_t level = behind.r + behind.g + behind.b > LIGHT_SUM ? 0 : UINT8_MAX;
    const Ink contrast = view_ink(view->depth, ink_exact((Rgb){level, level, level}));

    return (Cell){.glyph = glyph,
                  .foreground = view->background == INK_DEFAULT ? INK_DEFAULT : contrast,
                  .background = view->background,
                  .urgent = true};
}

/* A dark cell to each side of a stroke keeps it legible over a bright scene. */
static void stamp_large(Grid *stamp, const Block *block, const View *view, int top)
{
    const int left = ((int)stamp->cols - block->cols) / 2;

    for (int row = top; row < top + block->rows; row++)
        for (int col = 0; col < (int)stamp->cols; col++) {
            const int x = col - left;
            const int y = row - top;
            const Glyph glyph = large_glyph(block, view, x, y);

            if (glyph != ' ' || large_glyph(block, view, x - 1, y) != ' ' ||
                large_glyph(block, view, x + 1, y) != ' ')
                *grid_at(stamp, (size_t)col, (size_t)row) = letter_cell(view, glyph);
        }
}

static void stamp_ordinary(Grid *stamp, const Block *block, const View *view, int top)
{
    Pen pen = pen_take(stamp, view);
    char line[sizeof block->text];

    for (const char *rest = block->text; *rest; top++) {
        pen_next_line(&rest, block->cols, line, sizeof line);
        pen_move(&pen, (pen.box.cols - pen_width(line)) / 2 - MARGIN_COLS, top);
        pen_format(&pen, TONE_TEXT, " %s ", line);
    }
}

static void stamp_block(Grid *stamp, const Block *block, const View *view, int top)
{
    if (block->bitmap.pixels)
        stamp_large(stamp, block, view, top);
    else
        stamp_ordinary(stamp, block, view, top);
}

static bool make_stamp(Grid *stamp, const char *time, const char *words, const View *view)
{
    const int rows = (int)view->rows;
    const int gap = *time && *words ? GAP_ROWS : 0;
    Block clock;
    Block message;

    lay_out(&clock, time, view, *words ? rows * 2 / 3 : rows);
    lay_out(&message, words, view, *time ? pen_least(rows - clock.rows - gap, clock.rows) : rows);

    const int cols = pen_most(clock.cols, message.cols) + 2 * MARGIN_COLS;
    const bool made =
        grid_resize(stamp, (size_t)cols, (size_t)pen_most(1, clock.rows + gap + message.rows));

    if (made) {
        stamp_block(stamp, &clock, view, 0);
        stamp_block(stamp, &message, view, clock.rows + gap);
    }
    free(clock.bitmap.pixels);
    free(message.bitmap.pixels);
    return made;
}

static void read_clock(Caption *caption, const char *format)
{
    const time_t now = time(NULL);
    struct tm local;
    char text[sizeof caption->clock];

    if (now == caption->checked)
        return;
    caption->checked = now;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* strftime takes no other argument */
    if (!localtime_r(&now, &local) || !strftime(text, sizeof text, format, &local))
        text[0] = '\0';
#pragma GCC diagnostic pop
    if (strcmp(text, caption->clock) != 0) {
        memcpy(caption->clock, text, sizeof text);
        caption->ready = false;
    }
}

/* To and fro across the free room, from its middle. */
static size_t drift(size_t screen, size_t stamp, double distance)
{
    if (stamp >= screen)
        return 0;

    const double room = (double)(screen - stamp);

    return (size_t)lround(room - fabs(fmod(room / 2 + distance, 2 * room) - room));
}

void caption_draw(Caption *caption, const Options *options, const View *view, double drifted,
                  Grid *frame)
{
    const Grid *stamp = &caption->stamp;

    if (*options->clock)
        read_clock(caption, options->clock);
    if (!*caption->clock && !*options->message)
        return;
    if (!caption->ready)
        caption->ready = make_stamp(&caption->stamp, caption->clock, options->message, view);

    const size_t left = drift(frame->cols, stamp->cols, drifted * DRIFT_COLS);
    const size_t top = drift(frame->rows, stamp->rows, drifted * DRIFT_ROWS);

    for (size_t row = 0; row < stamp->rows; row++)
        for (size_t col = 0; col < stamp->cols; col++) {
            const Cell *cell = grid_at(stamp, col, row);

            if (cell->urgent && cell->glyph != GLYPH_NONE)
                grid_put(frame, left + col, top + row, *cell);
        }
}

void caption_free(Caption *caption)
{
    grid_free(&caption->stamp);
}
