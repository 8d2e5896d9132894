/* Records from the sound server in a child process, which reconnects when necessary. With a
 * separate process, a server that hangs cannot delay the keys, and the client's libraries are not
 * loaded into the animation. */
#include "sound/recorder.h"

#include "os/clock.h"
#include "os/ready.h"
#include "sound/sound_client.h"
#include "sound/wav.h"

#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define OR_PIPE "or pipe sound in: " WAV_FROM_FFMPEG

/* How long to wait for the child to fail, so that an error is reported before the first frame. */
#define FAILING_SECONDS 0.25

#define RETRY_SECONDS 0.5 /* the least time between attempts to connect */

/* The state of the child process. */
typedef struct {
    const char *device;
    int reports; /* non-blocking, because the parent reads it only during silence */
    RecorderReport last;
} Recording;

PRINTF_LIKE(3) static void report(Recording *recording, bool is_fatal, const char *format, ...)
{
    RecorderReport next = {.is_fatal = is_fatal};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(next.text, sizeof next.text, format, arguments);
    va_end(arguments);
    if (strcmp(next.text, recording->last.text) != 0 &&
        write(recording->reports, &next, sizeof next) > 0)
        recording->last = next;
}

static void report_device(const SoundDevice *device, void *context)
{
    if (device->is_muted)
        report(context, false, "'%s' is muted", device->name);
    else if (device->is_output)
        report(context, false, "nothing is playing on '%s', or its volume is off", device->name);
    else
        report(context, false, "'%s' is silent; its volume may be off", device->name);
}

/* A failure of the first connection is fatal, because it needs a fix from the user. */
static void report_first_end(Recording *recording, SoundClientEnd end, const char *cause)
{
    if (end == SOUND_CLIENT_MISSING)
        report(recording, true, "%s, " OR_PIPE, cause);
    else if (end == SOUND_CLIENT_REFUSED)
        report(recording, true,
               "cannot record from the sound server (%s); "
               "start PulseAudio or pipewire-pulse, " OR_PIPE,
               cause);
    else if (end == SOUND_CLIENT_NO_DEVICE && recording->device)
        report(recording, true,
               "there is no device '%s'; 'pactl list short sources' names them%s%s",
               recording->device, *cause ? ": " : "", cause);
}

static void report_end(Recording *recording, SoundClientEnd end, const char *cause)
{
    if (end == SOUND_CLIENT_NO_DEVICE && recording->device)
        report(recording, false, "'%s' has disappeared; it may be unplugged", recording->device);
    else if (end == SOUND_CLIENT_NO_DEVICE)
        report(recording, false, "the sound server has no output");
    else if (end != SOUND_CLIENT_DONE)
        report(recording, false, "cannot record from the sound server (%s)", cause);
}

static void record(pid_t parent, const char *device)
{
    Recording recording = {device,
                           .reports = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1)};

    fcntl(recording.reports, F_SETFL, O_NONBLOCK);
    /* Nobody reads libpulse's warnings, so they would fill the pipe. */
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    /* A new session keeps signals from the keyboard away from the child. */
    setsid();
    signal(SIGPIPE, SIG_IGN);

    for (bool first = true; getppid() == parent; first = false) {
        const double retry = clock_now() + RETRY_SECONDS;
        Error error = {""};
        const SoundClientEnd end = sound_client_record(device, report_device, &recording, &error);

        if (first)
            report_first_end(&recording, end, error.message);
        if (recording.last.is_fatal)
            return;
        report_end(&recording, end, error.message);
        /* libpulse may start a server, but must not restart one that the user has stopped. */
        setenv("PULSE_BINARY", "/bin/false", true);
        ready_to_read(-1, retry - clock_now()); /* a sleep */
    }
}

static bool ends_soon(int descriptor)
{
    int waiting = 0;

    return ready_to_read(descriptor, FAILING_SECONDS) &&
           ioctl(descriptor, FIONREAD, &waiting) == 0 && waiting == 0;
}

bool recorder_start(Recorder *recorder, const char *device, Error *error)
{
    const pid_t parent = getpid();

    if (!child_fork(&recorder->child, error))
        return false;
    if (recorder->child.pid == 0) {
        record(parent, device);
        _exit(EXIT_FAILURE);
    }
    return !ends_soon(recorder->child.output) || recorder_check(recorder, error);
}

/* Reads all pending reports and keeps the latest. Returns false if the child has exited. */
static bool read_reports(Recorder *recorder, double patience)
{
    RecorderReport next;

    while (ready_to_read(recorder->child.errors, patience)) {
        if (read(recorder->child.errors, &next, sizeof next) != sizeof next)
            return false;
        recorder->latest = next;
    }
    return true;
}

bool recorder_check(Recorder *recorder, Error *error)
{
    return read_reports(recorder, FAILING_SECONDS) ||
           error_set(error, "%s",
                     recorder->latest.is_fatal ? recorder->latest.text
                                               : "the recording process was killed");
}

void recorder_explain_silence(Recorder *recorder, Error *cause)
{
    read_reports(recorder, 0);
    error_set(cause, "%s",
              *recorder->latest.text ? recorder->latest.text : "the sound server does not answer");
}
