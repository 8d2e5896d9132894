/* Paints cells with the encoder in cells/ansi.h, one colour after another: to set a colour takes
 * 11 bytes, to go anywhere 8, and to go to a cell nearby only one or two. */
#include "base/maths.h"
#include "cells/ansi.h"
#include "paint/painter.h"

#include <stdlib.h>

/* The indexed inks, then all exact ones as one, since few of those occur twice; then the terminal's
 * own. As foregrounds, those come again in bold. Blanks come last among their background's cells,
 * so that nothing is erased before its successor is drawn. */
enum { GROUP_EXACT = 256, GROUP_OWN, FIRST_BOLD_GROUP, GROUP_BLANK = 2 * FIRST_BOLD_GROUP, GROUPS };

/* Only moves that every ANSI terminal knows: Emacs's prints a vertical tab, and terminfo lists no
 * reverse index for some. A line feed keeps its column, since the device is in raw mode. */
#define DOWN "\n"
#define UP "\033[A"
#define LEFT "\b"
#define RIGHT "\033[C"

enum { MOST_ROWS_DOWN = 3 }; /* beyond these, to name the row is as short */

/* From the cursor, the shortest first. */
static const struct {
    int across, down;
    const char *bytes;
} short_moves[] = {
    {0, 0, ""},        {0, 1, DOWN},       {-1, 1, DOWN LEFT},           {0, 2, DOWN DOWN},
    {0, -1, UP},       {1, 0, RIGHT},      {-2, 1, DOWN LEFT LEFT},      {-1, 2, DOWN DOWN LEFT},
    {-1, -1, UP LEFT}, {1, 1, DOWN RIGHT}, {-3, 1, DOWN LEFT LEFT LEFT}, {-2, -1, UP LEFT LEFT},
};

typedef struct {
    Painter painter; /* first, so that a pointer to it is one to the whole */
    bool *pending;   /* for each cell: it is still to be painted in this frame */
    uint32_t *order; /* of the changes */
    uint32_t *half_sorted;
} AnsiPainter;

/* One frame's work. */
typedef struct {
    AnsiPen pen;
    const Grid *shown;
    bool *pending;
    Buffer *out;
} Painting;

static void free_lists(AnsiPainter *ansi)
{
    free(ansi->pending);
    free(ansi->order);
    free(ansi->half_sorted);
}

static bool reset(Painter *painter, size_t cols, size_t rows)
{
    AnsiPainter *ansi = (AnsiPainter *)painter;

    free_lists(ansi);
    ansi->pending = calloc(cols * rows, sizeof *ansi->pending);
    ansi->order = malloc(cols * rows * sizeof *ansi->order);
    ansi->half_sorted = malloc(cols * rows * sizeof *ansi->half_sorted);
    return ansi->pending && ansi->order && ansi->half_sorted;
}

static size_t group_of_ink(Ink ink)
{
    if (ink == INK_DEFAULT)
        return GROUP_OWN;
    return ink_is_indexed(ink) ? ink_index(ink) : GROUP_EXACT;
}

static size_t front_group(const Cell *cell)
{
    if (group_of_ink(cell->background) == GROUP_EXACT)
        return GROUP_EXACT;
    return cell->glyph == ' '
               ? GROUP_BLANK
               : group_of_ink(cell->foreground) + (cell->bold ? FIRST_BOLD_GROUP : 0);
}

/* Counts become the places where the groups start. */
static void accumulate(uint32_t groups[GROUPS])
{
    for (uint32_t i = 0, start = 0; i < GROUPS; i++) {
        const uint32_t count = groups[i];

        groups[i] = start;
        start += count;
    }
}

/* By background, then by foreground, and otherwise as they came. */
static void sort_by_color(AnsiPainter *ansi, const Change *changes, size_t count)
{
    uint32_t fronts[GROUPS] = {0};
    uint32_t backs[GROUPS] = {0};

    for (size_t i = 0; i < count; i++) {
        fronts[front_group(&changes[i].cell)]++;
        backs[group_of_ink(changes[i].cell.background)]++;
    }
    accumulate(fronts);
    accumulate(backs);
    for (uint32_t i = 0; i < count; i++)
        ansi->half_sorted[fronts[front_group(&changes[i].cell)]++] = i;
    for (const uint32_t *i = ansi->half_sorted; i < ansi->half_sorted + count; i++)
        ansi->order[backs[group_of_ink(changes[*i].cell.background)]++] = *i;
}

