/* The sound client that runs PulseAudio's tools: parec records, and pactl reports a change of the
 * default device.
 *
 * parec cannot forbid PulseAudio to move its stream, even to a microphone. However, parec logs a
 * move before it writes any sample from the new device. So the log is read after each block of
 * samples, and the block is passed on only if the log shows no move. After a move, parec is
 * killed. */
#include "base/maths.h"
#include "os/clock.h"
#include "os/ready.h"
#include "sound/child.h"
#include "sound/sound_client.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CANNOT_RUN "cannot run "
#define CONNECTED "Connected to device "

/* pactl does not say when it has subscribed to events. If it has not reported parec's stream within
 * this many seconds, it subscribed too late, and may also have missed a change of the default. */
#define SUBSCRIBING_SECONDS 2.0

enum { FRAME_BYTES = 4 };

/* What one of the tools prints. */
typedef struct {
    int descriptor;
    size_t length;
    char line[320]; /* the start of the line being read, or else of the last one */
} Log;

typedef struct {
    SoundDeviceWatcher *watcher;
    void *context;
    Log parec, pactl;
    const Log *ended;   /* the log of a tool that has exited, or NULL */
    bool connected;     /* parec has logged its device, which shows that its log can be parsed */
    double subscribing; /* the deadline for `subscribed`, set when parec connects */
    bool subscribed, outdated;
    size_t held;
    char samples[PIPE_BUF]; /* a writable pipe accepts this much without blocking */
} Relay;

static _Noreturn void cannot_run(const char *tool)
{
    dprintf(STDERR_FILENO, CANNOT_RUN "%s: %s\n", tool, strerror(errno));
    _exit(EXIT_FAILURE);
}

static _Noreturn void become_pactl(void)
{
    dup2(STDOUT_FILENO, STDERR_FILENO);
    execlp("pactl", "pactl", "--client-name=cinders", "subscribe", (char *)NULL);
    cannot_run("pactl");
}

/* Asked for an unknown device, PipeWire records the microphone instead. In version 0.3 even
 * @DEFAULT_MONITOR@ is unknown. The properties prevent that, and also a move to the microphone. */
static _Noreturn void become_parec(const char *device)
{
    /* parec could not log a move while it was blocked on a full pipe. */
    fcntl(STDOUT_FILENO, F_SETFL, O_NONBLOCK);
    execlp("parec", "parec", "--verbose", "--device", device ? device : "@DEFAULT_MONITOR@",
           "--property", device ? "node.dont-reconnect=true" : "stream.capture.sink=true",
           "--property", device ? "node.dont-fallback=true" : "node.dont-fallback=false",
           "--client-name=cinders", "--raw", "--format=s16le", "--channels=2", "--rate=44100",
           "--latency-msec=20", (char *)NULL);
    cannot_run("parec");
}

/* The name is followed by " (index: ...". */
static void report_device(const Relay *relay, const char *rest_of_line)
{
    char name[sizeof relay->parec.line];

    snprintf(name, sizeof name, "%.*s", (int)strcspn(rest_of_line, " "), rest_of_line);

    char *monitor = strstr(name, ".monitor");

    if (monitor)
        *monitor = '\0';
    relay->watcher(&(SoundDevice){name, .is_output = monitor}, relay->context);
}

static void take_line(Relay *relay, const char *line)
{
    const char *connected = strstr(line, CONNECTED);

    if (connected) {
        report_device(relay, connected + strlen(CONNECTED));
        relay->connected = true;
        relay->subscribing = clock_now() + SUBSCRIBING_SECONDS;
    }
    if (strstr(line, "'new' on source-output"))
        relay->subscribed = true;
    if (strstr(line, "Stream moved") || strstr(line, "'change' on server"))
        relay->outdated = true;
}

