/* Loads the scenes of a file's [layer] sections, applies their `set` lines, and shares the particle
 * limit among them. */
#include "scenefile/scene_state.h"

#include "scenefile/fields.h"
#include "scenefile/reuse.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Loading stops at this depth. It is deeper than the limit, so that an ordinary cycle of layers is
 * reported as a cycle. */
enum { DEEPEST_READ = 4 * MAX_LAYER_DEPTH };

/* A [layer] section, with its document and its loaded scenes. */
typedef struct {
    const Document *document;
    const Section *section;
    const LayerScene *scenes; /* NULL if there is no such layer */
} LayerSection;

static LayerSection old_version(const SceneInput *input, const Section *section)
{
    const Scene *old = input->reads_layers ? NULL : input->old;
    const Section *was = old ? document_section(&old->document, section->name) : NULL;

    if (!was || was->kind != KIND_LAYER)
        return (LayerSection){0};
    return (LayerSection){&old->document, was, &old->layers[was->index]};
}

/* Returns the first `set` line after `entry`, or NULL if there is none. Pass NULL to get the
 * section's first `set` line. */
static const Entry *next_set(const LayerSection *layer, const Entry *entry)
{
    const Entry *first = &layer->document->entries[layer->section->first_entry];

    for (entry = entry ? entry + 1 : first; entry < first + layer->section->entry_count; entry++)
        if (entry->key->type == KEY_SET)
            return entry;
    return NULL;
}

static bool refuse_depth(Error *error)
{
    return error_set(error,
                     "layers are nested more than %d deep; name the innermost scenes directly",
                     MAX_LAYER_DEPTH);
}

static bool names_scene(const LayerSection *layer, const char *name)
{
    return layer->scenes &&
           strcmp(document_entry(layer->document, layer->section, "scene")->value, name) == 0;
}

/* Looks for a layer that has already loaded the named scene: this section in the old version, or an
 * earlier section of this version. */
static LayerSection read_before(const Scene *scene, const SceneInput *input, const Section *section,
                                const char *name)
{
    LayerSection layer = old_version(input, section);

    for (const Section *it = scene->document.sections; it < section; it++)
        if (it->kind == KIND_LAYER && !names_scene(&layer, name))
            layer = (LayerSection){&scene->document, it, &scene->layers[it->index]};
    return layer;
}

static bool find_scene(const SceneInput *input, const char *name, const LayerSection *old,
                       LayerScene *layer, Error *error)
{
    size_t depth = 0;

    if (names_scene(old, name)) {
        layer->found = scene_share(old->scenes->found);
        layer->path = old->scenes->path ? strdup(old->scenes->path) : NULL;
        return layer->path || !old->scenes->path || error_out_of_memory(error);
    }
    for (const SceneInput *it = input; it; it = it->parent)
        depth++;
    if (depth > DEEPEST_READ)
        return refuse_depth(error);
    layer->found = scene_names_find(input, name, &layer->path, error);
    return layer->found != NULL;
}

/* Whether the new version's `set` lines start with all of the old version's. If so, `next` becomes
 * the first line that is new. */
static bool continues(const LayerSection *old, const LayerSection *layer, const Entry **next)
{
    const Entry *entry = next_set(layer, NULL);

    for (const Entry *was = next_set(old, NULL); was; was = next_set(old, was)) {
        if (!entry || strcmp(entry->value, was->value) != 0)
            return false;
        entry = next_set(layer, entry);
    }
    *next = entry;
    return true;
}

static bool apply_sets(const SceneInput *input, const LayerSection *section, Variant variant,
                       LayerScene *layer, Error *error)
{
    const LayerSection old = old_version(input, section->section);
    const Entry *entry = next_set(section, NULL);
    const bool goes_on = old.scenes && old.scenes->found == layer->found &&
                         old.scenes->set->variant.without_scenery == variant.without_scenery &&
                         continues(&old, section, &entry);

    layer->set =
        goes_on ? scene_share(old.scenes->set) : scene_with_variant(layer->found, variant, error);
    for (; layer->set && entry; entry = next_set(section, entry)) {
        Scene *edited = scene_with_in(input, layer->set, entry->value, error);

        scene_free(layer->set);
        layer->set = edited;
        if (edited)
            continue;
        /* In the other cases, reuse_refuse names the section or the line. */
        if (input->is_edit && !entry->inherited && !entry->params)
            error_place(error, "in %s", section_heading(section->section).text);
        reuse_refuse(section->document, entry, error);
    }
    return layer->set != NULL;
}

/* Whether the layer's own keys say when it plays. An action can start a layer at any time, and a
 * random delay can shift each repetition. */
static bool has_fixed_times(const SceneDef *scene, size_t index)
{
    const LayerDef *layer = &scene->layers[index];
    const Span delay = varied_bounds(&layer->delay);

    for (size_t i = 0; i < scene->action_count; i++)
        if (section_set_has(turns_targets(&scene->actions[i].start).of[KIND_LAYER], index))
            return false;
    return layer->repeat == 0 || delay.low == delay.high;
}

