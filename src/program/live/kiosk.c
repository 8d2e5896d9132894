/* Implements --kiosk, which restricts the process so that an untrusted visitor can use it. */
#include "live/kiosk.h"

#include "base/maths.h"
#include "os/clock.h"
#include "os/process.h"
#include "os/throttle.h"
#include "term/screen_info.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 64 };

/* AddressSanitizer keeps freed memory resident. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZES_ADDRESSES true
#elif defined(__has_feature)
#define SANITIZES_ADDRESSES __has_feature(address_sanitizer)
#else
#define SANITIZES_ADDRESSES false
#endif

static bool messages_hidden;
static size_t most_mebibytes; /* 0 outside a kiosk */

/* Unsets terminal and locale variables with suspicious values. SSH passes these variables on from
 * the visitor, and libraries open files that are named after them. The C library even accepts a
 * full path as a locale. */
static void drop_odd_names(void)
{
    static const char *const variables[] = {"TERM", "LANG", "LC_ALL", "LC_CTYPE", "LC_TIME"};
    static const char plain[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-._@";

    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *name = getenv(variables[i]);

        if (name && (*name == '.' || name[strspn(name, plain)] || strlen(name) > LONGEST_NAME))
            unsetenv(variables[i]);
    }
}

static bool hide_messages(Error *error)
{
    const int nowhere = open("/dev/null", O_WRONLY);

    messages_hidden = nowhere >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    if (nowhere >= 0)
        close(nowhere);
    return messages_hidden || error_set(error, "--kiosk needs /dev/null");
}

bool kiosk_enter(Options *options, Error *error)
{
    TerminalOptions *terminal = &options->terminal;
    ScreenInfo screen;

    /* Ctrl-Z and Ctrl-\ send these signals whenever the terminal is not in raw mode, which is the
     * case at the start and at the end. */
    signal(SIGTSTP, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);
    process_forbid_core_dump();
    most_mebibytes = larger(KIOSK_MOST_MEBIBYTES, process_peak_mebibytes());
    drop_odd_names();
    unsetenv("TMUX_PANE"); /* so tmux is never run */
    options->fps = fmin(options->fps, KIOSK_MOST_FPS);
    terminal->keys_only = true;
    terminal->painter = PAINTER_ANSI; /* ncurses would read terminfo again when the depth changes */
    terminal->most_cols = KIOSK_MOST_COLS;
    terminal->most_rows = KIOSK_MOST_ROWS;
    if (!screen_info_look(&screen, terminal))
        return error_set(error, "--kiosk needs a terminal like xterm; with ssh, use -t and set "
                                "TERM to a name such as xterm-256color");
    return !isatty(STDERR_FILENO) || hide_messages(error);
}

bool kiosk_confine(Playlist *playlist, Error *error)
{
    if (!playlist_hold(playlist, error))
        return false;
    clock_time_of_day(); /* loads the time zone file now */
    throttle_start(KIOSK_PROCESSOR_SHARE);
    return true;
}

/* This checks resident memory. A limit on address space would not work, because a scene with many
 * layers maps twenty times the memory that it uses. */
bool kiosk_check_memory(Error *error)
{
    return !most_mebibytes || SANITIZES_ADDRESSES || process_peak_mebibytes() <= most_mebibytes ||
           error_set(error,
                     "stopped because the scene used more memory than --kiosk allows (%d MiB)",
                     KIOSK_MOST_MEBIBYTES);
}

void kiosk_report_failure(void)
{
    if (messages_hidden)
        puts("cinders: cannot play; --kiosk hides the reason unless you redirect standard error");
}
