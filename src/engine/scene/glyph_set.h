/* The sets of characters that a scene can be shown in, each described once. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    GLYPHS_AUTO, /* for a view: what the scene asks for */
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
    bool fills_background;         /* so that a letter can stand on the glow behind it */
    GlyphSet on_console;           /* what stands in for it on the Linux console */
    GlyphSet with_sextants;        /* what auto may take for it where the screen draws those */
} GlyphSetDef;

/* GLYPHS_AUTO has only a name. */
extern const GlyphSetDef glyph_sets[GLYPH_SET_COUNT];