/* Reads all that has been printed so far. */
static void read_log(Relay *relay, Log *log)
{
    char bytes[1024];
    ssize_t count = 0;

    while ((count = read(log->descriptor, bytes, sizeof bytes)) > 0)
        for (const char *byte = bytes; byte < bytes + count; byte++)
            if (*byte == '\n' || *byte == '\r') {
                take_line(relay, log->line);
                log->length = 0;
            } else if (log->length < sizeof log->line - 1) {
                log->line[log->length++] = *byte;
                log->line[log->length] = '\0';
            }
    if (count == 0 || errno != EAGAIN)
        relay->ended = log;
}

static void read_samples(Relay *relay, int samples)
{
    const ssize_t count =
        read(samples, relay->samples + relay->held, sizeof relay->samples - relay->held);

    relay->held += count > 0 ? (size_t)count : 0;
}

/* Returns false if the reader has closed the pipe. */
static bool write_samples(Relay *relay)
{
    const size_t length = relay->held - relay->held % FRAME_BYTES;

    if (write(STDOUT_FILENO, relay->samples, length) != (ssize_t)length)
        return false;
    relay->held -= length;
    memmove(relay->samples, relay->samples + length, relay->held);
    return true;
}

/* The logs are watched even while the reader of the samples is stopped. */
static void pass_on(Relay *relay, int samples)
{
    for (;;) {
        const bool writing = relay->held >= FRAME_BYTES;
        Awaited awaited[] = {
            {.descriptor = writing ? STDOUT_FILENO : samples,
             .purpose = writing ? TO_WRITE : TO_READ},
            {.descriptor = relay->parec.descriptor, .purpose = TO_READ},
            {.descriptor = relay->pactl.descriptor, .purpose = TO_READ},
        };

        ready_wait(awaited, COUNT_OF(awaited), INFINITY);
        if (awaited[0].ready && !writing)
            read_samples(relay, samples);
        read_log(relay, &relay->pactl);
        read_log(relay, &relay->parec);
        if (relay->outdated || relay->ended || (relay->held > 0 && !relay->connected))
            return;
        if (relay->connected && !relay->subscribed && clock_now() > relay->subscribing)
            return;
        if (awaited[0].ready && writing && !write_samples(relay))
            return;
    }
}

static SoundClientEnd explain(const Relay *relay, Error *error)
{
    const char *line = relay->ended ? relay->ended->line : "parec does not log its device";

    if (relay->connected || relay->outdated)
        return SOUND_CLIENT_DONE;
    if (strstr(line, CANNOT_RUN)) {
        error_set(error, "%s; install pulseaudio-utils", line);
        return SOUND_CLIENT_MISSING;
    }
    /* The server reports a name with a colon or a space as invalid rather than missing. */
    if (strstr(line, "No such entity") || strstr(line, "Stream error: Invalid argument"))
        return SOUND_CLIENT_NO_DEVICE;
    error_set(error, "%s", line);
    return SOUND_CLIENT_REFUSED;
}

static bool start_tools(Child *pactl, Child *parec, const char *device, Error *error)
{
    setenv("LC_ALL", "C", true);
    if (!child_fork(pactl, error))
        return false;
    if (pactl->pid == 0)
        become_pactl();
    if (!child_fork(parec, error))
        return false;
    if (parec->pid == 0)
        become_parec(device);
    fcntl(pactl->output, F_SETFL, O_NONBLOCK);
    fcntl(parec->errors, F_SETFL, O_NONBLOCK);
    return true;
}

SoundClientEnd sound_client_record(const char *device, SoundDeviceWatcher *watcher, void *context,
                                   Error *error)
{
    Child pactl = {0};
    Child parec = {0};
    SoundClientEnd end = SOUND_CLIENT_MISSING;

    if (start_tools(&pactl, &parec, device, error)) {
        Relay relay = {watcher, context, .parec.descriptor = parec.errors,
                       .pactl.descriptor = pactl.output};

        pass_on(&relay, parec.output);
        end = explain(&relay, error);
    }
    child_stop(&parec);
    child_stop(&pactl);
    return end;
}
