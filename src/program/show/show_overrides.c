/* Applies the overrides that keys and options set for every scene. The "looks" (glyphs, palette and
 * background) go into the view. The others go into the [scene] section of the player's scene. */
#include "show/show_state.h"

#include "scenefile/document.h"
#include "scenefile/variation.h"

#include <stdio.h>
#include <string.h>

const OverrideDef override_defs[OVERRIDE_COUNT] = {
    [OVERRIDE_GLYPHS] = {"glyphs", -1},
    [OVERRIDE_PALETTE] = {"palette", -1},
    [OVERRIDE_BACKGROUND] = {"background", 0},
    [OVERRIDE_AMOUNT] = {"amount", 1},
    [OVERRIDE_WIND] = {"wind", 0},
    [OVERRIDE_UPSIDE_DOWN] = {"upside_down", 0},
    [OVERRIDE_SPEED] = {"speed", 1},
    [OVERRIDE_TRAIL] = {"trail", -1},
};

double show_override(const Show *show, Override which)
{
    return show->overrides[which];
}

static bool is_set(const double overrides[OVERRIDE_COUNT], Override which)
{
    return overrides[which] != override_defs[which].none;
}

bool show_is_overridden(const Show *show, Override which)
{
    return is_set(show->overrides, which);
}

View show_with_looks(const Show *show, View view)
{
    const ViewOptions *given = &show->settings.view;
    const Background automatic = {0};
    const bool *aside = show->looks_set_aside;
    const double palette = show->overrides[OVERRIDE_PALETTE];

    view.glyphs = aside[OVERRIDE_GLYPHS] ? GLYPHS_AUTO : given->glyphs;
    view.palette = given->palette;
    if (aside[OVERRIDE_PALETTE] || palette >= 0)
        view.palette = (Palette){0};
    view_set_background(&view, aside[OVERRIDE_BACKGROUND] ? automatic : given->background);
    if (show_is_overridden(show, OVERRIDE_GLYPHS))
        view.glyphs = (GlyphSet)show->overrides[OVERRIDE_GLYPHS];
    if (palette >= 0 && (size_t)palette < named_palette_count)
        view.palette = named_palettes[(size_t)palette].palette;
    return view;
}

/* Returns the parameter that is the key's entire value and is used nowhere else, or NULL. */
static const Section *own_param(const Document *document, const char *key)
{
    const Entry *entry =
        document_entry(document, document_section_or_scene(document, "scene"), key);

    if (!entry || !entry->params || entry->written[0] != '$')
        return NULL;
    for (size_t i = 0; i < document->entry_count; i++) {
        const Entry *it = &document->entries[i];

        if (it != entry && ((it->params | it->named) & entry->params))
            return NULL;
    }
    return document_section(document, entry->written + 1);
}

/* Sets the key, and frees `scene`, which may be NULL. If the key's value is a parameter that only
 * this key uses, the parameter is set instead. */
static Scene *with_key(Scene *scene, const char *key, const char *value, Error *error)
{
    if (!scene)
        return NULL;

    const Section *param = own_param(scene_document(scene), key);
    char target[2 * WORD_BYTES];

    snprintf(target, sizeof target, "%s.%s", param ? param->name : "scene", param ? "value" : key);

    Scene *edited = scene_with_value(scene, target, value, error);

    scene_free(scene);
    return edited;
}

static Scene *with_value(Scene *scene, Override which, const char *value, Error *error)
{
    return with_key(scene, override_defs[which].key, value, error);
}

static Scene *with_number(Scene *scene, Override which, double number, Error *error)
{
    const Range range = key_find(KIND_SCENE, override_defs[which].key)->range;
    char text[NUMBER_BYTES];

    lexer_format_number(fmax(range.least, fmin(number, range.most)), text);
    return with_value(scene, which, text, error);
}

/* Adds `by` to the key's value, or multiplies by it. If the value is a formula, it stays a
 * formula. */
static Scene *with_changed(Scene *scene, Override which, double own, char sign, double by,
                           Error *error)
{
    const char *key = override_defs[which].key;

    if (!scene || !variation_has_formula(scene_def(scene), KIND_SCENE, 0, key))
        return with_number(scene, which, sign == '+' ? own + by : own * by, error);

    const Document *document = scene_document(scene);
    const char *formula = document_entry(document, document_section(document, "scene"), key)->value;
    const char *end = strrchr(formula, '}');
    char number[NUMBER_BYTES];
    char value[MAX_VALUE_BYTES + NUMBER_BYTES];

    snprintf(value, sizeof value, "{(%.*s) %c %s%s", (int)(end - formula - 1), formula + 1, sign,
             lexer_format_number(by, number), end);
    return with_value(scene, which, value, error);
}

