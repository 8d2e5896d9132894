/* Stores the parsed numbers of a value in their field. A per-particle formula goes into the
 * emitter's definition, and any other formula becomes one of the scene's variations. */
#include "scenefile/storing.h"

#include "scene/formula_bounds.h"
#include "scenefile/braces.h"
#include "scenefile/variation.h"

#include <string.h>

/* A per-particle formula for one of these multiplies the key's field, so the field holds 1. For
 * other keys the field holds 0. */
enum {
    MULTIPLIED = 1 << PARTICLE_LIFE | 1 << PARTICLE_MASS | 1 << PARTICLE_RADIUS |
                 1 << PARTICLE_ALPHA | 1 << PARTICLE_INHERIT_COLOR,
};

void storing_give_particles(const Scanner *scanner, const Formula *formula)
{
    EmitterDef *emitter = (void *)scanner->def;

    if (emitter)
        emitter->formulas[(size_t)__builtin_ctz(scanner->key->per_particle) + scanner->axis] =
            formula;
}

/* Whether the term is the whole value, or the whole of one coordinate. */
static bool stands_alone(Scanner *scanner, const NumberTerm *term)
{
    const bool has_axes = scanner->key->has_depth;
    const char *before = term->start;

    while (before > scanner->value && (before[-1] & 0x80 || strchr(" \t\f\"'", before[-1])))
        before--;
    return term->number == 1 && (before == scanner->value || (has_axes && before[-1] == ',')) &&
           (scanner_at_end(scanner) || (has_axes && *scanner->at == ','));
}

static bool check_for_particles(Scanner *scanner, const NumberTerm *term)
{
    const Key *key = scanner->key;

    if (!key->per_particle)
        return error_set(
            scanner->error,
            "'%s' has one value for all particles, so its formula cannot use x, u, age, random() "
            "or other per-particle values; those work in an emitter's at, velocity, direction, "
            "speed, life, mass, charge, angle, radius, alpha, color_by and inherit_color, and in a "
            "force's force, velocity and position",
            key->name);
    return stands_alone(scanner, term) ||
           error_set(scanner->error,
                     "a formula that uses per-particle values must be the whole of %s'%s'; write a "
                     "single formula, such as {mix(a, b, %s)}",
                     key->has_depth ? "a coordinate of " : "", key->name,
                     key->type == KEY_CURVE ? "progress" : "random(1)");
}

static bool check_varies(const Scanner *scanner)
{
    const Key *key = scanner->key;

    if (key->effects & EFFECT_PHASE)
        return error_set(scanner->error,
                         "'%s' cannot change while the scene plays, because its cycle would jump; "
                         "use only numbers and parameters in its formula, or vary scene.speed",
                         key->name);
    return key_can_vary(scanner->section->kind, key) ||
           error_set(scanner->error,
                     "'%s' cannot change while the scene plays; use only numbers and parameters in "
                     "its formula",
                     key->name);
}

static void add_variation(const Scanner *scanner, const Variation *variation)
{
    buffer_add(&scanner->store->variations, (const char *)variation, sizeof *variation);
}

static void vary(const Scanner *scanner, const NumberTerm *term, float plus, float *number)
{
    const Range range = variation_range(scanner->key);
    const Span bounds = formula_bounds(term->formula);
    const float a = clamp(plus + term->number * bounds.low, range.least, range.most);
    const float b = clamp(plus + term->number * bounds.high, range.least, range.most);

    *number = fabsf(a) > fabsf(b) ? a : b;
    add_variation(scanner, &(Variation){key_path(scanner->section->kind, scanner->section->index,
                                                 scanner->key),
                                        (size_t)((char *)number - scanner->def), term->formula,
                                        plus, term->number, .written = *number});
}

bool storing_put(Scanner *scanner, const NumberTerm *term, float plus, float *number)
{
    if (!term->formula || !scanner->section) {
        *number = plus + term->number;
        return true;
    }

    const bool reads_particle = formula_uses(term->formula) & USES_PARTICLE;

    if (reads_particle ? !check_for_particles(scanner, term) : !check_varies(scanner)) {
        scanner->fault = term->start;
        return false;
    }
    if (reads_particle) {
        storing_give_particles(scanner, term->formula);
        *number = scanner->key->per_particle & MULTIPLIED ? 1 : 0;
    } else {
        vary(scanner, term, plus, number);
    }
    return true;
}

/* Returns the variation `back` places before the last one, if it applies to a number within these
 * bytes. Otherwise returns NULL. */
static Variation *recent_in(const Scanner *scanner, size_t back, const void *bytes, size_t size)
{
    const Buffer *variations = &scanner->store->variations;
    const size_t count = variations->length / sizeof(Variation);

    if (back >= count)
        return NULL;

    Variation *variation = (Variation *)(void *)variations->bytes + (count - 1 - back);
    const size_t start = (size_t)((const char *)bytes - scanner->def);
    const bool is_own = variation->path.kind == scanner->section->kind &&
                        variation->path.section == scanner->section->index;

    return is_own && variation->offset >= start && variation->offset < start + size ? variation
                                                                                    : NULL;
}

void storing_copy(const Scanner *scanner, void *to, const void *from, size_t size)
{
    size_t count = 0;

    memcpy(to, from, size);
    while (recent_in(scanner, count, from, size))
        count++;
    for (size_t i = 0; i < count; i++) {
        Variation copy = *recent_in(scanner, count - 1, from, size);

        copy.offset += (size_t)((char *)to - (const char *)from);
        add_variation(scanner, &copy);
    }
}

void storing_end_range(const Scanner *scanner, Span *range)
{
    Variation *last = recent_in(scanner, 0, range, sizeof *range);

    if (!last)
        return;
    last->ends_range = recent_in(scanner, 1, range, sizeof *range) != NULL;

    /* A curve's table has rows for a range only if the ends differ, so make them differ
     * slightly. */
    if (range->low == range->high) {
        last->written = nextafterf(last->written, last->written == 0 ? 1 : 0);
        memcpy(scanner->def + last->offset, &last->written, sizeof last->written);
    }
}
