/* Holds apart the discs that lean on each other or on a wall. */
#pragma once

#include "collide/contact_cache.h"
#include "collide/contacts.h"

typedef struct {
    Contacts contacts;
    float *overlaps; /* of each contact, at the end of the flight */
    Burden *burdens; /* of each contact: in the last step, until this one has found it */
    Vec2 *motions;   /* of each disc, then of each wall */
    Vec2 *shifts;    /* likewise */
} Rest;

/* The discs at the end of their flight. Body i is record i + 1 of `next`. */
typedef struct {
    Disc *discs;

    size_t count;
    float seconds;
    const History *last;
    History *next;
} Landing;

/* False if memory runs out; rest_free is due either way. */
bool rest_init(Rest *rest, size_t capacity);
void rest_free(Rest *rest);

/* Corrects the discs' velocities and places, and adds their loads to the next history. */
void rest_step(Rest *rest, Lattice *lattice, const Landing *landing, Patience *patience);
