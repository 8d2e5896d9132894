/* One direction of a link. */
#include "support/fake_link.h"

#include "base/maths.h"

#include <stdlib.h>
#include <string.h>

enum { PACKET_BYTES = 1400 };

struct WirePacket {
    WirePacket *next;
    double time; /* of sending while it waits, then of arrival */
    size_t length;
    char bytes[PACKET_BYTES];
};

static void append(WirePacket **first, WirePacket **last, WirePacket *packet)
{
    packet->next = NULL;
    *(*first ? &(*last)->next : first) = packet;
    *last = packet;
}

static double seconds_for(const Wire *wire, size_t bytes)
{
    return wire->bits_per_second > 0 ? 8 * (double)bytes / wire->bits_per_second : 0;
}

/* As in TCP, bytes that have to wait share a packet. */
static WirePacket *open_packet(Wire *wire, double now)
{
    if (wire->waiting && fmax(wire->free_at, wire->last_waiting->time) >= now &&
        wire->last_waiting->length < PACKET_BYTES)
        return wire->last_waiting;

    WirePacket *packet = calloc(1, sizeof *packet);

    if (!packet)
        abort();
    packet->time = now;
    append(&wire->waiting, &wire->last_waiting, packet);
    return packet;
}

void wire_send(Wire *wire, double now, const char *bytes, size_t length)
{
    for (size_t sent = 0; sent < length;) {
        WirePacket *packet = open_packet(wire, now);
        const size_t part = smaller(length - sent, PACKET_BYTES - packet->length);

        memcpy(packet->bytes + packet->length, bytes + sent, part);
        packet->length += part;
        sent += part;
    }
    wire->waiting_bytes += length;
}

void wire_receive(Wire *wire, double now, Buffer *out)
{
    while (wire->waiting && wire->free_at <= now) {
        WirePacket *packet = wire->waiting;

        wire->waiting = packet->next;
        wire->waiting_bytes -= packet->length;
        wire->free_at = fmax(wire->free_at, packet->time) + seconds_for(wire, packet->length);
        packet->time = wire->free_at + wire->delay;
        append(&wire->flying, &wire->last_flying, packet);
    }
    while (wire->flying && wire->flying->time <= now) {
        WirePacket *packet = wire->flying;

        wire->flying = packet->next;
        buffer_add(out, packet->bytes, packet->length);
        free(packet);
    }
}

double wire_backlog(const Wire *wire)
{
    return seconds_for(wire, wire->waiting_bytes);
}

bool wire_is_empty(const Wire *wire)
{
    return !wire->waiting && !wire->flying;
}

void wire_free(Wire *wire)
{
    Buffer rest = {0};

    wire_receive(wire, INFINITY, &rest);
    buffer_free(&rest);
}
