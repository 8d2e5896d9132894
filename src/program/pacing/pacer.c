/* Decides how many bytes a frame may have: enough to keep the link busy, with only a short
 * queue. */
#include "pacing/pacer.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

#define PROBE "\033[5n"
#define ATTRIBUTES_QUERY "\033[c"

/* Until the first answer, the link could be as slow as 64 kbit/s, so only `first_bytes` are sent.
 * Each byte that arrives then allows `growth` more. */
static const double first_bytes = 3000;
static const double growth = 3;

/* The target length of the queue is `least_queue` seconds plus `queue_bytes`, up to `most_queue`.
 * So a slow link gets a longer queue, and fewer but fuller frames, which look better. */
static const double least_queue = 0.05;
static const double most_queue = 0.15;
static const double queue_bytes = 1000;

/* A frame of this size is full enough that waiting for a larger frame costs more than it gains. */
static const double worthwhile_bytes = 900;

static const double first_answer_timeout = 1;
static const double answer_timeout = 2;

/* The rate after answers have stopped. The picture still moves, but a dead link is not flooded. */
static const double trickle_rate = 4000;

/* While the socket's queue is stuck, a small frame is sent now and then. It shows whether the
 * output still goes to that socket. */
static const double test_frame_bytes = 200;
static const double test_frame_interval = 1;

/* For a link that exists but cannot be measured: 1 Mbit/s, or 128 kbit/s if `cautious`. */
static const double unseen_link_rate = 125e3;
static const double cautious_rate = 16e3;

/* For a link that nobody is watching: 300 kbit/s, less the overhead of SSH and TCP. */
static const double resting_rate = 34e3;

/* To allow for a multiplexer's overhead, frames are made up to this many times smaller. Beyond that
 * they become less frequent instead, because a multiplexer that resends a whole row for each
 * changed cell gains little from a small frame. */
static const double most_thinning = 2;

/* The most seconds for which the multiplexer's bytes can delay a frame. They may come from another
 * busy pane. */
static const double longest_pause = 3;

/* A link that has carried this many bytes at this rate is fast enough for any usual scene. */
static const double proof_bytes = 8000;
static const double fast_rate = 500e3;

/* On a shared terminal, a slower link is measured for this many seconds, and then limited to this
 * share of its rate. So short a time underestimates a very slow link, but every further probe is
 * a reply that could land in a password dialog. */
static const double measuring_time = 0.5;
static const double settled_share = 0.8;

/* A reply that takes longer than this factor times the socket's round trip, plus this many seconds,
 * has crossed a further link that the socket does not show. */
static const double direct_delay_factor = 1.25;
static const double direct_delay_slack = 0.015;

static const double packet_bytes = 1500;
static const double slow_rate = 64000;
static const double timing_interval = 0.25;
static const double attributes_query_interval = 3;
static const double averaging_seconds = 1;
static const double no_limit = 1e9;

/* The least seconds between counts of a multiplexer's bytes. A frame in transit would distort a
 * shorter measurement. */
static const double least_count_interval = 0.25;

/* How far the overhead moves toward each measurement, and the largest measurement accepted. */
static const double overhead_step = 0.5;
static const double most_overhead = 63;

/* The multiplexer's bytes for each of ours; at least 1. */
static double relay_meter_expansion(const RelayMeter *meter)
{
    return 1 + meter->overhead;
}

/* Records bytes that were sent, and returns how many the multiplexer is expected to write for
 * them. */
static double relay_meter_charge(RelayMeter *meter, size_t bytes)
{
    const double cost = (double)bytes * relay_meter_expansion(meter);

    meter->sent += (double)bytes;
    meter->charged += cost;
    return cost;
}

/* Takes a new count. Returns how many more bytes were written than expected, which may be
 * negative. */
static double relay_meter_settle(RelayMeter *meter, double now, double count)
{
    const double cost = fmax(count - meter->count, meter->sent);
    const double owed = meter->has_count ? cost - meter->charged : 0;
    double overhead = meter->overhead;

    if (meter->has_count &&
        (count <= meter->count || now < meter->counted_at + least_count_interval))
        return 0;
    if (meter->has_count && meter->sent > 0)
        overhead += overhead_step * (fmin(cost / meter->sent - 1, most_overhead) - overhead);
    *meter =
        (RelayMeter){.has_count = true, .count = count, .counted_at = now, .overhead = overhead};
    return owed;
}

void pacer_start(Pacer *pacer, const PacerOptions *options, double now)
{
    *pacer = (Pacer){.options = *options,
                     .done_asking = options->shared && options->multiplexed,
                     .asks_until = now + measuring_time,
                     .settled_rate = INFINITY,
                     .free_at = now,
                     .last_frame_at = now,
                     .queried_at = now,
                     .timed_at = -INFINITY};
}

void pacer_change_link(Pacer *pacer, bool remote)
{
    pacer->remote = remote;
    pacer->socket = (SocketEstimator){0};
    pacer->relay = (RelayMeter){0};
}

static bool sends_probes(const Pacer *pacer)
{
    return pacer->options.asks && pacer->options.bandwidth != BANDWIDTH_OFF && !pacer->done_asking;
}

