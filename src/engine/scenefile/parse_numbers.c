/* Parses the values that consist of numbers and colours. Where a formula replaces a number, a
 * per-particle formula goes into the emitter's definition, and any other becomes a Variation. */
#include "scenefile/parse_numbers.h"

#include "scene/formula_bounds.h"
#include "scenefile/braces.h"
#include "scenefile/lexer.h"
#include "scenefile/variation.h"

#include <string.h>

static const float untimed = -1; /* marks a stop without `at` until spread_stops runs */
static const float usual_power = 2;
static const float far_off_screen = 5; /* units; probably a percentage that lacks its % */
static const Range powers = {0.05F, 20};

static const Word easings[] = {
    {"linear", EASING_LINEAR}, {"ease-in", EASING_IN},    {"power", EASING_IN},
    {"ease-out", EASING_OUT},  {"smooth", EASING_SMOOTH}, {"bounce", EASING_BOUNCE},
};

/* A per-particle formula for one of these multiplies the key's field, so the field holds 1. For
 * other keys the field holds 0. */
enum {
    MULTIPLIED = 1 << PARTICLE_LIFE | 1 << PARTICLE_MASS | 1 << PARTICLE_RADIUS |
                 1 << PARTICLE_ALPHA | 1 << PARTICLE_INHERIT_COLOR,
};

/* Stores the formula that computes this key for each particle. */
static void store_particle_formula(const Scanner *scanner, const Formula *formula)
{
    EmitterDef *emitter = (void *)scanner->def;

    if (emitter)
        emitter->formulas[(size_t)__builtin_ctz(scanner->key->per_particle) + scanner->axis] =
            formula;
}