/* Whether there is such a cell, still to be painted, and in the pen's colours. A dark blank waits
 * for a block on its right, so that the two are in different runs. */
static inline bool is_ready(const Painting *painting, size_t col, size_t row)
{
    const Grid *shown = painting->shown;
    const size_t i = row * shown->cols + col;

    return col < shown->cols && row < shown->rows && painting->pending[i] &&
           ansi_pen_suits(&painting->pen, &shown->cells[i]) &&
           !(col + 1 < shown->cols && painting->pending[i + 1] &&
             ansi_is_seam(&shown->cells[i], shown->cells[i + 1].glyph));
}

static void put(Painting *painting, size_t col, size_t row)
{
    painting->pending[row * painting->shown->cols + col] = false;
    ansi_put(&painting->pen, painting->shown, col, row, grid_at(painting->shown, col, row),
             painting->out);
}

/* Any move ends the run of text. */
static void move_to(Painting *painting, const char *bytes, size_t col, size_t row)
{
    buffer_add_string(painting->out, bytes);
    painting->pen.last = GLYPH_NONE;
    painting->pen.col = col;
    painting->pen.row = row;
}

/* Goes on to a cell nearby that starts a run in the same colours. False if there is none. */
static bool put_neighbour(Painting *painting)
{
    const AnsiPen *pen = &painting->pen;

    for (size_t i = 0; pen->placed && i < COUNT_OF(short_moves); i++) {
        const size_t col = pen->col + (size_t)short_moves[i].across;
        const size_t row = pen->row + (size_t)short_moves[i].down;

        if (!is_ready(painting, col, row) ||
            (i == 0 ? ansi_is_seam(grid_at(painting->shown, col, row), pen->last)
                    : is_ready(painting, col - 1, row)))
            continue;
        if (i > 0)
            move_to(painting, short_moves[i].bytes, col, row);
        put(painting, col, row);
        return true;
    }
    return false;
}

/* Paints the change with the run that it is in, and all that this leads on to. */
static void put_from(Painting *painting, const Change *change)
{
    AnsiPen *pen = &painting->pen;
    size_t col = change->col;

    ansi_set_colors(pen, &change->cell, painting->out);
    while (is_ready(painting, col - 1, change->row))
        col--;
    while (pen->placed && change->row - pen->row - 1 < MOST_ROWS_DOWN)
        move_to(painting, DOWN, pen->col, pen->row + 1);
    if (pen->placed && change->row + 1 == pen->row)
        move_to(painting, UP, pen->col, change->row);
    put(painting, col, change->row);
    while (put_neighbour(painting))
        ;
}

static bool paint(Painter *painter, const Update *update, Buffer *out)
{
    AnsiPainter *ansi = (AnsiPainter *)painter;
    Painting painting = {
        .pen.origin = update->origin, .shown = update->shown, .pending = ansi->pending, .out = out};
    const Change *rest = update->changes + update->ordered;
    const size_t count = update->count - update->ordered;
    const size_t cols = update->shown->cols;

    for (const Change *change = update->changes; change < rest; change++)
        ansi_put(&painting.pen, update->shown, change->col, change->row, &change->cell, out);
    for (size_t i = 0; i < count; i++)
        ansi->pending[rest[i].row * cols + rest[i].col] = true;
    sort_by_color(ansi, rest, count);
    for (size_t i = 0; i < count; i++) {
        const Change *change = &rest[ansi->order[i]];

        while (!out->failed && ansi->pending[change->row * cols + change->col])
            put_from(&painting, change);
    }
    return true;
}

static void close_painter(Painter *painter)
{
    free_lists((AnsiPainter *)painter);
    free(painter);
}

Painter *ansi_painter_open(void)
{
    AnsiPainter *ansi = calloc(1, sizeof *ansi);

    if (!ansi)
        return NULL;
    ansi->painter = (Painter){PAINTER_ANSI, ORDER_BY_COLOR, 0, reset, paint, close_painter};
    return &ansi->painter;
}
