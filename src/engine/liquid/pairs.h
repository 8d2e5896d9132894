/* The density and the forces between neighbouring drops. */
#pragma once

#include "liquid/substep.h"

/* Raises the rest density of the drops around each new drop by as much as the new drop raises their
 * density. Spawning inside a liquid then causes no burst of pressure. */
void pairs_admit_new_drops(const Substep *substep);

/* Sets each load's density. */
void pairs_sum_densities(const Substep *substep);

/* Sets each load's force and churn. The pressures and shares of all loads must be set. */
void pairs_sum_forces(const Substep *substep);