/* Unlike the other keys, `trail` is not inherited by layers, so it is set in each layer too. */
static Scene *with_trail_throughout(Scene *scene, double seconds, Error *error)
{
    char number[NUMBER_BYTES];
    char assignment[MAX_LINE_BYTES];

    snprintf(assignment, sizeof assignment, "scene.trail=%s",
             isinf(seconds) ? "forever" : lexer_format_number(seconds, number));

    Scene *edited = scene ? scene_with_throughout(scene, assignment, error) : NULL;

    scene_free(scene);
    return edited;
}

static Scene *with_overrides(const Scene *own, const double by[OVERRIDE_COUNT], Error *error)
{
    const SceneDef *def = scene_def(own);
    const double trail = is_set(by, OVERRIDE_TRAIL) ? by[OVERRIDE_TRAIL] : def->trail;
    Scene *scene = scene_copy(own, error);

    if (is_set(by, OVERRIDE_AMOUNT))
        scene = with_changed(scene, OVERRIDE_AMOUNT, def->amount, '*', by[OVERRIDE_AMOUNT], error);
    if (is_set(by, OVERRIDE_WIND))
        scene = with_changed(scene, OVERRIDE_WIND, def->wind, '+', by[OVERRIDE_WIND], error);
    if (is_set(by, OVERRIDE_UPSIDE_DOWN))
        scene = with_value(scene, OVERRIDE_UPSIDE_DOWN, def->upside_down ? "no" : "yes", error);
    if (is_set(by, OVERRIDE_SPEED))
        scene = with_changed(scene, OVERRIDE_SPEED, def->speed, '*', by[OVERRIDE_SPEED], error);
    if (is_set(by, OVERRIDE_TRAIL))
        scene = with_trail_throughout(scene, trail, error);

    /* The speed override should make trails fade faster too. A scene's `speed` key does that only
     * for its layers, so the scene's own trail is shortened here. */
    const double speed_factor = scene ? scene_def(scene)->speed / def->speed : 1;

    if (trail / speed_factor != trail)
        scene = with_changed(scene, OVERRIDE_TRAIL, trail, '*', 1 / speed_factor, error);
    return scene;
}

Scene *show_overridden(const Show *show, const Scene *own, Error *error)
{
    return with_overrides(own, show->overrides, error);
}

/* If the speed override exceeds the range of the `speed` key, the clock supplies the rest. */
double show_clock_speed(const Show *show)
{
    return show->settings.speed * show->overrides[OVERRIDE_SPEED] *
           (scene_def(show->scene)->speed / (double)scene_def(player_scene(show->player))->speed);
}

bool show_set_override(Show *show, Override which, double value, Error *error)
{
    const double before = show->overrides[which];

    show->overrides[which] = value;
    if (which < OVERRIDE_LOOKS)
        show->looks_set_aside[which] = false;
    if (which < OVERRIDE_LOOKS ? show_set_view(show, &show->view, error)
                               : show_apply_scene(show, show->scene, error))
        return true;
    show->overrides[which] = before;
    return false;
}

static void add_color(Buffer *value, Rgb color)
{
    buffer_format(value, "%s#%02x%02x%02x", value->length ? ", " : "", color.r, color.g, color.b);
}

/* Writes the look as the value of a scene key. Writes nothing if the view uses the scene's
 * setting. */
static void write_look(const View *view, Override look, Buffer *value)
{
    const size_t named = palette_find(&view->palette);

    if (look == OVERRIDE_GLYPHS && view->glyphs != GLYPHS_AUTO)
        buffer_add_string(value, glyph_sets[view->glyphs].name);
    else if (look == OVERRIDE_BACKGROUND && view->wanted_background.kind == BACKGROUND_TERMINAL)
        buffer_add_string(value, "terminal");
    else if (look == OVERRIDE_BACKGROUND && view->wanted_background.kind == BACKGROUND_COLOR)
        add_color(value, view->wanted_background.color);
    else if (look == OVERRIDE_PALETTE && named < named_palette_count)
        buffer_add_string(value, named_palettes[named].name);
    else if (look == OVERRIDE_PALETTE)
        for (size_t i = 0; i < view->palette.count; i++)
            add_color(value, view->palette.colors[i]);
}

/* Whether the override comes from a key or the command line, rather than from config.ini. */
static bool is_chosen(const Show *show, Override which)
{
    const View *view = &show->view;
    const ViewOptions *config = &show->settings.config_view;
    const Background *background = &view->wanted_background;

    switch (which) {
    case OVERRIDE_GLYPHS:
        return view->glyphs != config->glyphs && view->glyphs != GLYPHS_AUTO;
    case OVERRIDE_PALETTE:
        return !palette_equal(&view->palette, &config->palette) && view->palette.count > 0;
    case OVERRIDE_BACKGROUND:
        return background->kind != BACKGROUND_AUTO &&
               (background->kind != config->background.kind ||
                ink_exact(background->color) != ink_exact(config->background.color));
    case OVERRIDE_TRAIL:
        return show_is_overridden(show, which) || show_is_overridden(show, OVERRIDE_SPEED);
    default:
        return show_is_overridden(show, which);
    }
}

