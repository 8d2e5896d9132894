/* Handles keys and the mouse in the editor, the panel that changes a scene while it plays. */
#include "editor/editor.h"

#include "base/ascii.h"
#include "editor/changes.h"
#include "editor/formula_text.h"
#include "editor/setting_list.h"
#include "editor/suggestions.h"
#include "scenefile/lexer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Returns the setting to select first. The keys of an emitter or a layer have more visible effect
 * than those of [scene]. Invisible emitters and pinned emitters (scenery) are skipped. */
static SettingName first_worth_showing(const SceneDef *def)
{
    SettingName name = {"scene", NULL, 0};
    size_t i = 0;

    while (i + 1 < def->emitter_count &&
           (def->emitters[i].shape == SHAPE_NONE || def->emitters[i].pinned))
        i++;
    if (i < def->emitter_count)
        snprintf(name.section, sizeof name.section, "%s", def->emitters[i].name);
    else if (def->layer_count > 0)
        snprintf(name.section, sizeof name.section, "%s", def->layers[0].name);
    return name;
}

bool editor_open(Editor *editor, const Show *show, Error *error)
{
    const Scene *scene = show_scene(show);
    const SceneDef *def = scene_def(scene);
    const Draft *draft = show_draft(show);
    const bool has_new_layer =
        draft_is_unsaved(draft) && draft->count > 1 &&
        def->layer_count > scene_def(draft->versions[draft->count - 2])->layer_count;
    SettingName first = first_worth_showing(def);

    if (has_new_layer)
        memcpy(first.section, def->layers[def->layer_count - 1].name, MAX_NAME_BYTES);
    if (!changes_relist(editor, show, first))
        return error_set(error, "%s", editor->problem.message);
    if (!has_new_layer && scene_document(scene)->counts[KIND_PARAM] > 0)
        editor->chosen = 0;
    if (def->emitter_count + def->layer_count == 0)
        error_set(&editor->notice, "This scene has no emitter yet. Press a to add an emitter.");
    draft_offer_open(&editor->offer, show);
    return true;
}

void editor_close(Editor *editor)
{
    settings_free(&editor->settings);
    draft_offer_close(&editor->offer);
    save_dialog_close(&editor->save_dialog);
    scene_free(editor->before_trial);
    *editor = (Editor){0};
}

void editor_refresh(Editor *editor, const Show *show)
{
    scene_free(editor->before_trial);
    editor->before_trial = NULL;
    editor->question = QUESTION_NONE;
    changes_relist(editor, show, setting_name(editor_setting(editor)));
}

bool editor_is_typing(const Editor *editor)
{
    return editor->question != QUESTION_NONE || editor->save_dialog.stage == SAVE_NAMING;
}

bool editor_is_typing_formulas(const Editor *editor)
{
    const Setting *setting = editor_setting(editor);

    return editor->question == QUESTION_VALUE &&
           (!key_is_text(setting->read_as) || setting->read_as == key_find(KIND_PARAM, "value"));
}

static size_t beside(const Editor *editor, size_t index, int direction)
{
    return (index + (direction > 0 ? 1 : editor->settings.count - 1)) % editor->settings.count;
}

/* Returns the first setting of the next section. Going backward, returns the first setting of this
 * section, or of the previous section if that is already selected. */
static size_t section_start(const Editor *editor, int direction)
{
    const Setting *settings = editor->settings.settings;
    size_t index = beside(editor, editor->chosen, direction);

    while (!settings[index].follows_heading)
        index = beside(editor, index, direction);
    return index;
}

/* Moves to the next or previous layer's scene, and scrolls its start to the top. From the keys of a
 * [layer] section, the next scene is the one that this layer plays. */
static void go_to_scene(Editor *editor, int direction)
{
    const Setting *settings = editor->settings.settings;
    const ListedSection *from = editor_setting(editor)->owner;
    const bool goes_in = direction > 0 && from->section->kind == KIND_LAYER;
    size_t index = beside(editor, editor->chosen, direction);

    while (index > 0 &&
           (goes_in ? settings[index].owner->layer != from
                    : settings[index].owner->layer == settings[index - 1].owner->layer))
        index = beside(editor, index, direction);
    editor->chosen = index;
    editor->scroll = settings[index].row - 1;
}

/* In an abridged list, expands the scene that the selection has moved into. The selected line keeps
 * its row on the screen. */