/* Whether the terminal has had time to answer, but has never answered. */
static bool never_answers(const Pacer *pacer, double now)
{
    return !pacer->estimator.answers &&
           link_estimator_silence(&pacer->estimator, now) > first_answer_timeout;
}

static bool needs_socket(const Pacer *pacer, double now)
{
    return pacer->options.bandwidth != BANDWIDTH_OFF &&
           (!sends_probes(pacer) || pacer->options.multiplexed || never_answers(pacer, now));
}

bool pacer_wants_reading(const Pacer *pacer, double now)
{
    return needs_socket(pacer, now) || pacer->options.shared;
}

static double longest_direct_delay(const Pacer *pacer)
{
    return direct_delay_factor * pacer->socket.reading.delay + direct_delay_slack;
}

/* Whether the socket reaches all the way to the terminal, so that probes would add nothing. Behind
 * a jump host it does not: the replies take longer than the socket's round trip, and the jump host
 * acknowledges bytes that are still in flight. */
static bool socket_covers_link(const Pacer *pacer)
{
    const LinkEstimator *estimator = &pacer->estimator;

    return pacer->socket.has_reading &&
           ((estimator->answers && estimator->delay <= longest_direct_delay(pacer)) ||
            pacer->socket.reading.queued > fmax(packet_bytes, (double)estimator->in_flight / 2));
}

/* On a shared terminal, the first frame waits to see whether it needs a probe at all. */
static bool awaits_first_answer(const Pacer *pacer, double now)
{
    return pacer->options.shared && sends_probes(pacer) && pacer->socket.has_reading &&
           !pacer->estimator.answers &&
           link_estimator_silence(&pacer->estimator, now) <= longest_direct_delay(pacer);
}

void pacer_take_reading(Pacer *pacer, double now, const SocketReading *reading)
{
    if (reading)
        socket_estimator_read(&pacer->socket, now, reading);
    else
        pacer->socket = (SocketEstimator){0};
    pacer->done_asking |= pacer->options.shared && socket_covers_link(pacer);
}

static bool follows_socket(const Pacer *pacer, double now)
{
    return needs_socket(pacer, now) && socket_estimator_applies(&pacer->socket);
}

static bool has_fallen_silent(const Pacer *pacer, double now)
{
    const LinkEstimator *estimator = &pacer->estimator;

    return sends_probes(pacer) && estimator->answers &&
           link_estimator_silence(estimator, now) >
               answer_timeout + estimator->delay +
                   (double)estimator->in_flight / link_estimator_rate(estimator) / 2;
}

static double greatest_rate(const Pacer *pacer, double now)
{
    if (pacer->options.bandwidth == BANDWIDTH_FIXED)
        return pacer->options.rate;
    if (pacer->remote && pacer->rests && pacer->options.bandwidth == BANDWIDTH_AUTO)
        return resting_rate;
    if (pacer->remote && needs_socket(pacer, now) && !follows_socket(pacer, now))
        return pacer->options.cautious ? cautious_rate : unseen_link_rate;
    return INFINITY;
}

static double rate_limit(const Pacer *pacer, double now)
{
    if (has_fallen_silent(pacer, now))
        return fmin(greatest_rate(pacer, now),
                    fmin(trickle_rate, link_estimator_rate(&pacer->estimator) / 4));
    return fmin(greatest_rate(pacer, now), pacer->settled_rate);
}

bool pacer_needs_count(const Pacer *pacer, double now)
{
    return isfinite(rate_limit(pacer, now));
}

void pacer_take_count(Pacer *pacer, double now, double bytes)
{
    const double owed = relay_meter_settle(&pacer->relay, now, bytes);

    pacer->free_at = fmin(pacer->free_at + owed / rate_limit(pacer, now),
                          fmax(pacer->free_at, pacer->last_frame_at + longest_pause));
}

/* Returns 0 until the queue has drained to half of its target, or has room for a worthwhile frame.
 * At a low frame rate, each frame may queue for longer. */
static double room_in_queue(double rate, double queue, double since_frame)
{
    const double target = fmin(least_queue + queue_bytes / rate, most_queue);

    if (queue > target / 2 && rate * (target - queue) < worthwhile_bytes)
        return 0;
    return fmax(rate * (fmax(target, fmin(since_frame, most_queue)) - queue), 1);
}

/* A longer delay looks just like a slower link, until the link is left to drain and is timed again.
 * The first timing is also uncertain, because a frame followed close behind it. */
static bool delay_is_uncertain(const Pacer *pacer)
{
    const double rate = link_estimator_rate(&pacer->estimator);

    return isinf(pacer->timed_at) ? isfinite(rate) : rate < fmin(pacer->best_rate / 2, slow_rate);
}

