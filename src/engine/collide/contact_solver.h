/* Finds the pushes that make every contact part at least as it should, none of them a pull. */
#pragma once

#include "collide/contacts.h"

/* Coulomb's law at one contact. */
typedef struct {
    float coefficient;
    float rub; /* what it has added to their sliding: at most that times its push, either way */
} Friction;

/* A motion is a velocity or a displacement; the method is the same. */
typedef struct {
    Contact *contacts;
    size_t count;
    Vec2 *motions;       /* of each disc, then of each support, with the pushes so far in them */
    Friction *frictions; /* of each contact; NULL if all are smooth */
} ContactProblem;

typedef struct {
    size_t sweeps;
    float relaxation; /* 1 to 2: more carries a load down a pile sooner, but rings for longer */
    float tolerance;  /* a sweep that changes no push by more is the last */
} SolverSettings;

typedef struct Bundle Bundle;

/* Contacts are solved in bundles that share no disc, one to a vector lane. */
typedef struct {
    Bundle *bundles;
    size_t bundle_count, capacity;
    size_t bundled;     /* the contacts, from the first on, that there was room for */
    uint32_t *places;   /* of each of those: its bundle times the lanes, plus its lane */
    uint8_t *fills;     /* of each bundle: the lanes in use */
    uint32_t *earliest; /* for each disc: the bundle after the last that it is in */
    size_t disc_count;
} ContactSolver;

/* False if memory runs out; contact_solver_free is due either way. */
bool contact_solver_init(ContactSolver *solver, size_t most_discs);
void contact_solver_free(ContactSolver *solver);

/* For any number of runs on these pairs. */
void contact_solver_arrange(ContactSolver *solver, const Contacts *contacts, size_t disc_count,
                            Cancel *cancel);

/* Improves the pushes and rubs, and changes the motions with them. */
void contact_solver_run(ContactSolver *solver, const ContactProblem *problem,
                        SolverSettings settings, Cancel *cancel);
