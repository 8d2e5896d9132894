/* Measures a link from the send queue of the socket that carries the output. This is used when the
 * terminal's answers cannot measure the link. Times are in seconds, on any clock. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    double acknowledged; /* the total of acknowledged bytes */
    double queued;       /* the unacknowledged bytes, both sent and unsent */
    double quiet;        /* seconds since the last acknowledgement */
    double delay;        /* the shortest round-trip time */
} SocketReading;

/* A round times how long the queue's contents after one frame take to be acknowledged. It counts
 * the socket's bytes, not ours. */
typedef struct {
    double began_at;
    double from, to; /* as counted by `acknowledged`; equal between rounds */
} Round;

/* Starts zeroed, which means that the socket has not been read. */
typedef struct {
    bool has_reading;
    SocketReading reading;
    Round round;
    double rate;                         /* in the socket's bytes a second */
    double moved_at;                     /* when the queue was last empty or last got shorter */
    double pending;                      /* our bytes that have not reached the socket yet */
    double pending_since, last_frame_at; /* when the first and the last pending frame were sent */
    double recent_ours, recent_socket;   /* decaying sums of our bytes and of the socket's bytes */
    double summed_at;
} SocketEstimator;

void socket_estimator_sent(SocketEstimator *estimator, double now, size_t bytes);

/* Best called just before each frame. */
void socket_estimator_read(SocketEstimator *estimator, double now, const SocketReading *reading);

/* Whether the socket has been read and carries our output. If not, the functions below are
 * meaningless. */
bool socket_estimator_applies(const SocketEstimator *estimator);

/* The link's rate, in our bytes a second. */
double socket_estimator_rate(const SocketEstimator *estimator);

/* How long a byte that is sent now would wait, beyond what a late acknowledgement can explain. */
double socket_estimator_queue(const SocketEstimator *estimator);

/* How long the queue has been stuck. */
double socket_estimator_silence(const SocketEstimator *estimator, double now);
