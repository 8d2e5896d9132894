/* What the last step knew of each body, found by its id. */
#pragma once

#include "base/cancel.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>

/* What the solver found for a contact. */
typedef struct {
    float push;       /* the speed that it took out of a pair's approach */
    float correction; /* the distance by which it moved them apart */
    float rub;        /* the speed that friction took out of their sliding */
    bool grips;       /* it has carried weight, and the pair has stayed close since */
} Impulse;

typedef struct {
    uint32_t other; /* the id of a body, or of a Support */
    bool is_wall;
    Impulse impulse;
} CachedContact;

/* One body's contacts, which lie side by side. */
typedef struct {
    uint32_t first, count;
} CachedRun;

typedef struct {
    uint32_t id;
    CachedRun contacts;
    CachedRun earlier; /* the same body's in the cache before this one */
    Vec2 velocity;     /* as it left the step */
    Vec2 kick;         /* what had been added to its velocity when it entered the step */
} CachedBody;

typedef struct {
    uint32_t id;
    uint32_t record; /* 0 in an empty place */
} HashEntry;

/* Records are numbered from 1. Record 0 is that of a newcomer, and has no contacts. */
typedef struct {
    CachedBody *records;
    size_t record_count;
    CachedContact *contacts;
    size_t contact_count;
    HashEntry *table;    /* with open addressing */
    unsigned table_bits; /* 0 until a search needs the table */
} ContactCache;

/* False if memory runs out; contact_cache_free is due either way. */
bool contact_cache_init(ContactCache *cache, size_t most_records, size_t most_contacts);
void contact_cache_free(ContactCache *cache);

void contact_cache_clear(ContactCache *cache);
void contact_cache_copy(ContactCache *to, const ContactCache *from);

static inline void contact_cache_add_body(ContactCache *cache, CachedBody record)
{
    cache->records[++cache->record_count] = record;
}

/* Makes room for a body's contacts, side by side. */
static inline void contact_cache_reserve(ContactCache *cache, uint32_t record, uint32_t count)
{
    cache->records[record].contacts.first = (uint32_t)cache->contact_count;
    cache->contact_count += count;
}

static inline void contact_cache_add_contact(ContactCache *cache, uint32_t record,
                                             CachedContact cached)
{
    CachedRun *run = &cache->records[record].contacts;

    cache->contacts[run->first + run->count++] = cached;
}

/* The record's number, or 0. It is found soonest if it is `likely`. */
uint32_t contact_cache_find(ContactCache *cache, uint32_t id, uint32_t likely, Cancel *cancel);

/* What a body had against this other; zero if they did not touch. */
static inline Impulse contact_cache_impulse(const ContactCache *cache, CachedRun run,
                                            uint32_t other, bool is_wall)
{
    for (uint32_t i = run.first; i < run.first + run.count; i++)
        if (cache->contacts[i].other == other && cache->contacts[i].is_wall == is_wall)
            return cache->contacts[i].impulse;
    return (Impulse){0};
}
