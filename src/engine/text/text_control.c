/* Applies control characters and escape sequences to a TextScreen, as a terminal would. The
 * abbreviations in the comments are the names of the control functions in ECMA-48 or in DEC's
 * manuals. */
#include "text/text_screen.h"

#include "base/maths.h"

#include <string.h>

enum { SHIFT_OUT = 0x0e, SHIFT_IN = 0x0f };
enum { ERASE_AFTER = 0, ERASE_BEFORE = 1, ERASE_ALL = 2 };
enum { CLEAR_TAB_STOP = 0, CLEAR_ALL_TAB_STOPS = 3 };
enum { MODE_INSERT = 4 };
enum {
    DEC_WRAP = 7,
    DEC_ALTERNATE = 47,
    DEC_CLEAR_ALTERNATE = 1047,
    DEC_SAVE_AND_ALTERNATE = 1049
};

typedef enum {
    SGR_RESET = 0,
    SGR_BOLD = 1,
    SGR_BLINK = 5,
    SGR_REVERSE = 7,
    SGR_CONCEAL = 8,
    SGR_NOT_BOLD = 22,
    SGR_NOT_BLINKING = 25,
    SGR_NOT_REVERSE = 27,
    SGR_NOT_CONCEALED = 28,
    SGR_FOREGROUND = 30,
    SGR_BACKGROUND = 40,
    SGR_UNDERLINE_COLOR = 58,
    SGR_BRIGHT_FOREGROUND = 90,
    SGR_BRIGHT_BACKGROUND = 100,
} SgrCode;

/* Offsets from SGR_FOREGROUND or SGR_BACKGROUND. Offsets 0 to 7 are the basic colours. */
enum { BASIC_COLORS = 8, COLOR_EXTENDED = 8, COLOR_DEFAULT = 9 };
enum { MODEL_RGB = 2, MODEL_INDEXED = 5 };
enum { MAX_PARTS = 6 };

typedef struct {
    const TextParameter *at, *end;
} Parameters;

/* One parameter with its colon-separated sub-parameters. */
typedef struct {
    size_t count;
    uint16_t parts[MAX_PARTS];
} Parameter;

static size_t minus(size_t from, size_t count)
{
    return from - smaller(from, count);
}

/* Returns the cursor's visible column. `cursor.col` is one past the edge while a wrap is
 * pending. */
static size_t cursor_col(const TextScreen *screen)
{
    return smaller(screen->cursor.col, screen->cols - 1);
}

static size_t parameter_or(const TextSequence *sequence, size_t index, size_t otherwise)
{
    const bool given = index < sequence->count && sequence->parameters[index].number > 0;

    return given ? sequence->parameters[index].number : otherwise;
}

static void new_line(TextScreen *screen)
{
    text_screen_index(screen);
    screen->cursor.col = 0;
}

/* A tab never wraps: it goes no further than the last column. */
static void tab_forward(TextScreen *screen, size_t count)
{
    while (count > 0 && screen->cursor.col + 1 < screen->cols)
        count -= screen->tab_stops[++screen->cursor.col];
}

static void tab_back(TextScreen *screen, size_t count)
{
    screen->cursor.col = cursor_col(screen);
    while (count > 0 && screen->cursor.col > 0)
        count -= screen->tab_stops[--screen->cursor.col];
}

static void clear_tab_stops(TextScreen *screen, size_t which)
{
    if (which == CLEAR_TAB_STOP)
        screen->tab_stops[cursor_col(screen)] = false;
    else if (which == CLEAR_ALL_TAB_STOPS)
        memset(screen->tab_stops, false, screen->cols);
}

static void restore_cursor(TextScreen *screen)
{
    screen->cursor = screen->saved;
    screen->cursor.row = smaller(screen->cursor.row, screen->height - 1);
}

/* The cursor stops at the scroll margin, unless it is already outside the margin. */
static size_t row_above(const TextScreen *screen, size_t count)
{
    const size_t row = screen->cursor.row;

    return larger(minus(row, count), row >= screen->top ? screen->top : 0);
}

static size_t row_below(const TextScreen *screen, size_t count)
{
    const size_t row = screen->cursor.row;

    return row <= screen->bottom ? smaller(row + count, screen->bottom) : row + count;
}

