/* Finds the pending cell that is nearest to the cursor. See pending_cells.h. */
#include "paint/pending_cells.h"

#include "base/maths.h"

#include <stdlib.h>

/* A search covers 64 columns of a row at once, with the cursor's column at the middle bit. */
enum { CURSOR = PENDING_MARGIN_COLS };

#define COLUMNS(left, right) ((((uint64_t)2 << ((left) + (right))) - 1) << (CURSOR - (left)))

/* A move of this many bytes saves less than it costs to come back for the cells that it skips. */
enum { FAR_BYTES = 6 };

typedef struct {
    int down;        /* rows below the cursor, each costing one line feed */
    uint64_t blanks; /* the columns in which blanks count; others wait for a glyph beside them */
} SearchedRow;

typedef struct {
    int bytes, across, down;
} Move;

/* A move up costs at least three bytes and is seldom worthwhile, so no row above is searched. */
static const SearchedRow searched_rows[] = {
    {0, COLUMNS(3, 2)}, {1, COLUMNS(3, 1)}, {2, COLUMNS(1, 0)}};

bool pending_resize(PendingCells *pending, size_t cols, size_t rows)
{
    pending_free(pending);
    pending->stride = cols / 64 + 2;
    pending->words = calloc((rows + PENDING_MARGIN_ROWS) * pending->stride, sizeof *pending->words);
    return pending->words != NULL;
}

void pending_free(PendingCells *pending)
{
    free(pending->words);
    pending->words = NULL;
}

static uint64_t window(const PendingBits *word, PendingSet set, unsigned shift)
{
    return word[0].sets[set] >> shift | word[1].sets[set] << 1 << (63 - shift);
}

/* A short step to the right can often be made with spaces. */
static int bytes_along_row(int across)
{
    return abs(across) > 9 ? 5 : min_int(abs(across) + (across > 0), 4);
}

static void try_move(Move *best, const SearchedRow *row, int across)
{
    const int bytes = row->down + bytes_along_row(across);

    if (bytes < best->bytes)
        *best = (Move){bytes, across, row->down};
}

bool pending_find_nearest(const PendingCells *pending, PendingSet set, Spot *spot)
{
    const PendingBits *start = pending_word(pending, (Spot){0, spot->row}) + spot->col / 64;
    const unsigned shift = spot->col % 64;
    Move best = {.bytes = FAR_BYTES};

    for (size_t i = 0; i < COUNT_OF(searched_rows) && searched_rows[i].down < best.bytes; i++) {
        const SearchedRow *row = &searched_rows[i];
        const PendingBits *word = start + row->down * (ptrdiff_t)pending->stride;
        uint64_t cells = window(word, set, shift);

        if (set == PENDING_IN_COLORS)
            cells |= window(word, PENDING_BLANK, shift) & row->blanks;

        const uint64_t starts = cells & ~(cells << 1);

        if (starts << CURSOR)
            try_move(&best, row, -1 - __builtin_clzll(starts << CURSOR));
        if (starts >> CURSOR)
            try_move(&best, row, __builtin_ctzll(starts >> CURSOR));
    }
    *spot = (Spot){(uint16_t)(spot->col + best.across), (uint16_t)(spot->row + best.down)};
    return best.bytes < FAR_BYTES;
}
