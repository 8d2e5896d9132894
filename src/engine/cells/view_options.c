/* Parses the options that change a view, and applies them to a screen. */
#include "cells/view_options.h"

#include "base/maths.h"
#include "base/suggest.h"

#include <stdlib.h>
#include <strings.h>

/* The limits of a cell's width divided by its height. */
static const float least_aspect = 0.25F;
static const float greatest_aspect = 2;

static bool read_glyphs(ViewOptions *options, const char *value, Error *error)
{
    Choice choices[GLYPH_SET_COUNT + 1] = {{0}};

    for (int set = 0; set < GLYPH_SET_COUNT; set++)
        choices[set] = (Choice){glyph_sets[set].name, set};

    const Choice *choice = choice_find(value, choices, error);

    if (choice)
        options->glyphs = (GlyphSet)choice->meaning;
    return choice != NULL;
}

static bool read_colors(ViewOptions *options, const char *value, Error *error)
{
    static const Choice choices[] = {{"auto", DEPTH_256},
                                     {"mono", DEPTH_MONO},
                                     {"8", DEPTH_8},
                                     {"16", DEPTH_16},
                                     {"256", DEPTH_256},
                                     {"true", DEPTH_TRUE},
                                     {0}};
    const Choice *choice = choice_find(value, choices, error);

    if (strcasecmp(value, "truecolor") == 0 || strcasecmp(value, "24bit") == 0)
        return error_set(error, "%s; did you mean 'true'?", error->message);
    if (!choice)
        return false;
    options->depth_chosen = choice != &choices[0];
    options->depth = (ColorDepth)choice->meaning;
    return true;
}

static bool read_palette(ViewOptions *options, const char *value, Error *error)
{
    Palette palette = {0};

    if (strcasecmp(value, "auto") != 0 && !palette_parse(value, &palette, error))
        return false;
    options->palette = palette;
    return true;
}

static bool read_background(ViewOptions *options, const char *value, Error *error)
{
    Background background = {BACKGROUND_COLOR, {0}};

    if (strcasecmp(value, "auto") == 0)
        background.kind = BACKGROUND_AUTO;
    else if (strcasecmp(value, "terminal") == 0)
        background.kind = BACKGROUND_TERMINAL;
    else if (!color_parse(value, &background.color, error))
        return error_set(error, "%s (you can also use auto or terminal)", error->message);
    options->background = background;
    return true;
}

/* The size is given in integers, because parsing a decimal would depend on the caller's locale. */
static bool read_cell_size(ViewOptions *options, const char *value, Error *error)
{
    char *end = NULL;
    const long width = strtol(value, &end, 10);
    const long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;

    if (*end || width < 1 || height < 1)
        return error_set(
            error, "'%s' is not a cell size; give the width and height in pixels, such as 8x16",
            value);
    options->cell_aspect = clamp((float)width / (float)height, least_aspect, greatest_aspect);
    return true;
}

ViewOptionReader *view_options_reader(const char *name, Error *error)
{
    static const struct {
        const char *name;
        ViewOptionReader *read;
    } readers[] = {
        {"glyphs", read_glyphs},         {"colors", read_colors},       {"palette", read_palette},
        {"background", read_background}, {"cell-size", read_cell_size},
    };

    for (size_t i = 0; i < COUNT_OF(readers); i++)
        if (strcasecmp(name, readers[i].name) == 0)
            return readers[i].read;
    error_set(error, "unknown option '%s'; the options are %s", name, readers[0].name);
    for (size_t i = 1; i < COUNT_OF(readers); i++)
        error_set(error, "%s, %s", error->message, readers[i].name);
    return NULL;
}

ScreenInfo view_options_screen(const ViewOptions *options)
{
    return (ScreenInfo){.cols = 80,
                        .rows = 24,
                        .cell_aspect = 0.5F,
                        .depth = options->depth_chosen ? options->depth : DEPTH_256,
                        .repertoire = REPERTOIRE_UNICODE};
}

View view_options_apply(const ViewOptions *options, const ScreenInfo *screen)
{
    View view = {
        .cols = screen->cols,
        .rows = screen->rows,
        .cell_aspect = options->cell_aspect > 0 ? options->cell_aspect : screen->cell_aspect,
        .glyphs = options->glyphs,
        .repertoire = screen->repertoire,
        .depth = screen->depth,
        .palette = options->palette,
        .uses_scene_colors = options->uses_scene_colors,
        .own_background = ink_rgb(screen->background, (Rgb){0}),
        .knows_own_background = screen->background != INK_DEFAULT,
        .draws_sextants = screen->draws_sextants,
        .stipples_shades = screen->stipples_shades,
        .is_unasked = options->is_unasked,
    };

    view_set_background(&view, options->background);
    return view;
}
