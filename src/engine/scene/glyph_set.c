/* The sets of characters that a scene can be shown in. */
#include "scene/glyph_set.h"

/* The Linux console has no braille. ASCII strokes replace fine dots better than blocks do. */
const GlyphSetDef glyph_sets[GLYPH_SET_COUNT] = {
    [GLYPHS_AUTO] = {.name = "auto"},
    [GLYPHS_ASCII] = {"ascii", METHOD_STROKES, 1, 3, 2, false, GLYPHS_ASCII, GLYPHS_ASCII},
    [GLYPHS_BLOCKS] = {"blocks", METHOD_BLOCKS, 2, 2, 2, true, GLYPHS_BLOCKS, GLYPHS_SEXTANTS},
    [GLYPHS_BRAILLE] = {"braille", METHOD_DOTS, 2, 4, 4, false, GLYPHS_ASCII, GLYPHS_BRAILLE},
    [GLYPHS_SEXTANTS] = {"sextants", METHOD_BLOCKS, 2, 3, 3, true, GLYPHS_BLOCKS, GLYPHS_SEXTANTS},
    [GLYPHS_OCTANTS] = {"octants", METHOD_BLOCKS, 2, 4, 4, true, GLYPHS_BLOCKS, GLYPHS_OCTANTS},
    [GLYPHS_MIXED_SEXTANTS] = {"mixed-sextants", METHOD_DOTS_ON_BLOCKS, 2, 4, 3, true,
                               GLYPHS_BLOCKS, GLYPHS_MIXED_SEXTANTS},
    [GLYPHS_MIXED] = {"mixed", METHOD_DOTS_ON_BLOCKS, 2, 4, 2, true, GLYPHS_BLOCKS,
                      GLYPHS_MIXED_SEXTANTS},
};
