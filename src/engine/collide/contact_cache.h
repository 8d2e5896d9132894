/* What the last step knew of each body, found by its id. */
#pragma once

#include "base/cancel.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>

/* What a contact bore. */
typedef struct {
    float push;  /* the speed that it took out of a pair's approach */
    float shove; /* the distance by which it moved them apart */
    bool grips;  /* it has borne weight, and the pair has stayed close since */
} Burden;

typedef struct {
    uint32_t other; /* an id, or a Side */
    bool is_wall;
    Burden burden;
    uint32_t next; /* the same body's next load; 0 ends them */
} Load;

typedef struct {
    uint32_t id;
    uint32_t earlier; /* the same body's record in the history before this one */
    uint32_t first_load;
    Vec2 velocity; /* as it left the step */
    Vec2 kick;     /* what had been added to its velocity when it entered the step */
} Record;

typedef struct {
    uint32_t id;
    uint32_t record; /* 0 in an empty place */
} Place;

/* Records and loads are numbered from 1. Record 0 is that of a newcomer, and has no loads. */
typedef struct {
    Record *records;
    size_t record_count;
    Load *loads;
    size_t load_count;
    Place *table;        /* with open addressing */
    unsigned table_bits; /* 0 until a search needs the table */
} History;

/* False if memory runs out; history_free is due either way. */
bool history_init(History *history, size_t most_records, size_t most_loads);
void history_free(History *history);

void history_clear(History *history);
void history_add_record(History *history, Record record);
void history_add_load(History *history, uint32_t record, Load load);

/* The record's number, or 0. It is found soonest if it is `likely`. */
uint32_t history_find(History *history, uint32_t id, uint32_t likely, Patience *patience);

/* What a record bore against this other; zero if they did not touch. */
Burden history_burden(const History *history, uint32_t record, uint32_t other, bool is_wall);
