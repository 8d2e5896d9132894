/* Updates the numbers that change while a scene plays, because of a formula or a [follow]
 * section. */
#pragma once

#include "scene/defs.h"
#include "scenefile/keys.h"

#include <stdbool.h>

/* One changing number. Its value is (plus + weight * formula), times the factor of each [follow]
 * section that scales its key. A Scene's own definitions always hold `written`; only a player's
 * copy changes. */
typedef struct Variation {
    KeyPath path;
    size_t offset;          /* of the float, in its section's definition */
    const Formula *formula; /* or NULL; not owned */
    float plus, weight;     /* for values such as `50% - {t}` and `{t}%` */
    bool ends_range;        /* the previous variation is the start of the same range */
    SectionSet follows;

    /* The number in the file or, for a formula, an estimate of its value furthest from 0. It is
     * used to size pools, and to decide whether a scene ends or shows nothing. */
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

/* Whether the key can change while the scene plays. */
bool key_can_vary(Kind kind, const Key *key);

/* The range that a formula's result is clamped to. */
Range variation_range(const Key *key);

/* Whether the key has a formula that is not constant and not per particle. */
bool variation_has_formula(const SceneDef *def, Kind kind, size_t section, const char *key);

/* Summarises a set of changed keys, by section. */
typedef struct {
    SectionSet sections[KIND_COUNT];
    unsigned effects[KIND_COUNT][MAX_SECTIONS]; /* of KeyEffect */
    SectionSet curves;                          /* emitters with a changed curve */
} VariedKeys;

/* The inputs from which variations are computed. */
typedef struct {
    FormulaScene scene;
    bool is_scaled;           /* apply the factors of [follow] sections */
    SectionSet moved_follows; /* those whose factors have changed */
    bool all_changed;         /* treat every key as changed */
    bool camera_only;         /* skip the keys of all other sections */
} VariationInputs;

/* Writes the current value of each variation into `def`, and records the changed keys. A result
 * that is not finite leaves the number unchanged. */
void variations_apply(SceneDef *def, const VariationInputs *inputs, VariedKeys *changed);

/* Restores each number to its `written` value, and records the changed keys. */
void variations_undo(SceneDef *def, VariedKeys *changed);
