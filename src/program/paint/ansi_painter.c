/* Paints cells with the encoder in cells/ansi.h, one colour after another: to set a colour takes
 * 11 bytes, to go anywhere 8, and to go to a cell nearby only one or two. So it goes on to the
 * nearest cell in the colours in force, and when there are no more, to the nearest that shares
 * one of them. */
#include "base/maths.h"
#include "cells/ansi.h"
#include "paint/painter.h"
#include "paint/pending_cells.h"

#include <stdlib.h>

/* The indexed inks, and then the terminal's own. As foregrounds, those come again in bold. Blanks
 * come last among their background's cells, so that nothing is erased before its successor is
 * drawn. */
enum { GROUP_OWN = 256, BACK_GROUPS, GROUP_BLANK = 2 * BACK_GROUPS, FRONT_GROUPS };

/* A cell to be painted, with the groups of its inks. */
typedef struct {
    Spot spot;
    uint16_t front, back;
} Stop;

typedef struct {
    const Stop *first, *end;
} Stops;

typedef struct {
    Painter painter; /* first, so that a pointer to it is one to the whole */
    PendingCells pending;
    Stop *by_front;
    Stop *by_back; /* and then by front */
} AnsiPainter;

/* One frame's work. */
typedef struct {
    AnsiPen pen;
    const Grid *shown;
    PendingCells *pending;
    Buffer *out;
    const Stop *by_front, *by_back;
    uint32_t fronts[FRONT_GROUPS + 1], backs[BACK_GROUPS + 1]; /* where each group starts */
} Painting;

static void free_lists(AnsiPainter *ansi)
{
    pending_free(&ansi->pending);
    free(ansi->by_front);
    free(ansi->by_back);
}

static bool reset(Painter *painter, size_t cols, size_t rows)
{
    AnsiPainter *ansi = (AnsiPainter *)painter;

    free_lists(ansi);
    ansi->by_front = malloc(cols * rows * sizeof *ansi->by_front);
    ansi->by_back = malloc(cols * rows * sizeof *ansi->by_back);
    return pending_resize(&ansi->pending, cols, rows) && ansi->by_front && ansi->by_back;
}

static uint16_t group_of_ink(Ink ink)
{
    return ink == INK_DEFAULT ? GROUP_OWN : ink_index(ink);
}

static uint16_t front_group(Ink ink, bool bold)
{
    return (uint16_t)(group_of_ink(ink) + (bold ? BACK_GROUPS : 0));
}

static Stop stop_at(Spot spot, const Cell *cell)
{
    return (Stop){spot,
                  cell->glyph == ' ' ? GROUP_BLANK : front_group(cell->foreground, cell->bold),
                  group_of_ink(cell->background)};
}

/* Counts become the places where the groups end. */
static void accumulate(uint32_t *groups, size_t count)
{
    for (size_t i = 1; i < count; i++)
        groups[i] += groups[i - 1];
}

/* Two counting sorts. Within a group the cells stay as they came, which is row by row. */
static void sort_by_color(AnsiPainter *ansi, Painting *painting, const Change *changes,
                          size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Spot spot = {(uint16_t)changes[i].col, (uint16_t)changes[i].row};
        const Stop stop = stop_at(spot, &changes[i].cell);

        ansi->by_back[i] = stop;
        painting->fronts[stop.front]++;
        painting->backs[stop.back]++;
        pending_add(&ansi->pending, PENDING_ANY, spot);
    }
    accumulate(painting->fronts, COUNT_OF(painting->fronts));
    accumulate(painting->backs, COUNT_OF(painting->backs));
    for (size_t i = count; i-- > 0;)
        ansi->by_front[--painting->fronts[ansi->by_back[i].front]] = ansi->by_back[i];
    for (size_t i = count; i-- > 0;)
        ansi->by_back[--painting->backs[ansi->by_front[i].back]] = ansi->by_front[i];
}

static const Cell *cell_at(const Painting *painting, Spot spot)
{
    return grid_at(painting->shown, spot.col, spot.row);
}

static Spot beside(Spot spot, int across)
{
    return (Spot){(uint16_t)(spot.col + across), spot.row};
}

/* Whether there is such a cell, still to be painted, and in the colours in force. */
static inline bool is_ready(const Painting *painting, Spot spot)
{
    const PendingBits *word = pending_word(painting->pending, spot);

    return (word->sets[PENDING_IN_COLORS] | word->sets[PENDING_BLANK]) & pending_bit(spot);
}

/* Whether a cell and the one on its right must be in different runs. */
static inline bool is_parted(const Cell *cell)
{
    return ansi_is_seam(cell, cell[1].glyph) || ansi_is_seam(cell + 1, cell->glyph);
}

/* Paints the run of ready cells that this one is in. */
static void put_run(Painting *painting, Spot spot)
{
    const Cell *cell = cell_at(painting, spot);

    while (is_ready(painting, beside(spot, -1)) && !is_parted(cell - 1))
        spot.col--, cell--;
    do {
        pending_remove(painting->pending, spot);
        ansi_put(&painting->pen, painting->shown, spot.col, spot.row, cell, painting->out);
        spot.col++;
    } while (is_ready(painting, spot) && !is_parted(cell++));
}

static bool find_nearest(const Painting *painting, PendingSet set, Spot *spot)
{
    *spot = (Spot){(uint16_t)painting->pen.col, (uint16_t)painting->pen.row};
    return painting->pen.placed && pending_find_nearest(painting->pending, set, spot);
}

