/* Plays on the terminal: sets up the command, the terminal and the show, and takes them down. */
#include "live/live.h"

#include "live/loop.h"
#include "screensaver/tmux_capture.h"

#define INPUT_WAIT 0.04 /* seconds that a quick pipe gets to fill the first frame */

static bool open_show(Session *session, Playlist *playlist, UserSources *user_sources,
                      const Source *pane, Error *error)
{
    const ScreenInfo info = terminal_info(session->terminal);
    const View view = view_options_apply(&playlist->options->view, &info);

    if (!show_open(&session->show, playlist, user_sources, &view, error))
        return false;
    show_take_input(&session->show, INPUT_WAIT);
    if (pane)
        show_open_on_text(&session->show, pane);
    return true;
}

bool live_run(Playlist *playlist, UserSources *user_sources, int *signal, Error *error)
{
    const Options *options = playlist->options;
    Session session = {.command = options->command ? command_start(options->command) : NULL};
    Source *pane = options->screensaver && !options->terminal.blanker ? tmux_capture() : NULL;

    session.terminal = terminal_open(&options->terminal, error);

    const bool opened =
        session.terminal && open_show(&session, playlist, user_sources, pane, error);

    *signal = opened ? loop_run(&session) : 0;
    terminal_close(session.terminal);
    session_close(&session);
    source_free(pane);
    if (session.command)
        command_free(session.command);
    return opened;
}
