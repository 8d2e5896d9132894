/* A virtual terminal screen: its lines, its cursor, scrolling and the writing of characters. */
#include "text/text_screen.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

/* One more line than can be shown, to distinguish a text that exactly fills the largest screen from
 * a text that is too long. */
enum { MAX_HEIGHT = TEXT_MAX_LINES + 1 };

/* The default colours are unknown, so these replace them when a style reverses or brightens
 * them. */
enum { BLACK = 0, WHITE = 7 };

/* G1 is initially the line-drawing set, as on the Linux console, because tmux's captures use G1
 * without selecting that set. */
static const TextCursor home = {.line_drawing = {false, true}};

bool text_screen_open(TextScreen *screen, size_t cols, size_t rows, TextOverflow overflow)
{
    *screen = (TextScreen){.cols = larger(1, smaller(cols, TEXT_MAX_COLS)),
                           .rows = larger(1, smaller(rows, TEXT_MAX_LINES)),
                           .overflow = overflow};

    const size_t count = (overflow == TEXT_GROWS ? MAX_HEIGHT : screen->rows) + screen->rows;

    screen->main_lines = malloc(count * sizeof *screen->main_lines);
    screen->cells = malloc(count * screen->cols * sizeof *screen->cells);
    if (!screen->main_lines || !screen->cells)
        return false;
    for (size_t i = 0; i < count; i++)
        screen->main_lines[i] = (TextLine){&screen->cells[i * screen->cols], screen->cols, 0, 0};
    text_screen_reset(screen);
    return true;
}

void text_screen_close(TextScreen *screen)
{
    free(screen->main_lines);
    free(screen->cells);
    *screen = (TextScreen){0};
}

TextBox text_screen_box(const TextScreen *screen)
{
    size_t left = SIZE_MAX, top = SIZE_MAX, right = 0, bottom = 0;

    for (size_t row = 0; row < screen->height; row++) {
        const TextLine *line = &screen->lines[row];
        const size_t end = text_line_extent(line);

        if (end == 0)
            continue;
        left = smaller(left, text_line_indent(line));
        right = larger(right, end);
        top = smaller(top, row);
        bottom = row + 1;
    }
    return bottom > 0 ? (TextBox){left, top, right - left, bottom - top} : (TextBox){0};
}

static void set_height(TextScreen *screen, size_t height)
{
    screen->height = height;
    screen->top = 0;
    screen->bottom = height - 1;
    screen->cursor.row = smaller(screen->cursor.row, height - 1);
}

void text_screen_reset(TextScreen *screen)
{
    screen->lines = screen->main_lines;
    screen->cursor = home;
    screen->last_written = GLYPH_NONE;
    set_height(screen, screen->rows);
    text_screen_reset_modes(screen);
    text_screen_clear(screen);
    memset(screen->tab_stops, false, screen->cols);
    for (size_t col = 0; col < screen->cols; col += TEXT_TAB_WIDTH)
        screen->tab_stops[col] = true;
}

void text_screen_reset_modes(TextScreen *screen)
{
    const TextCursor before = screen->cursor;

    screen->cursor = screen->saved = home;
    screen->cursor.col = before.col;
    screen->cursor.row = before.row;
    screen->wraps = true;
    screen->inserts = false;
    set_height(screen, screen->height);
}

void text_screen_use_alternate(TextScreen *screen, bool alternate)
{
    const size_t hidden = (size_t)(screen->lines - screen->main_lines);

    if (alternate && hidden == 0) {
        screen->lines += screen->height;
        set_height(screen, screen->rows);
        text_screen_clear(screen);
    } else if (!alternate && hidden > 0) {
        screen->lines = screen->main_lines;
        set_height(screen, hidden);
    }
}

void text_screen_move(TextScreen *screen, size_t col, size_t row)
{
    screen->cursor.col = smaller(col, screen->cols - 1);
    screen->cursor.row = smaller(row, screen->height - 1);
}

static void erase_lines(TextLine *lines, size_t count, Ink background)
{
    for (size_t i = 0; i < count; i++) {
        lines[i].length = 0;
        lines[i].rest = background;
    }
}

void text_screen_erase_lines(TextScreen *screen, size_t first, size_t end)
{
    erase_lines(&screen->lines[first], end - first, screen->cursor.style.background);
}

void text_screen_clear(TextScreen *screen)
{
    if (screen->height > screen->rows)
        set_height(screen, screen->rows);
    text_screen_erase_lines(screen, 0, screen->height);
    screen->clipped = false;
}

/* Moves the first `count` of the lines to their end. */
static void rotate(TextLine *lines, size_t total, size_t count)
{
    TextLine moved[MAX_HEIGHT];

    memcpy(moved, lines, count * sizeof *lines);
    memmove(lines, lines + count, (total - count) * sizeof *lines);
    memcpy(lines + total - count, moved, count * sizeof *lines);
}

void text_screen_scroll_up(TextScreen *screen, size_t top, size_t count)
{
    const size_t total = screen->bottom + 1 - top;
    const size_t lost = smaller(count, total);

    text_screen_erase_lines(screen, top, top + lost);
    rotate(&screen->lines[top], total, lost);
}

void text_screen_scroll_down(TextScreen *screen, size_t top, size_t count)
{
    const size_t total = screen->bottom + 1 - top;
    const size_t lost = smaller(count, total);

    rotate(&screen->lines[top], total, total - lost);
    text_screen_erase_lines(screen, top, top + lost);
}

/* A program that sets scroll margins or uses the alternate screen expects lines to scroll away, so
 * the screen does not grow then. */
static bool grows(const TextScreen *screen)
{
    return screen->overflow == TEXT_GROWS && screen->lines == screen->main_lines &&
           screen->top == 0 && screen->bottom == screen->height - 1;
}

