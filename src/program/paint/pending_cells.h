/* The cells that the `ansi` painter has yet to paint. They are stored as bitmaps, so that the cell
 * nearest to the cursor is found quickly. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    PENDING_ANY,
    PENDING_ON_BACKGROUND, /* the glyphs on the current background */
    PENDING_IN_COLORS,     /* those that also have the current foreground */
    PENDING_BLANK,         /* the blanks on the current background */
    PENDING_SETS
} PendingSet;

typedef struct {
    uint16_t col, row;
} Spot;

typedef struct {
    uint64_t sets[PENDING_SETS];
} PendingBits;

/* The bitmaps have an empty margin at the sides and below, so a search needs no bounds checks.
 * Starts zeroed. */
typedef struct {
    PendingBits *words;
    size_t stride; /* words in a row */
} PendingCells;

enum { PENDING_MARGIN_COLS = 32, PENDING_MARGIN_ROWS = 2 };

/* Leaves every set empty. False when out of memory. */
bool pending_resize(PendingCells *pending, size_t cols, size_t rows);
void pending_free(PendingCells *pending);

/* Moves `spot` to the start of the nearest run of the set's cells. For PENDING_IN_COLORS, very near
 * blanks count too. Returns false if no run is closer than a jump. */
bool pending_find_nearest(const PendingCells *pending, PendingSet set, Spot *spot);

static inline PendingBits *pending_word(const PendingCells *pending, Spot spot)
{
    const uint16_t col = (uint16_t)(spot.col + PENDING_MARGIN_COLS);

    return &pending->words[spot.row * pending->stride + col / 64];
}

static inline uint64_t pending_bit(Spot spot)
{
    return (uint64_t)1 << (spot.col + PENDING_MARGIN_COLS) % 64;
}

static inline void pending_add(PendingCells *pending, PendingSet set, Spot spot)
{
    pending_word(pending, spot)->sets[set] |= pending_bit(spot);
}

/* The spot may be one column outside the screen, on either side. */
static inline bool pending_has(const PendingCells *pending, Spot spot)
{
    return pending_word(pending, spot)->sets[PENDING_ANY] & pending_bit(spot);
}

/* Removes the spot from every set. */
static inline void pending_remove(PendingCells *pending, Spot spot)
{
    PendingBits *word = pending_word(pending, spot);

    for (size_t set = 0; set < PENDING_SETS; set++)
        word->sets[set] &= ~pending_bit(spot);
}
