/* One direction of a link. */
#include "support/wire.h"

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

void wire_send(Wire *wire, double now, const char *bytes, size_t length)
{
    for (size_t sent = 0; sent < length; sent += PACKET_BYTES) {
        WirePacket *packet = malloc(sizeof *packet);

        if (!packet)
            abort();
        packet->time = now;
        packet->length = smaller(length - sent, PACKET_BYTES);
        memcpy(packet->bytes, bytes + sent, packet->length);
        append(&wire->waiting, &wire->last_waiting, packet);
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
