/* What a user can ask of a view. The command line, config.ini and cinders_option share this. */
#pragma once

#include "base/error.h"
#include "cells/view.h"

#include <stdbool.h>

/* A zeroed one leaves everything to the scene and the screen. */
typedef struct {
    GlyphSet glyphs;
    bool depth_chosen;
    ColorDepth depth;
    Palette palette;
    bool uses_scene_colors; /* see View */
    bool is_unasked;        /* likewise */
    Background background;
    float cell_aspect; /* 0 unless chosen */
} ViewOptions;

/* What is known of a screen. */
typedef struct {
    size_t cols, rows; /* at least 1, at most GRID_MAX_COLS and GRID_MAX_ROWS */
    float cell_aspect;
    ColorDepth depth; /* a chosen one, if the screen can be given that */
    Repertoire repertoire;
    Ink background;       /* an exact one, once it has said which it has */
    bool draws_sextants;  /* by itself, so that they fill the cell in any font */
    bool stipples_shades; /* it draws them as patterns of dots, not as even tints */
} ScreenInfo;

/* Each leaves the options as they were if it fails; the error gives the cause and the fix. */
typedef bool ViewOptionReader(ViewOptions *options, const char *value, Error *error);

/* NULL, and an error that lists them, if there is no option of that name. */
ViewOptionReader *view_options_reader(const char *name, Error *error);

/* Where nothing else is known: 80x24, with Unicode and 256 colours unless others are chosen. */
ScreenInfo view_options_screen(const ViewOptions *options);

/* The view that the options come to on this screen. */
View view_options_apply(const ViewOptions *options, const ScreenInfo *screen);
