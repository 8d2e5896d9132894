/* Chooses which cells to change, as a video codec does: a change is made if the error that it
 * removes is worth the price of its bytes, and the price follows the allowance. */
#include "paint/budget.h"

#include "base/fingerprint.h"
#include "base/maths.h"
#include "paint/dirty_cell.h"
#include "paint/runs.h"

#include <stdlib.h>

/* Errors are as cell_error gives them, and prices are error per byte. With no limit, a base price
 * skips what cannot be seen. It rises while frames are busy, since motion hides more; but not for
 * exact colours, which are asked for to see small steps. */
static const float exact_price = 0.5F;
static const float calm_price = 5;
static const float wild_price = 35;
static const float base_step = 1.15F;  /* a frame */
static const float busy_share = 0.13F; /* of the cells, changed in a frame */

/* A change takes more bytes row by row. With no limit, that should hardly cost the picture. */
static const float share_by_row = 0.6F;

static const float run_price = 60; /* above this, runs are worth looking for */
static const float most_price = 1e7F;

/* A pass this near to the allowance is not worth another try. */
static const float least_fill = 0.85F;
static const float most_fill = 1.1F;

static const float most_step = 16; /* from one try at a price to the next */

static const float kept_share = 0.6F; /* of what the frames before have shown about the estimates */
static const float trusted_bytes = 100;

enum { MOST_PASSES = 5, MOST_GHOST_FRAMES = 8 };

struct Budget {
    Grid shown;
    CellSet unchecked; /* all the cells that may not be as wanted */
    uint8_t *waits;    /* frames for which each cell has been passed over */
    DirtyCell *dirty_cells;
    Change *changes;
    size_t dirty_count;
    size_t first_row;         /* where the allowance last ran out */
    uintptr_t source;         /* the address of the last frame's cells */
    Fingerprint changes_seen; /* in the last frame */
    Ink inks;                 /* those of the dirty cells, ORed together */
    float base_price;
    float price; /* that would fit the allowance; 0 while the base price does */
    WeightedPalette palette;
    float estimated;      /* bytes of the last update */
    float real, expected; /* bytes of the last several */

    Cell runs[LONGEST_STRETCH]; /* scratch for runs_find */
};

typedef struct {
    float price;
    float cheap_price; /* for the first `cheap_bytes` of a frame */
    float cheap_bytes;
} Prices;

/* One frame's changes so far. */
typedef struct {
    Estimate estimate;
    size_t count;
    float bytes; /* with those that did not fit */
    float allowance;
    size_t cut_row;
    bool cut;
} Pass;

Budget *budget_open(size_t cols, size_t rows)
{
    Budget *budget = calloc(1, sizeof *budget);

    if (!budget)
        return NULL;
    budget->waits = calloc(cols * rows, sizeof *budget->waits);
    budget->dirty_cells = malloc(cols * rows * sizeof *budget->dirty_cells);
    budget->changes = malloc(cols * rows * sizeof *budget->changes);
    if (!budget->waits || !budget->dirty_cells || !budget->changes ||
        !grid_resize(&budget->shown, cols, rows) ||
        !cell_set_init(&budget->unchecked, cols, rows)) {
        budget_close(budget);
        return NULL;
    }
    budget->base_price = calm_price;
    weighted_palette_init(&budget->palette);
    return budget;
}

void budget_close(Budget *budget)
{
    if (!budget)
        return;
    grid_free(&budget->shown);
    cell_set_free(&budget->unchecked);
    free(budget->waits);
    free(budget->dirty_cells);
    free(budget->changes);
    free(budget);
}

/* Counts the change, and keeps it if it fits. */
static inline bool add_priced_change(Budget *budget, Pass *pass, Change change, float bytes)
{
    estimate_add(&pass->estimate, &change);
    pass->bytes += bytes;
    if (pass->bytes > pass->allowance && pass->count > 0) {
        pass->cut_row = pass->cut ? pass->cut_row : change.row;
        pass->cut = true;
        return false;
    }
    budget->changes[pass->count++] = change;
    return true;
}

