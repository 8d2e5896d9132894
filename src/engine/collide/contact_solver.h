/* Finds the impulses that make every contact separate at least as fast as required. A contact can
 * only push, never pull. */
#pragma once

#include "collide/contacts.h"

/* Coulomb friction at one contact. */
typedef struct {
    float coefficient;
    /* What friction has added to the sliding; at most `coefficient` times the push, either way. */
    float tangent_push;
} Friction;

/* A motion is either a velocity or a displacement. The method is the same for both. */
typedef struct {
    Contact *contacts;
    size_t count;
    Vec2 *motions;       /* of each disc, then of each support; they include the pushes so far */
    Friction *frictions; /* of each contact; NULL if no contact has friction */
} ContactProblem;

typedef struct {
    size_t sweeps;
    float relaxation; /* 1 to 2; more passes a load down a pile sooner, but oscillates for longer */
    float tolerance;  /* solving stops after a sweep that changes no push by more than this */
} SolverSettings;

typedef struct Bundle Bundle;

/* Contacts are solved in bundles, with one contact in each vector lane. The contacts of a bundle
 * share no disc. */
typedef struct {
    Bundle *bundles;
    size_t bundle_count, capacity;
    size_t bundled;     /* how many contacts, from the first on, fitted into bundles */
    uint32_t *places;   /* of each bundled contact: its bundle times LANES, plus its lane */
    uint8_t *fills;     /* of each bundle: the lanes in use */
    uint32_t *earliest; /* for each disc: the bundle after the last one that it is in */
    size_t disc_count;
} ContactSolver;

/* Returns false if memory runs out. Call contact_solver_free either way. */
bool contact_solver_init(ContactSolver *solver, size_t most_discs);
void contact_solver_free(ContactSolver *solver);

/* Sorts the contacts into bundles, which serve any number of runs on the same pairs. */
void contact_solver_arrange(ContactSolver *solver, const Contacts *contacts, size_t disc_count,
                            Cancel *cancel);

/* Improves the pushes and the friction, and updates the motions to match. */
void contact_solver_run(ContactSolver *solver, const ContactProblem *problem,
                        SolverSettings settings, Cancel *cancel);
