/* Tracks the last non-blank line of a command's output, using a virtual screen. */
#include "command/last_line.h"

#include "text/text_screen.h"

#include <string.h>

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

/* Returns false, leaving `text` unchanged, if the row is blank. */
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

    size_t rows = line->screen.height;

    while (rows > 0 && !copy_row(&line->screen.lines[rows - 1], line->text))
        rows--;
    line->unfinished = line->screen.cursor.row + 1 == rows && line->screen.cursor.col > 0;
}

/* A finished line that ends in a colon is a heading, and an unfinished one that ends in dots or a
 * bracket is most often progress. */
bool last_line_is_question(const LastLine *line)
{
    const char *text = line->text;
    const char *last = *text ? text + strlen(text) - 1 : " ";
    const bool offers_choice = strcasestr(text, "y/n") || strcasestr(text, "yes/no");

    if (!line->unfinished)
        return *last == '?' || (offers_choice && strchr("])", *last));
    return strchr("?:", *last) || (*last == '>' && !strpbrk(text, "=-<")) || strstr(text, "? ") ||
           offers_choice;
}
