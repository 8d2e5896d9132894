/* Ramps of colour, dim to bright, that recolour any scene. */
#pragma once

#include "base/color.h"
#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

enum { PALETTE_MAX_COLORS = 16 };

typedef struct {
    size_t count;
    Rgb colors[PALETTE_MAX_COLORS];
    bool is_terminal; /* they stand for some of the terminal's 16, and only those 16 are sent */
} Palette;

typedef struct {
    const char *name;
    const char *about;
    Palette palette;
} NamedPalette;

extern const NamedPalette named_palettes[];
extern const size_t named_palette_count;

/* Reads a palette's name, or colours between commas. */
bool palette_parse(const char *text, Palette *palette, Error *error);
bool palette_equal(const Palette *a, const Palette *b);

/* One colour makes a ramp from dark, through it, toward white. Any other palette is its own. */
Palette palette_ramp(const Palette *palette);

/* Its index among the named ones; their count if it is none of them. */
size_t palette_find(const Palette *palette);
