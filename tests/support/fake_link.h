/* One direction of a link. Like SSH it takes any amount at once, and delivers at its own pace. */
#pragma once

#include "base/buffer.h"

typedef struct WirePacket WirePacket;

/* Starts zeroed, which is instant. Times are seconds on any clock. */
typedef struct {
    double bits_per_second; /* 0 for no limit */
    double delay;
    double free_at; /* when the last packet will have left */
    WirePacket *waiting, *last_waiting, *flying, *last_flying;
    size_t waiting_bytes;
} Wire;

void wire_send(Wire *wire, double now, const char *bytes, size_t length);

/* Adds what has arrived by now. */
void wire_receive(Wire *wire, double now, Buffer *out);

/* Seconds of bytes that have yet to set out. */
double wire_backlog(const Wire *wire);
bool wire_is_empty(const Wire *wire);
void wire_free(Wire *wire);
