/* The route from the terminal device to the user, which may pass through a multiplexer and SSH. */
#pragma once

#include "pacing/pacer.h"
#include "pacing/ssh_socket.h"
#include "term/tmux_watch.h"

typedef struct {
    TmuxWatch tmux;
    pid_t relay; /* the multiplexer, if its output can be counted; otherwise 0 */
    bool has_socket;
    SshSocket socket;
} Route;

/* Whether a multiplexer on this host answers the queries, so that they never cross the link. */
bool route_is_multiplexed(void);

/* Finds the SSH connection of tmux's client, or else of this process, and resets the pacer for
 * it. */
void route_find_link(Route *route, Pacer *pacer);

/* Call this before each frame. It gives the pacer the state of the SSH socket and, unless tmux
 * reports it, the number of bytes that the multiplexer has written. */
void route_measure(const Route *route, Pacer *pacer, double now);
