/* A peephole optimiser for the output of ncurses on an ANSI terminal. It makes three savings.
 *
 * First, ncurses sets both colours whenever either changes, each with its own sequence. Those
 * become one sequence that sets only what changes. Second, a jump along a row becomes a relative
 * move. Third, ncurses retypes a short gap between two changes, however much its colours cost. Here
 * the cursor skips the gap. */
#include "paint/peephole.h"

#include "base/ascii.h"
#include "base/maths.h"
#include "cells/ansi.h"
#include "cells/block_glyph.h"

#include <wchar.h>

enum { MOST_PARAMETERS = 8 };
enum { SET_STYLE = 'm', JUMP = 'H', STEP_RIGHT = 'C' };

/* The parameters of SET_STYLE. The last digit of a colour is 0 to 7, INDEXED or OWN (the
 * default). */
enum { RESET = 0, BOLD = 1, FOREGROUND = 30, BACKGROUND = 40, BRIGHT = 60 };
enum { INDEXED = 8, OWN = 9 };

typedef struct {
    const char *start, *end;
    char function; /* the last byte of a control sequence; 0 for any other escape sequence */
    size_t count;
    unsigned parameters[MOST_PARAMETERS]; /* 0 where left out */
} Sequence;

typedef struct {
    AnsiPen pen;  /* the terminal's real state; its row and column count from 1 */
    Cell style;   /* the style that ncurses believes is current */
    unsigned lag; /* the cells that the real cursor is behind ncurses's cursor */
    Repaint repaint;
    Buffer *out;
} Peephole;

static Sequence read_sequence(const char *start)
{
    const bool is_control = start[1] == '[';
    const char first_final = is_control ? '@' : '0';
    const char *at = start + (is_control ? 2 : 1);
    Sequence sequence = {.start = start, .count = 1};
    unsigned *parameter = sequence.parameters;

    for (; *at >= ' ' && *at < first_final; at++)
        if (is_digit(*at))
            *parameter = 10 * *parameter + (unsigned)(*at - '0');
        else if (sequence.count < MOST_PARAMETERS)
            parameter = &sequence.parameters[sequence.count++];
    if (is_control)
        sequence.function = *at;
    sequence.end = *at ? at + 1 : at;
    return sequence;
}

/* Applies the first of `count` parameters to the style. Returns how many parameters that used. */
static size_t note_style(Cell *style, const unsigned *parameters, size_t count)
{
    const bool bright = *parameters >= FOREGROUND + BRIGHT;
    const unsigned code = *parameters - (bright ? BRIGHT : 0);
    Ink *ink = code < BACKGROUND ? &style->foreground : &style->background;

    if (code == RESET) {
        *style = (Cell){0};
    } else if (code < FOREGROUND) {
        style->bold |= code == BOLD;
    } else if (code % 10 == INDEXED && count >= 3) {
        *ink = ink_indexed((uint8_t)parameters[2]);
        return 3;
    } else {
        *ink = code % 10 == OWN ? INK_DEFAULT : ink_indexed((uint8_t)(code % 10 + 8 * bright));
    }
    return 1;
}

/* Sends only the parts of the style that are visible in `glyph`. */
static void set_style_for(Peephole *peephole, Glyph glyph)
{
    peephole->style.glyph = glyph;
    if (!ansi_pen_suits(&peephole->pen, &peephole->style))
        ansi_set_colors(&peephole->pen, &peephole->style, peephole->out);
}

static void step_right(unsigned cells, Buffer *out)
{
    char bytes[sizeof "\033[4294967295C"];
    char *const end = bytes + sizeof bytes;
    char *start = end;

    *--start = STEP_RIGHT;
    for (unsigned rest = cells > 1 ? cells : 0; rest > 0; rest /= 10)
        *--start = (char)('0' + rest % 10);
    *--start = '[';
    *--start = '\033';
    buffer_add(out, start, (size_t)(end - start));
}

static void catch_up(Peephole *peephole)
{
    if (peephole->lag == 0)
        return;
    step_right(peephole->lag, peephole->out);
    peephole->pen.col += peephole->lag;
    peephole->pen.last = GLYPH_NONE;
    peephole->lag = 0;
}

static void copy_sequence(const Sequence *sequence, Buffer *out)
{
    buffer_add(out, sequence->start, (size_t)(sequence->end - sequence->start));
}

