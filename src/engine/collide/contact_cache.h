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

typedef struct {
    uint32_t id;
    uint32_t earlier; /* the same body's record in the cache before this one */
    uint32_t first_contact, contact_count;
    Vec2 velocity; /* as it left the step */
    Vec2 kick;     /* what had been added to its velocity when it entered the step */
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
    cache->records[record].first_contact = (uint32_t)cache->contact_count;
    cache->contact_count += count;
}

static inline void contact_cache_add_contact(ContactCache *cache, uint32_t record,
                                             CachedContact cached)
{
    CachedBody *body = &cache->records[record];

    cache->contacts[body->first_contact + body->contact_count++] = cached;
}

/* The record's number, or 0. It is found soonest if it is `likely`. */
uint32_t contact_cache_find(ContactCache *cache, uint32_t id, uint32_t likely, Cancel *cancel);

/* What a body had against this other; zero if they did not touch. */
Impulse contact_cache_impulse(const ContactCache *cache, uint32_t record, uint32_t other,
                              bool is_wall);
