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

/* A motion is a velocity or a displacement; the method is the same. */
typedef struct {
    Contact *contacts;
    size_t count;
    Vec2 *motions;
} Solver;

/* Adds `push` to the parting of a contact's two motions. */
static inline void contact_apply(const Contact *contact, Vec2 *motions, float push)
{
    const Vec2 change = vec2_scale(contact->normal, push);

    motions[contact->a] = vec2_subtract(motions[contact->a], vec2_scale(change, contact->share_a));
    motions[contact->b] = vec2_add(motions[contact->b], vec2_scale(change, contact->share_b));
}

static inline float contact_parting(const Contact *contact, const Vec2 *motions)
{
    const Vec2 relative = vec2_subtract(motions[contact->b], motions[contact->a]);

    return relative.x * contact->normal.x + relative.y * contact->normal.y;
}

typedef struct {
    size_t sweeps;
    float relaxation; /* 1 to 2: more carries a load down a pile sooner, but rings for longer */
    float tolerance;  /* a sweep that changes no push by more is the last */
} SolverSettings;

/* Improves the pushes, which the motions already hold. */
void solver_run(const Solver *solver, SolverSettings settings, Cancel *cancel);
