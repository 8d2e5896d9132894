/* Draws the editor: the scene's numbers as its file has them, and a note on the chosen one. */
#include "editor/editor_view.h"

#include <stdio.h>
#include <string.h>

enum { PANEL_COLS = 36, NOTE_ROWS = 3, LEAST_LIST_ROWS = 5, TITLE_BYTES = 128 };
enum { POINTER_COLS = 2, MARK_COLS = 3, LEAST_VALUE_COLS = 5 };

static bool starts_section(const Knob *knobs, size_t index)
{
    return index == 0 || strcmp(knobs[index].section, knobs[index - 1].section) != 0;
}

static bool starts_line(const Knob *knobs, size_t index)
{
    return starts_section(knobs, index) || strcmp(knobs[index].key, knobs[index - 1].key) != 0;
}

/* A section takes a row for its heading, and a key one for all its numbers. */
static int row_of(const Knob *knobs, size_t index)
{
    int row = -1;

    for (size_t i = 0; i <= index; i++)
        row += starts_section(knobs, i) + starts_line(knobs, i);
    return row;
}

static bool is_changed(const Editor *editor, const Knob *knob)
{
    const size_t index = knobs_find(&editor->original, knob);

    return index < editor->original.count &&
           strcmp(editor->original.knobs[index].value, knob->value) != 0;
}

static void draw_heading(TextWriter *writer, const Knob *knob)
{
    if (strcmp(knob->kind, knob->section) == 0)
        writer_format(writer, ROLE_ACCENT, "[%s]", knob->kind);
    else
        writer_format(writer, ROLE_ACCENT, "[%s %s]", knob->kind, knob->section);
}

/* A long value slides left, to keep the chosen number in view. */
static void draw_chosen_value(const TextWriter *line, const Knob *knob)
{
    const bool bracketed = line->view->depth == DEPTH_MONO;
    TextWriter writer = writer_within(line, (Box){line->col, line->row, line->box.cols, 1});

    writer.col = min_int(0, writer.box.cols - (int)(knob->start + knob->length) - 2 * bracketed);
    writer_format(&writer, ROLE_TEXT, "%.*s", (int)knob->start, knob->value);
    writer_format(&writer, ROLE_CHOSEN, bracketed ? "[%.*s]" : "%.*s", (int)knob->length,
                  knob->value + knob->start);
    writer_print(&writer, ROLE_TEXT, knob->value + knob->start + knob->length);
}

/* Where the panel is narrow, the keys give way to the values. */
static int key_cols(const Knobs *knobs, int line_cols)
{
    int widest = 0;

    for (size_t i = 0; i < knobs->count; i++)
        widest = max_int(widest, writer_width(knobs->knobs[i].key));
    return max_int(0, min_int(widest, line_cols - POINTER_COLS - MARK_COLS - LEAST_VALUE_COLS));
}

static void draw_line(TextWriter *writer, const Editor *editor, const Knob *knob, bool chosen)
{
    const TextRole role = knob->in_file || chosen ? ROLE_TEXT : ROLE_QUIET;
    const int cols = key_cols(&editor->knobs, writer->box.cols);

    writer_print(writer, ROLE_ACCENT, chosen ? "> " : "  ");
    writer_print_cut(writer, role, knob->key, cols);
    writer_move(writer, POINTER_COLS + cols, writer->row);
    writer_print(writer, ROLE_ACCENT, is_changed(editor, knob) ? " * " : "   ");
    if (chosen)
        draw_chosen_value(writer, &editor->knobs.knobs[editor->chosen]);
    else
        writer_print_cut(writer, role, knob->value, writer->box.cols - writer->col);
}

static void draw_list(Editor *editor, TextWriter *writer)
{
    const Knob *knobs = editor->knobs.knobs;
    const int total = row_of(knobs, editor->knobs.count - 1) + 1;
    const int chosen_row = row_of(knobs, editor->chosen);

    editor->scroll = panel_scroll(editor->scroll, chosen_row, total, writer->box.rows);
    writer_move(writer, 0, -editor->scroll);
    for (size_t i = 0; i < editor->knobs.count && writer->row < writer->box.rows; i++) {
        if (starts_section(knobs, i)) {
            draw_heading(writer, &knobs[i]);
            writer_move(writer, 0, writer->row + 1);
        }
        if (!starts_line(knobs, i))
            continue;
        if (writer->row >= 0 && writer->row < writer->box.rows)
            draw_line(writer, editor, &knobs[i], writer->row + editor->scroll == chosen_row);
        writer_move(writer, 0, writer->row + 1);
    }
    panel_scrollbar(writer, editor->scroll, total);
}

static void draw_note(const Editor *editor, const TextWriter *screen, Box box)
{
    const Knob *knob = &editor->knobs.knobs[editor->chosen];
    const bool refused = *editor->problem.message;
    char title[TITLE_BYTES];

    snprintf(title, sizeof title, "%s.%s%s%s", knob->section, knob->key, *knob->unit ? ", " : "",
             knob->unit);

    TextWriter writer = panel_draw(
        screen, &(Panel){box, title, "s saves, u undoes, Esc closes", .alarming = refused});

    writer_print_wrapped(&writer, refused ? ROLE_TEXT : ROLE_QUIET,
                         refused ? editor->problem.message : knob->help);
}

void editor_view_draw(Editor *editor, const char *name, const TextWriter *screen)
{
    const int col = screen->box.cols - PANEL_COLS;
    const int note_rows = NOTE_ROWS + PANEL_EXTRA_ROWS;
    const bool has_note = screen->box.rows >= note_rows + LEAST_LIST_ROWS;
    const int wanted = row_of(editor->knobs.knobs, editor->knobs.count - 1) + 1 + PANEL_EXTRA_ROWS;
    const int rows = min_int(wanted, screen->box.rows - (has_note ? note_rows : 0));
    char title[TITLE_BYTES];

    snprintf(title, sizeof title, "Edit %s", name);

    TextWriter writer = panel_draw(screen, &(Panel){.box = {col, 0, PANEL_COLS, rows},
                                                    .title = title,
                                                    .hint = "Left, Right nudge; < > by ten"});

    draw_list(editor, &writer);
    if (has_note)
        draw_note(editor, screen, (Box){col, rows, PANEL_COLS, note_rows});
    if (editor->save_dialog.stage != SAVE_CLOSED)
        save_dialog_draw(&editor->save_dialog, screen);
}
