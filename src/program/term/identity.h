/* What is known of a terminal from what it says that it is. No query tells which glyphs it has,
 * and the one for its colours leaves marks in PuTTY. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Zeroed for a terminal that is not known. */
typedef struct {
    bool has_256_colors;
    bool draws_sextants;
    bool evens_shades;   /* it draws them as even tints. Fonts stipple them. */
    bool like_alacritty; /* which does both, though others that are built on its library do not */
    bool is_gnu_screen, is_tmux;
} Identity;

/* From its secondary device attributes. */
Identity identity_by_model(size_t type, size_t version);

/* From its answer to XTVERSION, such as "foot(1.13.1)". This is the surer of the two. */
Identity identity_by_name(const char *name);
