/* The keys that override a setting in every scene: applies, lists and resets those overrides. */
#pragma once

#include "live/session.h"

enum { OVERRIDES_LIST_BYTES = 256 };

/* Each function steps one setting, backward if `direction` is negative, and shows the new value on
 * the status line. */
void overrides_step_amount(Session *session, int direction);
void overrides_step_speed(Session *session, int direction);
void overrides_step_wind(Session *session, int direction);
void overrides_flip_gravity(Session *session, int direction);
void overrides_step_glyphs(Session *session, int direction);
void overrides_step_palette(Session *session, int direction);
void overrides_step_trail(Session *session, int direction);
void overrides_step_depth(Session *session, int direction);

/* Returns to the settings from the command line and config.ini, and resets the camera. */
void overrides_reset(Session *session, int direction);

/* Lists the active overrides, as in "gravity upside down, speed 2x". The list may be empty. */
void overrides_list(const Session *session, char list[OVERRIDES_LIST_BYTES]);
