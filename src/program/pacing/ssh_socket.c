/* Finds sshd's socket by its addresses, and reads its queue through sock_diag. */
#include "pacing/ssh_socket.h"

#include <arpa/inet.h>
#include <net/if.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* Modifies `host`, to cut off an interface such as %eth0. */
static bool parse_endpoint(char *host, const char *port, SshSocket *parsed, Endpoint *endpoint)
{
    char *interface = strchr(host, '%');
    char *end = NULL;
    const unsigned long number = strtoul(port, &end, 10);

    if (interface) {
        *interface = '\0';
        parsed->interface = if_nametoindex(interface + 1);
    }
    endpoint->port = htons((uint16_t)number);
    return !*end && number <= UINT16_MAX && inet_pton(parsed->family, host, endpoint->address) == 1;
}

static bool is_loopback(const SshSocket *parsed)
{
    enum { LOOPBACK_NETWORK = 127 };
    const uint32_t *words = parsed->peer.address;
    struct in6_addr address;

    memcpy(&address, words, sizeof address);
    if (parsed->family == AF_INET6 && !IN6_IS_ADDR_V4MAPPED(&address))
        return IN6_IS_ADDR_LOOPBACK(&address);
    return ntohl(words[parsed->family == AF_INET6 ? 3 : 0]) >> 24 == LOOPBACK_NETWORK;
}

bool ssh_socket_parse(const char *connection, SshSocket *parsed)
{
    char words[4][64];

    if (sscanf(connection, "%63s %63s %63s %63s", words[0], words[1], words[2], words[3]) != 4)
        return false;
    *parsed = (SshSocket){.family = strchr(words[0], ':') ? AF_INET6 : AF_INET};
    return parse_endpoint(words[0], words[1], parsed, &parsed->peer) &&
           parse_endpoint(words[2], words[3], parsed, &parsed->own) && !is_loopback(parsed);
}

#ifdef __linux__

#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <linux/tcp.h>

enum { STATE_ESTABLISHED = 1 }; /* netinet/tcp.h, which names it, clashes with linux/tcp.h */

typedef struct {
    struct nlmsghdr header;
    struct inet_diag_req_v2 body;
} Request;

typedef struct {
    struct nlmsghdr header;
    struct inet_diag_msg body;
    char attributes[2048];
} Reply;

static Request request_for(const SshSocket *wanted)
{
    Request request = {
        .header = {.nlmsg_len = sizeof request,
                   .nlmsg_type = SOCK_DIAG_BY_FAMILY,
                   .nlmsg_flags = NLM_F_REQUEST},
        .body = {.sdiag_family = wanted->family,
                 .sdiag_protocol = IPPROTO_TCP,
                 .idiag_ext = 1 << (INET_DIAG_INFO - 1),
                 .id = {.idiag_sport = wanted->own.port,
                        .idiag_dport = wanted->peer.port,
                        .idiag_if = wanted->interface,
                        .idiag_cookie = {INET_DIAG_NOCOOKIE, INET_DIAG_NOCOOKIE}}},
    };

    memcpy(request.body.id.idiag_src, wanted->own.address, sizeof wanted->own.address);
    memcpy(request.body.id.idiag_dst, wanted->peer.address, sizeof wanted->peer.address);
    return request;
}

/* Returns the length of the reply's attributes, or 0 on failure. The kernel has replied by the time
 * that send returns. */
static size_t ask(const Request *request, Reply *reply)
{
    const int descriptor = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
    ssize_t length = -1;

    if (descriptor < 0)
        return 0;
    if (send(descriptor, request, sizeof *request, 0) > 0)
        length = recv(descriptor, reply, sizeof *reply, MSG_DONTWAIT);
    close(descriptor);

    /* For a connection that is gone, the reply is about the socket that listens on its port. */
    if (length < (ssize_t)offsetof(Reply, attributes) ||
        reply->header.nlmsg_type != SOCK_DIAG_BY_FAMILY ||
        reply->body.idiag_state != STATE_ESTABLISHED)
        return 0;
    return (size_t)length - offsetof(Reply, attributes);
}

/* New kernels add fields to the end of tcp_info. The fields used here exist since Linux 4.6. */
static bool find_info(const char *attributes, size_t length, struct tcp_info *info)
{
    const size_t needed = offsetof(struct tcp_info, tcpi_min_rtt) + sizeof info->tcpi_min_rtt;
    struct nlattr attribute;

    for (size_t at = 0; at + sizeof attribute + needed <= length;
         at += NLMSG_ALIGN(attribute.nla_len)) {
        memcpy(&attribute, attributes + at, sizeof attribute);
        if (attribute.nla_len < sizeof attribute)
            break;
        if (attribute.nla_type == INET_DIAG_INFO) {
            memcpy(info, attributes + at + sizeof attribute, needed);
            return attribute.nla_len >= sizeof attribute + needed;
        }
    }
    return false;
}

bool ssh_socket_read(const SshSocket *wanted, SocketReading *reading)
{
    const Request request = request_for(wanted);
    Reply reply = {0};
    struct tcp_info info = {0};

    if (!find_info(reply.attributes, ask(&request, &reply), &info))
        return false;
    *reading = (SocketReading){.acknowledged = (double)info.tcpi_bytes_acked,
                               .queued = reply.body.idiag_wqueue,
                               .quiet = info.tcpi_last_ack_recv / 1e3,
                               .delay = info.tcpi_min_rtt / 1e6};
    return true;
}

#else

bool ssh_socket_read(const SshSocket *wanted, SocketReading *reading)
{
    (void)wanted;
    (void)reading;
    return false;
}

#endif