/* The seconds between the layer's first fade-in and its first fade-out. */
static Span time_between_fades(const LayerDef *layer)
{
    const Span delay = varied_bounds(&layer->delay);
    const float duration = layer->duration > 0 ? layer->duration : INFINITY;

    return (Span){delay.low + at_most(layer->fade, duration), delay.high + duration};
}

/* Whether two layers with fixed times can be on the screen together, apart from a cross-fade. */
static bool play_together(const LayerDef *a, const LayerDef *b)
{
    const float rounding = 0.001F; /* seconds */
    const Span first = time_between_fades(a), second = time_between_fades(b);
    const float period = at_least(a->repeat, b->repeat);

    /* The two overlap if `a` is shifted against `b` by a time between these limits. Repeating `a`
     * shifts it later, and repeating `b` shifts it earlier. */
    const float least = second.low - first.high + rounding;
    const float most = second.high - first.low - rounding;

    if (period == 0)
        return least < 0 && most > 0;
    if (a->repeat > 0 && b->repeat > 0 && a->repeat != b->repeat)
        return true;

    const float earliest = at_least(ceilf(least / period), b->repeat > 0 ? -INFINITY : 0);
    const float latest = at_most(floorf(most / period), a->repeat > 0 ? INFINITY : 0);

    return earliest <= latest;
}

/* Whether anything can be behind the layer while the layer plays. */
static bool covers_anything(const SceneDef *scene, size_t index)
{
    for (const SectionId *it = scene->drawn; it->kind != KIND_LAYER || it->index != index; it++)
        if (it->kind != KIND_LAYER || !has_fixed_times(scene, it->index) ||
            !has_fixed_times(scene, index) ||
            play_together(&scene->layers[it->index], &scene->layers[index]))
            return true;
    return false;
}

static bool check_limits(Scene *scene, const Scene *inner, Error *error)
{
    scene->depth = larger(scene->depth, inner->depth + 1);
    scene->layers_in_all += inner->layers_in_all + 1;
    scene->layers_formulas += inner->layers_formulas + inner->formulas.read_count;
    if (scene->depth > MAX_LAYER_DEPTH)
        return refuse_depth(error);
    if (scene->layers_formulas > MAX_LAYERS_FORMULAS)
        return error_set(error, "too many formulas; a scene's layers can have at most %d in total",
                         MAX_LAYERS_FORMULAS);
    return scene->layers_in_all <= MAX_LAYERS ||
           error_set(error, "too many layers; a scene can have at most %d, including nested layers",
                     MAX_LAYERS);
}

static bool open_layer(Scene *scene, const SceneInput *input, const Section *section, Error *error)
{
    const Document *document = &scene->document;
    const Entry *name = document_entry(document, section, "scene");
    LayerScene *layer = &scene->layers[section->index];
    LayerDef *def = &scene->def->layers[section->index];

    if (!name)
        return document_refuse(
            document, &section->line, error,
            "%s does not say which scene to play; add a line such as scene = snow",
            section_heading(section).text);
    if (def->scenery == SCENERY_AUTO)
        def->scenery =
            !input->variant.without_scenery &&
                    (!covers_anything(scene->def, section->index) || !layer_def_fills_screen(def))
                ? SCENERY_YES
                : SCENERY_NO;

    const LayerSection old = read_before(scene, input, section, name->value);

    if (!find_scene(input, name->value, &old, layer, error))
        return reuse_refuse(document, name, error);
    if (!apply_sets(input, &(LayerSection){document, section, NULL},
                    (Variant){.without_scenery = def->scenery == SCENERY_NO}, layer, error))
        return false;
    def->scene = layer->set->def;
    if (!check_limits(scene, layer->set, error))
        return reuse_refuse(document, name, error);

    const size_t needed = capacity_of(scene->def).needed;

    return needed <= MAX_PARTICLES ||
           document_refuse(document, &name->line, error,
                           "%s brings the scene to %zu particles and the limit is %d; remove a "
                           "layer, or lower an emitter's rate, burst or max",
                           section_heading(section).text, needed, MAX_PARTICLES);
}

/* Returns this exact variant of `set` if a layer of `old` has already made it, or NULL. */
static Scene *fitted_before(const Scene *old, const Scene *set, Variant variant)
{
    for (size_t i = 0; old && i < old->def->layer_count; i++) {
        const LayerScene *layer = &old->layers[i];

        if (layer->set == set && layer->fitted &&
            layer->fitted->variant.most_particles == variant.most_particles)
            return layer->fitted;
    }
    return NULL;
}

