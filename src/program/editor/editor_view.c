/* Draws the editor: the list of settings, and below it either help for the selected key or a
 * prompt. */
#include "editor/editor.h"

#include "editor/changes.h"
#include "editor/formula_text.h"
#include "editor/setting_list.h"
#include "scenefile/fields.h"

#include <stdio.h>
#include <string.h>

enum { LEAST_COLS = 38, MOST_COLS = 52, SCREEN_FIFTHS = 2, TITLE_BYTES = 256 };
enum {
    LEAST_LIST_ROWS = 5,
    LEAST_NOTE_ROWS = 2,
    MOST_FORMULA_ROWS = 6,
    NAME_ROWS = 7,
    LEGEND_ROWS = 3,
    LEGEND_COLS = 3
};

/* The contents of the panel below the list. */
typedef struct {
    char title[TITLE_BYTES];
    Error help;       /* the help for the selected setting */
    const char *text; /* shown instead of `help`, or NULL */
    const char *hint;
    bool alarming;
    bool has_swatches;
    bool lists_names; /* if so, the height is fixed, so that the text field does not move */
    int formula_rows; /* rows for a value that is too long for its line in the list */
} Note;

static const char *nudge_hint(const Setting *setting)
{
    if (setting->type == SETTING_NUMBER)
        return "Left, Right nudge; < > by ten";
    if (setting->type == SETTING_COLOR)
        return "Left, Right hue; < > lightness";

    const Key *key = setting->read_as;

    return setting->uses_params || (key_is_text(key) && key->type != KEY_SCENE) ||
                   key->range.least < key->range.most
               ? "Enter types a value"
               : "Left, Right or Enter choose";
}

/* Returns the setting's help text, plus the origin of its value if that is not obvious. */
static Error help_for(const Setting *setting)
{
    const Document *document = scene_document(setting->owner->scene);
    const Section *section = setting->owner->section;
    const Entry *own =
        section->kind == KIND_PARAM ? document_entry(document, section, "help") : NULL;
    Error help;

    error_set(&help, "%.200s", own ? own->value : setting->key->help);
    if (setting->uses_params)
        error_set(&help, "%s (now %.60s)", help.message, setting->entry->value);
    if (setting->is_set)
        error_set(&help, "%s (set by the layer; an empty value resets it)", help.message);
    else if (setting->entry && setting->entry->inherited)
        error_set(&help, "%s (like %s)", help.message,
                  document_entry(document, section, "like")->value);
    return help;
}

static const char *note_text(const Note *note)
{
    return note->text ? note->text : note->help.message;
}

static Note note_for(const Editor *editor, int cols)
{
    const Setting *setting = editor_setting(editor);
    const int item = prompt_item(&editor->prompt);
    Note note = {.help = help_for(setting), .hint = "Enter accepts, Esc cancels"};

    snprintf(note.title, sizeof note.title, "%s%s%s",
             setting_target(setting->owner, setting->key).text, *setting->unit ? ", " : "",
             setting->unit);
    if (editor->question == QUESTION_NONE && scene_def(editor->settings.scene)->layer_count > 0)
        note.hint = changes_place_setting(editor) ? "A click places it; { } layers"
                                                  : "{ } layers; Esc closes";
    else if (editor->question == QUESTION_NONE)
        note.hint = changes_place_setting(editor) ? "A click places it; Esc closes" : "Esc closes";
    else if (editor->question == QUESTION_VALUE)
        note.has_swatches = key_has_colors(setting->read_as) && editor->prompt.count == 0;
    else if (editor->question == QUESTION_NAME)
        note.text = "References to this section are renamed too.";
    else
        note.text = item == PROMPT_NO_ITEM ? "Nothing matches." : editor->prompt.items[item].about;
    if (editor->question == QUESTION_KEY)
        snprintf(note.title, sizeof note.title, "Find a key of %s", setting->owner->path);
    if (editor->question == QUESTION_PRESET)
        snprintf(note.title, sizeof note.title, "Add");
    if (editor->question == QUESTION_NAME)
        snprintf(note.title, sizeof note.title, "Rename %s",
                 section_heading(setting->owner->section).text);
    note.lists_names = editor_is_typing_formulas(editor) && strchr(editor->prompt.field.text, '{');
    if (note.lists_names)
        formula_text_offer_names(scene_document(setting->owner->scene), &editor->prompt.field,
                                 &note.help);
    if (editor->question == QUESTION_NONE && strchr(setting->value, '{') &&
        writer_width(setting->value) > setting_list_value_cols(editor, cols))
        note.formula_rows = min_int(MOST_FORMULA_ROWS, writer_wrapped_rows(setting->value, cols));
    note.alarming = *editor->problem.message;
    if (note.alarming || *editor->notice.message)
        note.text = note.alarming ? editor->problem.message : editor->notice.message;
    return note;
}

