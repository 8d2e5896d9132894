/* Measures a link from the send queue of its socket. */
#include "pacing/socket_estimator.h"

#include <math.h>

/* Until it is measured, a link may be as slow as 64 kbit/s. */
static const double first_rate = 8000;

/* A receiver delays the acknowledgement of a single last packet, and wireless links add jitter. So
 * a queue of this many bytes, plus this many seconds, does not mean that the link is full. */
static const double lone_packet_bytes = 1000;
static const double slack = 0.06;

/* A link with traffic shaping lets a burst through at once. A round counts as taking at least this
 * long, so that the rate can only grow over several frames. */
static const double shortest_round = 1.0 / 30;

/* How far the rate moves toward the rate of a round on a full link. */
static const double rate_step = 0.5;

/* The expansion is the socket's bytes for each byte of ours. It starts at `usual_expansion`, with a
 * weight of `guess_bytes`, and is kept within the two limits. Below `carried_expansion`, our output
 * is assumed not to go to this socket at all. */
static const double usual_expansion = 2;
static const double guess_bytes = 1;
static const double least_expansion = 0.25;
static const double most_expansion = 32;
static const double carried_expansion = 0.05;

static const double memory_seconds = 0.5;
static const double longest_relay = 0.25; /* the most seconds for a frame to reach the socket */

static double written(const SocketReading *reading)
{
    return reading->acknowledged + reading->queued;
}

void socket_estimator_sent(SocketEstimator *estimator, double now, size_t bytes)
{
    if (estimator->pending <= 0)
        estimator->pending_since = now;
    estimator->pending += (double)bytes;
    estimator->last_frame_at = now;
}

static void count_relayed(SocketEstimator *estimator, double now, const SocketReading *reading)
{
    const double kept = exp((estimator->summed_at - now) / memory_seconds);

    estimator->recent_ours = kept * estimator->recent_ours + estimator->pending;
    estimator->recent_socket =
        kept * estimator->recent_socket + written(reading) - written(&estimator->reading);
    estimator->summed_at = now;
    estimator->pending = 0;
    if (estimator->round.to <= estimator->round.from)
        estimator->round =
            (Round){estimator->last_frame_at, estimator->reading.acknowledged, written(reading)};
}

/* A round that did not queue gives only a lower bound on the rate. A round that is overdue gives an
 * upper bound, even before it has ended. */
static void measure_rate(SocketEstimator *estimator, double now, const SocketReading *reading)
{
    Round *round = &estimator->round;
    const bool ended = reading->acknowledged >= round->to;
    const double bytes = fmax(reading->acknowledged, round->to) - round->from;
    const double took = now - (ended ? reading->quiet : 0) - round->began_at;
    const double rate = bytes / fmax(took, shortest_round);
    const bool queued = bytes > lone_packet_bytes && took > reading->delay + slack;

    if (ended && queued)
        estimator->rate += rate_step * (rate - estimator->rate);
    else if (ended)
        estimator->rate = fmax(estimator->rate, rate);
    else if (queued)
        estimator->rate = fmin(estimator->rate, rate);
    if (ended)
        *round = (Round){0};
}

void socket_estimator_read(SocketEstimator *estimator, double now, const SocketReading *reading)
{
    const SocketReading *last = &estimator->reading;

    if (!estimator->has_reading)
        *estimator = (SocketEstimator){.has_reading = true,
                                       .reading = *reading,
                                       .rate = first_rate,
                                       .moved_at = now,
                                       .summed_at = now};
    if (last->queued <= 0 || reading->acknowledged > last->acknowledged)
        estimator->moved_at = now;
    if (estimator->pending > 0 &&
        (written(reading) > written(last) || now > estimator->pending_since + longest_relay))
        count_relayed(estimator, now, reading);
    if (estimator->round.to > estimator->round.from)
        measure_rate(estimator, now, reading);
    estimator->reading = *reading;
}

static double measured_expansion(const SocketEstimator *estimator)
{
    return (estimator->recent_socket + usual_expansion * guess_bytes) /
           (estimator->recent_ours + guess_bytes);
}

/* The socket's bytes for each of ours. A multiplexer sends more, and compression fewer. */
static double bounded_expansion(const SocketEstimator *estimator)
{
    return fmin(fmax(measured_expansion(estimator), least_expansion), most_expansion);
}

bool socket_estimator_applies(const SocketEstimator *estimator)
{
    return estimator->has_reading && measured_expansion(estimator) >= carried_expansion;
}

double socket_estimator_rate(const SocketEstimator *estimator)
{
    return estimator->rate / bounded_expansion(estimator);
}

double socket_estimator_queue(const SocketEstimator *estimator)
{
    const double bytes =
        estimator->reading.queued + estimator->pending * bounded_expansion(estimator);

    return fmax((bytes - lone_packet_bytes) / estimator->rate - estimator->reading.delay - slack,
                0);
}

double socket_estimator_silence(const SocketEstimator *estimator, double now)
{
    return now - estimator->moved_at;
}
