/* Lists a scene's values as settings for the editor. Each number or colour in a value is a separate
 * setting. */
#include "editor/settings.h"

#include "base/ascii.h"
#include "editor/formula_text.h"
#include "editor/relevance.h"
#include "scenefile/fields.h"
#include "scenefile/lexer.h"

#include <float.h>
#include <stdio.h>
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

/* This is about eight scenes' worth of sections, which take about one frame to list. */
enum { MOST_SECTIONS_IN_FULL = 128 };

/* These keys are used to parse a parameter that no key of its own scene uses. */
static const Key any_number = {
    .name = "value", .type = KEY_NUMBER, .fallback = "", .range = {-1e6F, 1e6F}};
static const Key any_colors = {.name = "value", .type = KEY_COLORS, .fallback = ""};

/* The state while the list is built. Allocation failure is checked once, at the end. */
typedef struct {
    const SettingName *wanted;
    Settings *list;
    size_t section_count;
    const ListedSection *last; /* the section of the most recent row */
    int rows;
    Buffer settings;
    Tokens tokens;
} Lister;

/* Rounds a bound to the six digits that a float preserves, which recovers its decimal value. */
static double as_written(double bound)
{
    const double scale = bound == 0 ? 1 : pow(10, FLT_DIG - 1 - floor(log10(fabs(bound))));

    return round(bound * scale) / scale;
}

static float in_terms_of(const Token *token, float share)
{
    return token->is_percentage ? share * PERCENT : share;
}

/* Limits the time of each stop in a curve to the range between its neighbours. */
static void keep_times_in_order(Tokens *tokens)
{
    Token *last = NULL;

    for (Token *token = tokens->tokens; token < tokens->tokens + tokens->count; token++) {
        if (!token->is_time)
            continue;
        if (last) {
            last->range.most = in_terms_of(last, token->number);
            token->range.least = in_terms_of(token, last->number);
        }
        last = token;
    }
}

static Setting part_of(Setting setting, const Token *token)
{
    setting.start = token->start;
    setting.length = token->length;
    setting.type = token->kind == TOKEN_COLOR ? SETTING_COLOR : SETTING_NUMBER;
    setting.color = token->color;
    setting.unit = token->is_percentage ? "" : unit_name(token->unit);
    setting.least = as_written(token->range.least);
    setting.most = as_written(token->range.most);
    setting.finest_step = token->is_percentage ? percentage_step : unit_steps[token->unit].finest;
    setting.steps_evenly = token->is_percentage || unit_steps[token->unit].even;
    if (token->in_formula)
        formula_text_fit_number(&setting);
    return setting;
}

static bool is_param(const ListedSection *owner)
{
    return owner->section->kind == KIND_PARAM;
}

/* Returns the first entry that uses the parameter for more than passing it on, or NULL. */
static const Entry *find_use(const Document *document, const Section *param)
{
    for (size_t i = 0; i < document->entry_count; i++) {
        const Entry *entry = &document->entries[i];

        if (section_set_has(entry->params, param->index) && entry->key->type != KEY_SET &&
            entry->key != key_find(KIND_PARAM, "value"))
            return entry;
    }
    return NULL;
}

/* A parameter's numbers get their unit and range from the key that uses the parameter. */
static void find_param_tokens(Setting *whole, Tokens *tokens)
{
    const Document *document = scene_document(whole->owner->scene);
    const Entry *use = find_use(document, whole->owner->section);
    const char *found = use ? strstr(use->value + strcspn(use->written, "$"), whole->value) : NULL;
    size_t kept = 0;

    if (!found) {
        fields_find_tokens(document, &any_number, whole->value, tokens);
        if (tokens->count == 0)
            fields_find_tokens(document, &any_colors, whole->value, tokens);
        if (tokens->count > 0 && tokens->tokens[0].kind == TOKEN_COLOR)
            whole->read_as = &any_colors;
        return;
    }

    const size_t start = (size_t)(found - use->value);

    whole->read_as = use->key;
    fields_find_tokens(document, use->key, use->value, tokens);
    keep_times_in_order(tokens);
    for (size_t i = 0; i < tokens->count; i++) {
        Token token = tokens->tokens[i];

        if (token.start >= start && token.start + token.length <= start + whole->length) {
            token.start -= start;
            tokens->tokens[kept++] = token;
        }
    }
    tokens->count = kept;
}

static void find_tokens(Setting *whole, Tokens *tokens)
{
    if (whole->uses_params) {
        tokens->count = 0;
    } else if (is_param(whole->owner)) {
        find_param_tokens(whole, tokens);
    } else {
        fields_find_tokens(scene_document(whole->owner->scene), whole->key, whole->value, tokens);
        keep_times_in_order(tokens);
    }
}

/* A scene's parameters share one heading. */
static void take_row(Lister *lister, Setting *whole)
{
    const ListedSection *last = lister->last;
    const ListedSection *owner = whole->owner;

    whole->follows_heading =
        !last ||
        (last != owner && !(is_param(last) && is_param(owner) && last->layer == owner->layer));
    whole->row = lister->rows + whole->follows_heading;
    lister->rows = whole->row + 1;
    lister->last = owner;
    lister->list->widest_label =
        max_int(lister->list->widest_label, (int)strlen(setting_label(whole)));
}

