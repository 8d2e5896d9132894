/* The options of a view, by the names that cinders_option gives them. */
#include "api/view_option.h"

#include "base/maths.h"

#include <stdlib.h>
#include <strings.h>

/* Of a cell's width over its height. */
static const float least_aspect = 0.25F;
static const float greatest_aspect = 2;

/* `count` if it is none of them. */
static size_t index_of(const char *word, const char *const *words, size_t count)
{
    size_t index = 0;

    while (index < count && strcasecmp(word, words[index]) != 0)
        index++;
    return index;
}

static bool set_glyphs(View *view, const char *value, Error *error)
{
    static const char *const names[] = {[GLYPHS_AUTO] = "auto",
                                        [GLYPHS_ASCII] = "ascii",
                                        [GLYPHS_BLOCKS] = "blocks",
                                        [GLYPHS_BRAILLE] = "braille"};
    const size_t index = index_of(value, names, COUNT_OF(names));

    if (index == COUNT_OF(names))
        return error_set(error, "'%s' is not auto, ascii, blocks or braille", value);
    view->glyphs = (GlyphSet)index;
    return true;
}

static bool set_colors(View *view, const char *value, Error *error)
{
    static const char *const names[] = {[DEPTH_MONO] = "mono",
                                        [DEPTH_8] = "8",
                                        [DEPTH_16] = "16",
                                        [DEPTH_256] = "256",
                                        [DEPTH_TRUE] = "true"};
    const size_t index = index_of(value, names, COUNT_OF(names));

    if (index == COUNT_OF(names))
        return error_set(error, "'%s' is not mono, 8, 16, 256 or true", value);
    view->depth = (ColorDepth)index;
    return true;
}

static bool set_palette(View *view, const char *value, Error *error)
{
    Palette palette = {0};

    if (strcasecmp(value, "auto") != 0 && !palette_parse(value, &palette, error))
        return false;
    view->palette = palette;
    return true;
}

static bool set_background(View *view, const char *value, Error *error)
{
    Rgb color;

    if (strcasecmp(value, "terminal") == 0)
        view->background = INK_DEFAULT;
    else if (color_parse(value, &color, error))
        view->background = ink_exact(color);
    else
        return false;
    return true;
}

/* Whole numbers, since a fraction would be read by the rules of the caller's locale. */
static bool set_cell_size(View *view, const char *value, Error *error)
{
    char *end = NULL;
    const long width = strtol(value, &end, 10);
    const long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;

    if (*end || width < 1 || height < 1)
        return error_set(error, "'%s' is not a width and a height, such as 8x16", value);
    view->cell_aspect = clamp((float)width / (float)height, least_aspect, greatest_aspect);
    return true;
}

static const struct {
    const char *name;
    bool (*set)(View *view, const char *value, Error *error);
} options[] = {
    {"glyphs", set_glyphs},         {"colors", set_colors},       {"palette", set_palette},
    {"background", set_background}, {"cell-size", set_cell_size},
};

bool view_option_set(View *view, const char *name, const char *value, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(options); i++)
        if (strcasecmp(name, options[i].name) == 0)
            return options[i].set(view, value, error) || error_place(error, "%s", name);
    return error_set(
        error, "unknown option '%s'; there are glyphs, colors, palette, background and cell-size",
        name);
}
