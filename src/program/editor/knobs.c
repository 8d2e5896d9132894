/* The numbers of a scene, one by one, for an editor to show and nudge. */
#include "editor/knobs.h"

#include "editor/relevance.h"
#include "scenefile/fields.h"
#include "scenefile/lexer.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    double finest;
    bool even;
} unit_steps[] = {
    [UNIT_NONE] = {0.05, false},    [UNIT_SHARE] = {0.05, false},   [UNIT_SECONDS] = {0.02, false},
    [UNIT_HERTZ] = {0.02, false},   [UNIT_DEGREES] = {5, true},     [UNIT_SPIN] = {5, false},
    [UNIT_LENGTH] = {0.005, false}, [UNIT_POSITION] = {0.05, true}, [UNIT_SPEED] = {0.05, false},
    [UNIT_PARTICLES] = {1, false},  [UNIT_RATE] = {0.1, false},     [UNIT_COLUMNS] = {1, false},
    [UNIT_WHOLE] = {1, false},
};

static const double percentage_step = 2;
static const double smallest_step = 1e-5;
static const double epsilon = 1e-6; /* of a step: what rounding may have put a number off by */

/* The list grows in a buffer, which is checked once. */
typedef struct {
    const Scene *scene;
    Buffer knobs;
    NumberTokens tokens;
} Lister;

/* The bound as it was written, to the six digits that a float is sure to keep. */
static double as_written(double bound)
{
    const double scale = bound == 0 ? 1 : pow(10, FLT_DIG - 1 - floor(log10(fabs(bound))));

    return round(bound * scale) / scale;
}

static float in_terms_of(const NumberToken *token, float share)
{
    return token->is_percentage ? share * PERCENT : share;
}

/* The time of a stop stays between the times round it. */
static void keep_times_in_order(NumberTokens *tokens)
{
    NumberToken *last = NULL;

    for (NumberToken *token = tokens->tokens; token < tokens->tokens + tokens->count; token++) {
        if (!token->is_time)
            continue;
        if (last) {
            last->range.most = in_terms_of(last, token->number);
            token->range.least = in_terms_of(token, last->number);
        }
        last = token;
    }
}

static void add_knobs(Lister *lister, Knob knob, const Key *key)
{
    fields_find_numbers(scene_document(lister->scene), key, knob.value, &lister->tokens);
    keep_times_in_order(&lister->tokens);
    for (knob.part = 0; knob.part < lister->tokens.count; knob.part++) {
        const NumberToken *token = &lister->tokens.tokens[knob.part];

        knob.start = token->start;
        knob.length = token->length;
        knob.unit = token->is_percentage ? "" : unit_name(token->unit);
        knob.least = as_written(token->range.least);
        knob.most = as_written(token->range.most);
        knob.finest_step = token->is_percentage ? percentage_step : unit_steps[token->unit].finest;
        knob.steps_evenly = token->is_percentage || unit_steps[token->unit].even;
        buffer_add(&lister->knobs, (const char *)&knob, sizeof knob);
    }
}

/* The only `auto`s that are worth nudging are an obstacle's area and a force's direction. */
static const char *default_value(const SceneDef *scene, const Section *section, const Key *key)
{
    if (key == key_find(KIND_OBSTACLE, "area"))
        return scene->obstacles[section->index].shape == OBSTACLE_PICTURE ? "100%, 100%"
                                                                          : "0.4, 0.4";
    if (key != key_find(KIND_FORCE, "direction"))
        return key->fallback;
    return scene->forces[section->index].type == FORCE_GRAVITY ? "270" : "0";
}

static void add_section(Lister *lister, const Section *section)
{
    const SceneDef *scene = scene_def(lister->scene);
    const KeyTable *table = &key_tables[section->kind];

    for (const Key *key = table->keys; key < table->keys + table->key_count; key++) {
        const Entry *entry = fields_given(scene_document(lister->scene), section, key->name);
        const Knob knob = {
            .kind = table->name,
            .section = section->name,
            .key = key->name,
            .value = entry ? entry->value : default_value(scene, section, key),
            .help = key->help,
            .in_file = entry != NULL,
        };

        if (entry || relevance_holds(scene, section, key->relevance))
            add_knobs(lister, knob, key);
    }
}

bool knobs_list(Knobs *knobs, const Scene *scene, Error *error)
{
    *knobs = (Knobs){.scene = scene_copy(scene, error)};
    if (!knobs->scene)
        return false;

    const Document *document = scene_document(knobs->scene);
    Lister lister = {.scene = knobs->scene};

    if (document->counts[KIND_SCENE] == 0)
        add_section(&lister, &unwritten_scene);
    for (size_t i = 0; i < document->section_count; i++)
        add_section(&lister, &document->sections[i]);
    knobs->knobs = (void *)lister.knobs.bytes;
    knobs->count = lister.knobs.length / sizeof(Knob);
    if (!lister.knobs.failed)
        return true;
    knobs_free(knobs);
    return error_out_of_memory(error);
}

void knobs_free(Knobs *knobs)
{
    free(knobs->knobs);
    scene_free(knobs->scene);
    *knobs = (Knobs){0};
}

size_t knobs_find(const Knobs *knobs, const Knob *like)
{
    for (size_t i = 0; i < knobs->count; i++) {
        const Knob *knob = &knobs->knobs[i];

        if (knob->part == like->part && strcmp(knob->key, like->key) == 0 &&
            strcmp(knob->section, like->section) == 0)
            return i;
    }
    return knobs->count;
}

/* About a tenth of the size, in round numbers: 1, 1.1 ... 2, 2.2 ... 4, 4.5 ... 10. */
static double step_for(double size)
{
    const double decade = pow(10, floor(log10(size)));

    if (size < 2 * decade)
        return decade / 10;
    return size < 4 * decade ? decade / 5 : decade / 2;
}

/* The next round number above, or below if `way` is -1. A step there and one back cancel. */
static double step_from(const Knob *knob, double number, double way)
{
    const double size = fabs(number + way * epsilon * fabs(number));
    double step = knob->finest_step;

    if (!knob->steps_evenly && size > 0) {
        const bool is_whole = knob->finest_step >= 1;
        const bool is_tiny = !is_whole && fabs(number) < knob->finest_step * (1 - epsilon);

        step = fmax(step_for(size), is_tiny ? smallest_step : knob->finest_step);
    }
    return way * step * (floor(way * number / step + epsilon) + 1);
}

/* With a blank after each comma, or nudging `1.9,0` would give the ambiguous `2,0`. */
static void add_spaced(Buffer *buffer, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        buffer_add(buffer, text + i, 1);
        if (text[i] == ',' && text[i + 1] != ' ')
            buffer_add_string(buffer, " ");
    }
}

void knob_nudge(const Knob *knob, int steps, Buffer *assignment)
{
    const double way = steps < 0 ? -1 : 1;
    const char *rest = knob->value + knob->start + knob->length;
    char text[NUMBER_BYTES];
    double number = 0;

    lexer_number(knob->value + knob->start, &number);
    for (; steps != 0 && number >= knob->least && number <= knob->most; steps -= (int)way)
        number = step_from(knob, number, way);
    lexer_format_number(fmax(knob->least, fmin(number, knob->most)), text);
    buffer_clear(assignment);
    buffer_format(assignment, "%s.%s=", knob->section, knob->key);
    add_spaced(assignment, knob->value, knob->start);
    buffer_add_string(assignment, text);
    add_spaced(assignment, rest, strlen(rest));
}
