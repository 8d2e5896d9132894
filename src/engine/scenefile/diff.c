/* Compares two versions of a scene key by key, using the table of keys. */
#include "scenefile/diff.h"

#include "scenefile/variation.h"

#include <string.h>

/* The definitions of one kind of section. Each starts with its name. */
typedef struct {
    const SceneDef *scene;
    const void *first;
    size_t count, size;
} DefList;

#define DEFS(scene, kind) \
    ((DefList){scene, (scene)->kind##s, (scene)->kind##_count, sizeof *(scene)->kind##s})

static const char *def_at(DefList list, size_t index)
{
    return (const char *)list.first + index * list.size;
}

static bool same_variety(Variety a, Variety b)
{
    return a.choices == b.choices && a.has_ranges == b.has_ranges;
}

/* Curves and gradients are precomputed into tables. The size of a table depends on the number of
 * stops and choices. */
static bool fits_same_table(const Key *key, const void *old, const void *value)
{
    if (key->type == KEY_CURVE) {
        const Curve *a = old;
        const Curve *b = value;

        return a->timing.count == b->timing.count &&
               same_variety(curve_variety(a), curve_variety(b));
    }
    if (key->type == KEY_GRADIENT) {
        const Gradient *a = old;
        const Gradient *b = value;

        return a->timing.count == b->timing.count &&
               same_variety(gradient_variety(a), gradient_variety(b));
    }
    return true;
}

/* Definitions are read into zeroed memory, so equal values have equal bytes, padding and all. */
static bool same_value(const Key *key, const char *old, const char *def)
{
    const FormulaVector *a = (const void *)(old + key->offset);
    const FormulaVector *b = (const void *)(def + key->offset);

    for (size_t i = 0; i < PARTICLE_NUMBERS; i++)
        if (key->per_particle >> i & 1 &&
            !formula_equal(((const EmitterDef *)(const void *)old)->formulas[i],
                           ((const EmitterDef *)(const void *)def)->formulas[i]))
            return false;
    if (key->type == KEY_WORDS && key == key_find(KIND_LINK, "pin") &&
        !formula_equal(((const LinkDef *)(const void *)old)->pin_formula,
                       ((const LinkDef *)(const void *)def)->pin_formula))
        return false;
    if (key->type != KEY_FORMULAS)
        return memcmp(old + key->offset, def + key->offset, key->size) == 0;
    return formula_equal(a->items[0], b->items[0]) && formula_equal(a->items[1], b->items[1]) &&
           formula_equal(a->items[2], b->items[2]);
}

/* Returns the key's next variation that has a formula, or NULL. Variations with formulas come first
 * in the list. */
static const Variation *next_formula(const SceneDef *scene, KeyPath path, size_t *index)
{
    while (*index < scene->variation_count && scene->variations[*index].formula) {
        const Variation *variation = &scene->variations[(*index)++];

        if (key_paths_equal(variation->path, path))
            return variation;
    }
    return NULL;
}

static bool same_variations(const SceneDef *old, KeyPath old_path, const SceneDef *scene,
                            KeyPath path)
{
    for (size_t old_index = 0, index = 0;;) {
        const Variation *a = next_formula(old, old_path, &old_index);
        const Variation *b = next_formula(scene, path, &index);

        if (!a || !b)
            return a == b;
        if (a->offset != b->offset || a->plus != b->plus || a->weight != b->weight ||
            !formula_equal(a->formula, b->formula))
            return false;
    }
}

static void compare_keys(Kind kind, DefList olds, DefList defs, size_t index, SectionDiff *section)
{
    const KeyTable *table = &key_tables[kind];
    const char *old = def_at(olds, section->old_index);
    const char *def = def_at(defs, index);

    for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
        if (same_value(key, old, def) &&
            same_variations(olds.scene, key_path(kind, section->old_index, key), defs.scene,
                            key_path(kind, index, key)))
            continue;
        section->changed = true;
        section->effects |= key->effects;
        if (!fits_same_table(key, old + key->offset, def + key->offset))
            section->effects |= EFFECT_REBUILD;
    }
}

static size_t find_name(DefList list, const char *name)
{
    for (size_t i = 0; i < list.count; i++)
        if (strcmp(def_at(list, i), name) == 0)
            return i;
    return NO_SECTION;
}

static void record_change(SceneDiff *diff, bool changed, bool rebuilds)
{
    diff->changed |= changed || rebuilds;
    diff->in_place &= !rebuilds;
}

static void compare_sections(SceneDiff *diff, Kind kind, DefList old, DefList defs)
{
    record_change(diff, false, old.count != defs.count);
    for (size_t i = 0; i < defs.count; i++) {
        SectionDiff *section = &diff->sections[kind][i];

        section->old_index = find_name(old, def_at(defs, i));
        if (section->old_index != NO_SECTION)
            compare_keys(kind, old, defs, i, section);
        record_change(diff, section->changed,
                      section->old_index != i || section->effects & EFFECT_REBUILD);
    }
}

SceneDiff scene_diff(const SceneDef *old, const SceneDef *def)
{
    SceneDiff diff = {.in_place = true};
    SectionDiff scene = {0};

    compare_keys(KIND_SCENE, (DefList){old, old, 1, 0}, (DefList){def, def, 1, 0}, 0, &scene);
    compare_keys(KIND_CAMERA, (DefList){old, &old->camera, 1, 0},
                 (DefList){def, &def->camera, 1, 0}, 0, &scene);
    record_change(&diff, false,
                  old->has_camera != def->has_camera || old->has_depth != def->has_depth);
    record_change(&diff, scene.changed,
                  scene.effects & EFFECT_REBUILD || old->picture_count != def->picture_count ||
                      (def->picture_count > 0 && old->pictures != def->pictures));
    compare_sections(&diff, KIND_EMITTER, DEFS(old, emitter), DEFS(def, emitter));
    compare_sections(&diff, KIND_FORCE, DEFS(old, force), DEFS(def, force));
    compare_sections(&diff, KIND_OBSTACLE, DEFS(old, obstacle), DEFS(def, obstacle));
    compare_sections(&diff, KIND_ACTION, DEFS(old, action), DEFS(def, action));
    compare_sections(&diff, KIND_FOLLOW, DEFS(old, follow), DEFS(def, follow));
    compare_sections(&diff, KIND_LAYER, DEFS(old, layer), DEFS(def, layer));
    compare_sections(&diff, KIND_LINK, DEFS(old, link), DEFS(def, link));
    record_change(&diff, false, memcmp(old->drawn, def->drawn, sizeof def->drawn) != 0);
    for (size_t i = 0; diff.in_place && i < def->emitter_count; i++)
        record_change(&diff, false,
                      scene_def_numbers_particles(old, i) != scene_def_numbers_particles(def, i));
    for (size_t i = 0; diff.in_place && i < def->layer_count; i++)
        record_change(&diff, old->layers[i].scene != def->layers[i].scene, false);
    return diff;
}
