/* What drops do to their neighbours. */
#pragma once

#include "liquid/substep.h"

/* Raises the rest density of the drops round each new one by as much as it raises their density,
 * so that a birth among them is no blow. */
void pairs_admit_new_drops(const Substep *substep);

/* Sets each load's density. */
void pairs_sum_densities(const Substep *substep);

/* Sets each load's force and churn, from the pressures and shares of all. */
void pairs_sum_forces(const Substep *substep);
