/* A complete text, such as a file or a program's output. It is stored as bytes and laid out again
 * for each screen size, because wrapping and cursor movement depend on that size. */
#include "text/text.h"

#include "base/maths.h"
#include "text/text_sanitize.h"

static bool return_ends_line(const Buffer *written)
{
    TextParser parser = {0};
    TextToken token;

    if (written->length == 0 ||
        (written->bytes[0] == '\r' && written->bytes[written->length - 1] != '\r'))
        return false;
    text_parser_feed(&parser, written->bytes, written->length);
    while (text_parser_next(&parser, &token))
        if ((token.kind == TEXT_CONTROL && token.code == '\n') ||
            (token.kind == TEXT_CSI && token.code != 'm'))
            return false;
    return true;
}

/* The terminating NUL is parsed too, so that a truncated character at the end is detected. */
static size_t find_bad_line(const Text *text)
{
    const uint32_t line_end = text->return_ends_line ? '\r' : '\n';
    TextParser parser = {0};
    TextToken token;

    text_parser_feed(&parser, text->written.bytes, text->written.length + 1);
    for (size_t line = 1; text_parser_next(&parser, &token);) {
        if (token.kind == TEXT_BAD_BYTES)
            return line;
        line += token.kind == TEXT_CONTROL && token.code == line_end;
    }
    return 0;
}

bool text_read(Text *text, const char *bytes, size_t length)
{
    *text = (Text){.sauce = sauce_find(bytes, length)};
    sauce_decode(&text->sauce, bytes, length, &text->written);
    if (text->written.failed)
        return false;
    text_sanitize(text->written.bytes, text->written.length);
    text->return_ends_line = return_ends_line(&text->written);
    text->bad_line = find_bad_line(text);
    return true;
}

void text_free(Text *text)
{
    buffer_free(&text->written);
    *text = (Text){0};
}

bool text_lay_out(const Text *text, size_t cols, size_t rows, TextScreen *screen)
{
    const bool widened = text->art_cols > cols && text->sauce.cols == 0;

    if (text->sauce.cols > 0)
        cols = text->sauce.cols;
    if (!text_screen_open(screen, widened ? text->widest : cols, rows, TEXT_GROWS))
        return false;
    screen->wraps = !widened;
    screen->acts_as_dos = text->sauce.cols > 0;
    screen->ice_colors = text->sauce.ice_colors;
    screen->return_ends_line = text->return_ends_line;
    text_control_run(screen, text->written.bytes, text->written.length);
    text_control_run(screen, "", 1); /* a NUL makes a truncated character show as U+FFFD */
    return true;
}

/* Whether the glyph is typical of text art: ASCII punctuation, box drawing, blocks, shapes,
 * braille, the legacy computing blocks, or a space (which here has a background colour). */
static bool is_symbol(Glyph glyph)
{
    return (glyph < 0x80 && !(glyph >= '0' && glyph <= '9') &&
            !((glyph | ' ') >= 'a' && (glyph | ' ') <= 'z')) ||
           (glyph >= 0x2500 && glyph <= 0x25ff) || (glyph >= 0x2800 && glyph <= 0x28ff) ||
           (glyph >= 0x1fb00 && glyph <= 0x1fbff) || (glyph >= 0x1cd00 && glyph <= 0x1cdef);
}

/* Whether a line looks like art or a table rather than prose. Prose is mostly letters, rarely
 * repeats a character three times, and has one space between words or two after a full stop. A
 * table has wider gaps, or vertical lines between its columns. */
static bool is_drawn(const TextLine *line)
{
    const size_t end = smaller(text_line_extent(line), line->length);
    size_t marks = 0, symbols = 0, dividers = 0, blanks = 0, repeats = 0;
    Glyph last = GLYPH_NONE;

    for (size_t col = text_line_indent(line); col < end; col++) {
        const Glyph glyph = line->cells[col].glyph;

        if (text_cell_is_clear(&line->cells[col])) {
            blanks++;
            dividers += (blanks == 2 && last != '.') || blanks == 3;
        } else if (glyph != GLYPH_NONE) {
            repeats = glyph == last && blanks == 0 ? repeats + 1 : 0;
            marks++;
            symbols += is_symbol(glyph) || repeats >= 2;
            dividers += glyph == '|' || glyph == U'│' || glyph == U'┃' || glyph == U'║';
            blanks = 0;
            last = glyph;
        }
    }
    return dividers >= 2 || (marks >= 3 && 2 * symbols > marks);
}

/* Sets `widest` and `art_cols`. A line that fills the widest possible screen does not count as
 * drawn, because it has either wrapped there or been aligned to the right edge. */
static bool measure(Text *text, bool is_all_art)
{
    TextScreen screen;
    const bool laid_out = text_lay_out(text, TEXT_MAX_COLS, TEXT_MAX_LINES, &screen);
    size_t above = 0; /* the previous line's length if it looks drawn, or else 0 */

    for (size_t row = 0; laid_out && row < screen.height; row++) {
        const size_t length = screen.lines[row].length;
        const bool drawn = length < TEXT_MAX_COLS && is_drawn(&screen.lines[row]);

        text->widest = larger(text->widest, length);
        if (is_all_art || (drawn && above > 0))
            text->art_cols = larger(text->art_cols, larger(length, above));
        above = drawn ? length : 0;
    }
    text_screen_close(&screen);
    return laid_out;
}

bool text_find_art(Text *text)
{
    return measure(text, false);
}

bool text_treat_as_art(Text *text)
{
    return measure(text, true);
}

static void add_cell(Buffer *words, Buffer *cells, TextCell cell)
{
    char bytes[GLYPH_MAX_BYTES] = {'\n'};
    const size_t length = cell.glyph == '\n' ? 1 : glyph_encode(cell.glyph, bytes);

    buffer_add(words, bytes, length);
    for (size_t i = 0; i < length; i++)
        buffer_add(cells, (const char *)&cell, sizeof cell);
}

/* Appends the words of one line. `newlines` counts the line breaks to write before the next
 * word. */
static void add_words(Buffer *words, Buffer *cells, const TextLine *line, size_t *newlines)
{
    for (size_t col = 0, end = text_line_extent(line); col < end; col++) {
        const TextCell cell = text_line_cell(line, col);
        const TextCell before = col > 0 ? text_line_cell(line, col - 1) : cell;

        if (cell.glyph == ' ')
            continue;
        if (before.glyph == ' ' && *newlines == 0 && words->length > 0)
            add_cell(words, cells, before);
        for (; *newlines > 0; --*newlines)
            add_cell(words, cells, (TextCell){.glyph = '\n'});
        add_cell(words, cells, cell);
    }
    *newlines += words->length > 0;
}

bool text_words(const Text *text, Buffer *words, Buffer *cells)
{
    TextScreen screen;
    const bool laid_out = text_lay_out(text, TEXT_MAX_COLS, 1, &screen);

    for (size_t row = 0, newlines = 0; laid_out && row < screen.height; row++)
        add_words(words, cells, &screen.lines[row], &newlines);
    text_screen_close(&screen);
    return laid_out && !words->failed && !cells->failed;
}

bool text_encoding_notice(const Text *text, Error *notice)
{
    if (text->bad_line)
        error_set(notice, "line %zu is not UTF-8; use iconv -f LATIN1 (CP437 for ANSI art)",
                  text->bad_line);
    return text->bad_line > 0;
}
