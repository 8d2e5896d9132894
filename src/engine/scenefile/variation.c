/* Updates the numbers that change while a scene plays, because of a formula or a [follow]
 * section. */
#include "scenefile/variation.h"

#include "scene/inputs.h"
#include "scenefile/fields.h"

/* The lowest rate or burst that a formula can give. Exactly 0 would mean that the emitter has
 * none. */
static const float fewest_particles = 1e-9F;

/* An angle is reduced by whole turns once it is this large. The margin leaves room for the other
 * end of a range. */
static const double wrapped_degrees = 1800;

const Key *key_at(KeyPath path)
{
    return &key_tables[path.kind].keys[path.key];
}

KeyPath key_path(Kind kind, size_t section, const Key *key)
{
    return (KeyPath){(uint8_t)kind, (uint8_t)section, (uint8_t)(key - key_tables[kind].keys)};
}

char *key_path_def(SceneDef *def, KeyPath path)
{
    return fields_def(def, &(Section){.kind = path.kind, .index = path.section});
}

bool key_can_vary(Kind kind, const Key *key)
{
    return !(key->effects & (EFFECT_PHASE | EFFECT_REBUILD)) && key->unit != UNIT_WHOLE &&
           key->type != KEY_COUNT && kind != KIND_FOLLOW;
}

Range variation_range(const Key *key)
{
    const bool counts = key->unit == UNIT_RATE || key->unit == UNIT_PARTICLES;

    return (Range){counts ? fewest_particles : key->range.least, key->range.most};
}

bool variation_has_formula(const SceneDef *def, Kind kind, size_t section, const char *key)
{
    const KeyPath path = key_path(kind, section, key_find(kind, key));

    for (size_t i = 0; i < def->variation_count; i++)
        if (def->variations[i].formula && key_paths_equal(def->variations[i].path, path))
            return true;
    return false;
}

static float *number_of(SceneDef *def, const Variation *variation)
{
    return (void *)(key_path_def(def, variation->path) + variation->offset);
}

static void add_key(VariedKeys *keys, KeyPath path)
{
    keys->sections[path.kind] |= section_set_of(path.section);
    keys->effects[path.kind][path.section] |= key_at(path)->effects;
    if (path.kind == KIND_EMITTER && key_at(path)->type == KEY_CURVE)
        keys->curves |= section_set_of(path.section);
}

static float within(double value, Range range)
{
    return (float)fmax(range.least, fmin(value, range.most));
}

/* Applies the [follow] factors. A number without a formula is clamped after each factor. */
static double scale(const SceneDef *def, const Variation *variation, const float *factors,
                    double value)
{
    for (SectionSet left = variation->follows; left; left &= left - 1) {
        const int follow = __builtin_ctzll(left);
        const KeyPaths *paths = &def->follows[follow].scale;

        for (size_t i = 0; i < paths->count; i++) {
            if (!key_paths_equal(paths->items[i], variation->path))
                continue;
            value *= factors[follow];
            if (!variation->formula)
                value = within(value, key_at(variation->path)->range);
        }
    }
    return value;
}

/* Computes the variation's current value. `wrapped` carries the degrees subtracted from the start
 * of a range over to its end. */
static float compute_value(const SceneDef *def, const Variation *variation,
                           const VariationInputs *inputs, double *wrapped)
{
    const Key *key = key_at(variation->path);
    double value = variation->plus;

    if (variation->formula)
        value += variation->weight * formula_value(variation->formula, &inputs->scene);
    if (inputs->is_scaled)
        value = scale(def, variation, inputs->scene.inputs + INPUT_FOLLOWS, value);
    if (!variation->formula)
        return (float)value;
    if (!isfinite(value))
        return NAN;
    if (key->unit != UNIT_DEGREES)
        return within(value, variation_range(key));
    if (!variation->ends_range)
        *wrapped = fabs(value) > wrapped_degrees ? value - fmod(value, 360) : 0;
    return within(value - *wrapped, key->range);
}

void variations_apply(SceneDef *def, const VariationInputs *inputs, VariedKeys *changed)
{
    double wrapped = 0;

    for (size_t i = 0; i < def->variation_count; i++) {
        const Variation *variation = &def->variations[i];
        const bool is_due = (variation->follows & inputs->moved_follows) ||
                            (inputs->all_changed && (variation->formula || inputs->is_scaled));

        if ((!is_due && !variation->formula) ||
            (inputs->camera_only && variation->path.kind != KIND_CAMERA))
            continue;

        float *number = number_of(def, variation);
        const float value = compute_value(def, variation, inputs, &wrapped);

        if (is_due || (!isnan(value) && value != *number))
            add_key(changed, variation->path);
        if (!isnan(value))
            *number = value;
    }
}

void variations_undo(SceneDef *def, VariedKeys *changed)
{
    for (size_t i = 0; i < def->variation_count; i++) {
        const Variation *variation = &def->variations[i];
        float *number = number_of(def, variation);

        if (*number != variation->written)
            add_key(changed, variation->path);
        *number = variation->written;
    }
}