static void draw_legend(const TextWriter *inside)
{
    static const char *const keys[LEGEND_ROWS * LEGEND_COLS][2] = {
        {"Enter", "type"}, {"a", "add"},    {"u", "undo"},      {"/", "any key"}, {"d", "remove"},
        {"s", "save"},     {"R", "rename"}, {"D", "duplicate"}, {"", ""},
    };
    TextWriter writer = *inside;

    for (int i = 0; i < LEGEND_ROWS * LEGEND_COLS; i++) {
        writer_move(&writer, i % LEGEND_COLS * (writer.box.cols / LEGEND_COLS + 2),
                    writer.box.rows - LEGEND_ROWS + i / LEGEND_COLS);
        writer_print(&writer, ROLE_ACCENT, keys[i][0]);
        writer_format(&writer, ROLE_TEXT, " %s", keys[i][1]);
    }
}

/* Draws swatches of the colours typed so far, across the whole row. */
static void draw_typed_colors(const Editor *editor, TextWriter *writer)
{
    Tokens tokens = {0};
    int colors = 0;

    fields_find_tokens(scene_document(editor->settings.scene), editor_setting(editor)->read_as,
                       editor->prompt.field.text, &tokens);
    for (size_t i = 0; i < tokens.count; i++)
        colors += tokens.tokens[i].kind == TOKEN_COLOR;
    for (size_t i = 0; i < tokens.count && colors > 0; i++)
        if (tokens.tokens[i].kind == TOKEN_COLOR)
            writer_swatch(writer, tokens.tokens[i].color,
                          max_int(1, (writer->box.cols - writer->col) / colors--));
    writer_move(writer, 0, writer->row + 1);
}

/* Draws the whole value on several rows, scrolled to the selected number. */
static void draw_formula(const Setting *setting, int rows, TextWriter *writer)
{
    const char *chosen = setting->value + setting->start;
    const char *end = setting->type == SETTING_WHOLE ? chosen : chosen + setting->length;
    const int cols = writer->box.cols;
    TextWriter inside = writer_within(writer, (Box){0, writer->row, cols, rows});
    char ignored[1];
    int chosen_row = -1;

    for (const char *line = setting->value; line <= chosen; chosen_row++)
        writer_next_line(&line, cols, ignored, sizeof ignored);
    inside.row = min_int(0, rows - 1 - chosen_row);
    for (const char *at = setting->value, *next = at; *at;
         writer_move(&inside, 0, inside.row + 1)) {
        writer_next_line(&next, cols, ignored, sizeof ignored);
        while (at < next) {
            inside.role = at >= chosen && at < end ? ROLE_CHOSEN : ROLE_TEXT;
            writer_put(&inside, glyph_next(&at));
        }
    }
    writer->row += rows;
}

static int text_rows(const Note *note, int cols)
{
    return note->has_swatches + note->formula_rows +
           max_int(note->lists_names ? NAME_ROWS : LEAST_NOTE_ROWS,
                   writer_wrapped_rows(note_text(note), cols));
}

