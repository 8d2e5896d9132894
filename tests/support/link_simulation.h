/* A pacer that sends frames of dots, on a simulated clock and link. */
#pragma once

#include "support/fake_link.h"

#include "base/random.h"
#include "pacing/pacer.h"

enum { TICKS = 1000, FPS = 30, BUSY_FRAME = 15000, MOST_SECONDS = 40 };

typedef struct {
    double bits_per_second, round_trip;
} Link;

/* The two ends of a TCP connection. */
typedef struct {
    bool readable;
    double hold; /* seconds that the receiver waits for a second packet before it acknowledges */
    size_t written, acknowledged, held;
    double acknowledged_at, held_since;
} FakeSocket;

typedef struct {
    Pacer pacer;
    FakeLink down, up, acknowledgements;
    FakeSocket socket;
    Random random;
    double delay, jitter;
    double expansion; /* bytes that a multiplexer sends per input byte */
    size_t tick, fps, demand;
    bool mute, cut;
    size_t answers_to_lose;
    size_t sent_by[MOST_SECONDS * TICKS]; /* total bytes sent by each tick */
} LinkSimulation;

typedef struct {
    double backlog;         /* the largest backlog, in seconds */
    double bits_per_second; /* the rate at which the pacer sent */
    double fps, whole_fps;
} Measured;

void simulation_start(LinkSimulation *sim, Link link, PacerOptions options);
void simulation_end(LinkSimulation *sim);
void simulation_set_link(LinkSimulation *sim, Link link);

/* Returns the frame's length, or 0 if the pacer has no room for a frame. */
size_t simulation_send_frame(LinkSimulation *sim);
Measured simulation_run(LinkSimulation *sim, double seconds);
