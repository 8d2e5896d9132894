/* Builds a minimal terminfo entry for an ANSI terminal, which makes ncurses faster.
 *
 * ncurses interprets a capability again at each use, formats every way to make a move before it
 * picks the shortest, and hashes each changed row if the terminal can scroll. So the entry has just
 * one short capability for each job. Its format is that of term(5), in hexadecimal. */
#include "paint/lean_terminfo.h"

#include "base/buffer.h"
#include "base/maths.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <term.h>

#define NAME "cinders"

enum { MAGIC = 01036, ABSENT = -1 }; /* of the format with 32-bit numbers */
enum { BYTE = 1, SHORT = 2, NUMBER = 4 };

/* How many capabilities of each kind are needed to include bce, pairs and setab. */
enum { FLAGS = 29, NUMBERS = 15, STRINGS = 361 };

/* Each is listed only if the terminal has a capability of that name. */
static const struct {
    const char *name, *value;
} strings[] = {
    {"clear", "\033[H\033[J"},
    {"el", "\033[K"},
    {"cup", "\033[%i%p1%d;%p2%dH"},
    {"cuf", "\033[%p1%dC"},
    {"bold", "\033[1m"},
    {"sgr0", "\033[m"},
    {"op", "\033[39;49m"},
    {"setaf", "\033[38;5;%p1%dm"},
    {"setab", "\033[48;5;%p1%dm"},
};

static bool is_among(const char *name, const char *const names[])
{
    while (*names && strcmp(name, *names) != 0)
        names++;
    return *names != NULL;
}

/* Without `am`, ncurses writes the last cell like any other, which does not scroll an ANSI
 * terminal. With `xenl`, ncurses makes no assumption about the cursor after the end of a row. */
static bool flag_of(const char *name)
{
    return is_among(name, (const char *[]){"xenl", "msgr", NULL}) ||
           (strcmp(name, "bce") == 0 && tigetflag(name) > 0);
}

static int number_of(const char *name)
{
    return is_among(name, (const char *[]){"colors", "pairs", NULL}) ? tigetnum(name) : ABSENT;
}

static const char *string_of(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        if (strcmp(name, strings[i].name) == 0 && tigetstr(name))
            return strings[i].value;
    return NULL;
}

/* Little-endian. */
static void add_integer(Buffer *out, int value, int bytes)
{
    for (unsigned rest = (unsigned)value; bytes-- > 0; rest >>= 8) {
        static const char digits[] = "0123456789ABCDEF";

        buffer_add(out, (char[]){digits[rest >> 4 & 0xf], digits[rest & 0xf]}, 2);
    }
}

static void add_text(Buffer *out, const char *text)
{
    for (size_t i = 0; i <= strlen(text); i++)
        add_integer(out, text[i], BYTE);
}

static void add_description(Buffer *out)
{
    const char *values[STRINGS];
    int offsets[STRINGS];
    int table_bytes = 0;

    for (size_t i = 0; i < STRINGS; i++) {
        values[i] = string_of(strnames[i]);
        offsets[i] = values[i] ? table_bytes : ABSENT;
        table_bytes += values[i] ? (int)strlen(values[i]) + 1 : 0;
    }

    const int header[] = {MAGIC, sizeof NAME, FLAGS, NUMBERS, STRINGS, table_bytes};

    buffer_add_string(out, "hex:");
    for (size_t i = 0; i < COUNT_OF(header); i++)
        add_integer(out, header[i], SHORT);
    add_text(out, NAME);
    for (size_t i = 0; i < FLAGS; i++)
        add_integer(out, flag_of(boolnames[i]), BYTE);
    add_integer(out, 0, (sizeof NAME + FLAGS) % SHORT); /* to an even offset */
    for (size_t i = 0; i < NUMBERS; i++)
        add_integer(out, number_of(numnames[i]), NUMBER);
    for (size_t i = 0; i < STRINGS; i++)
        add_integer(out, offsets[i], SHORT);
    for (size_t i = 0; i < STRINGS; i++)
        if (values[i])
            add_text(out, values[i]);
}

/* Whether the capability selects that colour as xterm's does. `plane` is 30 or 40. */
static bool is_standard(const char *name, int plane, int color)
{
    const char *capability = tigetstr(name);
    const char *sent = capability ? tiparm(capability, color) : NULL;
    char basic[32], indexed[32], with_colons[32];

    snprintf(basic, sizeof basic, "\033[%dm", plane + color % 8 + color / 8 * 60);
    snprintf(indexed, sizeof indexed, "\033[%d;5;%dm", plane + 8, color);
    snprintf(with_colons, sizeof with_colons, "\033[%d:5:%dm", plane + 8, color);
    return sent && is_among(sent, (const char *[]){basic, indexed, with_colons, NULL});
}

static bool has_standard_colors(ColorDepth depth)
{
    static const int last_colors[] = {[DEPTH_8] = 7, [DEPTH_16] = 15, [DEPTH_256] = 255};
    const int last = last_colors[depth];

    return depth == DEPTH_MONO ||
           (tigetnum("colors") > last && tigetnum("colors") <= 256 &&
            is_standard("setaf", 30, last) && is_standard("setab", 40, last));
}

bool lean_terminfo_suits(ColorDepth depth, int descriptor)
{
    if (setupterm(NULL, descriptor, &(int){0}) != OK)
        return false;

    const bool suits = has_standard_colors(depth);

    del_curterm(cur_term);
    return suits;
}

/* ncurses reads an entry only from a file or from the environment. */
static SCREEN *newterm_from(const char *description, FILE *file)
{
    const char *users = getenv("TERMINFO");
    char *saved = users ? strdup(users) : NULL;
    SCREEN *screen = NULL;

    if ((saved || !users) && setenv("TERMINFO", description, true) == 0) {
        screen = newterm(NAME, file, file);
        if (saved)
            setenv("TERMINFO", saved, true);
        else
            unsetenv("TERMINFO");
    }
    free(saved);
    return screen;
}

SCREEN *lean_terminfo_newterm(FILE *file)
{
    Buffer description = {0};

    if (setupterm(NULL, fileno(file), &(int){0}) != OK)
        return NULL;
    add_description(&description);
    del_curterm(cur_term);

    SCREEN *screen = description.failed ? NULL : newterm_from(description.bytes, file);

    buffer_free(&description);
    return screen;
}
