/* A field in which the user types and edits one line of text. */
#include "widgets/text_field.h"

#include "term/event.h"

#include <stdio.h>
#include <string.h>

enum { CTRL_A = 1, CTRL_E = 5, CTRL_U = 21 };

void text_field_offer(TextField *field, const char *text)
{
    snprintf(field->text, sizeof field->text, "%s", text);
    field->cursor = strlen(field->text);
    field->selected = field->cursor > 0;
}

static size_t index_after(const TextField *field, size_t index)
{
    const char *next = field->text + index;

    glyph_next(&next);
    return (size_t)(next - field->text);
}

static size_t index_before(const TextField *field, size_t index)
{
    size_t before = 0;

    for (size_t next = 0; next < index; next = index_after(field, next))
        before = next;
    return before;
}

/* If the text is selected, erases all of it instead. */
static void erase(TextField *field, size_t start, size_t end)
{
    if (field->selected) {
        start = 0;
        end = strlen(field->text);
    }
    memmove(field->text + start, field->text + end, strlen(field->text + end) + 1);
    field->cursor = start;
}

static void insert(TextField *field, uint32_t character)
{
    char bytes[GLYPH_MAX_BYTES];
    const size_t length = glyph_encode(character, bytes);

    erase(field, field->cursor, field->cursor);
    if (strlen(field->text) + length >= sizeof field->text)
        return;

    char *at = field->text + field->cursor;

    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, bytes, length);
    field->cursor += length;
}

bool text_field_press(TextField *field, uint32_t key)
{
    if (key == KEYCODE_LEFT)
        field->cursor = index_before(field, field->cursor);
    else if (key == KEYCODE_RIGHT)
        field->cursor = index_after(field, field->cursor);
    else if (key == KEYCODE_HOME || key == CTRL_A)
        field->cursor = 0;
    else if (key == KEYCODE_END || key == CTRL_E)
        field->cursor = strlen(field->text);
    else if (key == KEYCODE_BACKSPACE)
        erase(field, index_before(field, field->cursor), field->cursor);
    else if (key == KEYCODE_DELETE)
        erase(field, field->cursor, index_after(field, field->cursor));
    else if (key == CTRL_U)
        erase(field, 0, field->cursor);
    else if (key < KEYCODE_UP && glyph_role(key) != GLYPH_CONTROL)
        insert(field, key);
    else
        return false;
    field->selected = false;
    return true;
}

static void put_wrapped(TextWriter *writer, TextRole role, Glyph glyph)
{
    if (writer->col > 0 && writer->col + (int)glyph_width(glyph) > writer->box.cols)
        writer_move(writer, 0, writer->row + 1);
    writer->role = role;
    writer_put(writer, glyph);
}

/* Returns the cursor's row. The cursor is drawn as a character, so that it is visible without
 * colour. */
static int write_all(const TextField *field, TextWriter *writer)
{
    const TextRole role = field->selected ? ROLE_CHOSEN : ROLE_TEXT;
    const char *text = field->text;

    while (text < field->text + field->cursor)
        put_wrapped(writer, role, glyph_next(&text));
    put_wrapped(writer, ROLE_ACCENT, *text ? '|' : '_');

    const int cursor_row = writer->row;

    for (Glyph glyph = glyph_next(&text); glyph; glyph = glyph_next(&text))
        put_wrapped(writer, role, glyph);
    return cursor_row;
}

/* Returns a writer that only measures: its box has no rows, so nothing is drawn. */
static TextWriter measurer(int cols)
{
    static const View view = {.repertoire = REPERTOIRE_UNICODE};

    return (TextWriter){.view = &view, .box = {.cols = cols}};
}

int text_field_rows(const TextField *field, int cols)
{
    TextWriter writer = measurer(cols);

    write_all(field, &writer);
    return writer.row + 1;
}

void text_field_draw(const TextField *field, const TextWriter *writer)
{
    TextWriter measuring = measurer(writer->box.cols);
    TextWriter drawing = *writer;

    writer_move(&drawing, 0, min_int(0, writer->box.rows - 1 - write_all(field, &measuring)));
    write_all(field, &drawing);
}