void text_screen_index(TextScreen *screen)
{
    size_t row = screen->cursor.row;

    if (row != screen->bottom) {
        row++;
    } else if (!grows(screen)) {
        text_screen_scroll_up(screen, screen->top, 1);
    } else if (screen->height < MAX_HEIGHT) {
        erase_lines(&screen->lines[++row], 1, INK_DEFAULT);
        set_height(screen, screen->height + 1);
    } else {
        screen->full = true;
    }
    text_screen_move(screen, screen->cursor.col, row);
}

void text_screen_reverse_index(TextScreen *screen)
{
    size_t row = screen->cursor.row;

    if (row == screen->top)
        text_screen_scroll_down(screen, screen->top, 1);
    else if (row > 0)
        row--;
    text_screen_move(screen, screen->cursor.col, row);
}

static TextCell styled(const TextScreen *screen, Glyph glyph)
{
    const TextStyle *style = &screen->cursor.style;
    TextCell cell = {glyph, style->foreground, style->background, style->bold};

    if (style->reverse) {
        cell.foreground = style->background ? style->background : ink_indexed(BLACK);
        cell.background = style->foreground ? style->foreground : ink_indexed(WHITE);
    }
    if (screen->acts_as_dos && style->bold)
        cell.foreground =
            text_ink_brightened(cell.foreground ? cell.foreground : ink_indexed(WHITE));
    if (screen->ice_colors && style->blinks)
        cell.background =
            text_ink_brightened(cell.background ? cell.background : ink_indexed(BLACK));
    if (style->concealed)
        cell.glyph = ' ';
    return cell;
}

/* Advances the cursor by `count` cells, which must fit on the line. Returns those cells for the
 * caller to fill. */
static TextCell *advance(TextScreen *screen, size_t count)
{
    TextLine *line = &screen->lines[screen->cursor.row];
    const size_t col = screen->cursor.col;

    if (screen->inserts)
        text_line_insert(line, col, count, INK_DEFAULT);
    screen->cursor.col += count;
    return text_line_overwrite(line, col, count);
}

static size_t room_on_line(const TextScreen *screen)
{
    return screen->cols - screen->cursor.col;
}

/* Writes a character `count` times, which must fit on the line. */
static void write_copies(TextScreen *screen, Glyph glyph, size_t width, size_t count)
{
    const TextCell left = styled(screen, glyph);
    const TextCell right = styled(screen, GLYPH_NONE);
    TextCell *cells = advance(screen, width * count);

    for (size_t i = 0; i < width * count; i += width) {
        cells[i] = left;
        if (width == 2)
            cells[i + 1] = right;
    }
    screen->last_written = glyph;
}

static void put_character(TextScreen *screen, Glyph glyph)
{
    const size_t width = glyph_width(glyph);

    if (width > room_on_line(screen)) {
        screen->clipped |= glyph != ' ' && (!screen->wraps || width > screen->cols);
        if (width > screen->cols)
            return;
        if (screen->wraps)
            text_screen_index(screen);
        screen->cursor.col = screen->wraps ? 0 : screen->cols - width;
    }
    write_copies(screen, glyph, width, 1);
}

/* Adds a combining mark to the character before the cursor. The mark is dropped if there is no such
 * character, or if it is a space. */
static void put_mark(TextScreen *screen, uint32_t mark)
{
    const TextLine *line = &screen->lines[screen->cursor.row];
    const size_t col = screen->cursor.col;

    if (col == 0 || col > line->length)
        return;

    TextCell *cell = &line->cells[col - 1];

    if (cell->glyph == GLYPH_NONE)
        cell--;
    if (cell->glyph != ' ')
        cell->glyph = glyph_with_mark(cell->glyph, mark);
}

void text_screen_put(TextScreen *screen, uint32_t point)
{
    const GlyphRole role = glyph_role(point);

    if (role == GLYPH_MARK)
        put_mark(screen, point);
    else if (role != GLYPH_CONTROL)
        put_character(screen, role == GLYPH_UNASSIGNED ? GLYPH_REPLACEMENT : point);
}

static Glyph in_character_set(const TextCursor *cursor, char ascii)
{
    static const uint32_t special_graphics[] = U"◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·";

    if (ascii >= '`' && cursor->line_drawing[cursor->shifted_out])
        return special_graphics[ascii - '`'];
    return (Glyph)ascii;
}

/* The fast path for ASCII, which is most output: writes a run that fits on the current line. */
static void write_run(TextScreen *screen, const char *ascii, size_t count)
{
    const TextCursor cursor = screen->cursor;
    const TextCell blank = styled(screen, ' ');
    TextCell *cells = advance(screen, count);

    for (size_t i = 0; i < count; i++) {
        cells[i] = blank;
        if (!cursor.style.concealed)
            cells[i].glyph = in_character_set(&cursor, ascii[i]);
    }
    screen->last_written = in_character_set(&cursor, ascii[count - 1]);
}

void text_screen_put_ascii(TextScreen *screen, const char *ascii, size_t length)
{
    for (size_t done = 0; done < length && !screen->full;) {
        const size_t count = smaller(length - done, room_on_line(screen));

        if (count > 0)
            write_run(screen, ascii + done, count);
        else
            put_character(screen, in_character_set(&screen->cursor, ascii[done]));
        done += larger(count, 1);
    }
}

void text_screen_repeat(TextScreen *screen, size_t count)
{
    const size_t width = glyph_width(screen->last_written);
    const size_t fitting = smaller(count, room_on_line(screen) / width);

    if (screen->last_written != GLYPH_NONE && fitting > 0)
        write_copies(screen, screen->last_written, width, fitting);
}