static void set_margins(TextScreen *screen, const TextSequence *sequence)
{
    const size_t top = parameter_or(sequence, 0, 1) - 1;
    const size_t bottom = smaller(parameter_or(sequence, 1, screen->height), screen->height) - 1;

    if (top < bottom) {
        screen->top = top;
        screen->bottom = bottom;
        text_screen_move(screen, 0, 0);
    }
}

/* When a wrap is pending, erasing to the end of the line erases nothing, as in tmux. xterm erases
 * the last character, which loses a character of `grep --color` output wherever a match reaches the
 * edge. */
static void erase_in_line(TextScreen *screen, size_t part)
{
    const size_t first = part == ERASE_AFTER ? screen->cursor.col : 0;
    const size_t end = part == ERASE_BEFORE ? cursor_col(screen) + 1 : screen->cols;

    if (part <= ERASE_ALL)
        text_line_erase(&screen->lines[screen->cursor.row], first, end - first,
                        screen->cursor.style.background);
}

static void erase_in_display(TextScreen *screen, size_t part)
{
    const size_t row = screen->cursor.row;

    if (part == ERASE_ALL || (part == ERASE_AFTER && row == 0 && screen->cursor.col == 0)) {
        text_screen_clear(screen);
    } else if (part == ERASE_AFTER) {
        erase_in_line(screen, part);
        text_screen_erase_lines(screen, row + 1, screen->height);
    } else if (part == ERASE_BEFORE) {
        erase_in_line(screen, part);
        text_screen_erase_lines(screen, 0, row);
    }
}

typedef void LineEdit(TextLine *line, size_t col, size_t count, Ink background);

static void edit_line(TextScreen *screen, LineEdit *edit, size_t count)
{
    const size_t col = screen->cursor.col = cursor_col(screen);

    edit(&screen->lines[screen->cursor.row], col, smaller(count, screen->cols - col),
         screen->cursor.style.background);
}

typedef void Scroll(TextScreen *screen, size_t top, size_t count);

static void scroll_from_cursor(TextScreen *screen, Scroll *scroll, size_t count)
{
    if (screen->cursor.row >= screen->top && screen->cursor.row <= screen->bottom) {
        scroll(screen, screen->cursor.row, count);
        screen->cursor.col = 0;
    }
}

static void set_dec_mode(TextScreen *screen, size_t mode, bool on)
{
    if (mode == DEC_WRAP)
        screen->wraps = on;
    if (mode == DEC_SAVE_AND_ALTERNATE && on)
        screen->saved = screen->cursor;
    if (mode == DEC_ALTERNATE || mode == DEC_CLEAR_ALTERNATE || mode == DEC_SAVE_AND_ALTERNATE)
        text_screen_use_alternate(screen, on);
    if (mode == DEC_SAVE_AND_ALTERNATE && !on)
        restore_cursor(screen);
}

static void set_modes(TextScreen *screen, const TextSequence *sequence, bool on)
{
    for (size_t i = 0; i < sequence->count; i++) {
        const size_t mode = sequence->parameters[i].number;

        if (sequence->marker == '?')
            set_dec_mode(screen, mode, on);
        else if (!sequence->marker && mode == MODE_INSERT)
            screen->inserts = on;
    }
}

static void run_movement(TextScreen *screen, const TextSequence *sequence, uint32_t final)
{
    const size_t count = parameter_or(sequence, 0, 1);
    const size_t col = cursor_col(screen);
    const size_t row = screen->cursor.row;

    switch (final) {
    case 'A': /* CUU */
    case 'F': /* CPL */
        text_screen_move(screen, final == 'F' ? 0 : col, row_above(screen, count));
        break;
    case 'B': /* CUD */
    case 'e': /* VPR */
    case 'E': /* CNL */
        text_screen_move(screen, final == 'E' ? 0 : col, row_below(screen, count));
        break;
    case 'C': /* CUF */
    case 'a': /* HPR */
        text_screen_move(screen, col + count, row);
        break;
    case 'D': /* CUB */
        text_screen_move(screen, minus(col, count), row);
        break;
    case 'G': /* CHA */
    case '`': /* HPA */
        text_screen_move(screen, count - 1, row);
        break;
    case 'd': /* VPA */
        text_screen_move(screen, col, count - 1);
        break;
    case 'H': /* CUP */
    case 'f': /* HVP */
        text_screen_move(screen, parameter_or(sequence, 1, 1) - 1, count - 1);
        break;
    case 'I': /* CHT */
        tab_forward(screen, count);
        break;
    case 'Z': /* CBT */
        tab_back(screen, count);
        break;
    case 's': /* SCOSC */
        screen->saved = screen->cursor;
        break;
    case 'u': /* SCORC */
        restore_cursor(screen);
        break;
    default:
        break;
    }
}