static bool add_change(Budget *budget, Pass *pass, Change change)
{
    return add_priced_change(budget, pass, change,
                             estimate_change(&pass->estimate, &budget->shown, &change));
}

static bool is_right(const Cell *shown, const Cell *wanted)
{
    if (shown->glyph != wanted->glyph || shown->background != wanted->background)
        return false;
    return wanted->glyph == ' ' || wanted->glyph == GLYPH_NONE || cell_equal(shown, wanted);
}

static bool is_wide(const Grid *grid, const Cell *cell, size_t col)
{
    return cell->glyph == GLYPH_NONE || (col + 1 < grid->cols && cell[1].glyph == GLYPH_NONE);
}

static void send_exactly(Budget *budget, Pass *pass, Change change)
{
    if (change.cell.glyph != GLYPH_NONE && add_change(budget, pass, change))
        ansi_note(&budget->shown, change.col, change.row, change.cell);
}

static void add_dirty_cell(Budget *budget, size_t col, size_t row, const Cell *wanted)
{
    uint8_t *wait = &budget->waits[row * budget->shown.cols + col];
    DirtyCell *dirty = &budget->dirty_cells[budget->dirty_count++];

    dirty->col = (uint16_t)col;
    dirty->row = (uint16_t)row;
    dirty->wanted = wanted;
    dirty_cell_weigh(dirty, &budget->palette, grid_at(&budget->shown, col, row), *wait);
    budget->inks |= wanted->foreground | wanted->background;
    if (*wait < UINT8_MAX)
        ++*wait;
}

/* Sends text, and what it leaves behind, at once; so too wide glyphs, which span two cells, and the
 * end of an old ghost. Lists the other dirty cells. */
static void check_cell(Budget *budget, Pass *pass, const Grid *frame, size_t col, size_t row)
{
    const Cell *wanted = grid_at(frame, col, row);
    const Cell *shown = grid_at(&budget->shown, col, row);
    uint8_t *wait = &budget->waits[row * frame->cols + col];

    if (is_right(shown, wanted)) {
        *wait = 0;
        cell_set_remove(&budget->unchecked, col, row);
    } else if (wanted->urgent || shown->urgent || is_wide(frame, wanted, col) ||
               is_wide(frame, shown, col) ||
               (*wait >= MOST_GHOST_FRAMES && dirty_cell_is_empty(&budget->palette, wanted))) {
        send_exactly(budget, pass, (Change){(uint32_t)col, (uint32_t)row, *wanted});
    } else {
        add_dirty_cell(budget, col, row, wanted);
    }
}

/* Whether the frame is the same as the last. A panel is written again in each frame, so its cells
 * count as changed; but then the same ones are, to the same values. */
static bool stands_still(Budget *budget, const Grid *frame)
{
    const Fingerprint last = budget->changes_seen;
    Fingerprint sum = 0;
    RowCells cells;

    for (size_t row = 0; row < frame->rows; row++) {
        cell_set_list_row(&frame->changed, row, &cells);
        for (size_t i = 0; i < cells.count; i++) {
            const Cell *cell = grid_at(frame, cells.cols[i], row);

            sum = fingerprint_add(sum + (uint64_t)(cell - frame->cells) + cell->glyph,
                                  (uint64_t)cell->foreground << 32 | cell->background);
        }
    }
    budget->changes_seen = sum;
    return sum == 0 || sum == last;
}

