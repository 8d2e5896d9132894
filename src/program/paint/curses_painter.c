/* The `ncurses` painter. ncurses writes to a file in memory instead of the terminal, so it never
 * blocks and never changes the terminal's settings. */
#include "base/maths.h"
#include "paint/lean_terminfo.h"
#include "paint/painter.h"
#include "paint/peephole.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>
#include <wchar.h>

enum { INKS = 257 }; /* the default ink, then the indexed inks */

enum { LONGEST_GAP_TO_RETYPE = 5 }; /* the bytes that ncurses needs to skip a gap in xterm */
enum { ROOMY_FILE_BYTES = 1 << 20 };

typedef struct {
    Painter painter; /* must be first, so that a Painter pointer can be cast to this type */
    FILE *scratch;
    rlim_t most_bytes; /* the limit from `ulimit -f`; ncurses silently drops the rest */
    SCREEN *screen;
    bool is_standard; /* the terminal is ANSI, and sets colours as xterm does */
    Buffer written;   /* this frame's output for such a terminal, before the peephole pass */
    CellSet changed;  /* the cells that this frame changes */
    bool is_lean;     /* ncurses is using the description from lean_terminfo.h */
    int pair_count;
    uint16_t back_count;
    /* Rows of `pairs` are assigned from 1 in order of first use, so that few pages are touched. */
    uint16_t row_of_back[INKS];
    /* By the background's row, then the foreground; 0 until needed. */
    uint16_t pairs[1 + INKS][INKS];
} CursesPainter;

static FILE *open_scratch(void)
{
#ifdef MFD_CLOEXEC
    const int descriptor = memfd_create("cinders", MFD_CLOEXEC);

    return descriptor < 0 ? NULL : fdopen(descriptor, "w+");
#else
    return tmpfile();
#endif
}

/* Outside a UTF-8 locale, ncurses sends REP, which mosh garbles. So even ASCII is painted in a
 * UTF-8 locale. Some systems, such as older macOS, have no C.UTF-8. */
static bool enter_utf8_locale(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 || setlocale(LC_CTYPE, "C.UTF-8") ||
           setlocale(LC_CTYPE, "en_US.UTF-8");
}

static bool start_colors(ColorDepth depth, Error *error)
{
    static const int needed[] = {[DEPTH_8] = 8, [DEPTH_16] = 16, [DEPTH_256] = 256};

    if (depth == DEPTH_MONO)
        return true;
    if (start_color() == ERR)
        return error_set(error, "ncurses cannot set up the colours of TERM=%s", termname());
    use_default_colors();
    if (COLORS < needed[depth])
        return error_set(error, "terminfo lists %d colours for TERM=%s, and %d were asked for",
                         COLORS, termname(), needed[depth]);
    if (COLORS > 256)
        return error_set(error,
                         "terminfo lists RGB colours for TERM=%s, but ncurses needs a palette",
                         termname());
    return true;
}

static bool reset(Painter *painter, size_t cols, size_t rows)
{
    CursesPainter *curses = (CursesPainter *)painter;

    cell_set_free(&curses->changed);
    if (!cell_set_init(&curses->changed, cols, rows) || resize_term((int)rows, (int)cols) == ERR)
        return false;
    werase(newscr); /* what ncurses is to show */
    clear();
    refresh();
    return lseek(fileno(curses->scratch), 0, SEEK_SET) == 0;
}

static int color_number(Ink ink)
{
    return ink_is_indexed(ink) ? ink_index(ink) : -1;
}

static uint16_t *pairs_on(CursesPainter *curses, int back)
{
    uint16_t *row = &curses->row_of_back[back + 1];

    if (!*row)
        *row = ++curses->back_count;
    return curses->pairs[*row];
}

/* A pair is never redefined, because that would recolour the cells that use it. */
static bool pair_for(CursesPainter *curses, const Cell *cell, int *pair)
{
    const int front = color_number(cell->foreground);
    const int back = color_number(cell->background);
    uint16_t *known = &pairs_on(curses, back)[front + 1];
    const bool plain = front < 0 && back < 0;

    if (!*known && !plain && curses->pair_count < UINT16_MAX &&
        init_extended_pair(curses->pair_count + 1, front, back) == OK)
        *known = (uint16_t)++curses->pair_count;
    *pair = *known;
    return plain || *known;
}

