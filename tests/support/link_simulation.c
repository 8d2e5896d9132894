/* A pacer that sends frames of dots, on a simulated clock and link. */
#include "support/link_simulation.h"

#include "base/maths.h"

#include <string.h>

enum { PACKET_BYTES = 1400, ENTER_BYTES = 81 };

static double now(const LinkSimulation *sim)
{
    return (double)sim->tick / TICKS;
}

static void add_dots(Buffer *out, size_t count)
{
    if (!buffer_reserve(out, count))
        return;
    memset(out->bytes + out->length, '.', count);
    out->length += count;
}

/* A query is identified by its last letter, which here also serves as its answer. */
static void answer(LinkSimulation *sim, const Buffer *bytes)
{
    for (size_t i = 0; i < bytes->length; i++) {
        if ((bytes->bytes[i] != 'n' && bytes->bytes[i] != 'c') || sim->mute)
            continue;
        if (sim->answers_to_lose > 0)
            sim->answers_to_lose--;
        else
            fake_link_send(&sim->up, now(sim), &bytes->bytes[i], 1);
    }
}

static void send_out(LinkSimulation *sim, Buffer *out)
{
    const size_t length = out->length;

    sim->sent_by[sim->tick] += length;
    if (sim->pacer.options.multiplexed) {
        const size_t dots = length > 0 ? strcspn(out->bytes, "\033") : 0;

        answer(sim, out);
        buffer_clear(out);
        add_dots(out, (size_t)(sim->expansion * (double)dots));
    }
    fake_link_send(&sim->down, now(sim), out->bytes, out->length);
    sim->socket.written += out->length;
    buffer_free(out);
}

void simulation_set_link(LinkSimulation *sim, Link link)
{
    sim->down.bits_per_second = link.bits_per_second;
    sim->delay = sim->down.delay = sim->acknowledgements.delay = link.round_trip / 2;
    sim->up.delay = sim->pacer.options.multiplexed ? 0 : sim->delay;
}

void simulation_start(LinkSimulation *sim, Link link, PacerOptions options)
{
    Buffer out = {0};

    *sim = (LinkSimulation){.expansion = 1, .fps = FPS, .demand = BUSY_FRAME};
    pacer_start(&sim->pacer, &options, 0);
    simulation_set_link(sim, link);
    buffer_format(&out, "%*s", ENTER_BYTES, "");
    pacer_fence(&sim->pacer, 0, &out);
    send_out(sim, &out);
}

void simulation_end(LinkSimulation *sim)
{
    fake_link_free(&sim->down);
    fake_link_free(&sim->up);
    fake_link_free(&sim->acknowledgements);
}

/* Sends one byte back for each byte that is acknowledged. */
static void acknowledge(LinkSimulation *sim, size_t arrived)
{
    FakeSocket *socket = &sim->socket;
    Buffer bytes = {0};

    if (socket->held == 0)
        socket->held_since = now(sim);

    const bool second_packet = arrived > (socket->held > 0 ? 0 : PACKET_BYTES);

    socket->held += arrived;
    if (socket->held > 0 && (second_packet || now(sim) >= socket->held_since + socket->hold)) {
        add_dots(&bytes, socket->held);
        fake_link_send(&sim->acknowledgements, now(sim), bytes.bytes, bytes.length);
        socket->held = 0;
    }
    buffer_clear(&bytes);
    fake_link_receive(&sim->acknowledgements, now(sim), &bytes);
    socket->acknowledged += bytes.length;
    if (bytes.length > 0)
        socket->acknowledged_at = now(sim);
    buffer_free(&bytes);
}

static void carry(LinkSimulation *sim)
{
    Buffer arrived = {0};
    Buffer out = {0};

    sim->down.delay = sim->delay + sim->jitter * random_share(&sim->random);
    if (sim->cut)
        sim->down.free_at = now(sim) + 1.0 / TICKS;
    fake_link_receive(&sim->down, now(sim), &arrived);
    acknowledge(sim, arrived.length);
    answer(sim, &arrived);
    buffer_clear(&arrived);
    fake_link_receive(&sim->up, now(sim), &arrived);
    for (size_t i = 0; i < arrived.length; i++)
        if (arrived.bytes[i] == 'n')
            pacer_answered(&sim->pacer, now(sim), &out);
        else
            link_estimator_attributes_answered(&sim->pacer.estimator, now(sim));
    buffer_free(&arrived);
    send_out(sim, &out);
}

size_t simulation_send_frame(LinkSimulation *sim)
{
    static char dots[BUSY_FRAME];
    const FakeSocket *socket = &sim->socket;
    const SocketReading reading = {.acknowledged = (double)socket->acknowledged,
                                   .queued = (double)(socket->written - socket->acknowledged),
                                   .quiet = now(sim) - socket->acknowledged_at,
                                   .delay = 2 * sim->delay};
    Buffer out = {0};

    if (pacer_wants_reading(&sim->pacer, now(sim)))
        pacer_take_reading(&sim->pacer, now(sim), socket->readable ? &reading : NULL);

    const size_t length = smaller(sim->demand, pacer_allowance(&sim->pacer, now(sim)));

    if (length == 0)
        return 0;
    memset(dots, '.', length);
    pacer_send(&sim->pacer, now(sim), dots, length, &out);
    send_out(sim, &out);
    return length;
}

Measured simulation_run(LinkSimulation *sim, double seconds)
{
    const size_t first = sim->tick;
    Measured measured = {0};

    while (sim->tick < first + (size_t)(seconds * TICKS)) {
        sim->tick++;
        sim->sent_by[sim->tick] = sim->sent_by[sim->tick - 1];
        carry(sim);

        const bool due = sim->tick * sim->fps % TICKS < sim->fps;
        const size_t length = due ? simulation_send_frame(sim) : 0;

        measured.fps += (length > 0) / seconds;
        measured.whole_fps += (length == sim->demand) / seconds;
        measured.backlog = fmax(measured.backlog, fake_link_backlog(&sim->down));
    }
    measured.bits_per_second =
        8 * (double)(sim->sent_by[sim->tick] - sim->sent_by[first]) / seconds;
    return measured;
}
