/* The options that change a view. The command line, config.ini and cinders_option all use them. */
#pragma once

#include "base/error.h"
#include "cells/view.h"

#include <stdbool.h>

/* When this is zeroed, the scene and the screen decide everything. */
typedef struct {
    GlyphSet glyphs;
    bool depth_chosen;
    ColorDepth depth;
    Palette palette;
    bool uses_scene_colors; /* see View */
    bool is_unasked;        /* see View */
    Background background;
    float cell_aspect; /* 0 unless chosen */
} ViewOptions;

/* What is known about a screen. */
typedef struct {
    size_t cols, rows; /* at least 1, at most GRID_MAX_COLS and GRID_MAX_ROWS */
    float cell_aspect;
    ColorDepth depth; /* the user's choice, if the screen supports it */
    Repertoire repertoire;
    Ink background;       /* an exact colour, once the terminal has reported it */
    bool draws_sextants;  /* the terminal draws them itself, so they fill the cell in any font */
    bool stipples_shades; /* the terminal draws shades as patterns of dots, not as even tints */
} ScreenInfo;

/* Parses one option's value. On failure, the options are unchanged and `error` says why. */
typedef bool ViewOptionReader(ViewOptions *options, const char *value, Error *error);

/* Returns the reader for an option. For an unknown name, returns NULL and lists the names in
 * `error`. */
ViewOptionReader *view_options_reader(const char *name, Error *error);

/* The default screen: 80x24 with Unicode, and 256 colours unless the options choose a depth. */
ScreenInfo view_options_screen(const ViewOptions *options);

/* The view that results from the options on this screen. */
View view_options_apply(const ViewOptions *options, const ScreenInfo *screen);
