/* A curve worked out in advance, for loops that read it once for every particle. */
#include "sim/curve_table.h"

#include <stdlib.h>

enum { STEPS = 64, MOST_LUCKS = 240, FEWEST_LUCKS_WITH_STEPS = 20 };

/* Each choice gets the same number of rows. With one column, many rows cost little. */
TableShape table_shape(Variety variety, const Timing *timing)
{
    const bool has_steps = timing->count > 1;
    const size_t wanted = has_steps ? FEWEST_LUCKS_WITH_STEPS : MOST_LUCKS;
    const size_t rows_each = variety.has_ranges ? larger(wanted / variety.choices, 3) : 1;

    return (TableShape){(uint32_t)smaller(variety.choices * rows_each, MOST_LUCKS),
                        has_steps ? STEPS : 1};
}

float table_progress_of(TableShape shape, size_t entry)
{
    return shape.steps > 1 ? (float)(entry % shape.steps) / (float)(shape.steps - 1) : 0;
}

float table_luck_of(TableShape shape, size_t entry)
{
    const size_t row = entry / shape.steps;

    return ((float)row + 0.5F) / (float)shape.lucks;
}

bool table_init(Table *table, const Curve *curve)
{
    const TableShape shape = table_shape(curve_variety(curve), &curve->timing);

    *table = (Table){shape, malloc(table_size(shape) * sizeof(float))};
    if (!table->values)
        return false;
    for (size_t i = 0; i < table_size(shape); i++)
        table->values[i] = curve_at(curve, table_progress_of(shape, i), table_luck_of(shape, i));
    return true;
}

void table_free(Table *table)
{
    free(table->values);
    *table = (Table){0};
}
