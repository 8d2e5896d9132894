/* A view: the screen that a scene is shown on, and the settings for how the scene looks there. */
#pragma once

#include "base/ink.h"
#include "base/palette.h"
#include "scene/defs.h"

#include <stddef.h>

/* With DEPTH_8, foregrounds are 0 to 7, and bold makes them bright. */
typedef enum { DEPTH_MONO, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_TRUE } ColorDepth;

/* The characters that a screen can show. */
typedef enum {
    REPERTOIRE_ASCII,
    REPERTOIRE_CONSOLE, /* shades and half blocks too, as on the Linux console */
    REPERTOIRE_UNICODE,
} Repertoire;

typedef struct {
    size_t cols, rows; /* at least 1, at most GRID_MAX_COLS and GRID_MAX_ROWS */
    float cell_aspect; /* a cell's width over its height; 0.5 unless known */
    GlyphSet glyphs;   /* replaced by the nearest set that the repertoire supports */
    Repertoire repertoire;
    ColorDepth depth;
    Background wanted_background; /* with BACKGROUND_AUTO, the scene decides */
    Ink background;               /* the resulting background of empty cells */
    Palette palette;              /* with no colours, the scene keeps its own */
    bool uses_scene_colors;       /* with no palette, a plain text uses the scene's colours */
    Palette text_colors;          /* the resulting colours for a plain text */
    Rgb own_background;           /* the terminal's default background; black unless known */
    bool knows_own_background;
    bool draws_sextants;
    bool stipples_shades;
    /* The terminal was not asked for its background, so a light one is not painted over. */
    bool is_unasked;
    /* A text is shown on a screen that may be light, so dim light must not fill a cell. */
    bool avoids_stains;
} View;

void view_set_background(View *view, Background wanted);

/* The view with a scene's settings applied: the scene's palette and background unless the view sets
 * its own, and the scene's colours for text. The palette `terminal` limits the view to 16
 * colours. */
View view_for_scene(const View *view, const SceneDef *scene);

/* The glyph set that this scene is shown in. */
GlyphSet view_glyphs(const View *view, const SceneDef *scene);

/* The backdrop: the colour of an empty cell, which a scene is drawn over. Black for DEPTH_MONO. */
Rgb view_backdrop(const View *view);

/* Whether the backdrop is only assumed to be black, and could really be white. */
bool view_may_be_light(const View *view);

/* Whether the backdrop is dark and the ink is even darker. */
bool view_is_darkened_by(const View *view, Ink ink);

bool view_equal(const View *a, const View *b);

/* The nearest ink that a screen of this depth has; INK_DEFAULT for DEPTH_MONO. */
Ink view_ink(ColorDepth depth, Ink ink);
