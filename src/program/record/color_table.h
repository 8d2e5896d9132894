/* Chooses up to 255 colours to represent a bitmap. A bitmap with no more colours keeps them
 * exactly. */
#pragma once

#include "image/bitmap.h"

enum { COLOR_TABLE_MOST = 255, COLOR_TABLE_SLOT_BITS = 15 };

/* One of the bitmap's colours. */
typedef struct {
    uint32_t key;
    uint32_t pixels;
    uint32_t distance; /* squared, from the nearest entry */
    uint8_t entry;
} ColorUse;

/* Large, so not for the stack. */
typedef struct {
    Rgb entries[COLOR_TABLE_MOST];
    size_t count;

    uint32_t key_mask; /* the bits of a colour that are compared */
    size_t use_count;
    ColorUse uses[1 << (COLOR_TABLE_SLOT_BITS - 1)];
    uint16_t slots[1 << COLOR_TABLE_SLOT_BITS]; /* a hash table of places in `uses`, from 1 */
} ColorTable;

void color_table_choose(ColorTable *table, const Bitmap *bitmap);

/* Converts pixels of the same bitmap to table indices. A transparent pixel gets `count`. */
void color_table_look_up(const ColorTable *table, const Pixel *pixels, size_t count,
                         uint8_t *entries);
