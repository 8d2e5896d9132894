/* Finds the colours that a scene lends to a text which has none. */
#include "scene/defs.h"

bool scene_def_has_sprite(const SceneDef *def, size_t picture)
{
    for (size_t i = 0; i < def->emitter_count; i++)
        if (def->emitters[i].sprite == picture || def->emitters[i].ascii_sprite == picture)
            return true;
    return false;
}

/* A sprite is a detail, and does not tell the colours of the whole. */
static Palette of_pictures(const SceneDef *def)
{
    for (size_t i = 0; i < def->picture_count; i++)
        if (def->pictures[i].colors.count > 0 && !scene_def_has_sprite(def, i))
            return def->pictures[i].colors;
    return (Palette){0};
}

/* Those that its most numerous particles go through, from the last to the first. */
static Palette of_particles(const SceneDef *def)
{
    const EmitterDef *most = NULL;
    Palette colors = {0};

    for (const EmitterDef *it = def->emitters; it < def->emitters + def->emitter_count; it++)
        if (it->scenery == SCENERY_NO && it->shape != SHAPE_NONE && !emitter_def_is_tinted(it) &&
            (!most || it->max > most->max))
            most = it;
    for (; most && colors.count < PALETTE_MAX_COLORS; colors.count++) {
        const float share = (float)colors.count / (PALETTE_MAX_COLORS - 1);

        colors.colors[colors.count] = gradient_at(&most->color, 1 - share, 0.999F * share);
    }
    return colors;
}

Palette scene_def_text_colors(const SceneDef *def)
{
    Palette colors = scene_def_shows_picture(def) ? of_pictures(def) : of_particles(def);

    for (size_t i = 0; colors.count == 0 && i < def->layer_count; i++)
        colors = scene_def_text_colors(def->layers[i].scene);
    return colors;
}
