/* Sets up a live run (the command, the terminal and the show), runs it, and cleans up. */
#include "live/live.h"

#include "live/kiosk.h"
#include "live/leftover.h"
#include "live/session.h"
#include "os/clock.h"
#include "os/output.h"
#include "playlist/source_scenes.h"
#include "screensaver/tmux_capture.h"
#include "term/screen_info.h"

#include <signal.h>
#include <unistd.h>

/* Seconds to wait for piped input. INPUT_WAIT lets a fast pipe fill the first frame.
 * WHOLE_INPUT_WAIT applies to --inline and --once, where the text decides the height or the
 * ending. */
#define INPUT_WAIT 0.04
#define WHOLE_INPUT_WAIT 2.0

/* Forks, and returns only in the process that plays the animation. */
static Command *start_command(char *const argv[], TerminalOptions *terminal, FeedRequests *requests)
{
    for (size_t i = 0; i < requests->count; i++)
        feed_reserve(&requests->items[i]);

    Command *command = command_start(argv, terminal);

    for (size_t i = 0; i < requests->count; i++)
        requests->items[i].spool = command->spool;
    return command;
}

static bool open_show(Session *session, Playlist *playlist, UserSources *user_sources,
                      const Source *pane, Error *error)
{
    const ScreenInfo info = terminal_info(session->terminal);
    const View view = view_options_apply(&playlist->options->view, &info);

    if (!show_open(&session->show, playlist, user_sources, &session->feeds, &view, error))
        return false;
    show_take_input(session->show, INPUT_WAIT);
    if (pane)
        show_open_on_text(session->show, pane);
    return true;
}

/* The terminal delivered Ctrl-C as a key, so send the signal that it would have sent to the whole
 * pipeline. This process raises the signal on itself later, when it has cleaned up. */
static int interrupt_pipeline(void)
{
    signal(SIGINT, SIG_IGN);
    kill(0, SIGINT);
    return SIGINT;
}

/* Exiting would kill a job that pipes its progress in, by SIGPIPE. So the job's remaining output is
 * passed through, below any last frame. Returns false if the job fails. */
static bool finish_job(Session *session, Leftover *last_frame, int *signal, Error *error)
{
    FeedList *feeds = &session->feeds;
    const bool is_public = session->options->kiosk;

    if (feed_list_job_is_running(feeds) && session->interrupted && !is_public)
        *signal = interrupt_pipeline();
    if (feed_list_job_is_running(feeds) && *signal == 0) {
        if ((last_frame && !output_finish(&last_frame->lines, error)) ||
            !feed_list_finish_job(feeds, !is_public, error))
            return false;
        show_conclude(session->show, feed_list_outcome(feeds));
    }
    return feed_list_check_outcome(feeds, error);
}

static bool play(Playlist *playlist, UserSources *user_sources, TerminalOptions *terminal,
                 Leftover *last_frame, int *signal, Error *error)
{
    const Options *options = playlist->options;
    FeedRequests requests = options->follow;
    Session session = {
        .options = options,
        .command = options->command ? start_command(options->command, terminal, &requests) : NULL};
    Source *pane = options->screensaver && !options->terminal.blanker ? tmux_capture() : NULL;
    /* Sources are opened after the command has started, so that any programs they run are children
     * of the animation's process. */
    const bool has_feed =
        feed_list_open(&session.feeds, &requests, true, error) ||
        deferred_errors_add(options->deferred, EXIT_STATUS_FAILED, error->message);

    if (session.command)
        session.command->on_screen = has_feed;
    session.terminal = has_feed ? terminal_open(terminal, error) : NULL;

    const bool opened =
        session.terminal && open_show(&session, playlist, user_sources, pane, error);

    *signal = opened ? loop_run(&session) : 0;

    const bool played =
        opened && !show_has_failed(session.show, error) && kiosk_check_memory(error);

    if (played && options_leave_output(options))
        leftover_take_frame(options, session.show, last_frame);
    terminal_close(session.terminal);
    if (session.command)
        session.command->on_screen = false;

    const bool succeeded = played && finish_job(&session, last_frame, signal, error);

    session_close(&session);
    source_free(pane);
    return succeeded;
}

/* Gives a slow pipe time to finish. Returns false if a key or a signal interrupted the wait. */
static bool gather(PipedText *piped, int *signal)
{
    const TerminalOptions options = {.bandwidth = BANDWIDTH_OFF, .inline_rows = 1, .silent = true};
    const double deadline = clock_now() + WHOLE_INPUT_WAIT;
    Error ignored; /* play() will report the same error */
    Terminal *terminal = piped->listening ? terminal_open(&options, &ignored) : NULL;
    bool undisturbed = true;

    while (terminal && undisturbed && piped->listening && clock_now() < deadline) {
        const Event event = terminal_wait(terminal, deadline, STDIN_FILENO);

        piped_text_listen(piped, 0);
        if (event.kind == EVENT_SIGNAL)
            *signal = event.signal;
        undisturbed = event.kind != EVENT_SIGNAL && event.kind != EVENT_KEY;
    }
    terminal_close(terminal);
    return undisturbed;
}

/* Returns whether there is anything to play. Under --once, text that arrives later is printed after
 * the animation. Scenes that do not require a text play even if the text is late or empty. */
static bool read_text_first(const Options *options, UserSources *user_sources, bool asks,
                            int *signal)
{
    PipedText *piped = &user_sources->piped;
    const bool shows_only_pipe = options->once && asks && piped->has_more;

    if (shows_only_pipe)
        piped_text_await(piped);

    const bool undisturbed = gather(piped, signal);

    user_sources_refresh(user_sources, 0, 0);
    piped->listening &= !options->once || !user_sources->has_piped;
    return shows_only_pipe ? undisturbed && user_sources->count > 0 : *signal == 0;
}

bool live_run(Playlist *playlist, UserSources *user_sources, int *signal, Error *error)
{
    const Options *options = playlist->options;
    TerminalOptions terminal = options->terminal;
    ScreenInfo screen;
    Leftover last_frame = {0};

    if (!options_leave_output(options))
        return play(playlist, user_sources, &terminal, NULL, signal, error);

    const bool asks = source_is_expected_by_named(playlist);

    if (!screen_info_look(&screen, &terminal))
        return !asks || leftover_pass_through(options, user_sources, error);

    const bool plays = read_text_first(options, user_sources, asks, signal);

    if (user_sources->piped.problem)
        return error_set(error, "standard input: %s", user_sources->piped.problem);
    if (options->is_inline)
        terminal.inline_rows = user_sources_inline_rows(user_sources, options, &screen);

    /* The user's text is printed even if the scene cannot be played. */
    const bool played =
        !plays || play(playlist, user_sources, &terminal, &last_frame, signal, error);
    const bool written = leftover_write(options, user_sources, &last_frame, *signal == 0, error);

    if (options->once && *signal == 0)
        piped_text_warn_if_silent(&user_sources->piped);
    return written && played;
}
