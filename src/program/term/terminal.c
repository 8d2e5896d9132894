/* Sets up the terminal, sends it frames, waits for its events, and restores it. */
#include "term/terminal.h"

#include "base/maths.h"
#include "os/clock.h"
#include "paint/display.h"
#include "term/connection.h"
#include "term/screen_info.h"
#include "term/screen_modes.h"
#include "term/signals.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

enum { BITS_PER_BYTE = 8 };

struct Terminal {
    TerminalOptions options;
    Capabilities capabilities;
    ScreenModes modes;
    ScreenInfo info; /* with the depth that the options give */
    bool depth_stepped;
    ColorDepth stepped_depth;
    TtySize size;
    AnsiOrigin origin; /* of the frame, if the window exceeds the size limit */
    Connection connection;
    Display display;
    PainterChoice painter_choice;
    bool frame_waits; /* a frame is waiting for earlier output to be written */
    int signal_pipe;
};

static bool is_inline(const Terminal *terminal)
{
    return terminal->options.inline_rows > 0;
}

/* Limits `*side` to `most`, and returns the margin that centres the result. */
static uint16_t limit_side(size_t *side, size_t most)
{
    const size_t spare = *side - smaller(*side, most);

    *side -= spare;
    return (uint16_t)(spare / 2);
}

/* Returns whether the size has changed. */
static bool measure(Terminal *terminal)
{
    const TtySize before = terminal->size;

    terminal->size = tty_size(terminal->connection.tty.descriptor);
    screen_info_set_size(&terminal->info, terminal->size, &terminal->capabilities);
    if (terminal->options.most_cols) {
        terminal->origin.col = limit_side(&terminal->info.cols, terminal->options.most_cols);
        terminal->origin.row = limit_side(&terminal->info.rows, terminal->options.most_rows);
    }
    if (is_inline(terminal))
        terminal->info.rows = smaller(terminal->info.rows, terminal->options.inline_rows);
    display_forget(&terminal->display);
    return terminal->size.cols != before.cols || terminal->size.rows != before.rows;
}

/* A terminal that does not know a query may print part of it. The first frame clears that. */
static void enter(Terminal *terminal)
{
    Connection *connection = &terminal->connection;

    tty_make_raw(&connection->tty);
    measure(terminal);
    if (is_inline(terminal) && !terminal->options.silent)
        screen_modes_make_room(larger(terminal->size.cols, terminal->info.cols),
                               terminal->info.rows, &connection->tty.output_queue);
    if (terminal->modes.overwrites)
        screen_modes_scroll_away(terminal->size.rows ? terminal->size.rows
                                                     : terminal->capabilities.rows,
                                 &connection->tty.output_queue);
    buffer_add_string(&connection->tty.output_queue, terminal->modes.enter);
    if (terminal->modes.extended)
        connection_ask(connection, terminal->capabilities.may_be_gnu_screen);
    pacer_fence(&connection->pacer, clock_now(), &connection->tty.output_queue);
    tty_flush(&connection->tty);
}

static void acquire(Terminal *terminal)
{
    const PacerOptions options = {.bandwidth = terminal->options.bandwidth,
                                  .rate = terminal->options.bits_per_second / BITS_PER_BYTE,
                                  .asks = terminal->modes.asks,
                                  .multiplexed = route_is_multiplexed(),
                                  .cautious = is_inline(terminal),
                                  .shared = terminal->options.relayed_input != 0};
    Connection *connection = &terminal->connection;

    tty_note_settings(&connection->tty, terminal->capabilities.needs_flow_control);
    terminal->signal_pipe = signals_catch(
        &(CrashRestore){&connection->tty, terminal->modes.leave, terminal->modes.asks});
    pacer_start(&connection->pacer, &options, clock_now());
    route_find_link(&connection->route, &connection->pacer);
    enter(terminal);
}

static void release(Terminal *terminal)
{
    Tty *tty = &terminal->connection.tty;

    if (terminal->options.relayed_input && tty->lost) { /* only the relay may be gone */
        tty->lost = false;
        buffer_add_string(&tty->output_queue, terminal->modes.leave);
        tty_flush(tty);
    } else {
        connection_finish(&terminal->connection, terminal->modes.leave);
    }
    tty_restore(tty);
    tmux_watch_stop(&terminal->connection.route.tmux);
    signals_release();
}

