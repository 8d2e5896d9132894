/* Solves all the ties of a chain at once, so that a long or a loaded one does not stretch. */
#pragma once

#include "constraint/net.h"

/* One substep. */
typedef struct {
    float share;    /* the fraction of the step that has passed at the end of the substep */
    float softness; /* turns a compliance into an inverse mass: 1 / seconds^2 */
} NetSubstep;

/* The equation of one tie. A chain has one extra row, for its last point. */
struct ChainRow {
    Vec3 direction;
    float length;
    float inverse_mass; /* of the tie's first point; the solver may lower it for stability */
    float coupling;     /* to the next tie, after elimination */
    float pull;         /* tension * seconds^2 */
};

/* Corrects `moved` for a run of ties, each of which starts where the previous tie ends. */
void chain_solve(Net *net, const Tie *ties, size_t count, NetSubstep substep);