static void add_settings(Lister *lister, Setting whole)
{
    take_row(lister, &whole);
    find_tokens(&whole, &lister->tokens);
    for (size_t i = 0; i < lister->tokens.count; i++) {
        const Setting setting = part_of(whole, &lister->tokens.tokens[i]);

        if (lister->tokens.tokens[i].kind == TOKEN_NAME)
            continue;
        buffer_add(&lister->settings, (const char *)&setting, sizeof setting);
        whole.part++;
        whole.follows_heading = false;
    }
    if (whole.part == 0)
        buffer_add(&lister->settings, (const char *)&whole, sizeof whole);
}

static const char *word_for(const Word *words, unsigned value)
{
    while (words[1].text && words->value != value)
        words++;
    return words->text;
}

/* Returns the key's default. For some keys, `auto` is resolved to an actual value that can be
 * nudged. */
static const char *default_value(const SceneDef *scene, const Section *section, const Key *key)
{
    const size_t i = section->index;
    const bool is_picture =
        section->kind == KIND_OBSTACLE && scene->obstacles[i].shape == OBSTACLE_PICTURE;

    if (key == key_find(KIND_EMITTER, "shape"))
        return word_for(key->words, scene->emitters[i].shape);
    if (key == key_find(KIND_OBSTACLE, "shape"))
        return word_for(key->words, scene->obstacles[i].shape);
    if (key == key_find(KIND_OBSTACLE, "area"))
        return is_picture ? "100%, 100%" : "0.4, 0.4";
    if (key == key_find(KIND_OBSTACLE, "color"))
        return is_picture ? "white" : "#9e9e9e";
    if (key == key_find(KIND_FORCE, "direction"))
        return scene->forces[i].type == FORCE_GRAVITY ? "270" : "0";
    if (key == key_find(KIND_SCENE, "glyphs"))
        return glyph_sets[scene->glyphs].name;
    return key->fallback;
}

static bool is_of(const SettingName *name, const ListedSection *owner, const Key *key)
{
    return name->key == key && strcmp(name->section, owner->path) == 0;
}

/* If an enclosing layer sets this key, its `set` line has the value as the user wrote it. The
 * outermost layer's line wins. */
static void read_set_lines(Setting *setting)
{
    const Entry *outermost = NULL;

    for (const ListedSection *layer = setting->owner->layer; layer; layer = layer->layer) {
        if (!document_entry(scene_document(layer->scene), layer->section, "set"))
            continue;

        const size_t outside = strlen(layer->path) - strlen(layer->section->name);
        const Entry *line = scene_set_line(
            layer->scene, setting_target(setting->owner, setting->key).text + outside);

        outermost = line ? line : outermost;
        setting->is_set = line && !line->inherited && !layer->layer;
    }
    if (outermost && outermost->params) {
        const char *equals = strchr(outermost->written, '=');

        setting->value = equals ? lexer_skip_blanks(equals + 1) : outermost->written;
        setting->uses_params = true;
    }
}

/* Returns NULL if the key has its default. `auto` counts as the default, unless it comes from a
 * parameter. */
static const Entry *given_entry(const Document *document, const Section *section, const char *key)
{
    const Entry *entry = document_entry(document, section, key);

    return entry && !entry->params ? fields_given(document, section, key) : entry;
}

static void add_key(Lister *lister, const ListedSection *owner, const Key *key)
{
    const SceneDef *scene = scene_def(owner->scene);
    const Entry *entry = given_entry(scene_document(owner->scene), owner->section, key->name);

    if (!entry && !is_of(lister->wanted, owner, key) &&
        !relevance_holds(scene, owner->section, key->relevance))
        return;

    Setting whole = {.owner = owner,
                     .key = key,
                     .read_as = key,
                     .entry = entry,
                     .value = entry ? entry->written : default_value(scene, owner->section, key),
                     .uses_params = entry && entry->params,
                     .type = SETTING_WHOLE,
                     .unit = unit_name(key->unit)};

    if (entry)
        read_set_lines(&whole);
    whole.length = strlen(whole.value);
    add_settings(lister, whole);
}

static void add_section(Lister *lister, ListedSection section)
{
    ListedSection *owner = &lister->list->sections[lister->section_count++];
    const Key *keys[MOST_KEYS];
    const size_t count = settings_keys(section.section->kind, keys);
    const ListedSection *layer = section.layer;

    snprintf(section.path, sizeof section.path, "%.*s%s%s", MAX_LAYER_DEPTH * MAX_NAME_BYTES - 1,
             layer ? layer->path : "", layer ? "." : "", section.section->name);
    *owner = section;
    for (size_t i = 0; i < count; i++)
        add_key(lister, owner, keys[i]);
}

/* Whether the wanted section belongs to the scene that this layer plays. */
static bool has_wanted(const Lister *lister, const ListedSection *layer)
{
    const char *path = lister->wanted->section;

    return starts_with(path, layer->path) && strrchr(path, '.') == path + strlen(layer->path);
}

