/* Holds apart the discs that lean on each other, on a wall or on an obstacle. */
#pragma once

#include "collide/contact_cache.h"
#include "collide/contact_solver.h"

/* What its contacts need of a disc, which would otherwise be looked up in four places for each. */
typedef struct {
    uint32_t id;
    CachedRun last; /* its contacts in the last step */
    float radius, inverse_mass, mobility, static_friction;
    bool is_elastic;
} Party;

typedef struct {
    Party *parties; /* of each disc that has contacts */
    Contacts contacts;
    ContactSolver solver;
    float *overlaps;     /* of each contact, after the continuous step */
    Impulse *impulses;   /* of each contact: in the last step, until this one has found it */
    Friction *frictions; /* of each contact, if any disc is rough */
    Vec2 *motions;       /* of each disc, then of each support */
    Vec2 *shifts;        /* likewise */
} Resting;

/* The discs after the continuous step. Body i is record i + 1 of `next`. */
typedef struct {
    Disc *discs;
    const Body *bodies;
    size_t count;
    float seconds;
    bool is_rough, has_obstacles; /* any of the bodies */
    const ContactCache *last;
    ContactCache *next;
} RestingStep;

/* False if memory runs out; resting_free is due either way. */
bool resting_init(Resting *resting, size_t capacity);
void resting_free(Resting *resting);

/* Corrects the discs' velocities and places, and adds their contacts to the next cache. */
void resting_solve(Resting *resting, SpatialHash *hash, const RestingStep *resting_step,
                   Cancel *cancel);