static bool start(Terminal *terminal, Error *error)
{
    if (!capabilities_find(&terminal->capabilities, terminal->connection.tty.descriptor, error))
        return false;
    if (is_inline(terminal))
        capabilities_make_inline(&terminal->capabilities);
    terminal->connection.tty.leaves_input = is_inline(terminal);
    screen_info_update(&terminal->info, &terminal->options, &terminal->capabilities,
                       &terminal->connection);
    terminal->modes = screen_modes_choose(&terminal->options, &terminal->capabilities);
    tmux_watch_open(&terminal->connection.route.tmux, terminal->modes.extended, clock_now());

    /* This comes first, because ncurses installs its own signal handlers where it finds none. */
    acquire(terminal);
    if (is_inline(terminal)) {
        display_open_inline(&terminal->display, &terminal->capabilities);
        return true;
    }
    if (painter_choice_open(&terminal->painter_choice, &terminal->display, &terminal->capabilities,
                            terminal->info.depth, terminal->connection.pacer.remote, error))
        return true;
    release(terminal);
    return false;
}

Terminal *terminal_open(const TerminalOptions *options, Error *error)
{
    Terminal *terminal = calloc(1, sizeof *terminal);

    if (!terminal) {
        error_out_of_memory(error);
        return NULL;
    }
    terminal->options = *options;
    terminal->painter_choice.asked = options->painter;
    if (tty_open(&terminal->connection.tty, STDOUT_FILENO, error)) {
        if (options->relayed_input)
            terminal->connection.tty.input = options->relayed_input;
        if (start(terminal, error))
            return terminal;
        tty_close(&terminal->connection.tty);
    }
    free(terminal);
    return NULL;
}

void terminal_close(Terminal *terminal)
{
    if (!terminal)
        return;
    display_close(&terminal->display);
    release(terminal);
    tty_close(&terminal->connection.tty);
    free(terminal);
}

ScreenInfo terminal_info(const Terminal *terminal)
{
    ScreenInfo info = terminal->info;

    if (terminal->depth_stepped)
        info.depth = terminal->stepped_depth;
    return info;
}

static void set_depth(Terminal *terminal, ColorDepth depth)
{
    if (depth != terminal_info(terminal).depth)
        painter_choice_change_depth(&terminal->painter_choice, &terminal->display, depth,
                                    terminal->connection.pacer.remote);
    terminal->stepped_depth = depth;
    terminal->depth_stepped = depth != terminal->info.depth;
}

void terminal_step_depth(Terminal *terminal, int direction)
{
    const int count = 1 + (int)screen_info_deepest(&terminal->options, &terminal->capabilities,
                                                   &terminal->connection);

    set_depth(terminal,
              (ColorDepth)(((int)terminal_info(terminal).depth + count + direction) % count));
}

bool terminal_depth_is_stepped(const Terminal *terminal)
{
    return terminal_info(terminal).depth != terminal->info.depth;
}

void terminal_restore_depth(Terminal *terminal)
{
    set_depth(terminal, terminal->info.depth);
}

LinkStats terminal_link(const Terminal *terminal)
{
    const Pacer *pacer = &terminal->connection.pacer;

    return (LinkStats){.bits_per_second = BITS_PER_BYTE * pacer_recent_rate(pacer, clock_now()),
                       .round_trip = pacer_round_trip(pacer, clock_now()),
                       .painter = terminal->display.painter->kind};
}

void terminal_rest(Terminal *terminal)
{
    terminal->connection.pacer.rests = true;
}

bool terminal_is_unseen(const Terminal *terminal)
{
    return terminal->connection.route.tmux.unseen;
}

/* For Ctrl-Z, `target` is 0, which stops the whole job as the kernel would. For SIGTSTP, it is only
 * this process. */
static Event suspend(Terminal *terminal, pid_t target)
{
    release(terminal);
    kill(target, SIGTSTP);
    acquire(terminal);
    return (Event){.kind = EVENT_RESUMED};
}

static Event handle_signal(Terminal *terminal, int number)
{
    switch (number) {
    case SIGTSTP:
        return suspend(terminal, getpid());
    case SIGCONT: /* after SIGSTOP, the shell may have changed the terminal */
        enter(terminal);
        return (Event){.kind = EVENT_RESUMED};
    case SIGWINCH:
        return (Event){.kind = EVENT_CHANGED, .resized = measure(terminal)};
    default:
        return (Event){.kind = EVENT_SIGNAL, .signal = number};
    }
}

