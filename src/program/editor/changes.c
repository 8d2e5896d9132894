/* The editor's operations on the scene: setting, nudging, adding, removing and placing. */
#include "editor/changes.h"

#include "editor/nudge.h"
#include "editor/relevance.h"
#include "editor/renaming.h"
#include "editor/suggestions.h"
#include "scenefile/fields.h"

#include <stdio.h>
#include <string.h>

enum { LARGE_NUDGE = 10 };

static const double place_steps = 100; /* steps in one unit; finer than any screen */

bool changes_relist(Editor *editor, const Show *show, SettingName name)
{
    Settings fresh;

    if (!settings_list(&fresh, show_scene_as_seen(show, &editor->problem), &name, &editor->problem))
        return false;

    size_t same = settings_find(&fresh, &name);

    if (same == fresh.count)
        same = settings_find_section(&fresh, name.section);
    editor->chosen = same < fresh.count ? same : smaller(editor->chosen, fresh.count - 1);
    settings_free(&editor->settings);
    editor->settings = fresh;
    return true;
}

/* Applies the edited scene and takes ownership of it. Consecutive changes to one key are undone
 * together. A change with no key is always its own undo step. */
static bool change(Editor *editor, Show *show, Scene *scene, SettingName name)
{
    const bool had_error = show_draft(show) && *show_draft(show)->write_error.message;
    char subject[sizeof((Draft *)0)->subject] = "";

    if (name.key)
        snprintf(subject, sizeof subject, "%s.%s", name.section, name.key->name);
    if (!show_change(show, scene, subject, &editor->problem))
        return false;

    const Draft *draft = show_draft(show);

    if (*draft->write_error.message && !had_error)
        error_set(&editor->notice, "A draft cannot be written, so save soon: %s",
                  draft->write_error.message);
    return changes_relist(editor, show, name);
}

/* Removes any override of the selected key, which would hide the change. */
static bool stop_overriding(Editor *editor, Show *show)
{
    const Key *key = editor_setting(editor)->read_as;

    return key != key_find(KIND_SCENE, key->name) ||
           show_stop_overriding(show, key->name, &editor->problem);
}

/* Returns the scene with the value set. An empty value resets the key. An obstacle with `shape =
 * line` needs `points`, so default points are added first. */
static Scene *with_setting(const Scene *scene, const Setting *setting, const char *value,
                           Error *error)
{
    const ListedSection *owner = setting->owner;
    const SettingTarget target = setting_target(owner, setting->key);

    if (*lexer_skip_blanks(value) == '\0')
        return sections_reset(scene, target.text, error);
    if (setting->key != key_find(KIND_OBSTACLE, "shape") || !lexer_match(value, "line") ||
        setting_entry_in(scene, owner, "points"))
        return scene_with_value(scene, target.text, value, error);

    const SettingTarget points = setting_target(owner, key_find(KIND_OBSTACLE, "points"));
    Scene *ready = scene_with_value(scene, points.text, "-0.3, 0 then 0.3, 0", error);
    Scene *edited = ready ? scene_with_value(ready, target.text, value, error) : NULL;

    scene_free(ready);
    return edited;
}

static bool set_in(Editor *editor, Show *show, const Scene *scene, const char *value)
{
    const Setting *setting = editor_setting(editor);
    Error *error = &editor->problem;
    Scene *edited = with_setting(scene, setting, value, error);

    if (!edited && setting->key->type == KEY_SCENE &&
        setting_entry_in(scene, setting->owner, "set"))
        error_set(
            error,
            "%s. The values that you set inside this layer must also be valid in the new scene.",
            error->message);
    return change(editor, show, edited, setting_name(setting));
}

static bool set_value(Editor *editor, Show *show, const char *value)
{
    return stop_overriding(editor, show) && set_in(editor, show, show_scene(show), value);
}

bool changes_try(Editor *editor, Show *show, const char *value)
{
    if (!editor->before_trial && stop_overriding(editor, show))
        editor->before_trial = scene_copy(show_scene(show), &editor->problem);
    return editor->before_trial && set_in(editor, show, editor->before_trial, value);
}

