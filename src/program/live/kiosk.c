/* --kiosk: prepares the process for a visitor. */
#include "live/kiosk.h"

#include "base/maths.h"
#include "os/clock.h"
#include "os/ration.h"
#include "term/screen_info.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 64 };

static bool messages_hidden;

/* SSH passes these on from the visitor, and libraries look for a file of that name. The C library
 * takes a whole path for a locale. */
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

    /* The keys send these until the terminal has been taken, and again once it is given back. */
    signal(SIGTSTP, SIG_IGN);
    signal(SIGQUIT, SIG_IGN);
    ration_no_core_file();
    drop_odd_names();
    unsetenv("TMUX_PANE"); /* so tmux is never run */
    options->fps = fmin(options->fps, KIOSK_MOST_FPS);
    terminal->keys_only = true;
    terminal->painter = PAINTER_ANSI; /* ncurses reads terminfo again at a change of depth */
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
    clock_time_of_day(); /* which reads the time zone */
    ration_start(KIOSK_PROCESSOR_SHARE, KIOSK_MOST_MEBIBYTES);
    return true;
}

void kiosk_tell_of_failure(void)
{
    if (messages_hidden)
        puts("cinders: cannot play; --kiosk gives the reason only where standard error is "
             "redirected");
}