static void add_scene(Lister *lister, const Scene *scene, const ListedSection *layer)
{
    const Document *document = scene_document(scene);
    const ListedSection *first = &lister->list->sections[lister->section_count];
    const bool is_brief = layer && lister->list->is_abridged && !has_wanted(lister, layer);
    const unsigned kinds = is_brief ? 1U << KIND_SCENE | 1U << KIND_LAYER : ~(1U << KIND_PARAM);

    for (size_t i = 0; i < document->section_count; i++)
        if (document->sections[i].kind == KIND_PARAM)
            add_section(lister, (ListedSection){scene, &document->sections[i], layer, ""});
    if (document->counts[KIND_SCENE] == 0)
        add_section(lister, (ListedSection){scene, &unwritten_scene, layer, ""});
    for (size_t i = 0; i < document->section_count; i++)
        if (kinds >> document->sections[i].kind & 1)
            add_section(lister, (ListedSection){scene, &document->sections[i], layer, ""});

    const ListedSection *end = &lister->list->sections[lister->section_count];

    for (const ListedSection *it = first; it < end; it++)
        if (it->section->kind == KIND_LAYER)
            add_scene(lister, scene_layer(scene, it->section->index), it);
}

/* Counts one extra section for each scene, in case its file has no [scene]. */
static size_t count_sections(const Scene *scene)
{
    size_t count = scene_document(scene)->section_count + 1;

    for (size_t i = 0; i < scene_def(scene)->layer_count; i++)
        count += count_sections(scene_layer(scene, i));
    return count;
}

bool settings_list(Settings *settings, Scene *scene, const SettingName *wanted, Error *error)
{
    Lister lister = {.wanted = wanted, .list = settings};

    *settings = (Settings){.scene = scene};
    if (!scene)
        return false;

    const size_t count = count_sections(scene);

    settings->is_abridged = count > MOST_SECTIONS_IN_FULL;
    settings->sections = calloc(count, sizeof *settings->sections);
    if (settings->sections)
        add_scene(&lister, scene, NULL);
    settings->settings = (void *)lister.settings.bytes;
    settings->count = lister.settings.length / sizeof(Setting);
    if (settings->sections && !lister.settings.failed)
        return true;
    settings_free(settings);
    return error_out_of_memory(error);
}

void settings_free(Settings *settings)
{
    free(settings->settings);
    free(settings->sections);
    scene_free(settings->scene);
    *settings = (Settings){0};
}

size_t settings_keys(Kind kind, const Key *keys[MOST_KEYS])
{
    const KeyTable *table = &key_tables[kind];
    size_t count = 0;

    if (kind == KIND_PARAM) {
        keys[0] = key_find(kind, "value");
        return 1;
    }
    if (kind_has_names(kind))
        keys[count++] = key_find(kind, "like");
    for (const Key *key = table->keys; key < table->keys + table->key_count; key++)
        if ((key->size > 0 || key->type == KEY_SCENE) && count < MOST_KEYS)
            keys[count++] = key;
    return count;
}

SettingName setting_name(const Setting *setting)
{
    SettingName name = {.key = setting->key, .part = setting->part};

    memcpy(name.section, setting->owner->path, sizeof name.section);
    return name;
}

const char *setting_label(const Setting *setting)
{
    return is_param(setting->owner) ? setting->owner->section->name : setting->key->name;
}

/* A parameter's target is just its name, unless that name is also a key of the enclosing
 * [layer]. */
SettingTarget setting_target(const ListedSection *owner, const Key *key)
{
    const bool is_short =
        is_param(owner) && !(owner->layer && key_find(KIND_LAYER, owner->section->name));
    SettingTarget target;

    snprintf(target.text, sizeof target.text, is_short ? "%s" : "%s.%s", owner->path, key->name);
    return target;
}

/* Finds the section in another version of the scene, and sets `*scene` to the layer's scene that
 * contains it. Returns NULL if this version has no such section. */
static const Section *find_section_in(const Scene **scene, const ListedSection *owner)
{
    if (owner->layer) {
        const Section *layer = find_section_in(scene, owner->layer);

        if (!layer || layer->kind != KIND_LAYER)
            return NULL;
        *scene = scene_layer(*scene, layer->index);
    }
    return document_section(scene_document(*scene), owner->section->name);
}

const Entry *setting_entry_in(const Scene *scene, const ListedSection *owner, const char *key)
{
    const Section *section = find_section_in(&scene, owner);

    return section ? given_entry(scene_document(scene), section, key) : NULL;
}

size_t settings_find(const Settings *settings, const SettingName *name)
{
    size_t found = settings->count;

    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->settings[i];

        if (is_of(name, setting->owner, setting->key) && setting->part <= name->part)
            found = i;
    }
    return found;
}

size_t settings_find_section(const Settings *settings, const char *section)
{
    size_t found = settings->count;

    for (size_t i = settings->count; i-- > 0;) {
        const Setting *setting = &settings->settings[i];
        const bool is_better =
            found == settings->count || setting->entry || !settings->settings[found].entry;

        if (strcmp(setting->owner->path, section) == 0 && is_better)
            found = i;
    }
    return found;
}
