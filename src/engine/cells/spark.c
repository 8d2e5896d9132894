/* The colours of a dot or a character, at any depth. */
#include "cells/glyphs.h"

/* With exact colours too, a dot is shown brighter than it is. */
static const float dimmest_exact = 0.25F;

/* A background may be this much brighter than what it stands for, or it is left out. */
static const float background_excess = 0.1F;

static Cell exact_spark(const Inkwell *inkwell, Glyph glyph, Rgba color, const Rgba *behind)
{
    const float level = at_least(rgba_brightness(color), FAINTEST);
    const bool backed = behind && rgba_brightness(*behind) >= FAINTEST;

    return (Cell){
        .glyph = glyph,
        .foreground = ink_exact(rgba_to_rgb(color * (lerp(dimmest_exact, 1, level) / level))),
        .background = backed ? ink_exact(rgba_to_rgb(glyphs_on_paper(inkwell, *behind)))
                             : inkwell->background,
    };
}

static Pen backing(Inkwell *inkwell, Rgba behind)
{
    const Rgba wanted = glyphs_on_paper(inkwell, behind);
    const Recipe *recipe = inkwell_recipe(inkwell, wanted);
    const float excess = rgba_brightness(inkwell->pens[recipe->solid]) - rgba_brightness(wanted);

    return excess < background_excess && inkwell_can_back(inkwell, recipe->solid) ? recipe->solid
                                                                                  : recipe->back;
}

Cell glyphs_spark(Inkwell *inkwell, Glyph glyph, Rgba color, const Rgba *behind)
{
    Cell cell = inkwell->depth == DEPTH_TRUE
                    ? exact_spark(inkwell, glyph, color, behind)
                    : inkwell_cell(inkwell, glyph, inkwell_spark(inkwell, color),
                                   behind ? backing(inkwell, *behind) : PEN_PAPER);

    /* Bold dots and strokes are fatter, so brighter. With fewer colours it would change them. */
    cell.bold |= inkwell->depth >= DEPTH_256;
    return cell;
}