void changes_end_trial(Editor *editor, Show *show, bool keeps)
{
    Scene *before = editor->before_trial;

    editor->before_trial = NULL;
    if (before && !keeps)
        change(editor, show, before, setting_name(editor_setting(editor)));
    else
        scene_free(before);
}

/* Refuses to nudge a value that contains `$NAME`. The user has to type over such a value. */
static bool check_is_plain(Editor *editor)
{
    return !editor_setting(editor)->uses_params ||
           error_set(&editor->problem, "This value uses a parameter. Change the parameter, or "
                                       "press Enter to type another value.");
}

/* Steps to the next suggested word, skipping words that the scene rejects. */
static void nudge_word(Editor *editor, Show *show, int direction)
{
    Prompt *words = &editor->prompt;

    *words = (Prompt){0};
    suggestions_add_values(editor_setting(editor), words);
    prompt_begin(words, editor_setting(editor)->value);
    error_set(&editor->problem, "Press Enter to type another value.");
    for (int left = words->count - (words->chosen != PROMPT_NO_ITEM); left > 0; left--) {
        prompt_press(words, direction > 0 ? KEYCODE_DOWN : KEYCODE_UP);
        if (set_value(editor, show, prompt_answer(words))) {
            editor->problem = (Error){""};
            return;
        }
    }
}

void changes_nudge(Editor *editor, Show *show, int direction, bool large)
{
    const Setting *setting = editor_setting(editor);
    Buffer value = {0};

    if (!check_is_plain(editor))
        return;
    if (setting->type == SETTING_WHOLE) {
        nudge_word(editor, show, direction);
        return;
    }
    if (setting->type == SETTING_NUMBER)
        nudge_number(setting, large ? direction * LARGE_NUDGE : direction, &value);
    else
        (large ? nudge_lightness : nudge_hue)(setting, direction, &value);
    if (value.failed)
        error_out_of_memory(&editor->problem);
    else
        set_value(editor, show, value.bytes);
    buffer_free(&value);
}

bool changes_add(Editor *editor, Show *show, Scene *added)
{
    if (!added)
        return false;

    const Document *document = scene_document(added);
    SettingName name = {.key = NULL};

    memcpy(name.section, document->sections[document->section_count - 1].name, MAX_NAME_BYTES);
    return change(editor, show, added, name);
}

bool changes_check_is_own(Editor *editor)
{
    const ListedSection *owner = editor_setting(editor)->owner;

    return !owner->layer ||
           error_set(
               &editor->problem, "%s is part of the scene in %s, where only values can be changed.",
               section_heading(owner->section).text, section_heading(owner->layer->section).text);
}

/* Finds the selected section in `scene`. The list points into another copy, which has the
 * overrides. */
static const Section *chosen_section(const Editor *editor, const Scene *scene)
{
    return document_section_or_scene(scene_document(scene),
                                     editor_setting(editor)->owner->section->name);
}

void changes_copy(Editor *editor, Show *show)
{
    const Scene *scene = show_scene(show);

    if (changes_check_is_own(editor) &&
        changes_add(editor, show,
                    sections_copy(scene, chosen_section(editor, scene), &editor->problem)))
        error_set(&editor->notice, "This is the copy; R renames it.");
}

bool changes_rename(Editor *editor, Show *show, const char *name)
{
    const Scene *scene = show_scene(show);
    SettingName chosen = {.key = NULL};

    lexer_lower(name, strlen(name), chosen.section);
    return change(editor, show,
                  renaming_apply(scene, chosen_section(editor, scene), name, &editor->problem),
                  chosen);
}

/* Afterwards, the previous section is selected. */
void changes_remove(Editor *editor, Show *show)
{
    const ListedSection *owner = editor_setting(editor)->owner;
    const Section gone = *owner->section;
    const Setting *before = editor_setting(editor);

    if (!changes_check_is_own(editor))
        return;
    while (before > editor->settings.settings && before->owner == owner)
        before--;

    SettingName name = setting_name(before);
    Scene *removed = sections_remove(show_scene(show), gone.name, &editor->problem);

    name.key = NULL;
    if (change(editor, show, removed, name))
        error_set(&editor->notice, "Removed %s; press u to undo.", section_heading(&gone).text);
}