Scene *show_scene_as_seen(const Show *show, Error *error)
{
    Scene *scene = scene_copy(player_scene(show->player), error);

    for (Override look = 0; look < OVERRIDE_LOOKS; look++) {
        Buffer value = {0};

        if (!is_chosen(show, look))
            continue;
        write_look(&show->view, look, &value);
        scene = with_value(scene, look, value.failed ? "" : value.bytes, error);
        buffer_free(&value);
    }
    return scene;
}

/* Returns the nearest number that the key of [scene] can hold, and warns if that differs. */
static double fit_to_key(const Options *options, const char *key, double number)
{
    const Range range = key_find(KIND_SCENE, key)->range;
    const float fitted = (float)fmax(range.least, fmin(number, range.most));
    Error warning;

    if (fitted != (float)number) {
        error_set(&warning, "--%s: a scene's %s must be from %g to %g, so the dump has %g", key,
                  key, (double)range.least, (double)range.most, (double)fitted);
        options_warn(options, warning.message);
    }
    return fitted;
}

/* Puts the sources of --follow before the scene's own sources. Frees `scene`. */
static Scene *with_sources(Scene *scene, const Options *options, Error *error)
{
    const FeedRequests *requests = &options->follow;
    bool fits = !strchr(options_typed_value(options, "follow"), '=');
    LevelList sources = {0};

    if (requests->is_none) {
        Scene *edited = scene_with_throughout(scene, "scene.follow=nothing", error);

        scene_free(scene);
        return edited;
    }
    for (size_t i = 0; i < requests->count; i++) {
        fits &= requests->items[i].kind->input == FEED_COUNTERS;
        level_list_add(&sources, requests->items[i].kind->level);
    }
    if (!fits) {
        options_warn(options, "--follow is not in the dump, because a scene can name only plain "
                              "cpu, memory, network and disk; give --follow again when you play");
        return scene;
    }

    Buffer value = {0};

    for (size_t i = 0; i < scene_def(scene)->follow.count; i++)
        level_list_add(&sources, scene_def(scene)->follow.items[i]);
    for (size_t i = 0; i < sources.count; i++)
        buffer_format(&value, "%s%s", i > 0 ? ", " : "", feed_kind_of(sources.items[i])->name);
    scene = with_key(scene, "follow", value.length > 0 && !value.failed ? value.bytes : "", error);
    buffer_free(&value);
    return scene;
}

Scene *show_scene_with_options(const Options *options, const Scene *own, Error *error)
{
    const View view = {.glyphs = options->view.glyphs,
                       .palette = options->view.palette,
                       .wanted_background = options->view.background};
    double by[OVERRIDE_COUNT];

    for (Override which = 0; which < OVERRIDE_COUNT; which++)
        by[which] = override_defs[which].none;
    if (options_typed_value(options, "speed")) {
        fit_to_key(options, "speed", options->speed * scene_def(own)->speed);
        by[OVERRIDE_SPEED] = options->speed;
    }

    Scene *scene = with_overrides(own, by, error);

    for (Override look = 0; look < OVERRIDE_LOOKS; look++) {
        Buffer value = {0};

        if (options_typed_value(options, override_defs[look].key))
            write_look(&view, look, &value);
        if (value.length > 0 || value.failed)
            scene = with_value(scene, look, value.failed ? "" : value.bytes, error);
        buffer_free(&value);
    }
    if (options_typed_value(options, "fps")) {
        char number[NUMBER_BYTES];

        lexer_format_number(fit_to_key(options, "fps", options->fps), number);
        scene = with_key(scene, "fps", number, error);
    }
    return scene && options_typed_value(options, "follow") ? with_sources(scene, options, error)
                                                           : scene;
}

/* Removes an override. For a look, the options are ignored too, until the next scene. */
static void remove_override(Show *show, Override which)
{
    show->overrides[which] = override_defs[which].none;
    if (which < OVERRIDE_LOOKS)
        show->looks_set_aside[which] = true;
}

bool show_keep_overrides(Show *show, Error *error)
{
    Scene *seen = show_scene_as_seen(show, error);
    double before[OVERRIDE_COUNT];

    memcpy(before, show->overrides, sizeof before);
    for (Override which = OVERRIDE_LOOKS; which < OVERRIDE_COUNT; which++)
        remove_override(show, which);
    if (!show_change(show, seen, "", error)) {
        memcpy(show->overrides, before, sizeof before);
        return false;
    }
    for (Override look = 0; look < OVERRIDE_LOOKS; look++)
        if (is_chosen(show, look))
            remove_override(show, look);
    return show_set_view(show, &show->view, error);
}

bool show_stop_overriding(Show *show, const char *key, Error *error)
{
    for (Override which = 0; which < OVERRIDE_COUNT; which++) {
        if (strcmp(override_defs[which].key, key) != 0)
            continue;
        if (is_chosen(show, which))
            return show_keep_overrides(show, error);
        remove_override(show, which);
        return show_set_view(show, &show->view, error);
    }
    return true;
}