static void find_dirty_cells(Budget *budget, Pass *pass, const Grid *frame)
{
    RowCells cells;

    budget->dirty_count = 0;
    budget->inks = 0;
    cell_set_add_all(&budget->unchecked, &frame->changed);

    /* A scene may come back, as from the menu. Its changes are then those since its own last frame.
     */
    for (size_t row = 0; budget->source != (uintptr_t)frame->cells && row < frame->rows; row++)
        cell_set_add_row(&budget->unchecked, row);
    budget->source = (uintptr_t)frame->cells;
    for (size_t i = 0; i < frame->rows; i++) {
        cell_set_list_row(&budget->unchecked, (budget->first_row + i) % frame->rows, &cells);
        for (size_t n = 0; n < cells.count; n++)
            check_cell(budget, pass, frame, cells.cols[n], cells.row);
    }
}

/* A painter that types a short gap again may as well type what is wanted there. */
static void mend_gap(Budget *budget, Pass *pass, const DirtyCell *next, float price)
{
    const AnsiPen *pen = &pass->estimate.pen;
    const DirtyCell *dirty = next;

    while (dirty > budget->dirty_cells && dirty[-1].row == pen->row && dirty[-1].col >= pen->col)
        dirty--;
    for (; dirty < next; dirty++) {
        const Cell *shown = grid_at(&budget->shown, dirty->col, dirty->row);
        const Candidate candidate =
            candidate_best(&budget->palette, &pass->estimate, dirty, price, INFINITY);
        const float retyping = (float)glyph_bytes(shown->glyph) +
                               estimate_colors(&pass->estimate, dirty->col, dirty->row, shown);

        if (candidate.loss < dirty->error + price * retyping && !is_right(shown, &candidate.cell))
            add_change(budget, pass, (Change){dirty->col, dirty->row, candidate.cell});
    }
}

static void change_if_worthwhile(Budget *budget, Pass *pass, const DirtyCell *dirty, float price)
{
    const float move = estimate_move(&pass->estimate, &budget->shown, dirty->col, dirty->row);
    const float worth = dirty->error - price * move;

    if (worth <= price)
        return;

    const Candidate candidate =
        candidate_best(&budget->palette, &pass->estimate, dirty, price, worth);

    if (candidate.cell.glyph == GLYPH_NONE ||
        is_right(grid_at(&budget->shown, dirty->col, dirty->row), &candidate.cell))
        return;

    const Change change = {dirty->col, dirty->row, candidate.cell};

    if (estimate_retypes(&pass->estimate, dirty->col, dirty->row)) {
        mend_gap(budget, pass, dirty, price);
        add_change(budget, pass, change);
    } else {
        add_priced_change(budget, pass, change, move + candidate.bytes);
    }
}

/* At a price of 0 every dirty cell is corrected exactly. Runs are found at the price in force where
 * they start, or a frame in which only runs are worth the cheaper price would change nothing. */
static Pass choose_changes(Budget *budget, Pass pass, Prices prices)
{
    const DirtyCell *end = budget->dirty_cells + budget->dirty_count;
    const DirtyCell *searched = budget->dirty_cells;
    const bool has_runs = prices.price > run_price;
    const DirtyCell *stretch = searched; /* the cells that `runs` is for */
    Cell *runs = budget->runs;

    for (const DirtyCell *dirty = budget->dirty_cells; dirty < end; dirty++) {
        const float price = pass.bytes < prices.cheap_bytes ? prices.cheap_price : prices.price;

        if (pass.cut && pass.bytes > sqrtf(most_step) * pass.allowance)
            break; /* next_price will take its largest step, however much more there is */
        if (has_runs && dirty == searched) {
            stretch = dirty;
            searched += runs_find(&budget->palette, dirty, (size_t)(end - dirty), price, runs);
        }
        if (has_runs && runs[dirty - stretch].glyph != GLYPH_NONE)
            add_change(budget, &pass, (Change){dirty->col, dirty->row, runs[dirty - stretch]});
        else
            change_if_worthwhile(budget, &pass, dirty, price / dirty->weight);
    }
    return pass;
}

static float next_price(float price, float fill, Prices bounds)
{
    const float guess = price * clamp(fill * fill, 1 / most_step, most_step);
    const bool is_new = guess > bounds.cheap_price && guess < bounds.price;

    return is_new ? guess : sqrtf(bounds.cheap_price * bounds.price);
}