static void pass_jump(AnsiPen *pen, const Sequence *jump, Buffer *out)
{
    const unsigned row = jump->parameters[0];
    const unsigned col = jump->parameters[1];

    if (pen->placed && row == pen->row && col > pen->col)
        step_right(col - (unsigned)pen->col, out);
    else
        copy_sequence(jump, out);
    pen->row = row;
    pen->col = col;
    pen->placed = row > 0 && col > 0;
}

static const char *pass_sequence(Peephole *peephole, const char *start)
{
    const Sequence sequence = read_sequence(start);

    switch (sequence.function) {
    case SET_STYLE:
        for (size_t i = 0; i < sequence.count;)
            i += note_style(&peephole->style, sequence.parameters + i, sequence.count - i);
        return sequence.end;
    case JUMP:
        peephole->lag = 0;
        pass_jump(&peephole->pen, &sequence, peephole->out);
        break;
    case STEP_RIGHT:
        peephole->lag += (unsigned)larger(sequence.parameters[0], 1);
        return sequence.end;
    default: /* it may erase with the current background, or move the cursor */
        catch_up(peephole);
        set_style_for(peephole, ' ');
        copy_sequence(&sequence, peephole->out);
        peephole->pen.placed = false;
    }
    peephole->pen.last = GLYPH_NONE;
    return sequence.end;
}

/* Ends the run of text between a block and a blank (see ansi_is_seam), by turning off underline,
 * which is never on. A multiplexer passes on only real changes, so after a block the foreground is
 * reset instead, where possible. */
static void end_run_at_seam(AnsiPen *pen, Glyph next, Buffer *out)
{
    const Cell blank = cell_blank(pen->background);
    const bool leaves_block = next == ' ' && glyph_is_block(pen->last);

    if (leaves_block && pen->foreground != INK_DEFAULT) {
        buffer_add_string(out, "\033[39m");
        pen->foreground = INK_DEFAULT;
    } else if (leaves_block || (pen->last == ' ' && ansi_is_seam(&blank, next))) {
        buffer_add_string(out, "\033[24m");
    }
}

static bool is_there_already(const Peephole *peephole, Glyph glyph)
{
    const Grid *shown = peephole->repaint.shown;
    const size_t row = peephole->pen.row - 1;
    const size_t col = peephole->pen.col - 1 + peephole->lag;

    return peephole->repaint.changed && peephole->pen.placed && row < shown->rows &&
           col < shown->cols && !cell_set_has(peephole->repaint.changed, col, row) &&
           grid_at(shown, col, row)->glyph == glyph;
}

/* Whether the glyph costs just one byte, with no move or sequence before it. */
static bool is_cheap(const Peephole *peephole, Glyph glyph)
{
    Cell cell = peephole->style;

    cell.glyph = glyph;
    return peephole->lag == 0 && glyph <= '~' && ansi_pen_suits(&peephole->pen, &cell) &&
           !glyph_is_block(peephole->pen.last);
}

static const char *pass_character(Peephole *peephole, const char *start)
{
    int32_t decoded = 0;
    const char *end = start + glyph_decode(start, &decoded);
    const uint32_t point = (uint32_t)decoded;
    const int width = point >= ' ' && point <= '~' ? 1 : wcwidth((wchar_t)point);
    AnsiPen *pen = &peephole->pen;

    if (width == 1 && is_there_already(peephole, point) && !is_cheap(peephole, point)) {
        peephole->lag++;
        return end;
    }
    catch_up(peephole);
    set_style_for(peephole, point);
    end_run_at_seam(pen, point, peephole->out);
    buffer_add(peephole->out, start, (size_t)(end - start));
    pen->last = point;
    pen->col += (size_t)width;
    pen->placed &= width >= 0; /* a control character may move the cursor */
    return end;
}

void peephole_shorten(const Buffer *written, Repaint repaint, Buffer *out)
{
    Peephole peephole = {.pen.inked = true, .repaint = repaint, .out = out};
    const AnsiPen *pen = &peephole.pen;

    for (const char *at = written->bytes; at < written->bytes + written->length;)
        at = *at == '\033' ? pass_sequence(&peephole, at) : pass_character(&peephole, at);
    catch_up(&peephole);
    if (pen->bold || pen->foreground != INK_DEFAULT || pen->background != INK_DEFAULT)
        buffer_add_string(out, "\033[m");
}
