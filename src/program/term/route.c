/* Finds the multiplexer and the SSH connection that the output leaves by. */
#include "term/route.h"

#include "base/ascii.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define VARIABLE "SSH_CONNECTION"

enum { CONNECTION_BYTES = 256, LINE_BYTES = 128 };

/* Reads the value after `label` from a file in /proc/PID with lines such as "PPid:\t1". */
static bool read_field(pid_t pid, const char *file, const char *label, char value[LINE_BYTES])
{
    char line[LINE_BYTES];
    bool found = false;

    snprintf(line, sizeof line, "/proc/%d/%s", (int)pid, file);

    FILE *fields = fopen(line, "r");

    if (!fields)
        return false;
    while (!found && fgets(line, sizeof line, fields))
        found = starts_with(line, label);
    fclose(fields);
    if (found)
        snprintf(value, LINE_BYTES, "%s", line + strlen(label));
    return found;
}

static bool is_multiplexer(const char *name)
{
    return strncasecmp(name, "screen", strlen("screen")) == 0 || strcmp(name, "zellij\n") == 0 ||
           strcmp(name, "tmux: server\n") == 0;
}

/* Gets the total bytes that the multiplexer has written, nearly all of them to its clients. Only
 * tmux reports this number itself, but Linux counts it for every process. */
static bool count_relayed(pid_t pid, double *bytes)
{
    char value[LINE_BYTES];

    if (!read_field(pid, "io", "wchar: ", value))
        return false;
    *bytes = (double)strtoull(value, NULL, 10);
    return true;
}

/* Returns the multiplexer's process, or 0 if there is none or its byte count cannot be read. The
 * process that created the terminal is the parent of the session leader. $STY and $ZELLIJ are
 * unreliable, because a terminal window that is opened from a pane inherits them. */
static pid_t find_relay(void)
{
    char value[LINE_BYTES];
    double written = 0;

    if (!read_field(getsid(0), "status", "PPid:\t", value))
        return 0;

    const pid_t parent = (pid_t)strtol(value, NULL, 10);
    const bool found = read_field(parent, "status", "Name:\t", value) && is_multiplexer(value);

    return found && count_relayed(parent, &written) ? parent : 0;
}

static const char *value_of(const char *variable)
{
    const char *value = getenv(variable);

    return value ? value : "";
}

bool route_is_multiplexed(void)
{
    return *value_of("TMUX") || *value_of("STY") || *value_of("ZELLIJ");
}

/* Leaves `connection` unchanged if the system does not show the environment of `pid`. */
static void read_connection_of(pid_t pid, char connection[CONNECTION_BYTES])
{
    static const char start[] = VARIABLE "=";
    char path[sizeof "/proc/-2147483648/environ"];
    char *setting = NULL;
    size_t capacity = 0;

    snprintf(path, sizeof path, "/proc/%d/environ", (int)pid);

    FILE *environment = fopen(path, "r");

    if (!environment)
        return;
    *connection = '\0';
    while (getdelim(&setting, &capacity, '\0', environment) > 0)
        if (starts_with(setting, start))
            snprintf(connection, CONNECTION_BYTES, "%s", setting + strlen(start));
    free(setting);
    fclose(environment);
}

/* In tmux, our own SSH_CONNECTION belongs to the client that was attached when the pane was
 * created. So the current client's environment is preferred. */
void route_find_link(Route *route, Pacer *pacer)
{
    char connection[CONNECTION_BYTES];

    snprintf(connection, sizeof connection, "%s", value_of(VARIABLE));
    if (route->tmux.client.pid)
        read_connection_of(route->tmux.client.pid, connection);
    route->has_socket = ssh_socket_parse(connection, &route->socket);
    route->relay = find_relay();
    pacer_change_link(pacer, *connection != '\0');
}

void route_measure(const Route *route, Pacer *pacer, double now)
{
    SocketReading reading = {0};
    const bool was_read = route->has_socket && pacer_wants_reading(pacer, now) &&
                          ssh_socket_read(&route->socket, &reading);
    double written = reading.acknowledged + reading.queued;

    pacer_take_reading(pacer, now, was_read ? &reading : NULL);
    if (!pacer_needs_count(pacer, now) || route->tmux.client.written > 0)
        return;
    if (route->relay ? count_relayed(route->relay, &written)
                     : was_read && pacer->options.multiplexed)
        pacer_take_count(pacer, now, written);
}
