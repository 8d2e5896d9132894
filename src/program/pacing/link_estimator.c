/* Measures a link from the answers to probes. See link_estimator.h. */
#include "pacing/link_estimator.h"

#include <math.h>

/* The rate is averaged over the bytes of `memory_seconds`, within these limits. The lower limit is
 * several packets, because the answers within one packet arrive together. A small frame changes the
 * average little, and a large, slow frame changes it a lot. */
static const double memory_seconds = 0.25;
static const double least_memory_bytes = 3500;
static const double most_memory_bytes = 1 << 17;

/* The uncertainty in timing an answer: this many seconds, plus this share of the delay. */
static const double least_uncertainty = 0.0002;
static const double uncertainty_share = 0.05;

/* How far the delay moves toward a new measurement. */
static const double delay_step = 0.5;

/* Fewer bytes than this are not used to measure the rate. */
enum { FEW_BYTES = 16 };

static const Probe *probe_at(const LinkEstimator *estimator, size_t index)
{
    return &estimator->probes[(estimator->first + index) % LINK_ESTIMATOR_MOST_PROBES];
}

void link_estimator_sent(LinkEstimator *estimator, size_t bytes)
{
    estimator->unprobed += bytes;
    estimator->in_flight += bytes;
}

bool link_estimator_probe(LinkEstimator *estimator, double now)
{
    if (estimator->count == LINK_ESTIMATOR_MOST_PROBES)
        return false;
    estimator->probes[(estimator->first + estimator->count++) % LINK_ESTIMATOR_MOST_PROBES] =
        (Probe){now, estimator->unprobed, estimator->in_flight == 0};
    estimator->unprobed = 0;
    return true;
}

static Probe take_probe(LinkEstimator *estimator)
{
    const Probe probe = *probe_at(estimator, 0);

    estimator->first = (estimator->first + 1) % LINK_ESTIMATOR_MOST_PROBES;
    estimator->count--;
    estimator->ahead_of_query -= estimator->ahead_of_query > 0;
    estimator->in_flight -= probe.bytes;
    estimator->delivered += (double)probe.bytes;
    return probe;
}

static void measure_delay(LinkEstimator *estimator, const Probe *probe, double round_trip)
{
    if (!estimator->answers || (probe->alone && round_trip < estimator->delay))
        estimator->delay = round_trip;
    else if (probe->alone || round_trip < estimator->delay)
        estimator->delay += delay_step * (round_trip - estimator->delay);
}

/* How long a probe's bytes took to drain. They started when the bytes ahead had drained, or else
 * when they were sent, and that time is only as accurate as the delay. A gain within the
 * uncertainty does not prove that the link is faster. */
static double drain_time(const LinkEstimator *estimator, const Probe *probe, double now)
{
    const double expected = (double)probe->bytes / link_estimator_rate(estimator);
    const double uncertainty = least_uncertainty + uncertainty_share * estimator->delay;
    const double unqueued = probe->sent_at + estimator->delay;
    const double seen = fmax(now - fmax(estimator->answered_at, unqueued), 0);
    const double longest = unqueued <= estimator->answered_at ? uncertainty : seen + uncertainty;

    /* Half of the first frame may have arrived together with the first probe. */
    if (estimator->recent_bytes <= 0)
        return 2 * seen + uncertainty;
    return fmax(seen, fmin(expected, longest));
}

static void measure_rate(LinkEstimator *estimator, const Probe *probe, double now)
{
    const double bytes = (double)probe->bytes;
    const double took = drain_time(estimator, probe, now);
    const double memory =
        fmin(fmax(memory_seconds * link_estimator_rate(estimator), least_memory_bytes),
             most_memory_bytes);
    const double slowness = bytes > least_memory_bytes ? took / memory_seconds : 0;
    const double kept = exp(-fmax(bytes / memory, slowness));

    estimator->recent_bytes = kept * estimator->recent_bytes + bytes;
    estimator->recent_time = kept * estimator->recent_time + took;
}

void link_estimator_answered(LinkEstimator *estimator, double now)
{
    if (estimator->count == 0)
        return;

    const Probe probe = take_probe(estimator);

    if (estimator->answers && probe.bytes >= FEW_BYTES)
        measure_rate(estimator, &probe, now);
    measure_delay(estimator, &probe, now - probe.sent_at);
    estimator->answers = true;
    estimator->answered_alone = probe.alone;
    estimator->answered_at = now;
}

void link_estimator_attributes_query(LinkEstimator *estimator)
{
    estimator->ahead_of_query = estimator->count;
}

void link_estimator_attributes_answered(LinkEstimator *estimator, double now)
{
    while (estimator->ahead_of_query > 0) {
        take_probe(estimator);
        estimator->answered_at = now;
    }
}

double link_estimator_rate(const LinkEstimator *estimator)
{
    return estimator->recent_bytes > 0 ? estimator->recent_bytes / estimator->recent_time
                                       : INFINITY;
}

/* Predicts the time of each outstanding probe's answer in turn. An overdue answer is expected to
 * take as long again as it is overdue. */
double link_estimator_queue(const LinkEstimator *estimator, double now)
{
    const double rate = link_estimator_rate(estimator);
    double answer = estimator->answered_at;

    if (!estimator->answers)
        return 0;
    for (size_t i = 0; i < estimator->count; i++) {
        const Probe *probe = probe_at(estimator, i);

        answer = fmax(answer, probe->sent_at + estimator->delay) + (double)probe->bytes / rate;
        answer = fmax(answer, 2 * now - answer);
    }
    return fmax(answer - estimator->delay - now, 0);
}

double link_estimator_silence(const LinkEstimator *estimator, double now)
{
    return estimator->count ? now - fmax(estimator->answered_at, probe_at(estimator, 0)->sent_at)
                            : 0;
}
