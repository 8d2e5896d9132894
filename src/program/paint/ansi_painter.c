/* The `ansi` painter. It sends cells with the encoder in cells/ansi.h, grouped by colour.
 *
 * Setting a colour costs 11 bytes, a jump costs 8, and a move to a nearby cell only one or two. So
 * the painter moves to the nearest cell that has the current colours. When none is left, it moves
 * to the nearest cell that shares one of them. */
#include "base/maths.h"
#include "cells/ansi.h"
#include "paint/painter.h"
#include "paint/pending_cells.h"

#include <stdlib.h>

/* Cells are sorted into groups by ink: the 256 indexed inks, and then the default ink. Foregrounds
 * have a second set of groups for bold. Blanks come last among the cells of a background, so that a
 * moving particle is drawn in its new place before it is erased from its old place. */
enum { GROUP_OWN = 256, BACK_GROUPS, GROUP_BLANK = 2 * BACK_GROUPS, FRONT_GROUPS };

/* A cell to be painted, with the groups of its inks. */
typedef struct {
    Spot spot;
    uint16_t front, back;
} Entry;

typedef struct {
    const Entry *first, *end;
} Entries;

typedef struct {
    Painter painter; /* must be first, so that a Painter pointer can be cast to this type */
    PendingCells pending;
    Entry *by_front;
    Entry *by_back; /* sorted by background, and then by foreground */
} AnsiPainter;

/* The state for painting one frame. */
typedef struct {
    AnsiPen pen;
    const Grid *shown;
    PendingCells *pending;
    Buffer *out;
    const Entry *by_front, *by_back;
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

static Entry entry_at(Spot spot, const Cell *cell)
{
    return (Entry){spot,
                   cell->glyph == ' ' ? GROUP_BLANK : front_group(cell->foreground, cell->bold),
                   group_of_ink(cell->background)};
}

/* Turns the size of each group into the index where the group ends. */
static void accumulate(uint32_t *groups, size_t count)
{
    for (size_t i = 1; i < count; i++)
        groups[i] += groups[i - 1];
}

/* Two stable counting sorts, so the cells within a group stay in row order. */
static void sort_by_color(AnsiPainter *ansi, Painting *painting, const Change *changes,
                          size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const Spot spot = {(uint16_t)changes[i].col, (uint16_t)changes[i].row};
        const Entry entry = entry_at(spot, &changes[i].cell);

        ansi->by_back[i] = entry;
        painting->fronts[entry.front]++;
        painting->backs[entry.back]++;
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

/* Whether the spot has a cell that is still to be painted and has the current colours. */
static inline bool is_ready(const Painting *painting, Spot spot)
{
    const PendingBits *word = pending_word(painting->pending, spot);

    return (word->sets[PENDING_IN_COLORS] | word->sets[PENDING_BLANK]) & pending_bit(spot);
}

/* Whether a cell and its right neighbour must be in different runs (see ansi_is_seam). */
static inline bool is_seam_after(const Cell *cell)
{
    return ansi_is_seam(cell, cell[1].glyph) || ansi_is_seam(cell + 1, cell->glyph);
}

/* Paints the run of ready cells that contains `spot`. */
static void put_run(Painting *painting, Spot spot)
{
    const Cell *cell = cell_at(painting, spot);

    while (is_ready(painting, beside(spot, -1)) && !is_seam_after(cell - 1))
        spot.col--, cell--;
    do {
        pending_remove(painting->pending, spot);
        ansi_put(&painting->pen, painting->shown, spot.col, spot.row, cell, painting->out);
        spot.col++;
    } while (is_ready(painting, spot) && !is_seam_after(cell++));
}

static bool find_nearest(const Painting *painting, PendingSet set, Spot *spot)
{
    *spot = (Spot){(uint16_t)painting->pen.col, (uint16_t)painting->pen.row};
    return painting->pen.placed && pending_find_nearest(painting->pending, set, spot);
}

/* Finds the first entry that is not painted yet, and drops those before it. False if none is
 * left. */
static inline bool find_first(const Painting *painting, Entries *entries, Spot *spot)
{
    while (entries->first < entries->end && !pending_has(painting->pending, entries->first->spot))
        entries->first++;
    if (entries->first == entries->end)
        return false;
    *spot = entries->first->spot;
    return true;
}

/* A binary search for the first entry whose foreground group is `front` or later. */
static const Entry *find_front(Entries entries, unsigned front)
{
    size_t count = (size_t)(entries.end - entries.first);

    for (; count > 1; count -= count / 2)
        entries.first += entries.first[count / 2].front < front ? count / 2 : 0;
    return entries.first + (count > 0 && entries.first->front < front);
}

/* Paints every cell of a set, from `spot` down and then from the top. */
static void put_set(Painting *painting, PendingSet set, Entries entries, Spot spot)
{
    Entries above = {entries.first, entries.first};

    while (above.end < entries.end && above.end->spot.row < spot.row)
        above.end++;
    entries.first = above.end;
    do
        put_run(painting, spot);
    while (find_nearest(painting, set, &spot) || find_first(painting, &entries, &spot) ||
           find_first(painting, &above, &spot));
}

/* Paints those of `glyphs` that have the same foreground as `spot`. Returns their number. */
static size_t put_foreground(Painting *painting, Entries glyphs, Spot spot)
{
    const Cell *cell = cell_at(painting, spot);
    const unsigned front = front_group(cell->foreground, cell->bold);
    const Entry *first = find_front(glyphs, front);
    const Entry *entry = first;

    for (; entry < glyphs.end && entry->front == front; entry++)
        pending_add(painting->pending, PENDING_IN_COLORS, entry->spot);
    put_set(painting, PENDING_IN_COLORS, (Entries){first, entry}, spot);
    return (size_t)(entry - first);
}

/* Paints all cells that have the same background as `spot`. Returns their number. */
static size_t put_background(Painting *painting, Spot spot)
{
    const uint32_t *starts = &painting->backs[group_of_ink(cell_at(painting, spot)->background)];
    const Entries all = {painting->by_back + starts[0], painting->by_back + starts[1]};
    const Entries glyphs = {all.first, find_front(all, GROUP_BLANK)};
    size_t count = (size_t)(glyphs.end - glyphs.first);
    Entries glyphs_left = glyphs;
    Entries blanks = {glyphs.end, all.end};

    for (const Entry *entry = glyphs.first; entry < glyphs.end; entry++)
        pending_add(painting->pending, PENDING_ON_BACKGROUND, entry->spot);
    for (const Entry *entry = blanks.first; entry < blanks.end; entry++)
        pending_add(painting->pending, PENDING_BLANK, entry->spot);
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

/* Finds a cell that has another background but the current foreground. */
static bool find_same_foreground(Painting *painting, Spot *spot)
{
    const uint32_t *starts =
        &painting->fronts[front_group(painting->pen.foreground, painting->pen.bold)];
    Entries entries = {painting->by_front + starts[0], painting->by_front + starts[1]};

    return find_first(painting, &entries, spot);
}

static void put_by_color(AnsiPainter *ansi, Painting *painting, const Change *changes, size_t count)
{
    Entries all = {ansi->by_back, ansi->by_back + count};
    Spot spot;

    sort_by_color(ansi, painting, changes, count);
    while (count > 0 &&
           (find_same_foreground(painting, &spot) || find_nearest(painting, PENDING_ANY, &spot) ||
            find_first(painting, &all, &spot)))
        count -= put_background(painting, spot);
}

/* Few exact colours occur twice, so sorting them gains nothing. */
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
