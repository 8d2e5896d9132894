/* Sorts drops into rows one reach high, from left to right, and parts them into groups that share
 * their neighbours. Those are then three runs of drops, which a vector of drops can walk at once.
 */
#pragma once

#include "liquid/liquid.h"

enum { GROUP_SIZE = 8, GROUP_RUNS = 3 };

/* Drops from `first` up to, but without, `end`. */
typedef struct {
    uint32_t first, end;
} Run;

typedef struct {
    Run drops;
    Run near[GROUP_RUNS]; /* all within reach of any of them, among others; in a crowd, only some */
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

/* False if memory runs out; rows_free is due either way. */
bool rows_init(Rows *rows, size_t capacity);
void rows_free(Rows *rows);

/* Of the first `count` drops. False if cancelled. */
bool rows_sort(Rows *rows, size_t count, float reach, Cancel *cancel);

/* Puts each drop back at its index. */
void rows_unsort(Rows *rows);

/* The rows that hold all drops from `bottom` to `top`, from `first` up to, but without, `end`. */
Run rows_between(const Rows *rows, float bottom, float top);

/* All drops of a row from `left` to `right`, among others; in a crowd, only some. */
Run rows_find(const Rows *rows, uint32_t row, float left, float right);