/* Whether the term is the whole value, or the whole of one coordinate. */
static bool is_whole_value(Scanner *scanner, const NumberTerm *term)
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
    return is_whole_value(scanner, term) ||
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
        return error_set(
            scanner->error,
            "'%s' cannot change while the scene plays, because its cycle would jump; "
            "use only numbers and parameters in its formula, or store_variation scene.speed",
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

static void store_variation(const Scanner *scanner, const NumberTerm *term, float plus,
                            float *number)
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

/* Stores the term plus `plus` in `number`, which is part of the key's field. */
static bool store_number(Scanner *scanner, const NumberTerm *term, float plus, float *number)
{
    if (!term->formula || !scanner->section) {
        *number = plus + term->number;
        return true;
    }

    const bool reads_particle = formula_uses(term->formula) & USES_PARTICLE;

    if (reads_particle ? !check_for_particles(scanner, term) : !check_varies(scanner)) {
        scanner->error_at = term->start;
        return false;
    }
    if (reads_particle) {
        store_particle_formula(scanner, term->formula);
        *number = scanner->key->per_particle & MULTIPLIED ? 1 : 0;
    } else {
        store_variation(scanner, term, plus, number);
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

/* Copies the numbers that were stored last, with their formulas. */
static void copy_numbers(const Scanner *scanner, void *to, const void *from, size_t size)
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

/* Call this after both ends of a range have been stored. */
static void finish_range(const Scanner *scanner, Span *range)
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

bool parse_number(Scanner *scanner, float *number)
{
    const Key *key = scanner->key;
    NumberTerm term;

    for (const NamedNumber *name = key->numbers; name && name->text; name++) {
        if (scanner_take_word(scanner, name->text)) {
            *number = name->value;
            return true;
        }
    }
    return scanner_term(scanner, key->unit, key->range, false, &term) &&
           store_number(scanner, &term, 0, number);
}

bool parse_count(Scanner *scanner, size_t *count)
{
    const char *start = scanner->at;
    float number = 0;

    if (!parse_number(scanner, &number))
        return false;
    *count = (size_t)number;
    if ((float)*count == number)
        return true;
    scanner->at = start;
    return scanner_refuse(scanner, "a whole number");
}

bool parse_span(Scanner *scanner, Span *span)
{
    if (!parse_number(scanner, &span->low))
        return false;
    if (!scanner_take_mark(scanner, "..")) {
        copy_numbers(scanner, &span->high, &span->low, sizeof span->low);
        return true;
    }
    if (!parse_number(scanner, &span->high))
        return false;
    finish_range(scanner, span);
    return (isfinite(span->low) && isfinite(span->high)) ||
           error_set(scanner->error,
                     "a range in '%s' cannot include 'forever'; write a choice instead, such as "
                     "1..2 or forever",
                     scanner->key->name);
}

bool parse_varied(Scanner *scanner, Varied *varied)
{
    do {
        if (varied->count == MAX_CHOICES)
            return scanner_refuse_count(scanner, "choices", MAX_CHOICES);
        if (!parse_span(scanner, &varied->choices[varied->count++]))
            return false;
    } while (scanner_take_word(scanner, "or"));
    return true;
}

static bool read_color(Scanner *scanner, Rgb *color)
{
    if (scanner_at_end(scanner) || lexer_color_length(scanner->at) == 0)
        return scanner_refuse(scanner, "a colour");
    if (!lexer_color(scanner->at, color, scanner->error))
        return false;
    scanner_take_token(scanner, lexer_color_length(scanner->at),
                       (Token){.kind = TOKEN_COLOR, .color = *color});
    return true;
}

/* Reads one colour, or the name of a palette. A palette gives all its colours except the first,
 * which is too dark to use by itself. `gold` is both, and is read as the colour here. */
static bool read_color_or_palette(Scanner *scanner, Palette *read)
{
    read->count = 1;
    if (read_color(scanner, read->colors))
        return true;
    for (const NamedPalette *it = named_palettes; it < named_palettes + named_palette_count; it++) {
        if (scanner_take_word(scanner, it->name)) {
            read->count = it->palette.count - 1;
            memcpy(read->colors, it->palette.colors + 1, read->count * sizeof(Rgb));
            return true;
        }
    }
    return false;
}

static bool read_varied_color(Scanner *scanner, VariedColor *color)
{
    do {
        Palette ends;

        if (!read_color_or_palette(scanner, &ends))
            return false;
        if (ends.count == 1) {
            ends.colors[ends.count++] = ends.colors[0];
            if (scanner_take_mark(scanner, "..") && !read_color(scanner, &ends.colors[1]))
                return false;
        }
        for (size_t i = 1; i < ends.count; i++) {
            if (color->count == MAX_CHOICES)
                return scanner_refuse_count(scanner, "choices", MAX_CHOICES);
            color->choices[color->count].low = ends.colors[i - 1];
            color->choices[color->count++].high = ends.colors[i];
        }
    } while (scanner_take_word(scanner, "or"));
    return true;
}

static bool take_easing(Scanner *scanner, Timing *timing)
{
    for (size_t i = 0; i < COUNT_OF(easings); i++) {
        if (scanner_take_word(scanner, easings[i].text)) {
            timing->easing = (Easing)easings[i].value;
            return true;
        }
    }
    return false;
}

static bool read_power(Scanner *scanner, Timing *timing)
{
    const bool has_power = timing->easing == EASING_IN || timing->easing == EASING_OUT;

    if (!has_power || scanner_at_end(scanner))
        return true;
    return scanner_number(scanner, UNIT_NONE, powers, &timing->power);
}

/* Spreads the untimed stops evenly between their timed neighbours. */
static bool spread_stops(const Scanner *scanner, Timing *timing)
{
    float *at = timing->at;
    size_t last = 0;

    if (at[0] == untimed)
        at[0] = 0;
    if (at[timing->count - 1] == untimed)
        at[timing->count - 1] = 1;
    for (size_t i = 1; i < timing->count; i++) {
        if (at[i] == untimed)
            continue;
        if (at[i] < at[last])
            return error_set(scanner->error,
                             "stop %zu of '%s' is earlier than stop %zu; put them in order", i + 1,
                             scanner->key->name, last + 1);
        for (size_t j = last + 1; j < i; j++)
            at[j] = at_most(lerp(at[last], at[i], (float)(j - last) / (float)(i - last)), at[i]);
        last = i;
    }
    return true;
}

typedef enum { STOPS_FAILED, STOPS_GO_ON, STOPS_DONE } StopsState;

/* Reads what follows a stop: its time, then a comma, an easing, or both. */
static StopsState end_stop(Scanner *scanner, Timing *timing)
{
    float *at = &timing->at[timing->count++];

    *at = untimed;
    timing->power = usual_power;
    if (scanner_take_word(scanner, "at") && !scanner_time(scanner, at))
        return STOPS_FAILED;

    const bool has_comma = scanner_take_mark(scanner, ",");

    if (take_easing(scanner, timing) || !has_comma || scanner_at_end(scanner))
        return read_power(scanner, timing) && spread_stops(scanner, timing) ? STOPS_DONE
                                                                            : STOPS_FAILED;
    if (timing->count < MAX_STOPS)
        return STOPS_GO_ON;
    scanner_refuse_count(scanner, "stops", MAX_STOPS);
    return STOPS_FAILED;
}

bool parse_curve(Scanner *scanner, Curve *curve)
{
    StopsState state = STOPS_GO_ON;

    if (!scanner_check_commas(scanner))
        return false;
    while (state == STOPS_GO_ON && parse_varied(scanner, &curve->stops[curve->timing.count]))
        state = end_stop(scanner, &curve->timing);
    return state == STOPS_DONE;
}

bool parse_gradient(Scanner *scanner, Gradient *gradient)
{
    const bool is_optional = strcmp(scanner->key->fallback, "nothing") == 0;
    StopsState state = STOPS_GO_ON;

    if (is_optional && scanner_take_nothing(scanner))
        return true;
    while (state == STOPS_GO_ON &&
           read_varied_color(scanner, &gradient->stops[gradient->timing.count]))
        state = end_stop(scanner, &gradient->timing);
    return state == STOPS_DONE;
}

/* `or` and `..` work as commas here, so that one parameter can be used in every key that has
 * colours. */
static bool read_color_list(Scanner *scanner, Rgb *colors, size_t *count, size_t most)
{
    do {
        Palette read;

        if (!read_color_or_palette(scanner, &read))
            return false;
        if (*count + read.count > most)
            return scanner_refuse_count(scanner, "colours", (int)most);
        memcpy(colors + *count, read.colors, read.count * sizeof(Rgb));
        *count += read.count;
    } while (scanner_take_word(scanner, "or") || scanner_take_mark(scanner, "..") ||
             (scanner_take_mark(scanner, ",") && !scanner_at_end(scanner)));
    return true;
}

bool parse_colors(Scanner *scanner, ColorList *list)
{
    return read_color_list(scanner, list->colors, &list->count, MAX_ART_COLORS);
}

/* When `gold` is the whole value, it means the palette and not the colour. */
bool parse_palette(Scanner *scanner, Palette *palette)
{
    const char *start = scanner->at;
    Palette unused;

    for (size_t i = 0; i < named_palette_count; i++, scanner->at = start) {
        if (scanner_take_word(scanner, named_palettes[i].name) && scanner_at_end(scanner)) {
            *palette = named_palettes[i].palette;
            return true;
        }
    }
    if (read_color_list(scanner, palette->colors, &palette->count, PALETTE_MAX_COLORS))
        return true;
    if (scanner->at == start && !strchr(start, ','))
        palette_parse(start, &unused, scanner->error); /* for its error, which lists the palettes */
    return false;
}

bool parse_background(Scanner *scanner, Background *background)
{
    background->kind =
        scanner_take_word(scanner, "terminal") ? BACKGROUND_TERMINAL : BACKGROUND_COLOR;
    return background->kind == BACKGROUND_TERMINAL || read_color(scanner, &background->color) ||
           error_set(scanner->error, "%s (you can also write auto or terminal)",
                     scanner->error->message);
}

static bool read_comma(Scanner *scanner)
{
    scanner->axis = 1;
    return scanner_take_mark(scanner, ",") || scanner_refuse(scanner, "a comma and a y value");
}

static bool depth_follows(Scanner *scanner)
{
    if (!scanner->key->has_depth || !scanner_take_mark(scanner, ","))
        return false;
    scanner->axis = 2;
    return true;
}

bool parse_vector(Scanner *scanner, float *numbers)
{
    return parse_number(scanner, &numbers[0]) && read_comma(scanner) &&
           parse_number(scanner, &numbers[1]) &&
           (!depth_follows(scanner) || parse_number(scanner, &numbers[2]));
}

bool parse_formulas(Scanner *scanner, FormulaVector *vector)
{
    if (scanner_take_nothing(scanner))
        return true;
    if (!braces_read_any(scanner, &vector->items[0]) || !read_comma(scanner) ||
        !braces_read_any(scanner, &vector->items[1]))
        return false;
    vector->count = scanner_take_mark(scanner, ",") ? 3 : 2;
    return vector->count == 2 || braces_read_any(scanner, &vector->items[2]);
}

static float *part_for(Length *length, const NumberTerm *term)
{
    return term->is_percentage ? &length->share : &length->units;
}

static bool store_sum(Scanner *scanner, const NumberTerm *a, const NumberTerm *b, Length *length)
{
    if (a->is_percentage != b->is_percentage)
        return store_number(scanner, a, 0, part_for(length, a)) &&
               store_number(scanner, b, 0, part_for(length, b));
    if (!a->formula || !b->formula)
        return store_number(scanner, b->formula ? b : a, b->formula ? a->number : b->number,
                            part_for(length, a));
    scanner->error_at = b->start;
    return error_set(scanner->error, "'%s' adds two formulas; put the sum in one pair of braces",
                     scanner->key->name);
}

/* Reads `0.3`, `20%` or `50% + 0.1`. The space after the sign distinguishes a sum from a missing
 * comma. A size cannot subtract, because the result could be negative on a narrow screen. */
static bool read_length(Scanner *scanner, Length *length)
{
    const Key *key = scanner->key;
    NumberTerm first;
    NumberTerm second;

    if (!scanner_term(scanner, key->unit, key->range, true, &first))
        return false;

    const bool subtracts = key->type != KEY_SIZE && scanner_take_mark(scanner, "- ");

    if (!subtracts && !scanner_take_mark(scanner, "+ "))
        return store_number(scanner, &first, 0, part_for(length, &first));
    if (!scanner_term(scanner, key->unit, key->range, true, &second))
        return false;
    if (subtracts)
        second.number = -second.number;
    return store_sum(scanner, &first, &second, length);
}

bool parse_size(Scanner *scanner, Size *size)
{
    if (!scanner_check_commas(scanner) || !read_length(scanner, &size->width))
        return false;
    if (scanner_take_mark(scanner, ","))
        return read_length(scanner, &size->height) &&
               (!depth_follows(scanner) || parse_number(scanner, &size->depth));
    copy_numbers(scanner, &size->height, &size->width, sizeof size->width);
    return true;
}

static bool read_coordinate(Scanner *scanner, Coordinate *coordinate)
{
    coordinate->follows_pointer = scanner_take_word(scanner, "pointer");
    if (coordinate->follows_pointer)
        return true;
    if (!read_length(scanner, &coordinate->low))
        return false;
    if (!scanner_take_mark(scanner, "..")) {
        copy_numbers(scanner, &coordinate->high, &coordinate->low, sizeof coordinate->low);
        return true;
    }
    if (!read_length(scanner, &coordinate->high))
        return false;
    if (fabsf(coordinate->low.units) >= far_off_screen && coordinate->high.share != 0)
        return error_set(
            scanner->error,
            "a range in '%s' has %% at only one end; write it at both ends, such as -20%%..20%%",
            scanner->key->name);
    return true;
}

bool parse_place(Scanner *scanner, Place *place)
{
    place->is_home = scanner_take_word(scanner, "home");
    if (place->is_home)
        return true;
    if (!read_coordinate(scanner, &place->x))
        return false;
    if (place->x.follows_pointer && scanner_at_end(scanner)) {
        place->y = place->x;
        return true;
    }
    return read_comma(scanner) && read_coordinate(scanner, &place->y) &&
           (!depth_follows(scanner) || parse_span(scanner, &place->z));
}

bool parse_points(Scanner *scanner, Points *points)
{
    if (scanner_take_nothing(scanner))
        return true;
    do {
        const size_t i = points->count++;

        if (i == MAX_POINTS)
            return scanner_refuse_count(scanner, "points", MAX_POINTS);
        if (!read_length(scanner, &points->items[i].x) || !read_comma(scanner) ||
            !read_length(scanner, &points->items[i].y))
            return false;
    } while (scanner_take_word(scanner, "then"));
    return true;
}

/* The formula is computed for each particle, even if it uses no per-particle value. */
bool parse_color_formula(Scanner *scanner, ColorBy *color_by)
{
    const Formula *formula = NULL;

    if (!braces_read_any(scanner, &formula))
        return false;
    *color_by = COLOR_BY_FORMULA;
    store_particle_formula(scanner, formula);
    return true;
}
