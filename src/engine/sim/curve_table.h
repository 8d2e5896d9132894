/* A curve worked out in advance, for loops that read it once for every particle. */
#pragma once

#include "scene/value.h"

#include <stddef.h>
#include <stdint.h>

/* Holds one row if luck makes no difference, and one column if progress makes none. */
typedef struct {
    uint32_t lucks, steps;
} TableShape;

typedef struct {
    TableShape shape;
    float *values;
} Table;

TableShape table_shape(Variety variety, const Timing *timing);

/* The progress and the luck that an entry stands for. */
float table_progress_of(TableShape shape, size_t entry);
float table_luck_of(TableShape shape, size_t entry);

bool table_init(Table *table, const Curve *curve);
void table_free(Table *table);

static inline size_t table_size(TableShape shape)
{
    return (size_t)shape.lucks * shape.steps;
}

/* The nearest entry. */
static inline int32_t table_entry(TableShape shape, float progress, uint16_t luck)
{
    return (int32_t)((luck * shape.lucks >> 16) * shape.steps) +
           (int32_t)(progress * (float)(int32_t)(shape.steps - 1) + 0.5F);
}

/* Between entries, so that slow changes are smooth. */
static inline float table_at(const Table *table, float progress, uint16_t luck)
{
    const float *row = table->values + table_entry(table->shape, 0, luck);
    const float place = progress * (float)(table->shape.steps - 1);
    const size_t step = (size_t)(int32_t)place;

    return lerp(row[step], row[smaller(step + 1, table->shape.steps - 1)],
                place - (float)(int32_t)place);
}
