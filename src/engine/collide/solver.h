/* Finds the pushes, none of them a pull, that make every contact part at least as it should. */
#pragma once

#include "base/cancel.h"
#include "base/maths.h"

#include <stdint.h>

typedef struct {
    uint32_t a, b;          /* indices of motions */
    Vec2 normal;            /* from a to b */
    float share_a, share_b; /* how they divide a push between them; the sum is 1 */
    float least;            /* the slowest that they may part; negative lets them close */
    float push;             /* what this contact has added to their parting */
} Contact;

/* Coulomb's law at one contact. */
typedef struct {
    float coefficient;
    float rub; /* what it has added to their sliding: at most that times its push, either way */
} Friction;

/* A motion is a velocity or a displacement; the method is the same. */
typedef struct {
    Contact *contacts;
    size_t count;
    Vec2 *motions;
    Friction *frictions; /* of each contact; NULL if all are smooth */
} Solver;

/* Adds `change` to how a contact's second motion differs from its first. */
static inline void contact_change(const Contact *contact, Vec2 *motions, Vec2 change)
{
    motions[contact->a] = vec2_subtract(motions[contact->a], vec2_scale(change, contact->share_a));
    motions[contact->b] = vec2_add(motions[contact->b], vec2_scale(change, contact->share_b));
}

static inline void contact_apply(const Contact *contact, Vec2 *motions, float push)
{
    contact_change(contact, motions, vec2_scale(contact->normal, push));
}

/* Its x is how fast they part, and its y how fast they slide. */
static inline Vec2 contact_motion(const Contact *contact, const Vec2 *motions)
{
    return vec2_turn_back(vec2_subtract(motions[contact->b], motions[contact->a]), contact->normal);
}

static inline float contact_parting(const Contact *contact, const Vec2 *motions)
{
    return vec2_dot(vec2_subtract(motions[contact->b], motions[contact->a]), contact->normal);
}

typedef struct {
    size_t sweeps;
    float relaxation; /* 1 to 2: more carries a load down a pile sooner, but rings for longer */
    float tolerance;  /* a sweep that changes no push by more is the last */
} SolverSettings;

/* Improves the pushes, which the motions already hold. */
void solver_run(const Solver *solver, SolverSettings settings, Cancel *cancel);
