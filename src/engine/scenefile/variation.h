/* The numbers of keys that change while a scene plays, by a formula or by [follow] sections. */
#pragma once

#include "scene/defs.h"
#include "scenefile/keys.h"

#include <stdbool.h>

/* One number comes to (plus + weight * formula), times the factor of each [follow] section that
 * scales its key. In a Scene's own definitions it holds `written`. */
typedef struct Variation {
    KeyPath path;
    size_t offset;          /* of the float, in its section's definition */
    const Formula *formula; /* or NULL; not owned */
    float plus, weight;     /* for the likes of `50% - {t}` and `{t}%` */
    bool ends_range;        /* that the variation before it begins */
    SectionSet follows;

    /* With a formula, about the furthest that it goes from 0. That is what pools are sized for,
     * and what tells whether a scene ends or shows nothing. */
    float written;
} Variation;

const Key *key_at(KeyPath path);
KeyPath key_path(Kind kind, size_t section, const Key *key);

static inline bool key_paths_equal(KeyPath a, KeyPath b)
{
    return a.kind == b.kind && a.section == b.section && a.key == b.key;
}

/* The definition of the section that the key is in. */
char *key_path_def(SceneDef *def, KeyPath path);

/* Whether a formula of the scene as a whole can stand in it. */
bool key_can_vary(Kind kind, const Key *key);

/* What a formula's result is kept within. */
Range variation_range(const Key *key);

/* Whether any formula that is not constant stands in the key. */
bool variation_has_formula(const SceneDef *def, Kind kind, size_t section, const char *key);

/* Some of a scene's keys, by section. */
typedef struct {
    SectionSet sections[KIND_COUNT];
    unsigned effects[KIND_COUNT][MAX_SECTIONS]; /* of KeyEffect */
    SectionSet curves;                          /* the emitters in which one is a curve */
} VariedKeys;

/* What the variations are worked out from. */
typedef struct {
    FormulaScene scene;
    bool is_scaled;           /* the factors of [follow] sections count */
    SectionSet moved_follows; /* those whose factors have changed */
    bool is_afresh;           /* all count as changed */
} VariationInputs;

/* Writes each number into `def`, and adds the keys that have changed. A result that is not finite
 * leaves the number as it was. */
void variations_apply(SceneDef *def, const VariationInputs *inputs, VariedKeys *changed);

/* Likewise, but only the camera's formulas. */
void variations_apply_to_camera(SceneDef *def, const VariationInputs *inputs);

/* Gives each number its written value again, and adds the keys that this changes. */
void variations_undo(SceneDef *def, VariedKeys *changed);