/* Writes straight to newscr, because a full-size stdscr would be a third copy of the screen.
 * Returns false if ncurses cannot show the cell correctly. */
static bool put_cell(CursesPainter *curses, size_t col, size_t row, const Cell *cell)
{
    const Glyph glyph = glyph_isolated(cell->glyph);
    wchar_t points[GLYPH_POINTS + 1] = {0};
    cchar_t character;
    int pair = 0;
    const bool paired = pair_for(curses, cell, &pair);

    for (size_t i = 0; i < GLYPH_POINTS; i++)
        points[i] = (wchar_t)glyph_point(glyph, i);
    setcchar(&character, points, cell->bold ? A_BOLD : A_NORMAL, 0, &pair);
    mvwadd_wchnstr(newscr, (int)row, (int)col, &character, 1);

    /* The C library may be too old to know the character's width. */
    return paired && wcwidth(points[0]) == (int)glyph_width(glyph);
}

/* A blank's foreground and boldness are invisible, so it copies them from the cell sent before it.
 * That saves escape sequences. */
static Cell sent_after(Cell cell, const Cell *before)
{
    if (cell.glyph == ' ') {
        cell.foreground = cell.background == before->background ? before->foreground : INK_DEFAULT;
        cell.bold = before->bold;
    }
    return cell;
}

/* ncurses will retype the cells between this change and the previous change, so the blanks among
 * them are restyled with sent_after. */
static void prepare_gap(CursesPainter *curses, const Grid *shown, const Change *change,
                        Cell *before)
{
    for (size_t col = change[-1].col + 1; col < change->col; col++) {
        *before = sent_after(*grid_at(shown, col, change->row), before);
        if (before->glyph == ' ')
            put_cell(curses, col, change->row, before);
    }
}

/* To avoid scrolling, ncurses may fill the screen's last cell by inserting a character before it.
 * That breaks a wide character in or next to that cell. It does not happen with the lean
 * description. */
static bool ends_in_wide_glyph(const Grid *shown)
{
    const size_t count = shown->cols * shown->rows;

    return shown->cells[count - 1].glyph == GLYPH_NONE ||
           (count > 1 && shown->cells[count - 2].glyph == GLYPH_NONE);
}

static bool take_output(const CursesPainter *curses, Buffer *out)
{
    const int descriptor = fileno(curses->scratch);
    const off_t length = lseek(descriptor, 0, SEEK_CUR);

    if (length < 0 || (rlim_t)length >= curses->most_bytes ||
        !buffer_reserve(out, (size_t)length) ||
        pread(descriptor, out->bytes + out->length, (size_t)length, 0) != length)
        return false;
    out->length += (size_t)length;
    out->bytes[out->length] = '\0';
    return lseek(descriptor, 0, SEEK_SET) == 0;
}

/* An ordered change may break a wide character on either side, so its neighbours are marked too. */
static void mark_changes(CellSet *changed, const Update *update)
{
    cell_set_clear(changed);
    for (size_t i = 0; i < update->count; i++) {
        const Change *change = &update->changes[i];
        const size_t reach = i < update->ordered ? 2 : 0;
        const size_t end = smaller(change->col + reach + 1, changed->cols);

        for (size_t col = larger(change->col, reach) - reach; col < end; col++)
            cell_set_add_if(changed, col, change->row, true);
    }
}

static bool send_output(CursesPainter *curses, const Update *update, Buffer *out)
{
    if (!curses->is_standard)
        return take_output(curses, out);
    buffer_clear(&curses->written);
    if (!take_output(curses, &curses->written))
        return false;
    mark_changes(&curses->changed, update);

    /* With the terminal's own terminfo entry, ncurses may shift cells and then repair them, so the
     * changed cells are not known. */
    const Repaint repaint = {update->shown, curses->is_lean ? &curses->changed : NULL};

    peephole_shorten(&curses->written, repaint, out);
    return true;
}

