/* The contact cache. Bodies usually come in the same order as in the last step. A hash table is
 * built only when one does not, and is sized for the records in use. */
#include "collide/contact_cache.h"

#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

enum { PLACES_PER_RECORD = 2, WORK_PER_RECORD = 20 };

bool contact_cache_init(ContactCache *cache, size_t most_records, size_t most_contacts)
{
    *cache = (ContactCache){
        .records = pages_calloc(most_records + 1, sizeof(CachedBody)),
        .contacts = pages_calloc(most_contacts, sizeof(CachedContact)),
        .table = pages_calloc(most_records + 1, sizeof(HashEntry) * 2 * PLACES_PER_RECORD),

    };
    return cache->records && cache->contacts && cache->table;
}

void contact_cache_free(ContactCache *cache)
{
    free(cache->records);
    free(cache->contacts);
    free(cache->table);
}

void contact_cache_clear(ContactCache *cache)
{
    cache->record_count = 0;
    cache->contact_count = 0;
    cache->table_bits = 0;
}

void contact_cache_copy(ContactCache *to, const ContactCache *from)
{
    contact_cache_clear(to);
    to->record_count = from->record_count;
    to->contact_count = from->contact_count;
    memcpy(to->records, from->records, (from->record_count + 1) * sizeof *from->records);
    memcpy(to->contacts, from->contacts, from->contact_count * sizeof *from->contacts);
}

/* The slot that holds this id, or the empty slot where it belongs. */
static size_t place_of(const ContactCache *cache, uint32_t id)
{
    const uint32_t golden = 0x9e3779b9U; /* 2^32 / phi, which spreads a run of ids evenly */
    const size_t mask = ((size_t)1 << cache->table_bits) - 1;
    size_t place = (id * golden) >> (32 - cache->table_bits);

    while (cache->table[place].record != 0 && cache->table[place].id != id)
        place = (place + 1) & mask;
    return place;
}

static void make_table(ContactCache *cache, Cancel *cancel)
{
    const size_t count = cache->record_count;

    cache->table_bits = 1;
    while (((size_t)1 << cache->table_bits) < count * PLACES_PER_RECORD)
        cache->table_bits++;
    memset(cache->table, 0, sizeof(HashEntry) << cache->table_bits);
    for (uint32_t i = 1; i <= count && cancel_allows(cancel, WORK_PER_RECORD); i++)
        cache->table[place_of(cache, cache->records[i].id)] = (HashEntry){cache->records[i].id, i};
}

uint32_t contact_cache_find(ContactCache *cache, uint32_t id, uint32_t likely, Cancel *cancel)
{
    if (likely <= cache->record_count && cache->records[likely].id == id)
        return likely;
    if (cache->table_bits == 0)
        make_table(cache, cancel);
    return cache->table[place_of(cache, id)].record;
}