void changes_undo(Editor *editor, Show *show)
{
    if (show_undo(show, &editor->problem))
        changes_relist(editor, show, setting_name(editor_setting(editor)));
}

const Setting *changes_place_setting(const Editor *editor)
{
    const ListedSection *owner = editor_setting(editor)->owner;
    const Section *section = owner->section;
    SettingName name = setting_name(editor_setting(editor));

    name.key = key_find(section->kind, "at");
    name.part = 0;

    const size_t index = settings_find(&editor->settings, &name);

    return index < editor->settings.count && relevance_has_place(scene_def(owner->scene), section)
               ? &editor->settings.settings[index]
               : NULL;
}

Place changes_place_of(const Setting *setting)
{
    SceneDef def = *scene_def(setting->owner->scene);
    Place place;

    memcpy(&place, (char *)fields_def(&def, setting->owner->section) + setting->key->offset,
           sizeof place);
    return place;
}

const Player *changes_player(const Show *show, const ListedSection *owner, ScreenPoint *corner)
{
    *corner = (ScreenPoint){0, 0};
    if (!owner->layer)
        return show_player(show);

    const Player *outer = changes_player(show, owner->layer, corner);
    const size_t index = owner->layer->section->index;

    /* If rebuilding the list failed, it describes an older scene, so the index may be out of
     * range. */
    return index < scene_def(player_scene(outer))->layer_count ? player_layer(outer, index, corner)
                                                               : outer;
}

/* Replaces the first `count` coordinates, except those that have a formula. */
static bool write_place(const char *old, Vec3 at, size_t count, Buffer *value, Error *error)
{
    const float coordinates[] = {at.x, at.y, at.z};
    char number[NUMBER_BYTES];
    bool moves = false;

    for (size_t i = 0; i < count; i++) {
        const char *start = lexer_skip_blanks(old + (*old == ','));

        old = lexer_find_outside(start, ',', "{}");
        buffer_add_string(value, i > 0 ? ", " : "");
        if (start + strcspn(start, "{") < old) {
            buffer_add(value, start, (size_t)(old - start));
        } else {
            buffer_add_string(
                value,
                lexer_format_number(round(coordinates[i] * place_steps) / place_steps, number));
            moves = true;
        }
    }
    buffer_add_string(value, old);
    if (value->failed)
        return error_out_of_memory(error);
    return moves || error_set(error, "This position is computed by formulas. Nudge their numbers, "
                                     "or press Enter to type another.");
}

/* A point outside the layer's area is clamped to the area's edge, so the section stays visible. */
void changes_place(Editor *editor, Show *show, ScreenPoint point)
{
    ScreenPoint corner;
    const Player *player = changes_player(show, editor_setting(editor)->owner, &corner);
    const View *view = player_view(player);
    const Setting *setting = changes_place_setting(editor);
    const Section *section = setting->owner->section;
    const Span z = changes_place_of(setting).z;
    const float depth = lerp(z.low, z.high, 0.5F);
    const Vec3 at = player_units_at(
        player, (SectionId){(uint8_t)section->kind, (uint8_t)section->index},
        (ScreenPoint){clamp(point.col - corner.col, 0.5F, (float)view->cols - 0.5F),
                      clamp(point.row - corner.row, 0.5F, (float)view->rows - 0.5F)},
        depth);

    /* If the camera looks from the side, moving across the screen changes the depth. */
    const bool moves_in_depth =
        setting->key->has_depth && z.low == z.high && fabsf(at.z - depth) * place_steps >= 0.5;
    Buffer value = {0};

    editor->chosen = (size_t)(setting - editor->settings.settings);
    if (check_is_plain(editor) &&
        write_place(setting->value, at, moves_in_depth ? 3 : 2, &value, &editor->problem))
        set_value(editor, show, value.bytes);
    buffer_free(&value);
}