static Parameter next_parameter(Parameters *list)
{
    Parameter parameter = {.count = 1, .parts = {list->at->number}};

    for (list->at++; list->at < list->end && list->at->after_colon; list->at++)
        if (parameter.count < MAX_PARTS)
            parameter.parts[parameter.count++] = list->at->number;
    return parameter;
}

/* Converts the semicolon forms `38;5;n` and `38;2;r;g;b` to the standard's form with colons. */
static void gather_color(Parameter *color, Parameters *list)
{
    size_t wanted = 2;

    while (color->count < wanted && list->at < list->end) {
        color->parts[color->count++] = next_parameter(list).parts[0];
        if (color->parts[1] == MODEL_INDEXED)
            wanted = 3;
        else if (color->parts[1] == MODEL_RGB)
            wanted = 5;
    }
}

/* Parses a 256-colour or RGB colour. Returns `ink` unchanged if the colour is incomplete or out of
 * range. */
static Ink extended_ink(Parameter color, Parameters *list, Ink ink)
{
    if (color.count == 1)
        gather_color(&color, list);
    if (color.parts[1] == MODEL_INDEXED && color.count >= 3 && color.parts[2] <= UINT8_MAX)
        return ink_indexed((uint8_t)color.parts[2]);
    if (color.parts[1] != MODEL_RGB || color.count < 5)
        return ink;

    /* The standard puts a colour space before the red; many programs leave it out. */
    const uint16_t *rgb = &color.parts[color.count == 5 ? 2 : 3];

    if (larger(rgb[0], larger(rgb[1], rgb[2])) > UINT8_MAX)
        return ink;
    return ink_exact((Rgb){(uint8_t)rgb[0], (uint8_t)rgb[1], (uint8_t)rgb[2]});
}

static void set_ink(Ink *ink, Parameter parameter, Parameters *list)
{
    const size_t code = parameter.parts[0];
    const size_t color = code % 10;
    const bool bright = code >= SGR_BRIGHT_FOREGROUND;

    if (color < BASIC_COLORS)
        *ink = ink_indexed((uint8_t)(bright ? BASIC_COLORS + color : color));
    else if (!bright && color == COLOR_EXTENDED)
        *ink = extended_ink(parameter, list, *ink);
    else if (!bright && color == COLOR_DEFAULT)
        *ink = INK_DEFAULT;
}

static void apply_next_style(TextStyle *style, Parameters *list)
{
    const Parameter parameter = next_parameter(list);
    const size_t code = parameter.parts[0];
    const size_t family = code - code % 10;

    if (code == SGR_RESET)
        *style = (TextStyle){0};
    else if (code == SGR_BOLD || code == SGR_NOT_BOLD)
        style->bold = code == SGR_BOLD;
    else if (code == SGR_BLINK || code == SGR_NOT_BLINKING)
        style->blinks = code == SGR_BLINK;
    else if (code == SGR_REVERSE || code == SGR_NOT_REVERSE)
        style->reverse = code == SGR_REVERSE;
    else if (code == SGR_CONCEAL || code == SGR_NOT_CONCEALED)
        style->concealed = code == SGR_CONCEAL;
    else if (family == SGR_FOREGROUND || family == SGR_BRIGHT_FOREGROUND)
        set_ink(&style->foreground, parameter, list);
    else if (family == SGR_BACKGROUND || family == SGR_BRIGHT_BACKGROUND)
        set_ink(&style->background, parameter, list);
    else if (code == SGR_UNDERLINE_COLOR)
        extended_ink(parameter, list, INK_DEFAULT); /* skips the colour's numbers */
}

/* Attributes that a TextCell cannot store, such as italics, are ignored. */
static void set_style(TextStyle *style, const TextSequence *sgr)
{
    Parameters list = {sgr->parameters, sgr->parameters + sgr->count};

    while (list.at < list.end)
        apply_next_style(style, &list);
}

