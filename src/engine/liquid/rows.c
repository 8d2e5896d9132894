/* A radix sort by row and column, and one sweep along the rows. There is no table of cells, so
 * spray that flies far away costs nothing extra. */
#include "liquid/rows.h"

#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

enum {
    COLUMNS_PER_REACH = 4,
    OUTERMOST = 20000, /* the last row or column; a drop beyond it is sorted as if it were there */
    WIDEST_GROUP = 4 * COLUMNS_PER_REACH,
    MOST_PER_COLUMN = 4, /* the most drops that a search finds; at rest there is about one */
    LONGEST_RUN = MOST_PER_COLUMN * WIDEST_GROUP,
    DIGIT_BITS = 8,
    DIGITS = 1 << DIGIT_BITS,
    WORK_PER_PASS = 3,
};

bool rows_init(Rows *rows, size_t capacity)
{
    *rows = (Rows){
        .drops = pages_calloc(capacity, sizeof(Drop)),
        .groups = pages_calloc(capacity, sizeof(Group)),
        .places = pages_calloc(capacity + 1, sizeof(Placed)),
        .spare_places = pages_calloc(capacity + 1, sizeof(Placed)),
        .spare_drops = pages_calloc(capacity, sizeof(Drop)),
    };
    return rows->drops && rows->groups && rows->places && rows->spare_places && rows->spare_drops;
}

void rows_free(Rows *rows)
{
    free(rows->drops);
    free(rows->groups);
    free(rows->places);
    free(rows->spare_places);
    free(rows->spare_drops);
}

static inline int32_t cell_at(float cells)
{
    return (int32_t)(clamp(cells, -OUTERMOST, OUTERMOST) + OUTERMOST);
}

static inline int32_t column_at(const Rows *rows, float x)
{
    return cell_at(x * (rows->per_reach * COLUMNS_PER_REACH));
}

static inline int32_t row_at(const Rows *rows, float y)
{
    return cell_at(y * rows->per_reach);
}

/* Sets the extent of the grid. A margin on every side keeps a search from running into the next
 * row, or below the first. */
static void measure(Rows *rows)
{
    Vec2 low = rows->drops[0].at;
    Vec2 high = low;

    for (size_t i = 1; i < rows->count; i++) {
        const Vec2 at = rows->drops[i].at;

        low = (Vec2){at_most(low.x, at.x), at_most(low.y, at.y)};
        high = (Vec2){at_least(high.x, at.x), at_least(high.y, at.y)};
    }
    rows->first_column = column_at(rows, low.x) - COLUMNS_PER_REACH;
    rows->first_row = row_at(rows, low.y) - 1;
    rows->columns = column_at(rows, high.x) + COLUMNS_PER_REACH + WIDEST_GROUP - rows->first_column;
    rows->rows = row_at(rows, high.y) + 2 - rows->first_row;
}

static void find_places(const Rows *rows)
{
    const Rows grid = *rows;

    for (uint32_t i = 0; i < grid.count; i++) {
        const int32_t column = column_at(&grid, grid.drops[i].at.x) - grid.first_column;
        const int32_t row = row_at(&grid, grid.drops[i].at.y) - grid.first_row;

        grid.places[i] = (Placed){(uint32_t)(row * grid.columns + column), i};
    }
}

static void sort_by_digit(Rows *rows, unsigned shift)
{
    Placed *from = rows->places;
    Placed *to = rows->spare_places;
    const size_t count = rows->count;
    uint32_t starts[DIGITS + 1] = {0};

    for (size_t i = 0; i < count; i++)
        starts[(from[i].place >> shift) % DIGITS + 1]++;
    for (size_t i = 1; i < DIGITS; i++)
        starts[i] += starts[i - 1];
    for (size_t i = 0; i < count; i++)
        to[starts[(from[i].place >> shift) % DIGITS]++] = from[i];
    rows->places = to;
    rows->spare_places = from;
}

static void move_drops(Rows *rows)
{
    Drop *from = rows->drops;
    Drop *to = rows->spare_drops;

    for (size_t i = 0; i < rows->count; i++)
        to[i] = from[rows->places[i].drop];
    rows->drops = to;
    rows->spare_drops = from;
}

