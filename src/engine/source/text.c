/* A program's output as lines of coloured characters, not yet wrapped to any screen. */
#include "source/text.h"

#include "base/maths.h"
#include "source/text_scan.h"

#include <stdlib.h>
#include <utf8proc.h>

/* The terminal's own colours cannot change places in a cell, so reverse video uses these. */
enum { REVERSED_FOREGROUND = 0, REVERSED_BACKGROUND = 7 };
enum { REPLACEMENT_CHARACTER = 0xfffd };

/* Only the last line is ever written on, so the cursor is one index into the cells. */
typedef struct {
    Text *text;
    size_t line_start, cursor;
    bool full, failed;
} Writer;

/* Lengthens the last line with empty columns until the text has `count` cells. */
static bool extend(Writer *writer, size_t count)
{
    Text *text = writer->text;

    if (count > TEXT_MAX_CELLS) {
        writer->full = true;
        return false;
    }
    if (count > text->capacity) {
        const size_t capacity = smaller(2 * count, TEXT_MAX_CELLS);
        TextCell *cells = realloc(text->cells, capacity * sizeof *cells);

        if (!cells) {
            writer->failed = true;
            return false;
        }
        text->cells = cells;
        text->capacity = capacity;
    }
    while (text->count < count)
        text->cells[text->count++] = (TextCell){.glyph = '\t'};
    return true;
}

static TextCell styled(Glyph glyph, const TextStyle *style)
{
    TextCell cell = {glyph, style->foreground, style->background, style->bold};

    if (style->reverse) {
        cell.foreground = style->background ? style->background : ink_indexed(REVERSED_FOREGROUND);
        cell.background = style->foreground ? style->foreground : ink_indexed(REVERSED_BACKGROUND);
    }
    if (style->concealed)
        cell.glyph = ' ';
    return cell;
}

/* Writing over half of a double-width character blanks its other half. */
static void split_before(Text *text, size_t index)
{
    if (index < text->count && text->cells[index].glyph == GLYPH_NONE) {
        text->cells[index - 1].glyph = ' ';
        text->cells[index].glyph = ' ';
    }
}

static void put_character(Writer *writer, Glyph glyph, const TextStyle *style)
{
    const size_t width = glyph_width(glyph);

    if (!extend(writer, writer->cursor + width))
        return;
    split_before(writer->text, writer->cursor);
    split_before(writer->text, writer->cursor + width);
    writer->text->cells[writer->cursor++] = styled(glyph, style);
    if (width == 2)
        writer->text->cells[writer->cursor++] = styled(GLYPH_NONE, style);
}

/* A mark with no character before it, or only a blank, is dropped. */
static void put_mark(Writer *writer, uint32_t mark)
{
    if (writer->cursor == writer->line_start)
        return;

    TextCell *cell = &writer->text->cells[writer->cursor - 1];

    if (cell->glyph == GLYPH_NONE)
        cell--;
    if (cell->glyph != '\t' && cell->glyph != ' ')
        cell->glyph = glyph_with_mark(cell->glyph, mark);
}

static void put_tab(Writer *writer)
{
    const size_t column = writer->cursor - writer->line_start;
    const size_t stop = writer->cursor + TEXT_TAB_WIDTH - column % TEXT_TAB_WIDTH;

    if (extend(writer, stop))
        writer->cursor = stop;
}

static void end_line(Writer *writer)
{
    Text *text = writer->text;

    text->line_ends[text->line_count++] = text->count;
    writer->line_start = writer->cursor = text->count;
    writer->full = text->line_count == TEXT_MAX_LINES;
}

static void put_control(Writer *writer, int32_t control)
{
    if (control == '\n')
        end_line(writer);
    else if (control == '\r')
        writer->cursor = writer->line_start;
    else if (control == '\t')
        put_tab(writer);
    else if (control == '\b' && writer->cursor > writer->line_start)
        writer->cursor--;
}

/* Whether terminals give it no column, as they do the vowels and finals of decomposed Hangul. */
static bool is_mark(const utf8proc_property_t *property)
{
    return property->category == UTF8PROC_CATEGORY_MN ||
           property->category == UTF8PROC_CATEGORY_ME ||
           property->boundclass == UTF8PROC_BOUNDCLASS_V ||
           property->boundclass == UTF8PROC_BOUNDCLASS_T;
}

static void put(Writer *writer, int32_t point, const TextStyle *style)
{
    const utf8proc_property_t *property = utf8proc_get_property(point);

    switch (property->category) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF: /* the byte order mark, joiners, overrides of direction */
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
        put_control(writer, point);
        break;
    case UTF8PROC_CATEGORY_CN: /* unassigned, so of no known width */
        put_character(writer, REPLACEMENT_CHARACTER, style);
        break;
    default:
        if (is_mark(property))
            put_mark(writer, (uint32_t)point);
        else
            put_character(writer, (Glyph)point, style);
    }
}

bool text_read(Text *text, const char *bytes, size_t length)
{
    *text = (Text){.line_ends = calloc(TEXT_MAX_LINES, sizeof *text->line_ends)};
    if (!text->line_ends)
        return false;

    Writer writer = {.text = text};
    TextScan scan = {.at = bytes, .end = length ? bytes + length : bytes};
    int32_t point = 0;

    while (!writer.full && !writer.failed && text_scan_next(&scan, &point))
        put(&writer, point, &scan.style);
    if (text->count > writer.line_start)
        end_line(&writer);
    return !writer.failed;
}

void text_free(Text *text)
{
    free(text->cells);
    free(text->line_ends);
    *text = (Text){0};
}
