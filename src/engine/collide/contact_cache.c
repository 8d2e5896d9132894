/* Bodies mostly come in the order of the last step. Only when one does not is a hash table made,
 * at the size of the records in use. */
#include "collide/contact_cache.h"

#include <stdlib.h>
#include <string.h>

enum { PLACES_PER_RECORD = 2, WORK_PER_RECORD = 20 };

bool history_init(History *history, size_t most_records, size_t most_loads)
{
    *history = (History){
        .records = calloc(most_records + 1, sizeof(Record)),
        .loads = calloc(most_loads + 1, sizeof(Load)),
        .table = calloc(most_records + 1, sizeof(Place) * 2 * PLACES_PER_RECORD),

    };
    return history->records && history->loads && history->table;
}

void history_free(History *history)
{
    free(history->records);
    free(history->loads);
    free(history->table);
}

void history_clear(History *history)
{
    history->record_count = 0;
    history->load_count = 0;
    history->table_bits = 0;
}

/* The place that holds this id, or the empty one where it belongs. */
static size_t place_of(const History *history, uint32_t id)
{
    const uint32_t golden = 0x9e3779b9U; /* 2^32 / phi, which spreads a run of ids evenly */
    const size_t mask = ((size_t)1 << history->table_bits) - 1;
    size_t place = (id * golden) >> (32 - history->table_bits);

    while (history->table[place].record != 0 && history->table[place].id != id)
        place = (place + 1) & mask;
    return place;
}

static void make_table(History *history, Patience *patience)
{
    const size_t count = history->record_count;

    history->table_bits = 1;
    while (((size_t)1 << history->table_bits) < count * PLACES_PER_RECORD)
        history->table_bits++;
    memset(history->table, 0, sizeof(Place) << history->table_bits);
    for (uint32_t i = 1; i <= count && patience_lasts(patience, WORK_PER_RECORD); i++)
        history->table[place_of(history, history->records[i].id)] =
            (Place){history->records[i].id, i};
}

void history_add_record(History *history, Record record)
{
    history->records[++history->record_count] = record;
}

void history_add_load(History *history, uint32_t record, Load load)
{
    const uint32_t number = (uint32_t)++history->load_count;

    load.next = history->records[record].first_load;
    history->loads[number] = load;
    history->records[record].first_load = number;
}

uint32_t history_find(History *history, uint32_t id, uint32_t likely, Patience *patience)
{
    if (likely <= history->record_count && history->records[likely].id == id)
        return likely;
    if (history->table_bits == 0)
        make_table(history, patience);
    return history->table[place_of(history, id)].record;
}

Burden history_burden(const History *history, uint32_t record, uint32_t other, bool is_wall)
{
    for (uint32_t i = history->records[record].first_load; i != 0; i = history->loads[i].next)
        if (history->loads[i].other == other && history->loads[i].is_wall == is_wall)
            return history->loads[i].burden;
    return (Burden){0};
}
