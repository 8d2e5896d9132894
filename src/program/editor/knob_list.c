/* Draws the editor's list: the scene's keys as its file has them, a line each. */
#include "editor/knob_list.h"

#include "scenefile/fields.h"

#include <string.h>

enum { POINTER_COLS = 2, MARK_COLS = 3, LEAST_VALUE_COLS = 5, SWATCH_COLS = 2 };

static bool starts_section(const Knob *knobs, size_t index)
{
    return index == 0 || knobs[index].section != knobs[index - 1].section;
}

/* A section takes a row for its heading, and a key one for all its knobs. */
static int row_of(const Knob *knobs, size_t index)
{
    int row = -1;

    for (size_t i = 0; i <= index; i++)
        row += starts_section(knobs, i) + (knobs[i].part == 0);
    return row;
}

int knob_list_rows(const Editor *editor)
{
    return row_of(editor->knobs.knobs, editor->knobs.count - 1) + 1;
}

size_t knob_list_knob_in_row(const Editor *editor, int row)
{
    const Knob *knobs = editor->knobs.knobs;
    size_t index = 0;

    for (int left = editor->scroll + row; index < editor->knobs.count; index++) {
        left -= starts_section(knobs, index) + (knobs[index].part == 0);
        if (left < 0)
            break;
    }
    return index;
}

static bool is_changed(const Document *saved, const Knob *knob)
{
    const Section *section = document_section(saved, knob->section->name);
    const Entry *entry = section ? fields_given(saved, section, knob->key->name) : NULL;

    return entry ? !knob->in_file || strcmp(entry->value, knob->value) != 0 : knob->in_file;
}

/* Writes the value whose knobs these are, with a swatch before each colour. Returns the column at
 * which the chosen one ends. */
static int write_parts(TextWriter *writer, const Knob *first, size_t count, const Knob *chosen)
{
    const bool bracketed = writer->view->depth == DEPTH_MONO;
    const char *value = first->value;
    size_t written = 0;
    int chosen_end = 0;

    for (const Knob *knob = first; knob < first + count; knob++) {
        writer_format(writer, ROLE_TEXT, "%.*s", (int)(knob->start - written), value + written);
        if (knob->type == KNOB_COLOR) {
            writer_swatch(writer, knob->color, SWATCH_COLS);
            writer_print(writer, ROLE_TEXT, bracketed ? "" : " ");
        }
        writer_format(writer, knob == chosen ? ROLE_CHOSEN : ROLE_TEXT,
                      knob == chosen && bracketed ? "[%.*s]" : "%.*s", (int)knob->length,
                      value + knob->start);
        if (knob == chosen && knob->type != KNOB_WHOLE)
            chosen_end = writer->col;
        written = knob->start + knob->length;
    }
    writer_print(writer, ROLE_TEXT, value + written);
    return chosen_end;
}

/* A long value slides left, to keep the chosen part in view. */
static void draw_chosen_value(const TextWriter *line, const Knob *first, size_t count,
                              const Knob *chosen)
{
    TextWriter writer = writer_within(line, (Box){line->col, line->row, line->box.cols, 1});
    TextWriter measuring = writer_within(line, (Box){0});

    writer.col = min_int(0, writer.box.cols - write_parts(&measuring, first, count, chosen));
    write_parts(&writer, first, count, chosen);
}

/* The swatches come first, since there is seldom room for all the names. */
static void draw_value(TextWriter *writer, const Knob *first, size_t count, TextRole role)
{
    const int start = writer->col;
    int colors = 0;

    for (size_t i = 0; i < count; i++)
        colors += first[i].type == KNOB_COLOR;
    for (size_t i = 0; i < count; i++)
        if (first[i].type == KNOB_COLOR)
            writer_swatch(writer, first[i].color,
                          colors * SWATCH_COLS <= writer->box.cols - start ? SWATCH_COLS : 1);
    writer->col += writer->col > start;
    if (writer->col == start || writer->box.cols - writer->col >= LEAST_VALUE_COLS)
        writer_print_cut(writer, role, first->value, writer->box.cols - writer->col);
}

/* Where the panel is narrow, the keys give way to the values. */
static int key_cols(const Knobs *knobs, int line_cols)
{
    int widest = 0;

    for (size_t i = 0; i < knobs->count; i++)
        widest = max_int(widest, writer_width(knobs->knobs[i].key->name));
    return max_int(0, min_int(widest, line_cols - POINTER_COLS - MARK_COLS - LEAST_VALUE_COLS));
}

static void draw_line(TextWriter *writer, const Editor *editor, const Scene *saved, size_t index)
{
    const Knob *knob = &editor->knobs.knobs[index];
    const bool chosen = index == editor->chosen - editor_knob(editor)->part;
    const TextRole role = knob->in_file || chosen ? ROLE_TEXT : ROLE_QUIET;
    const int cols = key_cols(&editor->knobs, writer->box.cols);
    size_t count = 1;

    while (index + count < editor->knobs.count && knob[count].part > 0)
        count++;
    writer_print(writer, ROLE_ACCENT, chosen ? "> " : "  ");
    writer_print_cut(writer, role, knob->key->name, cols);
    writer_move(writer, POINTER_COLS + cols, writer->row);
    writer_print(writer, ROLE_ACCENT, is_changed(scene_document(saved), knob) ? " * " : "   ");
    if (chosen)
        draw_chosen_value(writer, knob, count, editor_knob(editor));
    else
        draw_value(writer, knob, count, role);
}

void knob_list_draw(Editor *editor, const Scene *saved, TextWriter *writer)
{
    const Knob *knobs = editor->knobs.knobs;
    const int total = knob_list_rows(editor);

    editor->list = writer->box;
    editor->scroll =
        panel_scroll(editor->scroll, row_of(knobs, editor->chosen), total, writer->box.rows);
    writer_move(writer, 0, -editor->scroll);
    for (size_t i = 0; i < editor->knobs.count && writer->row < writer->box.rows; i++) {
        if (starts_section(knobs, i)) {
            writer_print(writer, ROLE_ACCENT, section_heading(knobs[i].section).text);
            writer_move(writer, 0, writer->row + 1);
        }
        if (knobs[i].part > 0)
            continue;
        if (writer->row >= 0 && writer->row < writer->box.rows)
            draw_line(writer, editor, saved, i);
        writer_move(writer, 0, writer->row + 1);
    }
    panel_scrollbar(writer, editor->scroll, total);
}
