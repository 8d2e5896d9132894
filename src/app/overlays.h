/* Everything that is written over a live frame. */
#pragma once

#include "app/session.h"

void overlays_draw(Session *session, Grid *frame);