static void unfold(Editor *editor, const Show *show, const Setting *left)
{
    const Setting *setting = editor_setting(editor);
    const int row = setting->row - editor->scroll;

    if (editor->settings.is_abridged && setting->owner->layer != left->owner->layer &&
        changes_relist(editor, show, setting_name(setting)))
        editor->scroll = editor_setting(editor)->row - row;
}

static bool move(Editor *editor, const Show *show, uint32_t key)
{
    const Setting *left = editor_setting(editor);

    if (key == KEYCODE_DOWN || key == 'j')
        editor->chosen = beside(editor, editor->chosen, 1);
    else if (key == KEYCODE_UP || key == 'k')
        editor->chosen = beside(editor, editor->chosen, -1);
    else if (key == KEYCODE_PAGE_DOWN || key == KEYCODE_TAB)
        editor->chosen = section_start(editor, 1);
    else if (key == KEYCODE_PAGE_UP)
        editor->chosen = section_start(editor, -1);
    else if ((key == '}' || key == '{') && scene_def(editor->settings.scene)->layer_count > 0)
        go_to_scene(editor, key == '}' ? 1 : -1);
    else if (key == KEYCODE_HOME)
        editor->chosen = 0;
    else if (key == KEYCODE_END)
        editor->chosen = editor->settings.count - 1;
    else
        return false;
    unfold(editor, show, left);
    return true;
}

static bool change(Editor *editor, Show *show, uint32_t key)
{
    if (key == KEYCODE_RIGHT || key == 'l' || key == '+' || key == '=')
        changes_nudge(editor, show, 1, false);
    else if (key == KEYCODE_LEFT || key == 'h' || key == '-')
        changes_nudge(editor, show, -1, false);
    else if (key == '>' || key == 'L')
        changes_nudge(editor, show, 1, true);
    else if (key == '<' || key == 'H')
        changes_nudge(editor, show, -1, true);
    else if (key == 'd' || key == KEYCODE_DELETE)
        changes_remove(editor, show);
    else if (key == 'D')
        changes_copy(editor, show);
    else if (key == 'u')
        changes_undo(editor, show);
    else
        return false;
    return true;
}

static void ask_question(Editor *editor, Question question)
{
    const Setting *setting = editor_setting(editor);
    Prompt *prompt = &editor->prompt;

    editor->question = question;
    *prompt = (Prompt){0};
    if (question == QUESTION_VALUE)
        suggestions_add_values(setting, prompt);
    else if (question == QUESTION_KEY)
        suggestions_add_keys(setting->owner->section->kind, prompt);
    else if (question == QUESTION_PRESET)
        suggestions_add_sections(prompt);
    prompt_begin(prompt, question == QUESTION_VALUE  ? setting->value
                         : question == QUESTION_NAME ? setting->owner->section->name
                                                     : "");
}

/* If the error gives a character position in a formula, moves the cursor there. */
static void point_at_error(Editor *editor)
{
    static const char mark[] = "at character ";
    const char *found = strstr(editor->problem.message, mark);
    TextField *field = &editor->prompt.field;
    char *rest = NULL;
    Error of_key;

    if (!found)
        return;

    const long character = strtol(found + strlen(mark), &rest, 10);

    error_set(&of_key, " of '%s'", editor_setting(editor)->key->name);
    if (!starts_with(rest, of_key.message))
        return;
    field->cursor = (size_t)(lexer_skip_blanks(field->text) - field->text);
    for (long i = 1; i < character; i++)
        text_field_press(field, KEYCODE_RIGHT);
}

static void take_value(Editor *editor, Show *show, PromptReply reply)
{
    const bool is_untouched = editor->prompt.field.selected && !editor->before_trial;

    if (reply == PROMPT_ENTERED && is_untouched)
        reply = PROMPT_CANCELLED;
    if (reply == PROMPT_CANCELLED ||
        (changes_try(editor, show, prompt_answer(&editor->prompt)) && reply == PROMPT_ENTERED)) {
        changes_end_trial(editor, show, reply == PROMPT_ENTERED);
        editor->question = QUESTION_NONE;
    }
    point_at_error(editor);
}

static void take_key(Editor *editor, const Show *show)
{
    SettingName name = setting_name(editor_setting(editor));

    name.key =
        key_find(editor_setting(editor)->owner->section->kind, prompt_answer(&editor->prompt));
    name.part = 0;
    if (changes_relist(editor, show, name))
        editor->question = QUESTION_NONE;
}

