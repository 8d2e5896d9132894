/* Sizes the particle pools of emitters with `max = auto`, within the limit for a whole scene. */
#include "scenefile/capacity.h"

#include "scene/formula_bounds.h"
#include "scenefile/fields.h"
#include "scenefile/variation.h"

#include <string.h>

enum {
    USUAL_POOL = 16384,
    PICTURE_POOL = 65536,
    HEADROOM = 4,    /* for wide screens, overlapping bursts and a raised `amount` */
    LINK_WEIGHT = 6, /* links cost as much memory as this many more particles */
};

/* How much one particle of the emitter counts toward the scene's limit. */
static size_t weight_of(const SceneDef *scene, size_t emitter)
{
    size_t weight = 1;

    for (size_t i = 0; i < scene->link_count; i++)
        weight += section_set_has(scene->links[i].only, emitter) ? LINK_WEIGHT : 0;
    return weight;
}

static double longest_finite(const Varied *life)
{
    float longest = 0;

    for (size_t i = 0; i < life->count; i++)
        if (isfinite(life->choices[i].low))
            longest = at_least(longest, at_least(life->choices[i].low, life->choices[i].high));
    return longest;
}

static double steady_population(const EmitterDef *emitter, double life)
{
    return (double)emitter->rate * (emitter->duration > 0 ? fmin(life, emitter->duration) : life);
}

static double greatest_burst(const EmitterDef *emitter)
{
    return varied_bounds(&emitter->burst).high;
}

/* The most particles that are alive at once after one start of the emitter. */
static double population(const EmitterDef *emitter, double life)
{
    return fmax(1, round(fmax(greatest_burst(emitter), steady_population(emitter, life))));
}

/* The smallest pool that the emitter needs. With formulas the population is only an estimate, so it
 * is capped: an estimate must not cause a scene to be rejected. */
static double least_room(const SceneDef *scene, size_t index)
{
    const EmitterDef *emitter = &scene->emitters[index];
    const double most = population(emitter, longest_finite(&emitter->life));
    const bool is_estimate = emitter->formulas[PARTICLE_LIFE] ||
                             variation_has_formula(scene, KIND_EMITTER, index, "rate") ||
                             variation_has_formula(scene, KIND_EMITTER, index, "burst") ||
                             variation_has_formula(scene, KIND_EMITTER, index, "life");

    return is_estimate ? fmin(most, USUAL_POOL) : most;
}

static double generous_room(const EmitterDef *emitter)
{
    const Formula *life = emitter->formulas[PARTICLE_LIFE];

    return HEADROOM * fmin(population(emitter, life ? formula_bounds(life).high
                                                    : longest_finite(&emitter->life)),
                           MAX_PARTICLES);
}

static bool refuse(const Document *document, const Section *section, const EmitterDef *emitter,
                   double total, bool is_linked, Error *error)
{
    const char *key =
        greatest_burst(emitter) > steady_population(emitter, longest_finite(&emitter->life))
            ? "burst"
            : "rate";
    const Entry *entry = fields_given(document, section, emitter->max > 0 ? "max" : key);

    return document_refuse(document, entry ? &entry->line : &section->line, error,
                           "%s brings the scene to %.0f particles%s and the limit is %d; %s",
                           section_heading(section).text, total,
                           is_linked ? " (linked particles count extra)," : "", MAX_PARTICLES,
                           emitter->max > 0 ? "lower its max"
                                            : "lower its rate, burst or life, or set its max");
}

/* Grows each pool toward its size in `wishes`. If the limit does not allow all of them, each pool
 * gets the same fraction of its extra room. */
static void grow_pools(SceneDef *scene, const double *wishes)
{
    const double spare = MAX_PARTICLES - (double)capacity_of(scene).held;
    double wished = 0;

    for (size_t i = 0; i < scene->emitter_count; i++)
        wished += fmax(0, wishes[i] - (double)scene->emitters[i].max) * (double)weight_of(scene, i);
    for (size_t i = 0; i < scene->emitter_count; i++) {
        const double more = fmax(0, wishes[i] - (double)scene->emitters[i].max);

        scene->emitters[i].max += (size_t)(wished > spare ? more * spare / wished : more);
    }
}

bool capacity_share(SceneDef *scene, const Document *document, SectionSet tile_holders,
                    Error *error)
{
    double usual[MAX_SECTIONS] = {0};
    double roomy[MAX_SECTIONS] = {0};
    double total = 0;

    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind != KIND_EMITTER)
            continue;

        EmitterDef *emitter = &scene->emitters[section->index];

        total += (emitter->max > 0 ? (double)emitter->max : least_room(scene, section->index)) *
                 (double)weight_of(scene, section->index);
        if (total > MAX_PARTICLES)
            return refuse(document, section, emitter, total, scene->link_count > 0, error);
        if (emitter->max > 0)
            continue;
        emitter->max_is_auto = true;
        emitter->max = (size_t)least_room(scene, section->index);
        usual[section->index] =
            section_set_has(tile_holders, section->index) ? PICTURE_POOL : USUAL_POOL;
        roomy[section->index] = generous_room(emitter);
    }
    grow_pools(scene, usual);
    grow_pools(scene, roomy);
    return true;
}

static size_t needed_by(const SceneDef *scene, size_t index)
{
    const EmitterDef *emitter = &scene->emitters[index];

    return emitter->max_is_auto ? (size_t)least_room(scene, index) : emitter->max;
}

Capacity capacity_of(const SceneDef *scene)
{
    Capacity all = {0};

    for (size_t i = 0; i < scene->emitter_count; i++) {
        all.needed += needed_by(scene, i) * weight_of(scene, i);
        all.held += scene->emitters[i].max * weight_of(scene, i);
    }
    for (size_t i = 0; i < scene->layer_count && scene->layers[i].scene; i++) {
        const Capacity layer = capacity_of(scene->layers[i].scene);

        all.needed += layer.needed;
        all.held += layer.held;
    }
    return all;
}

void capacity_shrink(SceneDef *scene, double share)
{
    for (size_t i = 0; i < scene->emitter_count; i++) {
        EmitterDef *emitter = &scene->emitters[i];
        const size_t needed = needed_by(scene, i);

        emitter->max = needed + (size_t)((double)(emitter->max - needed) * share);
    }
}

void capacity_keep(SceneDef *scene, const SceneDef *old)
{
    double wishes[MAX_SECTIONS] = {0};

    for (size_t i = 0; i < scene->emitter_count; i++) {
        const EmitterDef *emitter = &scene->emitters[i];

        for (size_t o = 0; emitter->max_is_auto && o < old->emitter_count; o++)
            if (old->emitters[o].max_is_auto && strcmp(old->emitters[o].name, emitter->name) == 0)
                wishes[i] = (double)old->emitters[o].max;
    }
    grow_pools(scene, wishes);
}
