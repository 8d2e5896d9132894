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

static void draw_heading(Pen *pen, const Knob *knob)
{
    if (strcmp(knob->kind, knob->section) == 0)
        pen_format(pen, TONE_ACCENT, "[%s]", knob->kind);
    else
        pen_format(pen, TONE_ACCENT, "[%s %s]", knob->kind, knob->section);
}

/* A long value slides left, to keep the chosen number in view. */
static void draw_chosen_value(const Pen *line, const Knob *knob)
{
    const bool bracketed = line->view->depth == DEPTH_MONO;
    Pen pen = pen_within(line, (Box){line->col, line->row, line->box.cols, 1});

    pen.col = pen_least(0, pen.box.cols - (int)(knob->start + knob->length) - 2 * bracketed);
    pen_format(&pen, TONE_TEXT, "%.*s", (int)knob->start, knob->value);
    pen_format(&pen, TONE_CHOSEN, bracketed ? "[%.*s]" : "%.*s", (int)knob->length,
               knob->value + knob->start);
    pen_write(&pen, TONE_TEXT, knob->value + knob->start + knob->length);
}

/* Where the panel is narrow, the keys give way to the values. */
static int key_cols(const Knobs *knobs, int line_cols)
{
    int widest = 0;

    for (size_t i = 0; i < knobs->count; i++)
        widest = pen_most(widest, pen_width(knobs->knobs[i].key));
    return pen_most(0, pen_least(widest, line_cols - POINTER_COLS - MARK_COLS - LEAST_VALUE_COLS));
}

static void draw_line(Pen *pen, const Editor *editor, const Knob *knob, bool chosen)
{
    const Tone tone = knob->in_file || chosen ? TONE_TEXT : TONE_QUIET;
    const int cols = key_cols(&editor->knobs, pen->box.cols);

    pen_write(pen, TONE_ACCENT, chosen ? "> " : "  ");
    pen_write_cut(pen, tone, knob->key, cols);
    pen_move(pen, POINTER_COLS + cols, pen->row);
    pen_write(pen, TONE_ACCENT, is_changed(editor, knob) ? " * " : "   ");
    if (chosen)
        draw_chosen_value(pen, &editor->knobs.knobs[editor->chosen]);
    else
        pen_write_cut(pen, tone, knob->value, pen->box.cols - pen->col);
}

static void draw_list(Editor *editor, Pen *pen)
{
    const Knob *knobs = editor->knobs.knobs;
    const int total = row_of(knobs, editor->knobs.count - 1) + 1;
    const int chosen_row = row_of(knobs, editor->chosen);

    editor->scroll = panel_scroll(editor->scroll, chosen_row, total, pen->box.rows);
    pen_move(pen, 0, -editor->scroll);
    for (size_t i = 0; i < editor->knobs.count && pen->row < pen->box.rows; i++) {
        if (starts_section(knobs, i)) {
            draw_heading(pen, &knobs[i]);
            pen_move(pen, 0, pen->row + 1);
        }
        if (!starts_line(knobs, i))
            continue;
        if (pen->row >= 0 && pen->row < pen->box.rows)
            draw_line(pen, editor, &knobs[i], pen->row + editor->scroll == chosen_row);
        pen_move(pen, 0, pen->row + 1);
    }
    panel_scrollbar(pen, editor->scroll, total);
}

static void draw_note(const Editor *editor, const Pen *screen, Box box)
{
    const Knob *knob = &editor->knobs.knobs[editor->chosen];
    const bool refused = *editor->problem.message;
    char title[TITLE_BYTES];

    snprintf(title, sizeof title, "%s.%s%s%s", knob->section, knob->key, *knob->unit ? ", " : "",
             knob->unit);

    Pen pen = panel_draw(
        screen, &(Panel){box, title, "s saves, u undoes, Esc closes", .alarming = refused});

    pen_write_wrapped(&pen, refused ? TONE_TEXT : TONE_QUIET,
                      refused ? editor->problem.message : knob->help);
}

void editor_view_draw(Editor *editor, const char *name, const Pen *screen)
{
    const int col = screen->box.cols - PANEL_COLS;
    const int note_rows = NOTE_ROWS + PANEL_EXTRA_ROWS;
    const bool has_note = screen->box.rows >= note_rows + LEAST_LIST_ROWS;
    const int wanted = row_of(editor->knobs.knobs, editor->knobs.count - 1) + 1 + PANEL_EXTRA_ROWS;
    const int rows = pen_least(wanted, screen->box.rows - (has_note ? note_rows : 0));
    char title[TITLE_BYTES];

    snprintf(title, sizeof title, "Edit %s", name);

    Pen pen = panel_draw(screen, &(Panel){.box = {col, 0, PANEL_COLS, rows},
                                          .title = title,
                                          .hint = "Left, Right nudge; < > by ten"});

    draw_list(editor, &pen);
    if (has_note)
        draw_note(editor, screen, (Box){col, rows, PANEL_COLS, note_rows});
    if (editor->saving.stage != SAVING_NOT)
        saving_draw(&editor->saving, screen);
}
