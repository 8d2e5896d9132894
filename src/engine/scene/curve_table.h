/* A curve precomputed into a table, for loops that read it once for every particle. */
#pragma once

#include "scene/value.h"

#include <stddef.h>
#include <stdint.h>

/* A table has a row for each variate and a column for each step of progress. It has only one row or
 * one column if the curve does not depend on that input. */
typedef struct {
    uint32_t variates, steps;
} CurveTableShape;

typedef struct {
    CurveTableShape shape;
    float *values;
} CurveTable;

CurveTableShape curve_table_shape(Variety variety, const Timing *timing);

/* The progress and the variate at which an entry is computed. */
float curve_table_progress_of(CurveTableShape shape, size_t entry);
float curve_table_variate_of(CurveTableShape shape, size_t entry);

bool curve_table_init(CurveTable *table, const Curve *curve);
void curve_table_free(CurveTable *table);

/* Fills the table again for a changed curve, which must need a table of the same shape. */
void curve_table_fill(CurveTable *table, const Curve *curve);

static inline size_t curve_table_size(CurveTableShape shape)
{
    return (size_t)shape.variates * shape.steps;
}

/* The nearest entry. */
static inline int32_t curve_table_entry(CurveTableShape shape, float progress, uint16_t variate)
{
    return (int32_t)((variate * shape.variates >> 16) * shape.steps) +
           (int32_t)(progress * (float)(int32_t)(shape.steps - 1) + 0.5F);
}

/* Interpolates between entries, so that slow changes are smooth. */
static inline float curve_table_at(const CurveTable *table, float progress, uint16_t variate)
{
    const float *row = table->values + curve_table_entry(table->shape, 0, variate);
    const float place = progress * (float)(table->shape.steps - 1);
    const size_t step = (size_t)(int32_t)place;

    return lerp(row[step], row[smaller(step + 1, table->shape.steps - 1)],
                place - (float)(int32_t)place);
}
