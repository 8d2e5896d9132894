/* A virtual terminal screen, to which the output of other programs is written. Every operation
 * takes time proportional to rows plus columns at most, whatever count it is given. */
#pragma once

#include "text/text_line.h"
#include "text/text_parser.h"

enum { TEXT_MAX_COLS = 1000, TEXT_MAX_LINES = 500 }; /* the largest screen */
enum { TEXT_TAB_WIDTH = 8 };

/* What a line feed does on the last line. */
typedef enum {
    TEXT_SCROLLS, /* the first line is lost */
    TEXT_GROWS,   /* a line is added, until there are more than TEXT_MAX_LINES */
} TextOverflow;

/* The attributes that SGR sequences set. All zero is the default style. */
typedef struct {
    Ink foreground, background;
    bool bold, blinks, reverse, concealed;
} TextStyle;

/* The state that ESC 7 saves and ESC 8 restores. */
typedef struct {
    size_t col, row; /* `col` equals the width while a wrap is pending */
    TextStyle style;
    bool line_drawing[2]; /* whether G0 and G1 are the VT100's special graphics */
    bool shifted_out;     /* G1 is in use */
} TextCursor;

typedef struct {
    size_t cols, rows;
    TextOverflow overflow;
    TextLine *lines;    /* `height` of them */
    size_t height;      /* `rows`, or more if the screen has grown */
    size_t top, bottom; /* the first and last line of the scroll region */
    TextCursor cursor, saved;
    bool tab_stops[TEXT_MAX_COLS];
    bool wraps, inserts;
    Glyph last_written; /* for REP */
    bool full;          /* the screen cannot grow further, and ignores all output */
    bool clipped;       /* a character was lost at the right edge */

    /* Options. */
    bool return_ends_line; /* CR acts as LF */
    bool acts_as_dos;      /* bold is bright, and a full line wraps before the cursor is moved */
    bool ice_colors;       /* the blink attribute means a bright background */

    TextParser parser;
    TextLine *main_lines; /* followed by the lines of the alternate screen */
    TextCell *cells;
} TextScreen;

/* In cells. */
typedef struct {
    size_t left, top, cols, rows;
} TextBox;

/* The size is clamped to between 1x1 and the largest screen. Returns false if memory runs out. Call
 * text_screen_close in either case. No other function here allocates. */
bool text_screen_open(TextScreen *screen, size_t cols, size_t rows, TextOverflow overflow);
void text_screen_close(TextScreen *screen);

/* Returns the bounding box of the cells that are not clear, or zeros if the screen is empty. */
TextBox text_screen_box(const TextScreen *screen);

void text_screen_reset(TextScreen *screen);
void text_screen_reset_modes(TextScreen *screen);
void text_screen_use_alternate(TextScreen *screen, bool alternate);

/* Moves the cursor, clamped to the screen. */
void text_screen_move(TextScreen *screen, size_t col, size_t row);

/* These move the cursor one line down (index) or up (reverse index), and scroll at the margin. */
void text_screen_index(TextScreen *screen);
void text_screen_reverse_index(TextScreen *screen);

/* These scroll the lines from `top` to the bottom margin. */
void text_screen_scroll_up(TextScreen *screen, size_t top, size_t count);
void text_screen_scroll_down(TextScreen *screen, size_t top, size_t count);

/* Erases the lines from `first` to `end - 1`, using the current background colour. */
void text_screen_erase_lines(TextScreen *screen, size_t first, size_t end);

/* Erases all lines, and shrinks a grown screen back to `rows`. */
void text_screen_clear(TextScreen *screen);

/* Writes one code point. A combining mark is added to the previous character, and a control
 * character is dropped. */
void text_screen_put(TextScreen *screen, uint32_t point);
void text_screen_put_ascii(TextScreen *screen, const char *ascii, size_t length);

/* Writes the last character again, no further than the end of the line. */
void text_screen_repeat(TextScreen *screen, size_t count);

/* Writes a program's output to the screen, as a terminal would. The output may be split between
 * calls at any byte. LF also returns to the first column, as it does through a terminal driver.
 * Each byte of invalid UTF-8 is shown as U+FFFD. Sequences that do not change the screen are
 * ignored. */
void text_control_run(TextScreen *screen, const char *bytes, size_t length);