/* Shrinking a layer can mean parsing it again, so a layer with this little spare room keeps it. */
static bool is_small(Capacity own, Capacity all, size_t limit, size_t layer_count)
{
    return own.held - own.needed <= (limit - all.needed) / (layer_count + 1);
}

/* If the pools together exceed the limit, each large one gives up the same fraction of its spare
 * room. */
static bool fit_pools(Scene *scene, const Scene *old, Error *error)
{
    const Capacity all = capacity_of(scene->def);
    const size_t limit =
        scene->variant.most_particles ? scene->variant.most_particles : MAX_PARTICLES;
    const size_t count = scene->def->layer_count;
    size_t kept = all.needed;

    for (const LayerScene *layer = scene->layers; layer->set; layer++) {
        const Capacity own = capacity_of(layer->set->def);

        kept += is_small(own, all, limit, count) ? own.held - own.needed : 0;
    }

    const double share = all.held > limit ? (double)(limit - kept) / (double)(all.held - kept) : 1;

    capacity_shrink(scene->def, share);
    for (LayerScene *layer = scene->layers; layer->set; layer++) {
        const Capacity own = capacity_of(layer->set->def);
        Variant variant = layer->set->variant;

        if (share < 1 && !is_small(own, all, limit, count))
            variant.most_particles = own.needed + (size_t)((double)(own.held - own.needed) * share);

        Scene *same = fitted_before(old, layer->set, variant);

        same = same ? same : fitted_before(scene, layer->set, variant);
        layer->fitted = same ? scene_share(same) : scene_with_variant(layer->set, variant, error);
        if (!layer->fitted)
            return false;
        scene->def->layers[layer - scene->layers].scene = layer->fitted->def;
    }
    return true;
}

static bool is_written(const Document *document, const char *key)
{
    return fields_given(document, document_section_or_scene(document, "scene"), key) != NULL;
}

/* Whether the scene asks for blocks and has dots or streaks, which `mixed` would draw as thin
 * braille. */
static bool needs_blocks(const SceneDef *def)
{
    bool has_dots = false;

    for (const EmitterDef *it = def->emitters; it < def->emitters + def->emitter_count; it++)
        has_dots |= it->shape == SHAPE_DOT || it->shape == SHAPE_STREAK;
    for (size_t i = 0; i < def->layer_count; i++)
        has_dots |= needs_blocks(def->layers[i].scene);
    return has_dots && def->glyphs == GLYPHS_BLOCKS;
}

/* Chooses the glyph set, frame rate and background from the layers, unless [scene] sets them. The
 * screen has only one glyph set, and `mixed` is the best compromise between layers that differ. */
static void set_defaults_from_layers(SceneDef *def, const Document *document)
{
    const bool has_parts = def->emitter_count + def->obstacle_count > 0;
    const LayerDef *back = &def->layers[0];
    GlyphSet glyphs = has_parts ? def->glyphs : back->scene->glyphs;
    float fps = has_parts ? def->fps : 0;
    bool in_blocks = false;

    for (size_t i = 0; i < def->layer_count; i++) {
        glyphs = def->layers[i].scene->glyphs == glyphs ? glyphs : GLYPHS_MIXED;
        in_blocks |= needs_blocks(def->layers[i].scene);
        fps = at_least(fps, def->layers[i].scene->fps);
    }
    if (!is_written(document, "glyphs"))
        def->glyphs = in_blocks ? GLYPHS_BLOCKS : glyphs;
    if (!is_written(document, "fps"))
        def->fps = fps;
    if (def->background.kind == BACKGROUND_AUTO && back->scenery == SCENERY_YES &&
        layer_def_fills_screen(back))
        def->background = back->scene->background;
}

bool layers_open(Scene *scene, const SceneInput *input, Error *error)
{
    const Document *document = &scene->document;

    scene->layers = calloc(scene->def->layer_count + 1, sizeof *scene->layers);
    if (!scene->layers)
        return error_out_of_memory(error);
    for (size_t i = 0; i < document->section_count; i++) {
        const Section *section = &document->sections[i];

        if (section->kind == KIND_LAYER && !open_layer(scene, input, section, error))
            return false;
    }
    if (scene->def->layer_count > 0)
        set_defaults_from_layers(scene->def, document);
    return fit_pools(scene, input->old, error);
}

void layers_free(Scene *scene)
{
    for (size_t i = 0; scene->layers && i < scene->def->layer_count; i++) {
        free(scene->layers[i].path);
        scene_free(scene->layers[i].found);
        scene_free(scene->layers[i].set);
        scene_free(scene->layers[i].fitted);
    }
    free(scene->layers);
}

const Scene *scene_layer(const Scene *scene, size_t index)
{
    return scene->layers[index].fitted;
}

Scene *scene_share_layer(const Scene *scene, size_t index)
{
    return scene_share(scene->layers[index].fitted);
}

const char *scene_layer_path(const Scene *scene, size_t index)
{
    return scene->layers[index].path;
}
