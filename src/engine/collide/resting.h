/* Resting contacts: holds apart discs that rest on each other, on a wall or on an obstacle. */
#pragma once

#include "collide/contact_cache.h"
#include "collide/contact_solver.h"

/* A copy of what contacts need to know about a disc. It saves four scattered lookups per
 * contact. */
typedef struct {
    uint32_t id;
    CachedRun last; /* its contacts in the last step */
    float radius, inverse_mass, mobility, static_friction;
    bool is_elastic;
} RestingDisc;

typedef struct {
    RestingDisc *discs; /* filled in for each disc that has contacts */
    Contacts contacts;
    ContactSolver solver;
    float *overlaps;   /* of each contact, after the continuous step */
    Impulse *impulses; /* of each contact: the last step's values, until this step replaces them */
    Friction *frictions; /* of each contact, if any disc has static friction */
    Vec2 *motions;       /* of each disc, then of each support */
    Vec2 *shifts;        /* displacements, indexed like `motions` */
} Resting;

/* The discs after the continuous step. Body i is record i + 1 of `next`. */
typedef struct {
    Disc *discs;
    const Body *bodies;
    size_t count;
    float seconds;
    bool is_rough, has_obstacles; /* true if it holds for any body */
    const ContactCache *last;
    ContactCache *next;
} RestingStep;

/* Returns false if memory runs out. Call resting_free either way. */
bool resting_init(Resting *resting, size_t capacity);
void resting_free(Resting *resting);

/* Corrects the discs' velocities and positions, and adds their contacts to the next cache. */
void resting_solve(Resting *resting, SpatialHash *hash, const RestingStep *resting_step,
                   Cancel *cancel);