static double room_on_link(const Pacer *pacer, double now)
{
    const LinkEstimator *estimator = &pacer->estimator;
    const double earned =
        first_bytes + growth * estimator->delivered - (double)estimator->in_flight;

    if (!sends_probes(pacer) || never_answers(pacer, now) || has_fallen_silent(pacer, now) ||
        (!estimator->answers && pacer->options.bandwidth == BANDWIDTH_FIXED))
        return INFINITY;
    if (awaits_first_answer(pacer, now) || earned < first_bytes / 10 ||
        estimator->count + 2 >= LINK_ESTIMATOR_MOST_PROBES ||
        (estimator->count > 0 && delay_is_uncertain(pacer)))
        return 0;
    return fmin(earned,
                room_in_queue(link_estimator_rate(estimator), link_estimator_queue(estimator, now),
                              now - pacer->last_frame_at));
}

static double room_in_socket(const Pacer *pacer, double now)
{
    const SocketEstimator *socket = &pacer->socket;
    const double since_frame = now - pacer->last_frame_at;

    if (!follows_socket(pacer, now))
        return INFINITY;
    if (socket_estimator_silence(socket, now) > answer_timeout)
        return since_frame < test_frame_interval ? 0 : test_frame_bytes;
    return room_in_queue(socket_estimator_rate(socket), socket_estimator_queue(socket),
                         since_frame);
}

size_t pacer_allowance(const Pacer *pacer, double now)
{
    const double rate =
        rate_limit(pacer, now) / fmin(relay_meter_expansion(&pacer->relay), most_thinning);
    const double room =
        room_in_queue(rate, fmax(pacer->free_at - now, 0), now - pacer->last_frame_at);

    return (size_t)fmin(fmin(room, no_limit),
                        fmin(room_on_link(pacer, now), room_in_socket(pacer, now)));
}

static void add_probe(Pacer *pacer, double now, Buffer *out)
{
    if (link_estimator_probe(&pacer->estimator, now))
        buffer_add_string(out, PROBE);
}

static void count_sent(Pacer *pacer, double now, size_t length)
{
    const double cost = relay_meter_charge(&pacer->relay, length);

    pacer->free_at = fmax(pacer->free_at, now) + cost / rate_limit(pacer, now);
    pacer->recent_rate = pacer_recent_rate(pacer, now) + (double)length / averaging_seconds;
    pacer->last_frame_at = now;
}

void pacer_send(Pacer *pacer, double now, const char *bytes, size_t length, Buffer *out)
{
    const bool silent = has_fallen_silent(pacer, now);
    const bool probing = sends_probes(pacer) && !silent && !never_answers(pacer, now);
    const size_t start = out->length;

    buffer_add(out, bytes, length);
    if (probing) {
        link_estimator_sent(&pacer->estimator, length + strlen(PROBE));
        add_probe(pacer, now, out);
    }
    if ((probing || silent) && now - pacer->queried_at >= attributes_query_interval) {
        buffer_add_string(out, ATTRIBUTES_QUERY);
        link_estimator_attributes_query(&pacer->estimator);
        pacer->queried_at = now;
    }
    socket_estimator_sent(&pacer->socket, now, length);
    count_sent(pacer, now, out->length - start);
}

/* Decides whether a shared terminal has been probed enough. `arrived` is the number of bytes that
 * this reply has confirmed. */
static void settle(Pacer *pacer, double now, double arrived)
{
    const double rate = link_estimator_rate(&pacer->estimator);
    /* Only a local terminal reaches the fast rate within one frame, round trip included. */
    const bool is_local = !pacer->remote && pacer->estimator.count == 0 &&
                          arrived > fast_rate * (now - pacer->last_frame_at);

    if (is_local || socket_covers_link(pacer) ||
        (pacer->estimator.delivered >= proof_bytes && rate >= fast_rate)) {
        pacer->done_asking = true;
    } else if (now > pacer->asks_until + 2 * pacer->estimator.delay) {
        pacer->done_asking = true;
        pacer->settled_rate = settled_share * rate;
    }
}

/* The delay is timed between frames, because SSH would deliver a probe and the frame after it
 * together. */
void pacer_answered(Pacer *pacer, double now, Buffer *out)
{
    LinkEstimator *estimator = &pacer->estimator;
    const double delivered = estimator->delivered;

    link_estimator_answered(estimator, now);
    if (estimator->recent_bytes > 0)
        pacer->best_rate = fmax(pacer->best_rate, link_estimator_rate(estimator));
    if (pacer->options.shared && sends_probes(pacer))
        settle(pacer, now, estimator->delivered - delivered);
    if (sends_probes(pacer) && estimator->count == 0 && !estimator->answered_alone &&
        pacer->timed_at + timing_interval <= now) {
        add_probe(pacer, now, out);
        pacer->timed_at = now;
        pacer->best_rate = 0;
    }
}

void pacer_fence(Pacer *pacer, double now, Buffer *out)
{
    if (pacer->options.asks && !never_answers(pacer, now))
        add_probe(pacer, now, out);
}

bool pacer_awaits_answer(const Pacer *pacer, double now)
{
    return pacer->estimator.count > 0 && !never_answers(pacer, now);
}

double pacer_recent_rate(const Pacer *pacer, double now)
{
    return pacer->recent_rate * exp((pacer->last_frame_at - now) / averaging_seconds);
}

double pacer_round_trip(const Pacer *pacer, double now)
{
    return follows_socket(pacer, now) ? pacer->socket.reading.delay : pacer->estimator.delay;
}