/* Drops the first stops while they are painted. False if none is left. */
static inline bool find_first(const Painting *painting, Stops *stops, Spot *spot)
{
    while (stops->first < stops->end &&
           !pending_has(painting->pending, PENDING_ANY, stops->first->spot))
        stops->first++;
    if (stops->first == stops->end)
        return false;
    *spot = stops->first->spot;
    return true;
}

/* The first of some stops, sorted by front, that is in this group or a later one. */
static const Stop *find_front(Stops stops, unsigned front)
{
    size_t count = (size_t)(stops.end - stops.first);

    for (; count > 1; count -= count / 2)
        stops.first += stops.first[count / 2].front < front ? count / 2 : 0;
    return stops.first + (count > 0 && stops.first->front < front);
}

/* Paints all of a set, from `spot` down, and then from the top. */
static void put_set(Painting *painting, PendingSet set, Stops stops, Spot spot)
{
    Stops above = {stops.first, stops.first};

    while (above.end < stops.end && above.end->spot.row < spot.row)
        above.end++;
    stops.first = above.end;
    do
        put_run(painting, spot);
    while (find_nearest(painting, set, &spot) || find_first(painting, &stops, &spot) ||
           find_first(painting, &above, &spot));
}

/* Paints those of the glyphs that have the foreground of the one at `spot`. Returns how many. */
static size_t put_foreground(Painting *painting, Stops glyphs, Spot spot)
{
    const Cell *cell = cell_at(painting, spot);
    const unsigned front = front_group(cell->foreground, cell->bold);
    const Stop *first = find_front(glyphs, front);
    const Stop *stop = first;

    for (; stop < glyphs.end && stop->front == front; stop++)
        pending_add(painting->pending, PENDING_IN_COLORS, stop->spot);
    put_set(painting, PENDING_IN_COLORS, (Stops){first, stop}, spot);
    return (size_t)(stop - first);
}

/* Paints all cells that have the background of the one at `spot`. Returns how many. */
static size_t put_background(Painting *painting, Spot spot)
{
    const uint32_t *starts = &painting->backs[group_of_ink(cell_at(painting, spot)->background)];
    const Stops all = {painting->by_back + starts[0], painting->by_back + starts[1]};
    const Stops glyphs = {all.first, find_front(all, GROUP_BLANK)};
    size_t count = (size_t)(glyphs.end - glyphs.first);
    Stops glyphs_left = glyphs;
    Stops blanks = {glyphs.end, all.end};

    for (const Stop *stop = glyphs.first; stop < glyphs.end; stop++)
        pending_add(painting->pending, PENDING_ON_BACKGROUND, stop->spot);
    for (const Stop *stop = blanks.first; stop < blanks.end; stop++)
        pending_add(painting->pending, PENDING_BLANK, stop->spot);
    if (cell_at(painting, spot)->glyph == ' ')
        put_run(painting, spot);
    else
        count -= put_foreground(painting, glyphs, spot);
    while (count > 0 && (find_nearest(painting, PENDING_ON_BACKGROUND, &spot) ||
                         find_first(painting, &glyphs_left, &spot)))
        count -= put_foreground(painting, glyphs, spot);
    if (find_first(painting, &blanks, &spot))
        put_set(painting, PENDING_BLANK, blanks, spot);
    return (size_t)(all.end - all.first);
}

/* A cell on a new background, for which the foreground in force will do. */
static bool find_same_foreground(Painting *painting, Spot *spot)
{
    const uint32_t *starts =
        &painting->fronts[front_group(painting->pen.foreground, painting->pen.bold)];
    Stops stops = {painting->by_front + starts[0], painting->by_front + starts[1]};

    return find_first(painting, &stops, spot);
}

static void put_by_color(AnsiPainter *ansi, Painting *painting, const Change *changes, size_t count)
{
    Stops all = {ansi->by_back, ansi->by_back + count};
    Spot spot;

    sort_by_color(ansi, painting, changes, count);
    while (count > 0 &&
           (find_same_foreground(painting, &spot) || find_nearest(painting, PENDING_ANY, &spot) ||
            find_first(painting, &all, &spot)))
        count -= put_background(painting, spot);
}

/* Few exact colours occur twice, so there is nothing to gain by sorting them. */
static bool has_exact_inks(const Change *changes, size_t count)
{
    Ink inks = 0;

    for (size_t i = 0; i < count; i++)
        inks |= changes[i].cell.foreground | changes[i].cell.background;
    return inks & INK_EXACT;
}

static bool paint(Painter *painter, const Update *update, Buffer *out)
{
    AnsiPainter *ansi = (AnsiPainter *)painter;
    Painting painting = {.pen = {.origin = update->origin, .raw = true},
                         .shown = update->shown,
                         .pending = &ansi->pending,
                         .out = out,
                         .by_front = ansi->by_front,
                         .by_back = ansi->by_back};
    const Change *end = update->changes + update->count;
    const Change *rest = update->changes + update->ordered;

    if (has_exact_inks(rest, (size_t)(end - rest)))
        rest = end;
    for (const Change *change = update->changes; change < rest; change++)
        ansi_put(&painting.pen, update->shown, change->col, change->row, &change->cell, out);
    if (rest < end)
        put_by_color(ansi, &painting, rest, (size_t)(end - rest));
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
