/* Moves one number or colour of a value by steps. */
#pragma once

#include "base/buffer.h"
#include "editor/knobs.h"

/* Each fills the empty buffer with the knob's whole value, changed by `steps`, which may be
 * negative. A number's step suits its size, and it goes only as far as its range allows. */
void nudge_number(const Knob *knob, int steps, Buffer *value);

/* A grey first takes on a hue. */
void nudge_hue(const Knob *knob, int steps, Buffer *value);
void nudge_lightness(const Knob *knob, int steps, Buffer *value);
