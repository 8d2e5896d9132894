/* Projected Gauss-Seidel with over-relaxation. No sweep raises the energy that it minimises. */
#include "collide/solver.h"

enum { PLAIN_SWEEPS = 2, WORK_PER_CONTACT = 4, CONTACTS_PER_QUESTION = 4096 };

/* Each of these three returns the largest change. */
static float sweep_smooth(const Solver *solver, size_t first, size_t end, float relaxation)
{
    float largest = 0;

    for (size_t i = first; i < end; i++) {
        const Contact contact = solver->contacts[i];
        const float lacking = contact.least - contact_parting(&contact, solver->motions);
        const float change = at_least(relaxation * lacking, -contact.push);

        solver->contacts[i].push = contact.push + change;
        contact_apply(&contact, solver->motions, change);
        largest = at_least(largest, fabsf(change));
    }
    return largest;
}

/* Discs do not roll, so a push and a rub at one contact are independent and are solved together. */
static float sweep_rough(const Solver *solver, size_t first, size_t end, float relaxation)
{
    float largest = 0;

    for (size_t i = first; i < end; i++) {
        const Contact contact = solver->contacts[i];
        const Friction friction = solver->frictions[i];
        const Vec2 motion = contact_motion(&contact, solver->motions);
        const float push = at_least(contact.push + relaxation * (contact.least - motion.x), 0);
        const float grip = friction.coefficient * push;
        const float rub = clamp(friction.rub - relaxation * motion.y, -grip, grip);
        const Vec2 change = {push - contact.push, rub - friction.rub};

        solver->contacts[i].push = push;
        solver->frictions[i].rub = rub;
        contact_change(&contact, solver->motions, vec2_turn(change, contact.normal));
        largest = at_least(largest, at_least(fabsf(change.x), fabsf(change.y)));
    }
    return largest;
}

static float sweep(const Solver *solver, float relaxation, Cancel *cancel)
{
    float largest = 0;

    for (size_t first = 0; first < solver->count; first += CONTACTS_PER_QUESTION) {
        const size_t end = smaller(first + CONTACTS_PER_QUESTION, solver->count);

        if (!cancel_allows(cancel, (end - first) * WORK_PER_CONTACT))
            return 0;
        largest =
            at_least(largest, solver->frictions ? sweep_rough(solver, first, end, relaxation)
                                                : sweep_smooth(solver, first, end, relaxation));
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
