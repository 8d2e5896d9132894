/* What drops do to their neighbours. */
#pragma once

#include "liquid/substep.h"

/* Sets each load's density. */
void pairs_sum_densities(const Substep *substep);

/* Sets each load's force and churn, from the pressures and shares of all. */
void pairs_sum_forces(const Substep *substep);
