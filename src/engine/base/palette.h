/* Palettes: gradients from dim to bright that can recolour any scene. */
#pragma once

#include "base/color.h"
#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

enum { PALETTE_MAX_COLORS = 16 };

typedef struct {
    size_t count;
    Rgb colors[PALETTE_MAX_COLORS];
    bool is_terminal; /* the colours represent ANSI colours, and only those 16 are sent */
} Palette;

typedef struct {
    const char *name;
    const char *about;
    Palette palette;
} NamedPalette;

extern const NamedPalette named_palettes[];
extern const size_t named_palette_count;

/* Parses the name of a palette, or a comma-separated list of colours. */
bool palette_parse(const char *text, Palette *palette, Error *error);
bool palette_equal(const Palette *a, const Palette *b);

/* Expands a palette of one colour into a ramp: dark, then that colour, then nearly white. Any other
 * palette is returned unchanged. */
Palette palette_ramp(const Palette *palette);

/* Returns the palette's index in named_palettes, or named_palette_count if it is not there. */
size_t palette_find(const Palette *palette);
