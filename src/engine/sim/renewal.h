/* Each gives the live particles what their emitter now says, unless they have it from a parent or a
 * picture. A particle stays as far through its life as it was. */
#pragma once

#include "sim/state.h"

void renew_lives(World *world, Emitter *emitter, bool of_mortals);
void renew_masses(World *world, Emitter *emitter);
void renew_charges(World *world, Emitter *emitter);
void renew_glyphs(Emitter *emitter);
