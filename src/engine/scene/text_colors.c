/* Chooses the colours that a scene gives to an uncoloured text. */
#include "scene/defs.h"

/* Sprites are skipped, because a small detail does not represent the scene's colours. */
static Palette of_pictures(const SceneDef *def)
{
    for (size_t i = 0; i < def->picture_count; i++)
        if (def->pictures[i].colors.count > 0 &&
            !section_set_has(scene_def_sprite_pictures(def), i))
            return def->pictures[i].colors;
    return (Palette){0};
}

/* Samples a surface from its rim to its core, or a particle's colours from the end of its life back
 * to the start. */
static Palette of_emitter(const EmitterDef *emitter)
{
    Palette colors = {.count = PALETTE_MAX_COLORS};

    for (size_t i = 0; i < colors.count; i++) {
        const float share = (float)i / PALETTE_MAX_COLORS;

        colors.colors[i] = emitter->surface.timing.count > 0
                               ? gradient_at(&emitter->surface, share, share)
                               : gradient_at(&emitter->color, 1 - share, share);
    }
    return colors;
}

/* 0 for greys. */
static size_t chroma_of(const Palette *colors)
{
    size_t sum = 0;

    for (const Rgb *it = colors->colors; it < colors->colors + colors->count; it++)
        sum += larger(it->r, larger(it->g, it->b)) - smaller(it->r, smaller(it->g, it->b));
    return sum;
}

/* Uses the most colourful emitter, weighted by the size of its pool. */
static Palette of_particles(const SceneDef *def)
{
    Palette best = {0};
    uint64_t most = 0;

    for (const EmitterDef *it = def->emitters; it < def->emitters + def->emitter_count; it++) {
        if (it->scenery == SCENERY_YES || it->shape == SHAPE_NONE || emitter_def_is_tinted(it))
            continue;

        const Palette colors = of_emitter(it);
        const uint64_t amount = (uint64_t)chroma_of(&colors) * it->max;

        if (amount > most) {
            most = amount;
            best = colors;
        }
    }
    return best;
}

Palette scene_def_text_colors(const SceneDef *def)
{
    Palette colors = scene_def_shows_picture(def) ? of_pictures(def) : of_particles(def);

    for (size_t i = 0; colors.count == 0 && i < def->layer_count; i++)
        colors = scene_def_text_colors(def->layers[i].scene);
    return colors;
}