/* Starts from the last frame's price, which is seldom far off. Where many cells are alike no one
 * price fits, and what the higher leaves over is spent at the lower. */
static Pass choose_within_allowance(Budget *budget, Pass start)
{
    const float room = at_least(start.allowance - start.bytes, 1);
    const float base = budget->inks & INK_EXACT ? exact_price : budget->base_price;
    const float least_price =
        base * (start.estimate.painter->order == ORDER_BY_ROW ? share_by_row : 1);
    Prices bounds = {.price = most_price};

    for (int passes = 0; passes < MOST_PASSES; passes++) {
        const float price = at_least(budget->price, least_price);
        const Pass pass = choose_changes(budget, start, (Prices){.price = price});
        const float fill = (pass.bytes - start.bytes) / room;

        if (fill > 1)
            bounds.cheap_price = price;
        else
            bounds =
                (Prices){price, bounds.cheap_price, start.bytes + least_fill * room * (1 - fill)};
        budget->price = fill <= 1 && price <= least_price ? 0 : next_price(price, fill, bounds);
        if (fill <= most_fill && (fill >= least_fill || price <= least_price))
            return pass;
    }
    if (bounds.cheap_bytes == 0)
        bounds.price = bounds.cheap_price;
    bounds.cheap_price = at_least(bounds.cheap_price, least_price);
    return choose_changes(budget, start, bounds);
}

static void follow_activity(Budget *budget, size_t changes)
{
    const float cells = (float)(budget->shown.cols * budget->shown.rows);
    const float step = (float)changes > busy_share * cells ? base_step : 1 / base_step;

    budget->base_price = clamp(step * budget->base_price, calm_price, wild_price);
}

/* Returns how many of the changes are exact. */
static size_t note_changes(Budget *budget, const Grid *wanted, size_t first, size_t end)
{
    size_t exact = 0;

    for (const Change *change = budget->changes + first; change < budget->changes + end; change++) {
        *grid_at(&budget->shown, change->col, change->row) = change->cell;
        budget->waits[change->row * wanted->cols + change->col] = 0;
        exact += is_right(&change->cell, grid_at(wanted, change->col, change->row));
    }
    return exact;
}

/* Of the estimates. It starts at 1. */
static float correction(const Budget *budget)
{
    return (budget->real + trusted_bytes) / (budget->expected + trusted_bytes);
}

Update budget_spend(Budget *budget, const Painter *painter, const Grid *wanted, size_t allowance)
{
    budget->palette.colors[BACKDROP] = weighted_color(wanted->backdrop);

    Pass urgent = {.estimate.painter = painter, .allowance = (float)allowance / correction(budget)};
    const bool still = stands_still(budget, wanted);

    find_dirty_cells(budget, &urgent, wanted);

    const bool has_room = urgent.bytes < urgent.allowance || urgent.count == 0;
    Pass pass = urgent;

    if (has_room)
        pass = still ? choose_changes(budget, urgent, (Prices){0})
                     : choose_within_allowance(budget, urgent);
    if (pass.cut)
        budget->first_row = pass.cut_row;
    follow_activity(budget, pass.count);
    budget->estimated = pass.cut ? pass.allowance : pass.bytes;

    const size_t exact = note_changes(budget, wanted, urgent.count, pass.count);

    return (Update){.changes = budget->changes,
                    .count = pass.count,
                    .ordered = urgent.count,
                    .shown = &budget->shown,
                    .limited = pass.cut || (!still && budget->price > 0),
                    .complete = !pass.cut && exact == budget->dirty_count};
}

void budget_note_bytes(Budget *budget, size_t bytes)
{
    budget->real = kept_share * budget->real + (float)bytes;
    budget->expected = kept_share * budget->expected + budget->estimated;
}
