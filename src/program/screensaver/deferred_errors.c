/* Collects a screensaver's errors, and reports them where the user will see them. */
#include "screensaver/deferred_errors.h"

#include "os/output.h"
#include "screensaver/tmux_capture.h"
#include "term/tmux_command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool deferred_errors_add(DeferredErrors *deferred, ExitStatus status, const char *message)
{
    if (!deferred)
        return false;
    if (deferred->status == EXIT_STATUS_OK)
        deferred->status = status;
    return string_list_contains(&deferred->messages, message) ||
           string_list_add(&deferred->messages, "%s", message);
}

/* Summarises the messages in one line. Each `special` character gets `escape` before it, or is
 * doubled if `escape` is 0. */
static void summarise(const StringList *messages, const char *special, char escape, Buffer *line)
{
    buffer_add_string(line, "cinders: ");
    if (messages->count > 1)
        buffer_format(line, "1 of %zu errors: ", messages->count);
    for (const char *text = messages->items[0]; *text; text++) {
        if (strchr(special, *text))
            buffer_add(line, escape ? &escape : text, 1);
        buffer_add(line, text, 1);
    }
}

/* tmux shows the message until the next key. */
static void report_to_tmux(const StringList *messages, const char *socket, const char *client)
{
    Buffer line = {0};
    Buffer ignored = {0};

    summarise(messages, "#%", '\0', &line);
    if (!line.failed)
        tmux_command_ask(
            socket, (const char *[]){"display-message", "-d", "0", "-c", client, line.bytes, NULL},
            &ignored);
    buffer_free(&ignored);
    buffer_free(&line);
}

/* screen has already closed the blanker's terminal, so `screen -X` must not inherit it as input. */
static void report_to_screen(const StringList *messages)
{
    Buffer line = {0};

    summarise(messages, "\\$^", '\\', &line);
    if (!line.failed && freopen("/dev/null", "r", stdin)) {
        const pid_t child = fork();

        if (child == 0) {
            execlp("screen", "screen", "-X", "echo", line.bytes, (char *)NULL);
            _exit(EXIT_FAILURE);
        }
        if (child > 0)
            waitpid(child, NULL, 0);
    }
    buffer_free(&line);
}

void deferred_errors_report(const DeferredErrors *deferred, bool blanker)
{
    const StringList *messages = &deferred->messages;
    const char *socket = getenv(TMUX_SOCKET_VARIABLE);
    const char *client = ttyname(STDOUT_FILENO);

    if (messages->count == 0)
        return;
    if (socket && client)
        report_to_tmux(messages, socket, client);
    else if (blanker && getenv("STY"))
        report_to_screen(messages);
    else
        for (size_t i = 0; i < messages->count; i++)
            output_warn(messages->items[i]);
}
