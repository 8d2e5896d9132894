/* Steps one number or colour of a value up or down. */
#pragma once

#include "base/buffer.h"
#include "editor/settings.h"

/* Each function fills the empty buffer with the setting's whole value, changed by `steps`, which
 * may be negative. A number's step depends on its size, and the result stays within its range. */
void nudge_number(const Setting *setting, int steps, Buffer *value);

/* A grey has no hue, so the first step turns it red. */
void nudge_hue(const Setting *setting, int steps, Buffer *value);
void nudge_lightness(const Setting *setting, int steps, Buffer *value);
