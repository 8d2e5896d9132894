/* What differs between two versions of a scene, found key by key from the table of keys. */
#include "scenefile/diff.h"

#include "scenefile/keys.h"

#include <string.h>

/* The definitions of one kind of section. Each starts with its name. */
typedef struct {
    const void *first;
    size_t count, size;
} DefList;

#define DEFS(scene, kind) \
    ((DefList){(scene)->kind##s, (scene)->kind##_count, sizeof *(scene)->kind##s})

static const char *def_at(DefList list, size_t index)
{
    return (const char *)list.first + index * list.size;
}

static bool same_variety(Variety a, Variety b)
{
    return a.choices == b.choices && a.has_ranges == b.has_ranges;
}

/* Curves and gradients are played from tables, whose sizes follow their stops and choices. */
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
static void compare_keys(Kind kind, const void *old, const void *def, SectionDiff *section)
{
    const KeyTable *table = &key_tables[kind];

    for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
        const char *before = (const char *)old + key->offset;
        const char *after = (const char *)def + key->offset;

        if (memcmp(before, after, key->size) == 0)
            continue;
        section->changed = true;
        section->effects |= key->effects;
        if (!fits_same_table(key, before, after))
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

static void count_in(SceneDiff *diff, bool changed, bool rebuilds)
{
    diff->changed |= changed || rebuilds;
    diff->in_place &= !rebuilds;
}

static void compare_sections(SceneDiff *diff, Kind kind, DefList old, DefList defs,
                             SectionDiff *sections)
{
    count_in(diff, false, old.count != defs.count);
    for (size_t i = 0; i < defs.count; i++) {
        SectionDiff *section = &sections[i];

        section->old_index = find_name(old, def_at(defs, i));
        if (section->old_index != NO_SECTION)
            compare_keys(kind, def_at(old, section->old_index), def_at(defs, i), section);
        count_in(diff, section->changed,
                 section->old_index != i || section->effects & EFFECT_REBUILD);
    }
}

SceneDiff scene_diff(const SceneDef *old, const SceneDef *def)
{
    SceneDiff diff = {.in_place = true};
    SectionDiff scene = {0};

    compare_keys(KIND_SCENE, old, def, &scene);
    compare_keys(KIND_CAMERA, &old->camera, &def->camera, &scene);
    count_in(&diff, false, old->has_camera != def->has_camera || old->has_depth != def->has_depth);
    count_in(&diff, scene.changed,
             scene.effects & EFFECT_REBUILD || old->picture_count != def->picture_count ||
                 (def->picture_count > 0 && old->pictures != def->pictures));
    compare_sections(&diff, KIND_EMITTER, DEFS(old, emitter), DEFS(def, emitter), diff.emitters);
    compare_sections(&diff, KIND_FORCE, DEFS(old, force), DEFS(def, force), diff.forces);
    compare_sections(&diff, KIND_OBSTACLE, DEFS(old, obstacle), DEFS(def, obstacle),
                     diff.obstacles);
    compare_sections(&diff, KIND_ACTION, DEFS(old, action), DEFS(def, action), diff.actions);
    compare_sections(&diff, KIND_FOLLOW, DEFS(old, follow), DEFS(def, follow), diff.follows);
    compare_sections(&diff, KIND_LAYER, DEFS(old, layer), DEFS(def, layer), diff.layers);
    compare_sections(&diff, KIND_LINK, DEFS(old, link), DEFS(def, link), diff.links);
    count_in(&diff, false, memcmp(old->drawn, def->drawn, sizeof def->drawn) != 0);
    for (size_t i = 0; diff.in_place && i < def->layer_count; i++)
        count_in(&diff, old->layers[i].scene != def->layers[i].scene, false);
    return diff;
}
