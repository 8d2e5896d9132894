/* Simulates one direction of a network link. Like SSH, it accepts any number of bytes at once, and
 * delivers them at the link's rate. */
#pragma once

#include "base/buffer.h"

typedef struct Packet Packet;

/* A zeroed FakeLink delivers instantly. Times are in seconds, on any clock. */
typedef struct {
    double bits_per_second; /* 0 for no limit */
    double delay;
    double free_at; /* when the last packet will have left */
    Packet *waiting, *last_waiting, *flying, *last_flying;
    size_t waiting_bytes;
} FakeLink;

void fake_link_send(FakeLink *link, double now, const char *bytes, size_t length);

/* Appends to `out` the bytes that have arrived by `now`. */
void fake_link_receive(FakeLink *link, double now, Buffer *out);

/* Returns the seconds needed to send the bytes that are still queued. */
double fake_link_backlog(const FakeLink *link);
bool fake_link_is_empty(const FakeLink *link);
void fake_link_free(FakeLink *link);
