/* Plays on the terminal: sets up the command, the terminal and the show, and takes them down. */
#include "live/live.h"

#include "live/leftover.h"
#include "live/loop.h"
#include "screensaver/tmux_capture.h"
#include "term/screen_info.h"

/* Seconds that a quick pipe gets to fill the first frame, and that a slow one gets where its text
 * settles the rows or the end. */
#define INPUT_WAIT 0.04
#define WHOLE_INPUT_WAIT 2.0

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

static bool play(Playlist *playlist, UserSources *user_sources, TerminalOptions *terminal,
                 Buffer *last_frame, int *signal, Error *error)
{
    const Options *options = playlist->options;
    Session session = {.command = options->command ? command_start(options->command) : NULL};
    Source *pane = options->screensaver && !options->terminal.blanker ? tmux_capture() : NULL;

    terminal->input_copy = session.command ? command_descriptor(session.command) : 0;
    session.terminal = terminal_open(terminal, error);

    const bool opened =
        session.terminal && open_show(&session, playlist, user_sources, pane, error);

    *signal = opened ? loop_run(&session) : 0;
    if (opened && options_leave_output(options))
        leftover_take_frame(&session.show, last_frame);
    terminal_close(session.terminal);
    session_close(&session);
    source_free(pane);
    if (session.command)
        command_free(session.command);
    return opened;
}

static bool read_text_first(const Options *options, UserSources *user_sources, Error *error)
{
    if (options->once)
        piped_text_gather(&user_sources->piped, WHOLE_INPUT_WAIT);
    user_sources_refresh(user_sources, WHOLE_INPUT_WAIT, 0);
    return !user_sources->piped.fault ||
           error_set(error, "standard input: %s", user_sources->piped.fault);
}

bool live_run(Playlist *playlist, UserSources *user_sources, int *signal, Error *error)
{
    const Options *options = playlist->options;
    TerminalOptions terminal = options->terminal;
    ScreenInfo screen;
    Buffer last_frame = {0};

    if (!options_leave_output(options))
        return play(playlist, user_sources, &terminal, NULL, signal, error);
    if (!screen_info_look(&screen, &terminal))
        return leftover_pass_through(options, user_sources, error);

    const bool is_piped = user_sources->piped.has_more;

    if (!read_text_first(options, user_sources, error))
        return false;
    if (options->once && is_piped && user_sources->count == 0) /* the command had nothing to say */
        return leftover_write(options, user_sources, &last_frame, true, error);
    if (options->is_inline)
        terminal.inline_rows = user_sources_inline_rows(user_sources, options, &screen);

    /* The text is not lost for a scene that cannot be played. */
    const bool played = play(playlist, user_sources, &terminal, &last_frame, signal, error);

    return leftover_write(options, user_sources, &last_frame, *signal == 0, error) && played;
}
