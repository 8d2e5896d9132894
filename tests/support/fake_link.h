/* One direction of a link. Like SSH it takes any amount at once, and delivers at its own pace. */
#pragma once

#include "base/buffer.h"

typedef struct Packet Packet;

/* Starts zeroed, which is instant. Times are seconds on any clock. */
typedef struct {
    double bits_per_second; /* 0 for no limit */
    double delay;
    double free_at; /* when the last packet will have left */
    Packet *waiting, *last_waiting, *flying, *last_flying;
    size_t waiting_bytes;
} FakeLink;

void fake_link_send(FakeLink *link, double now, const char *bytes, size_t length);

/* Adds what has arrived by now. */
void fake_link_receive(FakeLink *link, double now, Buffer *out);

/* Seconds of bytes that have yet to set out. */
double fake_link_backlog(const FakeLink *link);
bool fake_link_is_empty(const FakeLink *link);
void fake_link_free(FakeLink *link);
