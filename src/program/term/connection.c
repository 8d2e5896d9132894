/* Exchanges bytes with the terminal: sends output and queries, and sorts the input into replies and
 * events. */
#include "term/connection.h"

#include "base/maths.h"
#include "os/clock.h"
#include "os/ready.h"
#include "term/sequence.h"

/* Asks for the terminal's name, its model, and whether it has synchronised output. */
#define IDENTITY_QUERIES "\033[>q\033[>c\033[?2026$p"
#define OSC_11_QUERY "\033]11;?\033\\"

/* Limits at exit, in seconds: the wait without any progress, on top of the link's known delay; the
 * total wait; and the pause that marks the end of input from a terminal that answers no queries. */
static const double stall_timeout = 1;
static const double longest_wait = 10;
static const double quiet_time = 0.05;

static void ask_for_background(Connection *connection)
{
    buffer_add_string(&connection->tty.output_queue, OSC_11_QUERY);
    connection->background_query = BACKGROUND_QUERY_SENT;
}

void connection_ask(Connection *connection, bool may_be_gnu_screen)
{
    buffer_add_string(&connection->tty.output_queue, IDENTITY_QUERIES);
    connection->named = false;
    connection->background_query = BACKGROUND_QUERY_AFTER_MODEL;
    if (!may_be_gnu_screen)
        ask_for_background(connection);
}

static void handle_model(Connection *connection, Identity identity)
{
    if (!connection->named)
        connection->identity = identity;
    if (connection->background_query == BACKGROUND_QUERY_AFTER_MODEL && !identity.is_gnu_screen)
        ask_for_background(connection);
}

static void handle_inputs(Connection *connection, const Input *inputs, size_t count, double now)
{
    for (const Input *input = inputs; input < inputs + count; input++)
        switch (input->kind) {
        case INPUT_EVENT:
            connection->events[(connection->first + connection->count++) % CONNECTION_MOST_EVENTS] =
                input->event;
            break;
        case INPUT_STATUS:
            pacer_answered(&connection->pacer, now, &connection->tty.output_queue);
            break;
        case INPUT_ATTRIBUTES:
            link_estimator_attributes_answered(&connection->pacer.estimator, now);
            break;
        case INPUT_NAME:
            connection->identity = input->identity;
            connection->named = true;
            break;
        case INPUT_MODEL:
            handle_model(connection, input->identity);
            break;
        case INPUT_BACKGROUND:
            connection->background = ink_exact(input->background);
            break;
        case INPUT_SYNCHRONISES: /* with mode 2026, tmux resends whole rows or the whole pane */
            connection->synchronises = !connection->identity.is_tmux;
            break;
        }
}

static void note_waiting_input(Connection *connection)
{
    const Input key = sequence_key(KEYCODE_OTHER);

    if (connection->count == 0 && ready_to_read(connection->tty.descriptor, 0))
        handle_inputs(connection, &key, 1, clock_now());
}

static void read_input(Connection *connection)
{
    uint8_t bytes[CONNECTION_MOST_EVENTS / INPUT_MOST_PER_BYTE];
    Input inputs[INPUT_MOST_PER_BYTE];
    const size_t room = (CONNECTION_MOST_EVENTS - connection->count) / INPUT_MOST_PER_BYTE;

    if (room == 0)
        return;

    const size_t length = tty_read(&connection->tty, bytes, room);
    const double now = clock_now();

    for (size_t i = 0; i < length; i++)
        handle_inputs(connection, inputs, input_decode(&connection->decoder, bytes[i], now, inputs),
                      now);
    if (length > 0)
        connection->last_input_at = now;
    else
        handle_inputs(connection, inputs, input_expire(&connection->decoder, now, inputs), now);
}

void connection_listen(Connection *connection)
{
    if (connection->tty.leaves_input)
        note_waiting_input(connection);
    else
        read_input(connection);
}

/* Reads news from tmux. A different client may use a different link and a different colour
 * theme. */
