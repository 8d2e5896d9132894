/* Measures a link from the answers to probes. */
#include "term/link_estimator.h"

#include <math.h>

/* The rate is averaged over the bytes of this many seconds, and over several packets, since the
 * answers to one come in a clump. Small frames say little, and so wipe out little; a large one
 * that is slow wipes out much. */
static const double memory_seconds = 0.25;
static const double least_memory_bytes = 3500;
static const double most_memory_bytes = 1 << 17;

/* An answer is timed no better than this many seconds, plus this share of the delay. */
static const double least_doubt = 0.0002;
static const double doubt_share = 0.05;

/* How far the delay moves toward a new measurement. */
static const double delay_step = 0.5;

/* Fewer bytes than this say nothing of the rate. */
enum { FEW_BYTES = 16 };

static const Probe *probe_at(const Gauge *gauge, size_t index)
{
    return &gauge->probes[(gauge->first + index) % GAUGE_MOST_PROBES];
}

void gauge_sent(Gauge *gauge, size_t bytes)
{
    gauge->unprobed += bytes;
    gauge->in_flight += bytes;
}

bool gauge_probe(Gauge *gauge, double now)
{
    if (gauge->count == GAUGE_MOST_PROBES)
        return false;
    gauge->probes[(gauge->first + gauge->count++) % GAUGE_MOST_PROBES] =
        (Probe){now, gauge->unprobed, gauge->in_flight == 0};
    gauge->unprobed = 0;
    return true;
}

static Probe take_probe(Gauge *gauge)
{
    const Probe probe = *probe_at(gauge, 0);

    gauge->first = (gauge->first + 1) % GAUGE_MOST_PROBES;
    gauge->count--;
    gauge->called -= gauge->called > 0;
    gauge->in_flight -= probe.bytes;
    gauge->delivered += (double)probe.bytes;
    return probe;
}

static void measure_delay(Gauge *gauge, const Probe *probe, double round_trip)
{
    if (!gauge->answers || (probe->alone && round_trip < gauge->delay))
        gauge->delay = round_trip;
    else if (probe->alone || round_trip < gauge->delay)
        gauge->delay += delay_step * (round_trip - gauge->delay);
}

/* Its bytes began to drain when those ahead had gone, or else when they were sent, which is known
 * only as well as the delay. A gain within the doubt is no proof of a faster link. */
static double drain_time(const Gauge *gauge, const Probe *probe, double now)
{
    const double expected = (double)probe->bytes / gauge_rate(gauge);
    const double doubt = least_doubt + doubt_share * gauge->delay;
    const double unqueued = probe->sent_at + gauge->delay;
    const double seen = fmax(now - fmax(gauge->answered_at, unqueued), 0);
    const double longest = unqueued <= gauge->answered_at ? doubt : seen + doubt;

    /* Half of the first frame may have come along with the first probe. */
    if (gauge->recent_bytes <= 0)
        return 2 * seen + doubt;
    return fmax(seen, fmin(expected, longest));
}

static void measure_rate(Gauge *gauge, const Probe *probe, double now)
{
    const double bytes = (double)probe->bytes;
    const double took = drain_time(gauge, probe, now);
    const double memory =
        fmin(fmax(memory_seconds * gauge_rate(gauge), least_memory_bytes), most_memory_bytes);
    const double slowness = bytes > least_memory_bytes ? took / memory_seconds : 0;
    const double kept = exp(-fmax(bytes / memory, slowness));

    gauge->recent_bytes = kept * gauge->recent_bytes + bytes;
    gauge->recent_time = kept * gauge->recent_time + took;
}

void gauge_answered(Gauge *gauge, double now)
{
    if (gauge->count == 0)
        return;

    const Probe probe = take_probe(gauge);

    if (gauge->answers && probe.bytes >= FEW_BYTES)
        measure_rate(gauge, &probe, now);
    measure_delay(gauge, &probe, now - probe.sent_at);
    gauge->answers = true;
    gauge->answered_alone = probe.alone;
    gauge->answered_at = now;
}

void gauge_roll_call(Gauge *gauge)
{
    gauge->called = gauge->count;
}

void gauge_roll_call_answered(Gauge *gauge, double now)
{
    while (gauge->called > 0) {
        take_probe(gauge);
        gauge->answered_at = now;
    }
}

double gauge_rate(const Gauge *gauge)
{
    return gauge->recent_bytes > 0 ? gauge->recent_bytes / gauge->recent_time : INFINITY;
}

/* Foretells each open probe's answer in turn. One that is overdue may be as late again. */
double gauge_queue(const Gauge *gauge, double now)
{
    const double rate = gauge_rate(gauge);
    double answer = gauge->answered_at;

    if (!gauge->answers)
        return 0;
    for (size_t i = 0; i < gauge->count; i++) {
        const Probe *probe = probe_at(gauge, i);

        answer = fmax(answer, probe->sent_at + gauge->delay) + (double)probe->bytes / rate;
        answer = fmax(answer, 2 * now - answer);
    }
    return fmax(answer - gauge->delay - now, 0);
}

double gauge_silence(const Gauge *gauge, double now)
{
    return gauge->count ? now - fmax(gauge->answered_at, probe_at(gauge, 0)->sent_at) : 0;
}
