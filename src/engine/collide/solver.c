/* Projected Gauss-Seidel with over-relaxation. No sweep raises the energy that it minimises. */
#include "collide/solver.h"

enum { PLAIN_SWEEPS = 2, WORK_PER_CONTACT = 4, CONTACTS_PER_QUESTION = 4096 };

/* Returns the largest change. */
static float sweep(const Solver *solver, float relaxation, Cancel *cancel)
{
    float largest = 0;

    for (size_t first = 0; first < solver->count; first += CONTACTS_PER_QUESTION) {
        const size_t end = smaller(first + CONTACTS_PER_QUESTION, solver->count);

        if (!cancel_allows(cancel, (end - first) * WORK_PER_CONTACT))
            return 0;
        for (size_t i = first; i < end; i++) {
            const Contact contact = solver->contacts[i];
            const float lacking = contact.least - contact_parting(&contact, solver->motions);
            const float change = at_least(relaxation * lacking, -contact.push);

            solver->contacts[i].push = contact.push + change;
            contact_apply(&contact, solver->motions, change);
            largest = at_least(largest, fabsf(change));
        }
    }
    return largest;
}

/* The first sweeps are plain, to settle lone contacts exactly, and so are the last, to smooth. */
void solver_run(const Solver *solver, SolverSettings settings, Cancel *cancel)
{
    for (size_t i = 0; i < settings.sweeps; i++) {
        const bool plain = i < PLAIN_SWEEPS || i + PLAIN_SWEEPS >= settings.sweeps;

        if (sweep(solver, plain ? 1 : settings.relaxation, cancel) <= settings.tolerance)
            return;
    }
}
