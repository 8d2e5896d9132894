/* Chooses which cells to change, as a video codec does. A change is made if the error that it
 * removes is worth the price of its bytes. The price is adjusted until the frame fits its
 * allowance. */
#include "paint/budget.h"

#include "base/fingerprint.h"
#include "base/maths.h"
#include "paint/dirty_cell.h"
#include "paint/runs.h"

#include <stdlib.h>

/* Errors are in the units of cell_error, and a price is an error per byte. Even with no limit, a
 * base price skips changes that are too small to see. The base price rises while frames are busy,
 * because motion hides errors. It does not rise in true colour, which users choose for its fine
 * steps. */
static const float exact_price = 0.5F;
static const float calm_price = 5;
static const float busy_price = 35;
static const float base_step = 1.15F;  /* the most that the base price changes in a frame */
static const float busy_share = 0.13F; /* a frame that changes this share of the cells is busy */

/* A painter that goes row by row needs more bytes for each change. Its base price is scaled by
 * this, so that with no limit its picture is about as good. */
static const float share_by_row = 0.6F;

static const float run_price = 60; /* above this, runs are worth looking for */
static const float most_price = 1e7F;

/* A pass is accepted if it uses between these shares of the allowance. */
static const float least_fill = 0.85F;
static const float most_fill = 1.1F;

static const float most_step = 16; /* the largest factor between one price tried and the next */

/* The estimates are corrected by a moving average of real bytes over estimated bytes. `kept_share`
 * is the weight of earlier frames, and `trusted_bytes` keeps small frames from skewing the
 * ratio. */
static const float kept_share = 0.6F;
static const float trusted_bytes = 100;

enum { MOST_PASSES = 5, MOST_STALE_FRAMES = 8 };

struct Budget {
    Grid shown;
    CellSet unchecked; /* every cell that may differ from the wanted frame */
    uint8_t *waits;    /* for each cell, the frames for which its change has been put off */
    DirtyCell *dirty_cells;
    Change *changes;
    size_t dirty_count;
    size_t first_row;         /* where the allowance last ran out */
    uintptr_t last_grid;      /* the address of the last frame's cells */
    Fingerprint changes_seen; /* a hash of the last frame's changed cells */
    Ink inks;                 /* the inks of all dirty cells, ORed together */
    float base_price;
    float price; /* the price that fits the allowance; 0 while the base price fits */
    WeightedPalette palette;
    float estimated;      /* the estimated bytes of the last update */
    float real, expected; /* moving sums of the real and the estimated bytes */

    Cell runs[LONGEST_STRETCH]; /* scratch for runs_find */
};

typedef struct {
    float price;
    float cheap_price; /* for the first `cheap_bytes` of a frame */
    float cheap_bytes;
} Prices;

/* One attempt at choosing a frame's changes. */
typedef struct {
    Estimate estimate;
    size_t count;
    float bytes; /* including the changes that did not fit */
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

/* Adds the change's bytes to the total, and keeps the change if it fits the allowance. */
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

/* Some cells are sent exactly and at once: urgent text, the cells that such text has left, wide
 * characters, and cells that should have been erased several frames ago. Other wrong cells are
 * added to the dirty list. */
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
               (*wait >= MOST_STALE_FRAMES && dirty_cell_is_empty(&budget->palette, wanted))) {
        send_exactly(budget, pass, (Change){(uint32_t)col, (uint32_t)row, *wanted});
    } else {
        add_dirty_cell(budget, col, row, wanted);
    }
}

/* Checks a row's unchecked cells. Returns a hash of those that the frame lists as changed. */
static Fingerprint check_row(Budget *budget, Pass *pass, const Grid *frame, size_t row)
{
    Fingerprint sum = 0;
    RowCells cells;

    cell_set_list_row(&budget->unchecked, row, &cells);
    for (size_t i = 0; i < cells.count; i++) {
        const Cell *cell = grid_at(frame, cells.cols[i], row);

        if (cell_set_has(&frame->changed, cells.cols[i], row))
            sum = fingerprint_add(sum + (uint64_t)(cell - frame->cells) + cell->glyph,
                                  (uint64_t)cell->foreground << 32 | cell->background);
        check_cell(budget, pass, frame, cells.cols[i], row);
    }
    return sum;
}

/* Also returns whether the frame is the same as the previous frame. An empty `changed` set is not
 * the only sign of that, because a panel is rewritten in every frame and so always counts as
 * changed. Then the same cells change to the same values, which the hash detects. */
static bool find_dirty_cells(Budget *budget, Pass *pass, const Grid *frame)
{
    const Fingerprint last = budget->changes_seen;

    budget->dirty_count = 0;
    budget->inks = 0;
    budget->changes_seen = 0;
    cell_set_add_all(&budget->unchecked, &frame->changed);

    /* A grid's `changed` set is relative to that grid's own last frame. If the screen has shown
     * another grid since then, such as the menu's preview, every cell must be checked. */
    for (size_t row = 0; budget->last_grid != (uintptr_t)frame->cells && row < frame->rows; row++)
        cell_set_add_row(&budget->unchecked, row);
    budget->last_grid = (uintptr_t)frame->cells;

    /* The rows' hashes are added, so that the result does not depend on the first row. */
    for (size_t i = 0; i < frame->rows; i++)
        budget->changes_seen +=
            check_row(budget, pass, frame, (budget->first_row + i) % frame->rows);
    return budget->changes_seen == 0 || budget->changes_seen == last;
}

/* If the painter is going to retype a short gap anyway, it may as well type the wanted cells
 * there. */
static void fix_gap(Budget *budget, Pass *pass, const DirtyCell *next, float price)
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
        fix_gap(budget, pass, dirty, price);
        add_change(budget, pass, change);
    } else {
        add_priced_change(budget, pass, change, move + candidate.bytes);
    }
}

/* At a price of 0, every dirty cell is corrected exactly. Runs are searched for at the price that
 * applies where they start. Otherwise, a frame in which only runs are worth the cheap price would
 * change nothing. */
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
            break; /* next_price will take its largest step anyway */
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

/* Searches for the price that fits the allowance, starting from the last frame's price, which is
 * usually close. If many cells are alike, no single price fits. Then the bytes that the higher
 * price leaves over are spent at the lower price. */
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

    budget->base_price = clamp(step * budget->base_price, calm_price, busy_price);
}

/* Records the changes in `shown`, and returns how many of them are exact. */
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

/* The ratio of real bytes to estimated bytes. It starts at 1. */
static float correction(const Budget *budget)
{
    return (budget->real + trusted_bytes) / (budget->expected + trusted_bytes);
}

Update budget_spend(Budget *budget, const Painter *painter, const Grid *wanted, size_t allowance)
{
    budget->palette.colors[BACKDROP] = weighted_color(wanted->backdrop);

    Pass urgent = {.estimate.painter = painter, .allowance = (float)allowance / correction(budget)};
    const bool still = find_dirty_cells(budget, &urgent, wanted);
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