static void run_standard(TextScreen *screen, const TextSequence *sequence, uint32_t final)
{
    const size_t count = parameter_or(sequence, 0, 1);
    const size_t choice = parameter_or(sequence, 0, 0);

    switch (final) {
    case 'm': /* SGR */
        set_style(&screen->cursor.style, sequence);
        break;
    case 'J': /* ED */
        erase_in_display(screen, choice);
        break;
    case 'K': /* EL */
        erase_in_line(screen, choice);
        break;
    case 'X': /* ECH */
        edit_line(screen, text_line_erase, count);
        break;
    case '@': /* ICH */
        edit_line(screen, text_line_insert, count);
        break;
    case 'P': /* DCH */
        edit_line(screen, text_line_delete, count);
        break;
    case 'L': /* IL */
        scroll_from_cursor(screen, text_screen_scroll_down, count);
        break;
    case 'M': /* DL */
        scroll_from_cursor(screen, text_screen_scroll_up, count);
        break;
    case 'S': /* SU */
        text_screen_scroll_up(screen, screen->top, count);
        break;
    case 'T': /* SD */
        text_screen_scroll_down(screen, screen->top, count);
        break;
    case 'b': /* REP */
        text_screen_repeat(screen, count);
        break;
    case 'g': /* TBC */
        clear_tab_stops(screen, choice);
        break;
    case 'r': /* DECSTBM */
        set_margins(screen, sequence);
        break;
    default:
        run_movement(screen, sequence, final);
    }
}

static void run_csi(TextScreen *screen, const TextSequence *sequence, uint32_t final)
{
    if (sequence->intermediate == '!' && final == 'p') /* DECSTR */
        text_screen_reset_modes(screen);
    else if (!sequence->intermediate && (final == 'h' || final == 'l')) /* SM, RM */
        set_modes(screen, sequence, final == 'h');
    else if (!sequence->intermediate && !sequence->marker)
        run_standard(screen, sequence, final);
}

static void run_escape(TextScreen *screen, char intermediate, uint32_t final)
{
    if (intermediate == '(' || intermediate == ')') /* SCS */
        screen->cursor.line_drawing[intermediate == ')'] = final == '0';
    if (intermediate)
        return;
    switch (final) {
    case '7': /* DECSC */
        screen->saved = screen->cursor;
        break;
    case '8': /* DECRC */
        restore_cursor(screen);
        break;
    case 'D': /* IND */
        text_screen_index(screen);
        break;
    case 'E': /* NEL */
        new_line(screen);
        break;
    case 'H': /* HTS */
        screen->tab_stops[cursor_col(screen)] = true;
        break;
    case 'M': /* RI */
        text_screen_reverse_index(screen);
        break;
    case 'c': /* RIS */
        text_screen_reset(screen);
        break;
    default:
        break;
    }
}

static void run_control(TextScreen *screen, uint32_t control)
{
    if (control == '\n' || (control == '\r' && screen->return_ends_line))
        new_line(screen);
    else if (control == '\r')
        screen->cursor.col = 0;
    else if (control == '\t')
        tab_forward(screen, 1);
    else if (control == '\b')
        screen->cursor.col = minus(cursor_col(screen), 1);
    else if (control == '\v' || control == '\f')
        text_screen_index(screen);
    else if (control == SHIFT_OUT || control == SHIFT_IN)
        screen->cursor.shifted_out = control == SHIFT_OUT;
}

static void run_token(TextScreen *screen, const TextToken *token)
{
    switch (token->kind) {
    case TEXT_ASCII:
        text_screen_put_ascii(screen, token->ascii, token->length);
        break;
    case TEXT_UNICODE:
        text_screen_put(screen, token->code);
        break;
    case TEXT_BAD_BYTES:
        for (size_t i = 0; i < token->length; i++)
            text_screen_put(screen, GLYPH_REPLACEMENT);
        break;
    case TEXT_CONTROL:
        run_control(screen, token->code);
        break;
    case TEXT_ESCAPE:
        run_escape(screen, screen->parser.sequence.intermediate, token->code);
        break;
    case TEXT_CSI:
        if (screen->acts_as_dos && screen->cursor.col == screen->cols && token->code != 'm')
            new_line(screen);
        run_csi(screen, &screen->parser.sequence, token->code);
        break;
    }
}

void text_control_run(TextScreen *screen, const char *bytes, size_t length)
{
    TextToken token;

    text_parser_feed(&screen->parser, bytes, length);
    while (!screen->full && text_parser_next(&screen->parser, &token))
        run_token(screen, &token);
}
