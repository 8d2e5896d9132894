/* A curve precomputed into a table, for loops that read it once for every particle. */
#include "scene/curve_table.h"

#include <stdlib.h>

enum { STEPS = 64, MOST_VARIATES = 240, FEWEST_VARIATES_WITH_STEPS = 20 };

/* Each choice gets the same number of rows. With one column, many rows cost little. */
CurveTableShape curve_table_shape(Variety variety, const Timing *timing)
{
    const bool has_steps = timing->count > 1;
    const size_t wanted = has_steps ? FEWEST_VARIATES_WITH_STEPS : MOST_VARIATES;
    const size_t rows_each = variety.has_ranges ? larger(wanted / variety.choices, 3) : 1;

    return (CurveTableShape){(uint32_t)smaller(variety.choices * rows_each, MOST_VARIATES),
                             has_steps ? STEPS : 1};
}

float curve_table_progress_of(CurveTableShape shape, size_t entry)
{
    return shape.steps > 1 ? (float)(entry % shape.steps) / (float)(shape.steps - 1) : 0;
}

static float variate_of_row(CurveTableShape shape, size_t row)
{
    return ((float)row + 0.5F) / (float)shape.variates;
}

float curve_table_variate_of(CurveTableShape shape, size_t entry)
{
    return variate_of_row(shape, entry / shape.steps);
}

bool curve_table_init(CurveTable *table, const Curve *curve)
{
    const CurveTableShape shape = curve_table_shape(curve_variety(curve), &curve->timing);

    *table = (CurveTable){shape, malloc(curve_table_size(shape) * sizeof(float))};
    if (table->values)
        curve_table_fill(table, curve);
    return table->values != NULL;
}

/* Equivalent to calling curve_at for each entry, but fast enough to run in every step. */
void curve_table_fill(CurveTable *table, const Curve *curve)
{
    const CurveTableShape shape = table->shape;
    Between columns[STEPS];

    for (size_t i = 0; i < shape.steps; i++)
        columns[i] = timing_locate(&curve->timing, curve_table_progress_of(shape, i));
    for (size_t row = 0; row < shape.variates; row++) {
        float stops[MAX_STOPS + 1] = {0};

        for (size_t i = 0; i < curve->timing.count; i++)
            stops[i] = varied_at(&curve->stops[i], variate_of_row(shape, row));
        for (size_t i = 0; i < shape.steps; i++)
            table->values[row * shape.steps + i] =
                lerp(stops[columns[i].index], stops[columns[i].index + 1], columns[i].share);
    }
}

void curve_table_free(CurveTable *table)
{
    free(table->values);
    *table = (CurveTable){0};
}
