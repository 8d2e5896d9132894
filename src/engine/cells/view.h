/* The screen that a scene is shown on, and how it is to look there. */
#pragma once

#include "base/ink.h"
#include "base/palette.h"
#include "scene/defs.h"

#include <stddef.h>

/* With DEPTH_8 a foreground is 0 to 7, and brighter where the cell is bold. */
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
    GlyphSet glyphs;   /* gives way to the nearest set that the repertoire has */
    Repertoire repertoire;
    ColorDepth depth;
    Background wanted_background; /* with BACKGROUND_AUTO, the scene decides */
    Ink background;               /* of empty cells: what that comes to */
    Palette palette;              /* with no colours, the scene keeps its own */
    bool uses_scene_colors;       /* with no palette, a plain text takes the scene's colours */
    Palette text_colors;          /* what that comes to */
    Rgb own_background;           /* the screen's; black unless known */
    bool knows_own_background;
    bool draws_sextants;
    bool stipples_shades;
    bool is_unasked;    /* for its background, which is then not painted over if it is light */
    bool avoids_stains; /* a text plays on what may be light, so dim light must not fill a cell */
} View;

void view_set_background(View *view, Background wanted);

/* With the scene's palette and background, where the view has none of its own, and with the colours
 * that it gives to a text. The palette `terminal` leaves it no more than 16 colours. */
View view_for_scene(const View *view, const SceneDef *scene);

/* The set that it comes to for this scene. */
GlyphSet view_glyphs(const View *view, const SceneDef *scene);

/* How an empty cell looks, which is what a scene is drawn over. Black for DEPTH_MONO. */
Rgb view_backdrop(const View *view);

/* Whether what is taken for a black backdrop may well be white. */
bool view_may_be_light(const View *view);

/* Whether the ink is darker than a backdrop that is itself dark. */
bool view_is_darkened_by(const View *view, Ink ink);

bool view_equal(const View *a, const View *b);

/* The nearest ink that a screen of this depth has; INK_DEFAULT for DEPTH_MONO. */
Ink view_ink(ColorDepth depth, Ink ink);
