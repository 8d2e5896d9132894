/* Measures a link from the answers to probes. It takes the link for a queue that drains at some
 * rate, and then a fixed delay. Times are seconds on any clock. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A status query in the stream of output. */
typedef struct {
    double sent_at;
    size_t bytes; /* since the probe before */
    bool alone;   /* nothing was ahead of it, so it times the delay only */
} Probe;

/* A second's worth at the highest frame rate. */
enum { GAUGE_MOST_PROBES = 256 };

/* Starts zeroed. */
typedef struct {
    Probe probes[GAUGE_MOST_PROBES]; /* a ring of those not yet answered */
    size_t first, count;
    size_t unprobed, in_flight; /* bytes; the second includes the first */
    size_t called;              /* how many of the probes are ahead of the last roll call */
    bool answers;               /* has ever */
    bool answered_alone;        /* the last probe answered was such a one */
    double answered_at;
    double delay;                     /* the round trip of an empty link */
    double delivered;                 /* bytes in all */
    double recent_bytes, recent_time; /* fading sums of what has drained, and how long it took */
} Gauge;

void gauge_sent(Gauge *gauge, size_t bytes);

/* False if there is no room for another, which then must not be sent. */
bool gauge_probe(Gauge *gauge, double now);
void gauge_answered(Gauge *gauge, double now);

/* A roll call is a query of another kind. Probes ahead of it that are still open were lost. */
void gauge_roll_call(Gauge *gauge);
void gauge_roll_call_answered(Gauge *gauge, double now);

/* Bytes a second; INFINITY until measured. */
double gauge_rate(const Gauge *gauge);

/* How long a byte sent now would queue. */
double gauge_queue(const Gauge *gauge, double now);

/* How long an answer has been awaited with nothing heard. */
double gauge_silence(const Gauge *gauge, double now);
