/* Chooses up to 255 colours to represent a bitmap. Each step adds the colour with the largest
 * error, which is its squared distance from the table times its number of pixels. */
#include "record/color_table.h"

#include "base/maths.h"

#include <string.h>

enum { ALL_BITS = 0xffffff, ALL_BUT_LOWEST_BITS = 0xfefefe };

static uint32_t key_of(const ColorTable *table, Rgb color)
{
    return ((uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b) & table->key_mask;
}

static Rgb color_of(uint32_t key)
{
    return (Rgb){(uint8_t)(key >> 16), (uint8_t)(key >> 8), (uint8_t)key};
}

/* Returns the slot that holds `key`, or the empty slot where it belongs. */
static size_t find_slot(const ColorTable *table, uint32_t key)
{
    size_t slot = key * 2654435761U >> (32 - COLOR_TABLE_SLOT_BITS);

    while (table->slots[slot] && table->uses[table->slots[slot] - 1].key != key)
        slot = (slot + 1) % COUNT_OF(table->slots);
    return slot;
}

/* The number of pixels at the start that equal the first. */
static size_t run_length(const Pixel *pixels, size_t most)
{
    size_t length = 1;

    while (length < most && memcmp(&pixels[length], pixels, sizeof *pixels) == 0)
        length++;
    return length;
}

/* Returns false if the bitmap has too many colours for `uses`. */
static bool count_colors(ColorTable *table, const Pixel *pixels, size_t count)
{
    memset(table->slots, 0, sizeof table->slots);
    table->use_count = 0;
    for (size_t i = 0, run = 0; i < count; i += run) {
        run = run_length(pixels + i, count - i);
        if (!pixels[i].alpha)
            continue;

        const uint32_t key = key_of(table, pixels[i].color);
        uint16_t *slot = &table->slots[find_slot(table, key)];

        if (!*slot && table->use_count == COUNT_OF(table->uses))
            return false;
        if (!*slot) {
            table->uses[table->use_count++] = (ColorUse){.key = key, .distance = UINT32_MAX};
            *slot = (uint16_t)table->use_count;
        }
        table->uses[*slot - 1].pixels += (uint32_t)run;
    }
    return true;
}

static uint32_t squared_distance(Rgb a, Rgb b)
{
    return (uint32_t)(3 * (a.r - b.r) * (a.r - b.r) + 4 * (a.g - b.g) * (a.g - b.g) +
                      2 * (a.b - b.b) * (a.b - b.b));
}

/* NULL if every colour is in the table. */
static const ColorUse *worst_served(const ColorTable *table)
{
    const ColorUse *worst = NULL;
    uint64_t greatest_error = 0;

    for (const ColorUse *use = table->uses; use < table->uses + table->use_count; use++)
        if ((uint64_t)use->distance * use->pixels > greatest_error) {
            greatest_error = (uint64_t)use->distance * use->pixels;
            worst = use;
        }
    return worst;
}

static void add_entry(ColorTable *table, Rgb color)
{
    for (ColorUse *use = table->uses; use < table->uses + table->use_count; use++) {
        const uint32_t distance = squared_distance(color_of(use->key), color);

        if (distance < use->distance) {
            use->distance = distance;
            use->entry = (uint8_t)table->count;
        }
    }
    table->entries[table->count++] = color;
}

void color_table_choose(ColorTable *table, const Bitmap *bitmap)
{
    const ColorUse *worst = NULL;

    table->key_mask = ALL_BITS;
    while (!count_colors(table, bitmap->pixels, bitmap->width * bitmap->height))
        table->key_mask &= table->key_mask << 1 & ALL_BUT_LOWEST_BITS;
    table->count = 0;
    while (table->count < COLOR_TABLE_MOST && (worst = worst_served(table)))
        add_entry(table, color_of(worst->key));
}

void color_table_look_up(const ColorTable *table, const Pixel *pixels, size_t count,
                         uint8_t *entries)
{
    for (size_t i = 0, run = 0; i < count; i += run) {
        const size_t place = table->slots[find_slot(table, key_of(table, pixels[i].color))];

        run = run_length(pixels + i, count - i);
        memset(entries + i, pixels[i].alpha ? table->uses[place - 1].entry : (int)table->count,
               run);
    }
}