static bool take_section(Editor *editor, Show *show)
{
    const size_t item = (size_t)prompt_item(&editor->prompt);
    Error *error = &editor->problem;
    char name[NAME_MAX + 1];

    if (item < preset_count)
        return changes_add(editor, show, sections_add(show_scene(show), &presets[item], error));
    snprintf(name, sizeof name, "%s", prompt_answer(&editor->prompt) + strlen(LAYER_LABEL));
    return changes_add(editor, show, show_with_layer(show, &(CatalogEntry){.name = name}, error));
}

/* Acts on the prompt's reply to a key or a click. */
static void take_reply(Editor *editor, Show *show, PromptReply reply)
{
    const bool is_chosen =
        reply == PROMPT_ENTERED && prompt_item(&editor->prompt) != PROMPT_NO_ITEM;

    if (reply == PROMPT_GOES_ON)
        return;
    if (editor->question == QUESTION_VALUE)
        take_value(editor, show, reply);
    else if (is_chosen && editor->question == QUESTION_KEY)
        take_key(editor, show);
    else if (reply == PROMPT_CANCELLED || (is_chosen && take_section(editor, show)) ||
             (editor->question == QUESTION_NAME &&
              changes_rename(editor, show, editor->prompt.field.text)))
        editor->question = QUESTION_NONE;
}

static void answer(Editor *editor, Show *show, uint32_t key)
{
    const Document *document = scene_document(editor_setting(editor)->owner->scene);

    if (key != KEYCODE_TAB || !editor_is_typing_formulas(editor) ||
        !formula_text_complete(document, &editor->prompt.field))
        take_reply(editor, show, prompt_press(&editor->prompt, key));
}

static bool ask(Editor *editor, const Show *show, uint32_t key)
{
    const bool starts_value = key == '#' || key == '{' || (key >= '0' && key <= '9');

    if (key == KEYCODE_ENTER || starts_value)
        ask_question(editor, QUESTION_VALUE);
    else if (key == '/')
        ask_question(editor, QUESTION_KEY);
    else if (key == 'a')
        ask_question(editor, QUESTION_PRESET);
    else if (key == 'R' && changes_check_is_own(editor))
        ask_question(editor, QUESTION_NAME);
    else if (key == 's')
        save_dialog_begin(&editor->save_dialog, show);
    else
        return false;
    if (starts_value)
        prompt_press(&editor->prompt, key);
    return true;
}

static PanelReply answer_offer(Editor *editor, Show *show, uint32_t key)
{
    if (key == 'q')
        return PANEL_IGNORED;
    draft_offer_press(&editor->offer, show, key);
    editor_refresh(editor, show);
    return PANEL_USED;
}

PanelReply editor_press(Editor *editor, Show *show, uint32_t key)
{
    editor->problem = editor->notice = (Error){""};
    if (draft_offer_is_open(&editor->offer))
        return answer_offer(editor, show, key);
    if (editor->save_dialog.stage != SAVE_CLOSED)
        save_dialog_press(&editor->save_dialog, show, key, &editor->notice);
    else if (editor->question != QUESTION_NONE)
        answer(editor, show, key);
    else if (!move(editor, show, key) && !change(editor, show, key) && !ask(editor, show, key))
        return PANEL_IGNORED;
    return PANEL_USED;
}

static void click_in_list(Editor *editor, const Show *show, int row)
{
    const size_t index = setting_list_setting_in_row(editor, row);
    const Setting *chosen = editor_setting(editor);

    if (index == editor->chosen - chosen->part)
        ask_question(editor, QUESTION_VALUE);
    else if (index < editor->settings.count)
        editor->chosen = index;
    unfold(editor, show, chosen);
}

PanelReply editor_mouse(Editor *editor, Show *show, const Event *event)
{
    const int col = (int)event->col;
    const int row = (int)event->row;
    const bool is_free = editor->question == QUESTION_NONE &&
                         editor->save_dialog.stage == SAVE_CLOSED &&
                         !draft_offer_is_open(&editor->offer);

    if (event->mouse == MOUSE_LEFT)
        editor->is_placing = !box_contains(editor->frame, col, row);
    else if (!event->dragging || !editor->is_placing)
        return PANEL_IGNORED;
    editor->problem = editor->notice = (Error){""};
    if (editor->is_placing && !(is_free && changes_place_setting(editor)))
        return PANEL_IGNORED;
    if (editor->is_placing)
        changes_place(editor, show, (ScreenPoint){(float)col + 0.5F, (float)row + 0.5F});
    else if (editor->question != QUESTION_NONE)
        take_reply(editor, show, prompt_click(&editor->prompt, col, row));
    else if (is_free && box_contains(editor->list, col, row))
        click_in_list(editor, show, row - editor->list.row);
    return PANEL_USED;
}
