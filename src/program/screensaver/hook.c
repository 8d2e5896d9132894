/* Writes the hooks, quoting for each host. The shells' code is in hook.bash, .zsh and .fish. */
#include "screensaver/hook.h"

#include "base/glyph.h"
#include "screensaver/tmux_capture.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Beyond these limits, the host silently drops or truncates the line. */
enum { TMUX_MAX_COMMAND = 15000, SCREEN_MAX_LINE = 2000, SCREEN_MAX_ARGUMENTS = 60 };

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

typedef void Quote(Buffer *out, const char *word);

static bool is_plain(const char *word)
{
    return *word && *word != '=' && !word[strspn(word, LETTERS "0123456789_-+=.,:/")];
}

/* How to escape a byte. tmux, screen and $'...' read three octal digits. fish would read those as a
 * character, and reads no numeric escape inside quotes. */
typedef enum { NOTATION_OCTAL, NOTATION_FISH } Notation;

/* Escapes each byte that is unsafe to print, and puts a backslash before `special` characters. */
static void add_escaped(Buffer *out, const char *text, const char *special, Notation notation)
{
    char *printable = strdup(text);

    if (!printable) {
        out->failed = true;
        return;
    }
    glyph_make_printable(printable);
    for (size_t i = 0; text[i]; i++) {
        const unsigned char byte = (unsigned char)text[i];

        if (printable[i] != text[i])
            buffer_format(out, notation == NOTATION_FISH ? "'\\X%02x'" : "\\%03o", byte);
        else
            buffer_format(out, "%s%c", strchr(special, byte) ? "\\" : "", byte);
    }
    free(printable);
}

static void quote_for_sh(Buffer *out, const char *word)
{
    buffer_add_string(out, "'");
    for (; *word; word++) {
        if (*word == '\'')
            buffer_add_string(out, "'\\''");
        else
            buffer_add(out, word, 1);
    }
    buffer_add_string(out, "'");
}

static void quote_for_bash_and_zsh(Buffer *out, const char *word)
{
    buffer_add_string(out, "$'");
    add_escaped(out, word, "\\'", NOTATION_OCTAL);
    buffer_add_string(out, "'");
}

static void quote_for_fish(Buffer *out, const char *word)
{
    buffer_add_string(out, "'");
    add_escaped(out, word, "\\'", NOTATION_FISH);
    buffer_add_string(out, "'");
}

static void quote_for_screen(Buffer *out, const char *word)
{
    buffer_add_string(out, "\"");
    add_escaped(out, word, "\\\"$^", NOTATION_OCTAL);
    buffer_add_string(out, "\"");
}

static void add_word(Buffer *out, const char *word, Quote *quote)
{
    buffer_add_string(out, " ");
    if (is_plain(word))
        buffer_add_string(out, word);
    else
        quote(out, word);
}

/* Each word has a space before it. */
static void add_command(Buffer *out, const Hook *hook, Quote *quote)
{
    add_word(out, hook->program, quote);
    add_word(out, hook->host == HOOK_SCREEN ? "--blanker" : "--screensaver", quote);
    for (size_t i = 0; i < hook->argument_count; i++)
        add_word(out, hook->arguments[i], quote);
}

/* The command is appended by a separate `set`, so that -F never expands the user's text. */
static bool write_tmux(const Hook *hook, Buffer *out, Error *error)
{
    Buffer command = {0};

    add_command(&command, hook, quote_for_sh);
    buffer_add_string(out, "set -gF lock-command '" TMUX_SOCKET_VARIABLE "=#{q:socket_path}'\n"
                           "set -ga lock-command \"");
    add_escaped(out, command.failed ? "" : command.bytes, "\\\"$", NOTATION_OCTAL);
    buffer_format(out, "\"\nset -g lock-after-time %u\n", hook->idle_seconds);
    out->failed |= command.failed;

    const bool fits = command.length <= TMUX_MAX_COMMAND;

    buffer_free(&command);
    return fits || error_set(error,
                             "--hook tmux: tmux accepts a command of at most %d bytes; "
                             "move some options to config.ini",
                             TMUX_MAX_COMMAND);
}

static bool write_screen(const Hook *hook, Buffer *out, Error *error)
{
    const size_t start = out->length;

    buffer_add_string(out, "blankerprg");
    add_command(out, hook, quote_for_screen);
    if (out->length - start > SCREEN_MAX_LINE || hook->argument_count > SCREEN_MAX_ARGUMENTS)
        return error_set(error,
                         "--hook screen: screen accepts at most %d bytes and %d arguments; "
                         "move some options to config.ini",
                         SCREEN_MAX_LINE, SCREEN_MAX_ARGUMENTS);
    buffer_format(out, "\nidle %u blanker\n", hook->idle_seconds);
    return true;
}

static bool write_shell(const Hook *hook, Buffer *out)
{
    buffer_format(out, "_cinders_idle=%u\n_cinders_command=(", hook->idle_seconds);
    add_command(out, hook, quote_for_bash_and_zsh);
    buffer_format(out, " )\n%s", hook->host == HOOK_BASH ? hook_script_bash : hook_script_zsh);
    return true;
}

static bool write_fish(const Hook *hook, Buffer *out)
{
    buffer_format(out, "set -g _cinders_idle %u\nset -g _cinders_command", hook->idle_seconds);
    add_command(out, hook, quote_for_fish);
    buffer_format(out, "\n%s", hook_script_fish);
    return true;
}

static bool write_for_host(const Hook *hook, Buffer *out, Error *error)
{
    switch (hook->host) {
    case HOOK_TMUX:
        return write_tmux(hook, out, error);
    case HOOK_SCREEN:
        return write_screen(hook, out, error);
    case HOOK_FISH:
        return write_fish(hook, out);
    default:
        return write_shell(hook, out);
    }
}

bool hook_write(const Hook *hook, Buffer *out, Error *error)
{
    Hook anchored = *hook;
    Buffer path = {0};

    /* realpath is not used: a link to the program survives an upgrade, but its target may not. */
    if (hook->program[0] != '/' && strchr(hook->program, '/')) {
        char *folder = getcwd(NULL, 0);

        if (!folder)
            return error_set(error, "--hook: cannot find the current directory: %s",
                             strerror(errno));
        buffer_format(&path, "%s/%s", folder, hook->program);
        free(folder);
        if (path.failed)
            return error_out_of_memory(error);
        anchored.program = path.bytes;
    }

    const bool written = write_for_host(&anchored, out, error);

    buffer_free(&path);
    return written && (!out->failed || error_out_of_memory(error));
}
