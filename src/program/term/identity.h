/* Looks up what a terminal can display, by the name or model that it reports. No query reports
 * which glyphs a terminal has, and the query for its colours leaves stray characters in PuTTY. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* All false for an unknown terminal. */
typedef struct {
    bool has_256_colors;
    bool draws_sextants;
    bool evens_shades;   /* draws shade characters as flat tints; fonts stipple them */
    bool like_alacritty; /* Alacritty does both, but other users of its library do not */
    bool is_gnu_screen, is_tmux;
} Identity;

/* Uses the reply to CSI > c, the secondary device attributes. */
Identity identity_by_model(size_t type, size_t version);

/* Uses the reply to XTVERSION, such as "foot(1.13.1)". This is more reliable than the model. */
Identity identity_by_name(const char *name);