/* On a short screen, a prompt or an error gets the whole height, and plain help is hidden. */
static int note_rows(const Editor *editor, const Note *note, Box column)
{
    const int cols = column.cols - PANEL_EXTRA_COLS;
    const bool asks = editor->question != QUESTION_NONE;
    const int rows = PANEL_EXTRA_ROWS + text_rows(note, cols) +
                     (asks ? prompt_rows(&editor->prompt, cols) : LEGEND_ROWS);

    if (rows + LEAST_LIST_ROWS <= column.rows)
        return rows;
    return asks || note->alarming ? column.rows : 0;
}

static void draw_note(Editor *editor, const Note *note, const TextWriter *screen, Box box)
{
    TextWriter writer = panel_draw(screen, &(Panel){box, note->title, note->hint, note->alarming});

    if (editor->question != QUESTION_NONE) {
        const int rows = max_int(1, writer.box.rows - text_rows(note, writer.box.cols));
        const TextWriter above = writer_within(&writer, (Box){0, 0, writer.box.cols, rows});

        prompt_draw(&editor->prompt, &above);
        writer_move(&writer, 0, rows);
    }
    if (note->has_swatches)
        draw_typed_colors(editor, &writer);
    if (note->formula_rows > 0)
        draw_formula(editor_setting(editor), note->formula_rows, &writer);
    writer_print_wrapped(&writer, note->text ? ROLE_TEXT : ROLE_QUIET, note_text(note));
    if (editor->question == QUESTION_NONE && writer.row + LEGEND_ROWS <= writer.box.rows)
        draw_legend(&writer);
}

/* Marks the selected section's position, because forces and some emitters are invisible. The cells
 * between the brackets are left alone, since the only particle may be there. */
static void draw_place(const Editor *editor, const Show *show, const TextWriter *screen)
{
    const Setting *setting = changes_place_setting(editor);
    TextWriter writer = *screen;
    ScreenPoint corner;

    if (!setting || setting->key != editor_setting(editor)->key)
        return;

    const Section *section = setting->owner->section;
    const Place place = changes_place_of(setting);
    const ScreenPoint point =
        player_locate(changes_player(show, setting->owner, &corner),
                      (SectionId){(uint8_t)section->kind, (uint8_t)section->index}, &place);
    const int col = (int)clamp(corner.col + point.col, 0, (float)screen->box.cols - 1);
    const int row = (int)clamp(corner.row + point.row, 0, (float)screen->box.rows - 1);

    writer_move(&writer, col - 2, row);
    writer_print(&writer, ROLE_CHOSEN, "[");
    writer_move(&writer, col + 2, row);
    writer_print(&writer, ROLE_CHOSEN, "]");
}

void editor_draw(Editor *editor, const Show *show, const TextWriter *screen)
{
    const Box all = screen->box;
    const int cols =
        min_int(all.cols, max_int(LEAST_COLS, min_int(MOST_COLS, all.cols * SCREEN_FIFTHS / 5)));
    const Note note = note_for(editor, cols - PANEL_EXTRA_COLS);
    const int below = note_rows(editor, &note, (Box){0, 0, cols, all.rows});
    const int rows = min_int(setting_list_rows(editor) + PANEL_EXTRA_ROWS, all.rows - below);
    const Draft *draft = show_draft(show);
    char title[TITLE_BYTES];

    editor->frame = (Box){all.cols - cols, 0, cols, rows + below};
    snprintf(title, sizeof title, "Edit %s%s", show_entry(show)->name,
             draft_is_unsaved(draft) ? " (unsaved)" : "");
    draw_place(editor, show, screen);
    if (rows > 0) {
        const char *hint =
            editor->question == QUESTION_NONE ? nudge_hint(editor_setting(editor)) : NULL;
        TextWriter list =
            panel_draw(screen, &(Panel){{editor->frame.col, 0, cols, rows}, title, hint, false});

        setting_list_draw(editor, draft ? draft->saved : show_scene(show), &list);
    }
    if (below > 0)
        draw_note(editor, &note, screen, (Box){editor->frame.col, rows, cols, below});
    if (editor->save_dialog.stage != SAVE_CLOSED)
        save_dialog_draw(&editor->save_dialog, screen);
    if (draft_offer_is_open(&editor->offer))
        draft_offer_draw(&editor->offer, show, screen);
}