static bool paint(Painter *painter, const Update *update, Buffer *out)
{
    CursesPainter *curses = (CursesPainter *)painter;
    Cell before = cell_blank(INK_DEFAULT);
    bool faithful = curses->is_lean || !ends_in_wide_glyph(update->shown);

    if (update->count == 0)
        return true;
    for (size_t i = 0; i < update->count; i++) {
        const Change *change = &update->changes[i];

        if (i > update->ordered && change[-1].row == change->row &&
            change->col - change[-1].col - 1 <= LONGEST_GAP_TO_RETYPE)
            prepare_gap(curses, update->shown, change, &before);
        before = sent_after(change->cell, &before);
        faithful &= put_cell(curses, change->col, change->row, &before);
    }
    wmove(newscr, 0, 0);
    doupdate();
    return send_output(curses, update, out) && faithful;
}

static void close_painter(Painter *painter)
{
    CursesPainter *curses = (CursesPainter *)painter;

    if (curses->screen) {
        endwin();
        delscreen(curses->screen);
    }
    if (curses->scratch)
        fclose(curses->scratch);
    buffer_free(&curses->written);
    cell_set_free(&curses->changed);
    free(curses);
}

/* On an ANSI terminal a low file size limit is not an error, because the `ansi` painter replaces
 * this one at the first frame that is too long for the file. */
static bool start_screen(CursesPainter *curses, ColorDepth depth, bool is_ansi, Error *error)
{
    struct rlimit file_size = {RLIM_INFINITY, RLIM_INFINITY};

    getrlimit(RLIMIT_FSIZE, &file_size);
    curses->most_bytes = file_size.rlim_cur;
    if (!is_ansi && curses->most_bytes < ROOMY_FILE_BYTES)
        return error_set(
            error,
            "ncurses needs a 1 MiB file in memory, but the file size limit (ulimit -f) is lower");
    curses->scratch = open_scratch();
    if (!curses->scratch)
        return error_set(error, "cannot create a temporary file for ncurses: %s", strerror(errno));

    /* With both off, ncurses would need a size from terminfo, which has none for the Linux
     * console. */
    use_env(FALSE);
    use_tioctl(TRUE);
    curses->is_standard = is_ansi && lean_terminfo_suits(depth, fileno(curses->scratch));
    curses->screen = curses->is_standard ? lean_terminfo_newterm(curses->scratch) : NULL;
    curses->is_lean = curses->screen != NULL;
    if (!curses->is_lean)
        curses->screen = newterm(NULL, curses->scratch, curses->scratch);
    return (curses->screen && wresize(stdscr, 1, 1) == OK) ||
           error_set(error, "ncurses cannot set up a screen for this terminal");
}

Painter *curses_painter_open(ColorDepth depth, bool is_ansi, Error *error)
{
    if (depth == DEPTH_TRUE) {
        error_set(error, "--colors true needs the ansi painter");
        return NULL;
    }
    if (!enter_utf8_locale() && is_ansi) {
        error_set(error, "ncurses needs a UTF-8 locale, such as C.UTF-8, but this host has none");
        return NULL;
    }

    CursesPainter *curses = calloc(1, sizeof *curses);

    if (!curses) {
        error_out_of_memory(error);
        return NULL;
    }
    curses->painter = (Painter){PAINTER_NCURSES, ORDER_BY_ROW, LONGEST_GAP_TO_RETYPE,
                                reset,           paint,        close_painter};
    if (!start_screen(curses, depth, is_ansi, error) || !start_colors(depth, error)) {
        close_painter(&curses->painter);
        return NULL;
    }
    if (curses->is_lean) /* the peephole pass skips gaps */
        curses->painter.retyped_gap = 0;
    typeahead(-1);
    idcok(stdscr, FALSE);
    curs_set(0);

    /* Until ncurses has been suspended and resumed once, it makes a system call for every cursor
     * move. */
    endwin();
    refresh();
    return &curses->painter;
}
