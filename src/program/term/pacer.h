/* Decides how many bytes a frame may have, and writes the queries that tell. It has no clock and
 * no terminal of its own. Rates are bytes a second, and INFINITY is no limit. */
#pragma once

#include "base/buffer.h"
#include "term/link_estimator.h"

typedef struct {
    bool follows_link; /* by the terminal's answers */
    bool waits;        /* for the first answer, before it sends more than a little */
    double rate;
    double mute_rate; /* where no answer ever comes */
} PacerOptions;

typedef struct {
    PacerOptions options;
    LinkEstimator estimator;
    double free_at; /* when all that was sent will have left, at a rate that is set */
    double framed_at, timed_at, queried_at;
    double best_rate; /* since the delay was last timed */
    double lately;    /* bytes a second, as of framed_at */
} Pacer;

void pacer_start(Pacer *pacer, const PacerOptions *options, double now);

/* 0 if no frame should be sent now. */
size_t pacer_allowance(const Pacer *pacer, double now);

/* Adds a frame to the output, with its queries. */
void pacer_send(Pacer *pacer, double now, const char *bytes, size_t length, Buffer *out);

/* Takes the answer to a probe, and may add another. */
void pacer_answered(Pacer *pacer, double now, Buffer *out);

/* Adds bytes and a probe, whatever the allowance. Its answer comes after all else. */
void pacer_fence(Pacer *pacer, double now, const char *bytes, Buffer *out);

/* Whether the terminal has been given its time to answer, and never has. */
bool pacer_is_mute(const Pacer *pacer, double now);
bool pacer_awaits_answer(const Pacer *pacer, double now);

/* What has lately been sent, and what the link is known or set to take. */
double pacer_recent_rate(const Pacer *pacer, double now);
double pacer_link_rate(const Pacer *pacer, double now);
