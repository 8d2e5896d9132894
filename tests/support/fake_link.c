/* Simulates one direction of a network link. */
#include "support/fake_link.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

enum { PACKET_BYTES = 1400 };

struct Packet {
    Packet *next;
    double time; /* when it is sent, while queued; afterwards, when it arrives */
    size_t length;
    char bytes[PACKET_BYTES];
};

static void append(Packet **first, Packet **last, Packet *packet)
{
    packet->next = NULL;
    *(*first ? &(*last)->next : first) = packet;
    *last = packet;
}

static double seconds_for(const FakeLink *link, size_t bytes)
{
    return link->bits_per_second > 0 ? 8 * (double)bytes / link->bits_per_second : 0;
}

/* As in TCP, bytes that have to wait share a packet. */
static Packet *open_packet(FakeLink *link, double now)
{
    if (link->waiting && fmax(link->free_at, link->last_waiting->time) >= now &&
        link->last_waiting->length < PACKET_BYTES)
        return link->last_waiting;

    Packet *packet = calloc(1, sizeof *packet);

    if (!packet)
        abort();
    packet->time = now;
    append(&link->waiting, &link->last_waiting, packet);
    return packet;
}

void fake_link_send(FakeLink *link, double now, const char *bytes, size_t length)
{
    for (size_t sent = 0; sent < length;) {
        Packet *packet = open_packet(link, now);
        const size_t part = smaller(length - sent, PACKET_BYTES - packet->length);

        memcpy(packet->bytes + packet->length, bytes + sent, part);
        packet->length += part;
        sent += part;
    }
    link->waiting_bytes += length;
}

void fake_link_receive(FakeLink *link, double now, Buffer *out)
{
    while (link->waiting && link->free_at <= now) {
        Packet *packet = link->waiting;

        link->waiting = packet->next;
        link->waiting_bytes -= packet->length;
        link->free_at = fmax(link->free_at, packet->time) + seconds_for(link, packet->length);
        packet->time = link->free_at + link->delay;
        append(&link->flying, &link->last_flying, packet);
    }
    while (link->flying && link->flying->time <= now) {
        Packet *packet = link->flying;

        link->flying = packet->next;
        buffer_add(out, packet->bytes, packet->length);
        free(packet);
    }
}

double fake_link_backlog(const FakeLink *link)
{
    return seconds_for(link, link->waiting_bytes);
}

bool fake_link_is_empty(const FakeLink *link)
{
    return !link->waiting && !link->flying;
}

void fake_link_free(FakeLink *link)
{
    Buffer rest = {0};

    fake_link_receive(link, INFINITY, &rest);
    buffer_free(&rest);
}