static Event handle_input(Terminal *terminal, Event event)
{
    if (event.kind == EVENT_MOUSE) {
        event.col -= smaller(event.col, terminal->origin.col);
        event.row -= smaller(event.row, terminal->origin.row);
        event.col = smaller(event.col, terminal->info.cols - 1);
        event.row = smaller(event.row, terminal->info.rows - 1);
    } else if (event.key == KEYCODE_SUSPEND && !terminal->options.keys_only) {
        return suspend(terminal, 0);
    } else if (event.key == KEYCODE_QUIT && !terminal->options.keys_only) {
        return handle_signal(terminal, SIGQUIT);
    }
    return event;
}

static bool update_info(Terminal *terminal)
{
    const ColorDepth before = terminal->info.depth;
    const bool changed = screen_info_update(&terminal->info, &terminal->options,
                                            &terminal->capabilities, &terminal->connection);

    if (terminal->info.depth > before) /* ncurses was set up for fewer colours */
        display_use_ansi(&terminal->display);
    return changed;
}

static bool is_writing(const Terminal *terminal)
{
    return terminal->connection.tty.output_queue.length > 0;
}

static bool take_event(Terminal *terminal, Event *event)
{
    Connection *connection = &terminal->connection;
    const int number = connection->tty.lost ? SIGHUP : signals_take();

    if (number) {
        *event = handle_signal(terminal, number);
    } else if (update_info(terminal)) {
        *event = (Event){.kind = EVENT_CHANGED};
    } else if (connection_take_event(connection, event)) {
        *event = handle_input(terminal, *event);
    } else if (terminal->frame_waits && !is_writing(terminal)) {
        terminal->frame_waits = false;
        *event = (Event){.kind = EVENT_WRITTEN};
    } else {
        return false;
    }
    return true;
}

Event terminal_wait(Terminal *terminal, double deadline, int watched)
{
    const bool was_unseen = terminal_is_unseen(terminal);
    Event event = {.kind = EVENT_DEADLINE};
    bool readable = false;

    for (bool polled = false; !take_event(terminal, &event); polled = true) {
        if (readable)
            return (Event){.kind = EVENT_READABLE};
        if (was_unseen && !terminal_is_unseen(terminal))
            return (Event){.kind = EVENT_SEEN};
        if (polled && clock_now() >= deadline)
            break;
        readable = connection_wait(&terminal->connection, deadline, terminal->signal_pipe, watched);
    }
    return event;
}

void terminal_spell_pastes(Terminal *terminal, bool on)
{
    terminal->connection.decoder.spells_pastes = on;
}

bool terminal_interrupted(Terminal *terminal)
{
    connection_listen(&terminal->connection);
    return signals_urgent() || terminal->connection.tty.lost ||
           connection_has_press(&terminal->connection);
}

static size_t allowance(Terminal *terminal)
{
    Connection *connection = &terminal->connection;
    const double now = clock_now();

    route_measure(&connection->route, &connection->pacer, now);
    return tty_flush(&connection->tty) ? pacer_allowance(&connection->pacer, now) : 0;
}

/* A frame that only waits for a write is not yet dropped, so it does not count as a slow link. */
bool terminal_ready(Terminal *terminal)
{
    const bool ready = allowance(terminal) > 0;

    terminal->painter_choice.had_no_room |=
        !ready && (terminal->frame_waits || !is_writing(terminal));
    terminal->frame_waits = is_writing(terminal);
    return ready;
}

Sent terminal_show(Terminal *terminal, Grid *frame)
{
    Connection *connection = &terminal->connection;
    Display *display = &terminal->display;
    const size_t room = allowance(terminal);

    if (room == 0 || frame->cols != terminal->info.cols || frame->rows != terminal->info.rows)
        return SENT_IN_PART;
    display->synchronises = connection->synchronises;
    display->origin = terminal->origin;

    const bool complete = display_update(display, frame, room);

    cell_set_clear(&frame->changed);
    if (terminal->options.relayed_input && tty_is_taken(&connection->tty)) {
        display_forget(display);
        return SENT_IN_PART;
    }
    if (display->bytes.length > 0) {
        pacer_send(&connection->pacer, clock_now(), display->bytes.bytes, display->bytes.length,
                   &connection->tty.output_queue);
        tty_flush(&connection->tty);
    }
    painter_choice_review(&terminal->painter_choice, display, connection->pacer.remote);
    if (complete)
        return SENT_EXACTLY;
    return display->was_limited || !display->budget ? SENT_IN_PART : SENT_ENOUGH;
}

void terminal_repaint(Terminal *terminal)
{
    display_forget(&terminal->display);
}
