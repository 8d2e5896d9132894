/* What keys change in every scene: making each change, listing them and undoing them. */
#pragma once

#include "live/session.h"

enum { OVERRIDES_LIST_BYTES = 256 };

/* Each takes one step, backward if `way` is negative, and says so on the status line. */
void overrides_step_amount(Session *session, int way);
void overrides_step_speed(Session *session, int way);
void overrides_step_wind(Session *session, int way);
void overrides_flip_gravity(Session *session, int way);
void overrides_step_glyphs(Session *session, int way);
void overrides_step_palette(Session *session, int way);
void overrides_step_trail(Session *session, int way);
void overrides_step_depth(Session *session, int way);

/* Goes back to what the command line and config.ini gave, and turns the camera back. */
void overrides_reset(Session *session, int way);

/* The changes that last from scene to scene, as in "gravity upside down, speed 2x"; or empty. */
void overrides_list(const Session *session, char list[OVERRIDES_LIST_BYTES]);