/* The first drop from `start` on that is at `place` or after it. */
static inline uint32_t sweep_to(const Placed *places, uint32_t start, uint32_t place)
{
    while (places[start].place < place)
        start++;
    return start;
}

/* Limits a run to the `most` drops nearest to `middle`, which keeps the cost of a dense crowd
 * linear. */
static inline Run shortened(Run run, uint32_t middle, uint32_t most)
{
    if (run.end - run.first <= most)
        return run;

    const size_t first = smaller(larger(middle, run.first + most / 2) - most / 2, run.end - most);

    return (Run){(uint32_t)first, (uint32_t)first + most};
}

static void form_groups(Rows *rows)
{
    const Placed *places = rows->places;
    const uint32_t columns = (uint32_t)rows->columns;
    Run swept[GROUP_RUNS] = {0};

    rows->places[rows->count].place = UINT32_MAX;
    rows->group_count = 0;
    for (uint32_t first = 0, end = 0; first < rows->count; first = end) {
        Group *group = &rows->groups[rows->group_count++];

        end = (uint32_t)smaller(first + GROUP_SIZE, rows->count);
        while (places[end - 1].place - places[first].place >= WIDEST_GROUP)
            end--;
        group->drops = (Run){first, end};
        for (uint32_t i = 0; i < GROUP_RUNS; i++) {
            const uint32_t left = places[first].place + i * columns - columns - COLUMNS_PER_REACH;
            const uint32_t right =
                places[end - 1].place + i * columns - columns + COLUMNS_PER_REACH;

            swept[i].first = sweep_to(places, swept[i].first, left);
            swept[i].end = sweep_to(places, swept[i].end, right + 1);
            group->near[i] = shortened(swept[i], first, LONGEST_RUN);
        }
    }
}

bool rows_sort(Rows *rows, size_t count, float reach, Cancel *cancel)
{
    rows->count = count;
    rows->per_reach = 1 / reach;
    measure(rows);
    find_places(rows);
    for (uint32_t left = (uint32_t)(rows->rows * rows->columns), shift = 0; left > 0;
         left >>= DIGIT_BITS, shift += DIGIT_BITS) {
        if (!cancel_allows(cancel, WORK_PER_PASS * count))
            return false;
        sort_by_digit(rows, shift);
    }
    move_drops(rows);
    form_groups(rows);
    return cancel_allows(cancel, WORK_PER_PASS * count);
}

void rows_unsort(Rows *rows)
{
    Drop *from = rows->drops;
    Drop *to = rows->spare_drops;

    for (size_t i = 0; i < rows->count; i++)
        to[from[i].index] = from[i];
    rows->drops = to;
    rows->spare_drops = from;
}

static uint32_t within(int32_t value, int32_t most)
{
    return (uint32_t)min_int(max_int(value, 0), most);
}

Run rows_between(const Rows *rows, float bottom, float top)
{
    return (Run){within(row_at(rows, bottom) - rows->first_row, rows->rows),
                 within(row_at(rows, top) + 1 - rows->first_row, rows->rows)};
}

/* Like sweep_to, but by binary search. */
static uint32_t search_for(const Rows *rows, uint32_t place)
{
    Run run = {0, (uint32_t)rows->count};

    while (run.first < run.end) {
        const uint32_t middle = (run.first + run.end) / 2;

        if (rows->places[middle].place < place)
            run.first = middle + 1;
        else
            run.end = middle;
    }
    return run.first;
}

Run rows_find(const Rows *rows, uint32_t row, float left, float right)
{
    const uint32_t start = row * (uint32_t)rows->columns;
    const uint32_t from = within(column_at(rows, left) - rows->first_column, rows->columns);
    const uint32_t to = within(column_at(rows, right) + 1 - rows->first_column, rows->columns);
    const Run run = {search_for(rows, start + from), search_for(rows, start + to)};

    return shortened(run, run.first, LONGEST_RUN + MOST_PER_COLUMN * (to - from));
}
