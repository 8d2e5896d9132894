/* Keeps each body's contacts from one step to the next, indexed by the body's id. */
#pragma once

#include "base/cancel.h"
#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>

/* The solver's result for one contact. */
typedef struct {
    float push;         /* the speed that the contact removed from the pair's approach */
    float correction;   /* the distance by which the contact moved the pair apart */
    float tangent_push; /* the speed that friction removed from the pair's sliding */
    bool grips; /* the contact has carried weight, and the pair has stayed close since then */
} Impulse;

typedef struct {
    uint32_t other; /* the id of a body, or of a Support */
    bool is_wall;
    Impulse impulse;
} CachedContact;

/* The range of `contacts` that belongs to one body. */
typedef struct {
    uint32_t first, count;
} CachedRun;

typedef struct {
    uint32_t id;
    CachedRun contacts;
    CachedRun earlier; /* the same body's contacts in the previous step's cache */
    Vec2 velocity;     /* at the end of the step */
    Vec2 kick;         /* the change in its velocity between the previous step and this one */
} CachedBody;

typedef struct {
    uint32_t id;
    uint32_t record; /* 0 in an empty slot */
} HashEntry;

/* Records are numbered from 1. Record 0 is used for any new body, and has no contacts. */
typedef struct {
    CachedBody *records;
    size_t record_count;
    CachedContact *contacts;
    size_t contact_count;
    HashEntry *table;    /* with open addressing */
    unsigned table_bits; /* 0 until a search needs the table */
} ContactCache;

/* Returns false if memory runs out. Call contact_cache_free either way. */
bool contact_cache_init(ContactCache *cache, size_t most_records, size_t most_contacts);
void contact_cache_free(ContactCache *cache);

void contact_cache_clear(ContactCache *cache);
void contact_cache_copy(ContactCache *to, const ContactCache *from);

static inline void contact_cache_add_body(ContactCache *cache, CachedBody record)
{
    cache->records[++cache->record_count] = record;
}

/* Reserves consecutive slots for a body's contacts. */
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

/* Returns the number of the record with that id, or 0. Record `likely` is tried first. */
uint32_t contact_cache_find(ContactCache *cache, uint32_t id, uint32_t likely, Cancel *cancel);

/* The cached impulse between a body and `other`. It is zero if they did not touch. */
static inline Impulse contact_cache_impulse(const ContactCache *cache, CachedRun run,
                                            uint32_t other, bool is_wall)
{
    for (uint32_t i = run.first; i < run.first + run.count; i++)
        if (cache->contacts[i].other == other && cache->contacts[i].is_wall == is_wall)
            return cache->contacts[i].impulse;
    return (Impulse){0};
}
