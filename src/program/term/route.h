/* The way from the terminal device to the user: perhaps a multiplexer, and then perhaps SSH. */
#pragma once

#include "term/pacer.h"
#include "term/ssh_socket.h"
#include "term/tmux_watch.h"

typedef struct {
    TmuxWatch tmux;
    bool has_socket;
    SshSocket socket;
} Route;

/* Whether a multiplexer on this host answers the queries, so that they never cross the link. */
bool route_is_multiplexed(void);

/* Finds the connection of tmux's client, or else our own, and starts the pacer afresh on it. */
void route_find_link(Route *route, Pacer *pacer);

/* Gives the pacer a reading, if it needs one. */
void route_read_socket(const Route *route, Pacer *pacer, double now);
