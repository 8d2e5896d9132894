/* The conversation with a terminal. */
#include "term/connection.h"

#include "base/maths.h"
#include "os/clock.h"

#include <poll.h>

/* At the end, in seconds: how long to wait with no sign of life, beyond what the link is known to
 * need; how long in all; and the pause that shows input to be over where no answer can. */
static const double stall_patience = 1;
static const double most_patience = 10;
static const double quiet_time = 0.05;

static const double longest_sleep = 86400;

static bool is_light(Rgb color)
{
    return 299 * color.r + 587 * color.g + 114 * color.b > 1000 * 127;
}

static void take_in(Line *line, const Input *inputs, size_t count, double now)
{
    for (const Input *input = inputs; input < inputs + count; input++)
        switch (input->kind) {
        case INPUT_EVENT:
            line->events[(line->first + line->count++) % LINE_MOST_EVENTS] = input->event;
            break;
        case INPUT_STATUS:
            pacer_answered(&line->pacer, now, &line->tty.outbox);
            break;
        case INPUT_IDENTITY:
            gauge_roll_call_answered(&line->pacer.gauge, now);
            break;
        case INPUT_BACKGROUND:
            line->light_background = is_light(input->background);
            break;
        case INPUT_SYNCHRONISES:
            line->synchronises = true;
            break;
        }
}

void line_listen(Line *line)
{
    uint8_t bytes[LINE_MOST_EVENTS / INPUT_MOST_PER_BYTE];
    Input inputs[INPUT_MOST_PER_BYTE];
    const size_t room = (LINE_MOST_EVENTS - line->count) / INPUT_MOST_PER_BYTE;

    if (room == 0)
        return;

    const size_t length = tty_read(&line->tty, bytes, room);
    const double now = clock_now();

    for (size_t i = 0; i < length; i++)
        take_in(line, inputs, input_decode(&line->decoder, bytes[i], now, inputs), now);
    if (length > 0)
        line->heard_at = now;
    else
        take_in(line, inputs, input_expire(&line->decoder, now, inputs), now);
}

static int milliseconds_until(double deadline)
{
    if (isinf(deadline) && deadline > 0)
        return -1;
    return (int)ceil(1000 * fmin(fmax(deadline - clock_now(), 0), longest_sleep));
}

int line_wait(Line *line, double deadline, int bell, const int *watched, size_t watched_count)
{
    enum { DEVICE, BELL, WATCHED };
    const size_t count = WATCHED + smaller(watched_count, LINE_MOST_WATCHED);
    const double expiry = input_deadline(&line->decoder);
    struct pollfd polled[WATCHED + LINE_MOST_WATCHED] = {
        [DEVICE] = {.fd = line->tty.descriptor,
                    .events = line->tty.outbox.length > 0 ? POLLIN | POLLOUT : POLLIN},
        [BELL] = {.fd = bell, .events = POLLIN},
    };

    for (size_t i = WATCHED; watched && i < count; i++)
        polled[i] = (struct pollfd){.fd = watched[i - WATCHED], .events = POLLIN};
    poll(polled, count, milliseconds_until(fmin(deadline, expiry)));
    if (polled[DEVICE].revents & (POLLHUP | POLLERR | POLLNVAL))
        line->tty.lost = true;
    if (polled[DEVICE].revents & POLLOUT)
        tty_flush(&line->tty);
    if (polled[DEVICE].revents & POLLIN || clock_now() >= expiry)
        line_listen(line);
    for (size_t i = WATCHED; i < count; i++)
        if (polled[i].revents)
            return polled[i].fd;
    return -1;
}

bool line_take_event(Line *line, Event *event)
{
    if (line->count == 0)
        return false;
    *event = line->events[line->first];
    line->first = (line->first + 1) % LINE_MOST_EVENTS;
    line->count--;
    return true;
}

bool line_has_press(const Line *line)
{
    for (size_t i = 0; i < line->count; i++) {
        const Event *event = &line->events[(line->first + i) % LINE_MOST_EVENTS];

        if (event->kind == EVENT_KEY || event->mouse != MOUSE_MOVE)
            return true;
    }
    return line->count > LINE_MOST_EVENTS - INPUT_MOST_PER_BYTE; /* one may be stuck behind */
}

static bool is_finished(const Line *line, double now, double alive_at)
{
    if (line->tty.outbox.length > 0 || pacer_awaits_answer(&line->pacer, now) ||
        input_is_unfinished(&line->decoder))
        return false;
    return line->pacer.gauge.answers || now - alive_at >= quiet_time;
}

void line_finish(Line *line, const char *farewell, bool asks)
{
    const Gauge *gauge = &line->pacer.gauge;
    const double start = clock_now();
    const double patience = stall_patience + gauge->delay + gauge_queue(gauge, start);
    double alive_at = start;

    line->pacer.options.follows_link = false;

    if (asks)
        pacer_fence(&line->pacer, start, farewell, &line->tty.outbox);
    else
        buffer_add_string(&line->tty.outbox, farewell);
    tty_flush(&line->tty);
    for (double now = start; !line->tty.lost && !is_finished(line, now, alive_at) &&
                             now < fmin(alive_at + patience, start + most_patience);) {
        const size_t written = line->tty.written;

        line->count = 0;
        line_wait(line, now + quiet_time, -1, NULL, 0);
        now = clock_now();
        alive_at = line->tty.written != written ? now : fmax(alive_at, line->heard_at);
    }
    if (line->tty.outbox.length > 0) {
        tty_abandon_output(&line->tty);
        buffer_add_string(&line->tty.outbox, farewell);
        tty_flush(&line->tty);
    }
    line->count = 0;
    line->decoder = (InputDecoder){0};
}
