/* Works out how a scene's liquids look, where it does not say. */
#include "scenefile/resolve_liquids.h"

#include "scene/liquid.h"
#include "scenefile/fields.h"

enum { DEPTHS = 3 };

/* From the surface down. The greys keep a liquid's own colour. */
static const float depths[DEPTHS] = {0, 0.15F, 1};
static const Rgb blues[DEPTHS] = {{95, 215, 255}, {0, 135, 215}, {0, 55, 135}};
static const Rgb greys[DEPTHS] = {{255, 255, 255}, {205, 205, 205}, {115, 115, 115}};

static void fill_surface(Gradient *surface, const Rgb colors[DEPTHS])
{
    surface->timing = (Timing){.count = DEPTHS, .easing = EASING_LINEAR};
    for (size_t i = 0; i < DEPTHS; i++) {
        surface->timing.at[i] = depths[i];
        surface->stops[i] = (VariedColor){1, {{colors[i], colors[i]}}};
    }
}

/* The first of the `candidates` before this emitter that is the same liquid, or NO_SECTION. */
static size_t body_to_join(const SceneDef *scene, size_t index, SectionSet candidates)
{
    const ForceDef *force = liquid_force_of(scene, index);

    for (size_t i = 0; force && i < index; i++)
        if (scene->emitters[i].shape == SHAPE_LIQUID && scene->emitters[i].merge == NO_SECTION &&
            liquid_force_of(scene, i) == force && section_set_has(candidates, i))
            return i;
    return NO_SECTION;
}

void resolve_liquids(SceneDef *scene, const Document *document)
{
    SectionSet colored = 0;

    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind != KIND_EMITTER)
            continue;

        EmitterDef *emitter = &scene->emitters[section->index];
        const bool is_colored =
            fields_given(document, section, "color") || emitter_def_is_tinted(emitter);

        colored |= is_colored ? section_set_of(section->index) : 0;
        if (!fields_given(document, section, "shape") && emitter->shape == SHAPE_DOT &&
            liquid_force_of(scene, section->index))
            emitter->shape = SHAPE_LIQUID;
        if (emitter->shape != SHAPE_LIQUID || emitter->surface.timing.count > 0)
            continue;
        fill_surface(&emitter->surface, is_colored ? greys : blues);
        if (!fields_given(document, section, "merge"))
            emitter->merge = body_to_join(scene, section->index, is_colored ? colored : ~colored);
    }
}
