/* Finds out what the terminal can do, from TERM, terminfo and the locale. */
#include "paint/capabilities.h"

#include "base/ascii.h"
#include "os/process.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NCURSES_NOMACROS
#include <curses.h>
#include <term.h>

static const Capabilities like_xterm = {
    .ansi = true,
    .depth = DEPTH_256,
    .cols = 80,
    .rows = 24,
    .enter_screen = "\033[?1049h",
    .leave_screen = "\033[?1049l",
    .hide_cursor = "\033[?25l",
    .show_cursor = "\033[?25h",
    .plain = "\033[m",
    .clear = "\033[H\033[J",
};

/* Copies a terminfo string without its padding, such as $<50>, which only slow hardware needs. */
static void copy_string(const char *capability, char out[CAPABILITY_BYTES])
{
    const char *text = tigetstr(capability);
    size_t length = 0;

    for (; text && *text && length + 1 < CAPABILITY_BYTES; text++)
        if (starts_with(text, "$<") && strchr(text, '>'))
            text = strchr(text, '>');
        else
            out[length++] = *text;
    out[length] = '\0';
}

static ColorDepth depth_of(int colors)
{
    if (colors >= 256)
        return DEPTH_256;
    if (colors >= 16)
        return DEPTH_16;
    return colors >= 8 ? DEPTH_8 : DEPTH_MONO;
}

static bool read_terminfo(Capabilities *capabilities)
{
    const char *move = tigetstr("cup");

    capabilities->described = true;
    capabilities->scrolls_at_last_cell = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
    capabilities->ansi =
        move && starts_with(move, "\033[%i%p1%d;%p2%dH") && !capabilities->scrolls_at_last_cell;
    capabilities->depth = depth_of(tigetnum("colors"));
    capabilities->needs_flow_control = tigetflag("xon") > 0 && capabilities->depth == DEPTH_MONO;
    if (tigetnum("cols") > 0 && tigetnum("lines") > 0) {
        capabilities->cols = (size_t)tigetnum("cols");
        capabilities->rows = (size_t)tigetnum("lines");
    }
    copy_string("smcup", capabilities->enter_screen);
    copy_string("rmcup", capabilities->leave_screen);
    copy_string("civis", capabilities->hide_cursor);
    copy_string("cnorm", capabilities->show_cursor);
    copy_string("sgr0", capabilities->plain);
    copy_string("clear", capabilities->clear);
    return move != NULL;
}

/* Infers from TERM what terminfo does not record, and what is needed on a host without terminfo. */
static void judge_by_name(Capabilities *capabilities, const char *name)
{
    const bool console = starts_with(name, "linux");
    const bool shown_on_console = console || strstr(name, ".linux"); /* as screen.linux is */
    const bool hardware = !capabilities->ansi || (starts_with(name, "vt") && is_digit(name[2]));

    capabilities->modern = !console && !hardware;
    /* A screenrc often sets TERM to xterm, and ssh and sudo drop STY. */
    capabilities->may_be_gnu_screen =
        starts_with(name, "screen") || starts_with(name, "xterm") || getenv("STY");
    /* Editors that embed Alacritty set TERM_PROGRAM, but Alacritty itself does not. */
    capabilities->may_be_alacritty = starts_with(name, "alacritty") && !getenv("TERM_PROGRAM");
    if (hardware || !process_uses_utf8())
        capabilities->repertoire = REPERTOIRE_ASCII;
    else
        capabilities->repertoire = shown_on_console ? REPERTOIRE_CONSOLE : REPERTOIRE_UNICODE;
    if (!capabilities->described && (shown_on_console || hardware))
        capabilities->depth = shown_on_console ? DEPTH_8 : DEPTH_MONO;
    if (!capabilities->described && !capabilities->modern)
        capabilities->enter_screen[0] = capabilities->leave_screen[0] = '\0';
}

bool capabilities_find(Capabilities *capabilities, int descriptor, Error *error)
{
    const char *set_name = getenv("TERM");
    const char *name = set_name ? set_name : "";
    int found = 0;
    bool usable = strcmp(name, "dumb") != 0;

    *capabilities = like_xterm;
    capabilities->name = name;
    if (*name && setupterm(name, descriptor, &found) == OK) {
        usable = read_terminfo(capabilities);
        del_curterm(cur_term);
    } else if (found == 1) { /* terminfo describes a hardcopy terminal */
        usable = false;
    }
    if (!usable)
        return error_set(error,
                         "TERM=%s: this terminal cannot move its cursor; set TERM to the "
                         "terminal's real name, such as xterm-256color, or use --print",
                         name);
    judge_by_name(capabilities, name);
    return true;
}

/* The first row is erased separately, and the rest from its second column. tmux and others treat an
 * erase from the screen's top left corner as a clear, and would copy the frame to the
 * scrollback. */
void capabilities_make_inline(Capabilities *capabilities)
{
    snprintf(capabilities->clear, CAPABILITY_BYTES, "\r\033[K\033[C\033[J\r");
    if (strcmp(capabilities->name, "xterm") == 0)
        capabilities->depth = DEPTH_256;
}
