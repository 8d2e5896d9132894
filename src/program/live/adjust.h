/* What keys change in every scene: making each change, listing them and undoing them. */
#pragma once

#include "live/session.h"

enum { ADJUST_LIST_BYTES = 256 };

/* Each takes one step, backward if `way` is negative, and says so on the status line. */
void adjust_amount(Session *session, int way);
void adjust_speed(Session *session, int way);
void adjust_wind(Session *session, int way);
void adjust_gravity(Session *session, int way);
void adjust_glyphs(Session *session, int way);
void adjust_palette(Session *session, int way);
void adjust_trail(Session *session, int way);
void adjust_depth(Session *session, int way);

/* Goes back to what the command line and config.ini gave, and turns the camera back. */
void adjust_undo(Session *session, int way);

/* The changes that last from scene to scene, as in "gravity upside down, speed 2x"; or empty. */
void adjust_list(const Session *session, char list[ADJUST_LIST_BYTES]);
