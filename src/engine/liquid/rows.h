/* The liquid's neighbour search. Drops are sorted from left to right into rows one reach high, and
 * divided into groups that share their neighbours. A group's neighbours are then three runs of
 * drops, which all the group's vector lanes can visit together. */
#pragma once

#include "liquid/liquid.h"

enum { GROUP_SIZE = 8, GROUP_RUNS = 3 };

/* A range of indices that includes `first` and excludes `end`. */
typedef struct {
    uint32_t first, end;
} Run;

typedef struct {
    Run drops;
    /* Includes every drop within reach of the group, except in a dense crowd. */
    Run near[GROUP_RUNS];
} Group;

typedef struct {
    uint32_t place; /* its row times the number of columns, plus its column */
    uint32_t drop;
} Placed;

typedef struct {
    Drop *drops;
    size_t count;
    Group *groups;
    size_t group_count;

    float per_reach;
    int32_t first_column, first_row, columns, rows;
    Placed *places; /* of the sorted drops */
    Placed *spare_places;
    Drop *spare_drops;
} Rows;

/* Returns false if memory runs out. Call rows_free either way. */
bool rows_init(Rows *rows, size_t capacity);
void rows_free(Rows *rows);

/* Sorts the first `count` drops. Returns false if cancelled. */
bool rows_sort(Rows *rows, size_t count, float reach, Cancel *cancel);

/* Puts each drop back at its index. */
void rows_unsort(Rows *rows);

/* The range of rows that holds every drop between the heights `bottom` and `top`. */
Run rows_between(const Rows *rows, float bottom, float top);

/* A run that includes every drop of a row between `left` and `right`. In a dense crowd, it includes
 * only some of them. */
Run rows_find(const Rows *rows, uint32_t row, float left, float right);