static void follow_tmux(Connection *connection)
{
    TmuxWatch *tmux = &connection->route.tmux;
    const TmuxClient before = tmux->client;

    tmux_watch_update(tmux, clock_now());
    if (tmux->client.pid != before.pid) {
        route_find_link(&connection->route, &connection->pacer);
        if (connection->background_query == BACKGROUND_QUERY_SENT)
            ask_for_background(connection);
    }
    if (tmux->client.written != before.written)
        pacer_take_count(&connection->pacer, clock_now(), (double)tmux->client.written);
}

bool connection_wait(Connection *connection, double deadline, int signal_pipe, int watched)
{
    enum { INPUT, OUTPUT, SIGNAL_PIPE, TMUX, WATCHED, COUNT };
    const double expiry = input_deadline(&connection->decoder);
    const double tmux_due = tmux_watch_deadline(&connection->route.tmux);
    Tty *tty = &connection->tty;
    Awaited awaited[COUNT] = {
        [INPUT] = {.descriptor = tty->leaves_input && connection->count > 0 ? -1 : tty->input},
        [OUTPUT] = {.descriptor = tty->output_queue.length > 0 ? tty->descriptor : -1,
                    .purpose = TO_WRITE},
        [SIGNAL_PIPE] = {.descriptor = signal_pipe},
        [TMUX] = {.descriptor = tmux_watch_descriptor(&connection->route.tmux)},
        [WATCHED] = {.descriptor = watched},
    };

    ready_wait(awaited, COUNT, fmin(deadline, fmin(expiry, tmux_due)) - clock_now());
    if (awaited[TMUX].ready || clock_now() >= tmux_due)
        follow_tmux(connection);
    if (awaited[OUTPUT].ready)
        tty_flush(tty);
    if (awaited[INPUT].ready || clock_now() >= expiry)
        connection_listen(connection);
    return awaited[WATCHED].ready;
}

bool connection_take_event(Connection *connection, Event *event)
{
    if (connection->count == 0)
        return false;
    *event = connection->events[connection->first];
    connection->first = (connection->first + 1) % CONNECTION_MOST_EVENTS;
    connection->count--;
    return true;
}

bool connection_has_press(const Connection *connection)
{
    for (size_t i = 0; i < connection->count; i++) {
        const Event *event = &connection->events[(connection->first + i) % CONNECTION_MOST_EVENTS];

        if (event->kind == EVENT_KEY || event->mouse != MOUSE_MOVE)
            return true;
    }
    return connection->count >
           CONNECTION_MOST_EVENTS - INPUT_MOST_PER_BYTE; /* a key may wait behind a full queue */
}

static bool is_finished(const Connection *connection, double now, double alive_at)
{
    if (connection->tty.output_queue.length > 0 || pacer_awaits_answer(&connection->pacer, now) ||
        input_is_unfinished(&connection->decoder))
        return false;
    return connection->pacer.estimator.answers || connection->tty.leaves_input ||
           now - alive_at >= quiet_time;
}

void connection_finish(Connection *connection, const char *leave_sequence)
{
    const LinkEstimator *estimator = &connection->pacer.estimator;
    const double start = clock_now();
    const double timeout =
        stall_timeout + estimator->delay + link_estimator_queue(estimator, start);
    double alive_at = start;

    /* From here on, no reply may trigger another query. */
    connection->pacer.options.bandwidth = BANDWIDTH_OFF;
    connection->background_query = BACKGROUND_QUERY_NEVER;
    buffer_add_string(&connection->tty.output_queue, leave_sequence);
    pacer_fence(&connection->pacer, start, &connection->tty.output_queue);
    tty_flush(&connection->tty);
    for (double now = start; !connection->tty.lost && !is_finished(connection, now, alive_at) &&
                             now < fmin(alive_at + timeout, start + longest_wait);) {
        const size_t written = connection->tty.written;

        if (!connection->tty.leaves_input)
            connection->count = 0;
        connection_wait(connection, now + quiet_time, -1, -1);
        now = clock_now();
        alive_at =
            connection->tty.written != written ? now : fmax(alive_at, connection->last_input_at);
    }
    if (connection->tty.output_queue.length > 0) {
        tty_abandon_output(&connection->tty);
        buffer_add_string(&connection->tty.output_queue, leave_sequence);
        tty_flush(&connection->tty);
    }
    connection->count = 0;
    connection->decoder = (InputDecoder){0};
}
