/* Decides how many bytes a frame may have (its allowance), and writes the queries that measure the
 * link. The caller supplies the time and does all input and output. Rates are in bytes a second,
 * and INFINITY means no limit. */
#pragma once

#include "base/buffer.h"
#include "pacing/link_estimator.h"
#include "pacing/socket_estimator.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum { BANDWIDTH_AUTO, BANDWIDTH_OFF, BANDWIDTH_FIXED } Bandwidth;

typedef struct {
    Bandwidth bandwidth;
    double rate;      /* for BANDWIDTH_FIXED */
    bool asks;        /* queries may be sent */
    bool multiplexed; /* answers come from a multiplexer on this side of the link */
    bool cautious;    /* a shell prompt is waiting behind the output */
    bool shared;      /* another program may start reading input, and would get the answers */
} PacerOptions;

/* Measures how many bytes a multiplexer writes when it redraws our output, from a running count of
 * its writes. Until there are counts, the multiplexer is assumed to add nothing. */
typedef struct {
    bool has_count;
    double count, counted_at;
    double sent, charged; /* since that count: our bytes, and their expected cost */
    double overhead;      /* the bytes that the multiplexer has recently added per byte of ours */
} RelayMeter;

typedef struct {
    PacerOptions options;
    bool remote; /* there is a link, whether or not it can be measured */
    bool rests;  /* nobody is watching, so little of the link should be used */

    /* A shared terminal is probed only at the start. After that, the link is assumed not to
     * change. */
    bool done_asking;
    double asks_until, settled_rate;

    LinkEstimator estimator;
    SocketEstimator socket;
    RelayMeter relay;
    double free_at; /* when everything sent will have drained, if the rate is limited */
    double last_frame_at, timed_at, queried_at;
    double best_rate;   /* the highest rate since the delay was last timed */
    double recent_rate; /* the recent bytes a second, as of last_frame_at */
} Pacer;

void pacer_start(Pacer *pacer, const PacerOptions *options, double now);

/* Forgets the socket and the multiplexer's count. Call this when the user moves to another link, or
 * to none. */
void pacer_change_link(Pacer *pacer, bool remote);

/* When probes cannot measure the link, the pacer wants a socket reading before each frame. Pass
 * NULL if there is none. */
bool pacer_wants_reading(const Pacer *pacer, double now);
void pacer_take_reading(Pacer *pacer, double now, const SocketReading *reading);

/* When the rate is limited, pass a running count of the bytes that the multiplexer has written. The
 * limit then applies to the multiplexer's output instead of ours. */
bool pacer_needs_count(const Pacer *pacer, double now);
void pacer_take_count(Pacer *pacer, double now, double bytes);

/* The most bytes for a frame that is sent now, or 0 if no frame should be sent. */
size_t pacer_allowance(const Pacer *pacer, double now);

/* Adds a frame to the output, with its queries. */
void pacer_send(Pacer *pacer, double now, const char *bytes, size_t length, Buffer *out);

/* Call this when a probe is answered. It may add another probe to the output. */
void pacer_answered(Pacer *pacer, double now, Buffer *out);

/* Adds a probe regardless of the allowance. Its answer shows that all earlier output has
 * arrived. */
void pacer_fence(Pacer *pacer, double now, Buffer *out);

bool pacer_awaits_answer(const Pacer *pacer, double now);

/* The rate at which bytes have recently been sent. */
double pacer_recent_rate(const Pacer *pacer, double now);

/* The round-trip time of the empty link, in seconds; 0 if it is not known. */
double pacer_round_trip(const Pacer *pacer, double now);
