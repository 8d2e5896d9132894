/* The last line that is not blank on the screen that a command's output would make. */
#include "command/last_line.h"

#include "source/text_control.h"

void last_line_open(LastLine *line, size_t rows)
{
    line->text[0] = '\0';
    if (!text_screen_open(&line->screen, TEXT_MAX_COLS, rows, TEXT_SCROLLS))
        text_screen_close(&line->screen);
    line->screen.wraps = false; /* so that a long line keeps its start */
    line->screen.parser.line_ends_string = true;
}

void last_line_close(LastLine *line)
{
    text_screen_close(&line->screen);
}

/* False, and the text untouched, if the row has only blanks. */
static bool copy_row(const TextLine *row, char text[LAST_LINE_SIZE])
{
    size_t col = 0, end = row->length, length = 0;

    while (col < end && row->cells[col].glyph == ' ')
        col++;
    while (end > col && row->cells[end - 1].glyph == ' ')
        end--;
    if (col == end)
        return false;
    for (; col < end && length + GLYPH_MAX_BYTES < LAST_LINE_SIZE; col++)
        length += glyph_encode(row->cells[col].glyph, text + length);
    text[length] = '\0';
    return true;
}

void last_line_follow(LastLine *line, const char *bytes, size_t length)
{
    if (!line->screen.lines)
        return;
    text_control_run(&line->screen, bytes, length);
    for (size_t row = line->screen.height; row > 0; row--)
        if (copy_row(&line->screen.lines[row - 1], line->text))
            return;
}
