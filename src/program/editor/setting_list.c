/* Draws the editor's list of settings, with one line for each key. */
#include "editor/setting_list.h"

#include <string.h>

enum { POINTER_COLS = 2, MARK_COLS = 3, LEAST_VALUE_COLS = 5, SWATCH_COLS = 2 };

int setting_list_rows(const Editor *editor)
{
    return editor->settings.settings[editor->settings.count - 1].row + 1;
}

/* In a narrow panel, key names are shortened to leave room for the values. */
static int label_cols(const Editor *editor, int cols)
{
    return max_int(0, min_int(editor->settings.widest_label,
                              cols - POINTER_COLS - MARK_COLS - LEAST_VALUE_COLS));
}

int setting_list_value_cols(const Editor *editor, int cols)
{
    return cols - POINTER_COLS - MARK_COLS - label_cols(editor, cols);
}

size_t setting_list_setting_in_row(const Editor *editor, int row)
{
    size_t index = 0;

    while (index < editor->settings.count &&
           editor->settings.settings[index].row < editor->scroll + row)
        index++;
    return index;
}

static bool is_changed(const Scene *saved, const Setting *setting)
{
    const Entry *old = setting_entry_in(saved, setting->owner, setting->key->name);
    const Entry *entry = setting->entry;

    if (!old || !entry)
        return old != entry;
    return old->inherited != entry->inherited ||
           (!entry->inherited && strcmp(old->written, entry->written) != 0);
}

/* Writes the value that these settings are parts of, with a swatch before each colour. Returns the
 * column where the selected part ends. */
static int write_parts(TextWriter *writer, const Setting *first, size_t count,
                       const Setting *chosen)
{
    const bool bracketed = writer->view->depth == DEPTH_MONO;
    const char *value = first->value;
    size_t written = 0;
    int chosen_end = 0;

    for (const Setting *setting = first; setting < first + count; setting++) {
        writer_format(writer, ROLE_TEXT, "%.*s", (int)(setting->start - written), value + written);
        if (setting->type == SETTING_COLOR) {
            writer_swatch(writer, setting->color, SWATCH_COLS);
            writer_print(writer, ROLE_TEXT, bracketed ? "" : " ");
        }
        writer_format(writer, setting == chosen ? ROLE_CHOSEN : ROLE_TEXT,
                      setting == chosen && bracketed ? "[%.*s]" : "%.*s", (int)setting->length,
                      value + setting->start);
        if (setting == chosen && setting->type != SETTING_WHOLE)
            chosen_end = writer->col;
        written = setting->start + setting->length;
    }
    writer_print(writer, ROLE_TEXT, value + written);
    return chosen_end;
}

/* A long value scrolls left, to keep the selected part in view. */
static void draw_chosen_value(const TextWriter *line, const Setting *first, size_t count,
                              const Setting *chosen)
{
    TextWriter writer = writer_within(line, (Box){line->col, line->row, line->box.cols, 1});
    TextWriter measuring = writer_within(line, (Box){0});

    writer.col = min_int(0, writer.box.cols - write_parts(&measuring, first, count, chosen));
    write_parts(&writer, first, count, chosen);
}

/* The swatches come first, because there is seldom room for all the colour names. */
static void draw_value(TextWriter *writer, const Setting *first, size_t count, TextRole role)
{
    const int start = writer->col;
    int colors = 0;

    for (size_t i = 0; i < count; i++)
        colors += first[i].type == SETTING_COLOR;
    for (size_t i = 0; i < count; i++)
        if (first[i].type == SETTING_COLOR)
            writer_swatch(writer, first[i].color,
                          colors * SWATCH_COLS <= writer->box.cols - start ? SWATCH_COLS : 1);
    writer->col += writer->col > start;
    if (writer->col == start || writer->box.cols - writer->col >= LEAST_VALUE_COLS)
        writer_print_cut(writer, role, first->value, writer->box.cols - writer->col);
}

static void draw_line(TextWriter *writer, const Editor *editor, const Scene *saved, size_t index)
{
    const Setting *setting = &editor->settings.settings[index];
    const bool chosen = index == editor->chosen - editor_setting(editor)->part;
    const TextRole role =
        (setting->entry && !setting->entry->inherited) || chosen ? ROLE_TEXT : ROLE_QUIET;
    const int cols = label_cols(editor, writer->box.cols);
    size_t count = 1;

    while (index + count < editor->settings.count && setting[count].part > 0)
        count++;
    writer_print(writer, ROLE_ACCENT, chosen ? "> " : "  ");
    writer_print_cut(writer, role, setting_label(setting), cols);
    writer_move(writer, POINTER_COLS + cols, writer->row);
    writer_print(writer, ROLE_ACCENT, is_changed(saved, setting) ? " * " : "   ");
    if (chosen)
        draw_chosen_value(writer, setting, count, editor_setting(editor));
    else
        draw_value(writer, setting, count, role);
}

static void draw_heading(TextWriter *writer, const ListedSection *owner)
{
    writer_print(writer, ROLE_ACCENT,
                 owner->section->kind == KIND_PARAM ? "Parameters"
                                                    : section_heading(owner->section).text);
    if (owner->layer) {
        writer_print(writer, ROLE_QUIET, " in ");
        writer_print_cut(writer, ROLE_QUIET, owner->layer->path, writer->box.cols - writer->col);
    }
}

void setting_list_draw(Editor *editor, const Scene *saved, TextWriter *writer)
{
    const int total = setting_list_rows(editor);

    editor->list = writer->box;
    editor->scroll =
        panel_scroll(editor->scroll, editor_setting(editor)->row, total, writer->box.rows);
    for (size_t i = setting_list_setting_in_row(editor, 0); i < editor->settings.count; i++) {
        const Setting *setting = &editor->settings.settings[i];
        const int row = setting->row - editor->scroll;

        if (row > writer->box.rows)
            break;
        writer_move(writer, 0, row - 1);
        if (setting->follows_heading)
            draw_heading(writer, setting->owner);
        writer_move(writer, 0, row);
        if (setting->part == 0)
            draw_line(writer, editor, saved, i);
    }
    panel_scrollbar(writer, editor->scroll, total);
}
