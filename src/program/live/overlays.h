/* Everything that is written over a live frame. */
#pragma once

#include "live/session.h"

void overlays_draw(Session *session, Grid *frame);
