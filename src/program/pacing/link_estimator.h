/* Measures a link from the answers to probes. The link is modelled as a queue that drains at some
 * rate, followed by a fixed delay. Times are in seconds, on any clock. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A status query in the output. The terminal answers it after it has read everything before it. */
typedef struct {
    double sent_at;
    size_t bytes; /* the bytes sent since the previous probe */
    bool alone;   /* nothing was ahead of it, so it measures only the delay */
} Probe;

/* A second's worth at the highest frame rate. */
enum { LINK_ESTIMATOR_MOST_PROBES = 256 };

/* Starts zeroed. */
typedef struct {
    Probe probes[LINK_ESTIMATOR_MOST_PROBES]; /* a ring buffer of the unanswered probes */
    size_t first, count;
    size_t unprobed, in_flight; /* bytes since the last probe, and all unanswered bytes */
    size_t ahead_of_query;      /* the probes that were sent before the last attributes query */
    bool answers;               /* the terminal has answered at least once */
    bool answered_alone;        /* the last probe that was answered was `alone` */
    double answered_at;
    double delay;                     /* the round trip of an empty link */
    double delivered;                 /* the total of answered bytes */
    double recent_bytes, recent_time; /* decaying sums of the bytes drained and the time taken */
} LinkEstimator;

void link_estimator_sent(LinkEstimator *estimator, size_t bytes);

/* Records a probe. Returns false if too many are outstanding, and then it must not be sent. */
bool link_estimator_probe(LinkEstimator *estimator, double now);
void link_estimator_answered(LinkEstimator *estimator, double now);

/* A device attributes query has a different answer from a probe, so it can detect lost probes. Any
 * earlier probe that is still unanswered when its answer arrives was lost. */
void link_estimator_attributes_query(LinkEstimator *estimator);
void link_estimator_attributes_answered(LinkEstimator *estimator, double now);

/* Bytes a second; INFINITY until measured. */
double link_estimator_rate(const LinkEstimator *estimator);

/* How long a byte that is sent now would wait in the queue. */
double link_estimator_queue(const LinkEstimator *estimator, double now);

/* How long the terminal has been silent while an answer is due. */
double link_estimator_silence(const LinkEstimator *estimator, double now);
