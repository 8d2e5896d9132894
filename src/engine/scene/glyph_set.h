/* The glyph sets: the families of characters that a scene can be drawn with. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    GLYPHS_AUTO, /* in a view: use the scene's own set */
    GLYPHS_ASCII,
    GLYPHS_BLOCKS,
    GLYPHS_BRAILLE,
    GLYPHS_SEXTANTS,
    GLYPHS_OCTANTS,
    GLYPHS_MIXED_SEXTANTS,
    GLYPHS_MIXED,
    GLYPH_SET_COUNT,
} GlyphSet;

/* How a cell's samples become a character. */
typedef enum {
    METHOD_STROKES, /* by their density, and the direction in which they move */
    METHOD_BLOCKS,  /* by a split into two colours */
    METHOD_DOTS,    /* a dot for each */
    METHOD_DOTS_ON_BLOCKS,
} GlyphMethod;

typedef struct {
    const char *name;
    GlyphMethod method;
    size_t fine_across, fine_down; /* samples in a cell, for dots and lines */
    size_t soft_down;              /* for glows and bodies, which always have two across */
    bool fills_background;         /* a letter can be drawn over the glow behind it */
    GlyphSet on_console;           /* its replacement on the Linux console */
    GlyphSet with_sextants;        /* what `auto` picks if the terminal has sextants */
} GlyphSetDef;

/* GLYPHS_AUTO has only a name. */
extern const GlyphSetDef glyph_sets[GLYPH_SET_COUNT];
