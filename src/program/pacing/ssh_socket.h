/* Reads the send queue of the socket on which sshd sends to the user. Linux lets any user do
 * that. */
#pragma once

#include "pacing/socket_estimator.h"

#include <stdint.h>

typedef struct {
    uint32_t address[4]; /* in network order, like the port; IPv4 uses only the first word */
    uint16_t port;
} Endpoint;

typedef struct {
    uint8_t family;
    uint32_t interface; /* for a link-local address, or else 0 */
    Endpoint peer, own;
} SshSocket;

/* Parses the value of SSH_CONNECTION. Returns false if it is malformed, or if the peer is a
 * loopback address. Such a peer is a proxy or a tunnel, and the slow part of the route is beyond
 * it. */
bool ssh_socket_parse(const char *connection, SshSocket *parsed);

/* Returns false if there is no such connection, or if the system cannot report on it. */
bool ssh_socket_read(const SshSocket *wanted, SocketReading *reading);
