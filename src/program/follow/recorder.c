/* Records from the sound server, in a child process that reconnects whenever it has to. There, a
 * server that hangs cannot delay a key, and the client's libraries stay out of the animation. */
#include "follow/recorder.h"

#include "follow/sound_client.h"
#include "follow/wav.h"
#include "os/clock.h"
#include "os/ready.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define OR_PIPE "or pipe sound in: " WAV_FROM_FFMPEG

/* To wait for it to fail, so that this is told before the first frame. */
#define FAILING_SECONDS 0.25

#define RETRY_SECONDS 0.5 /* at least, from the start of one connection to that of the next */

/* Returns whether the first connection failed in a way that the user must mend. */
static bool complain(int complaints, SoundClientEnd end, const char *device, const Error *error)
{
    if (end == SOUND_CLIENT_MISSING)
        dprintf(complaints, "%s, " OR_PIPE, error->message);
    else if (end == SOUND_CLIENT_REFUSED)
        dprintf(complaints,
                "cannot record from the sound server (%s); "
                "start PulseAudio or pipewire-pulse, " OR_PIPE,
                error->message);
    else if (end == SOUND_CLIENT_NO_DEVICE && device)
        dprintf(complaints, "there is no device '%s'; 'pactl list short sources' names them",
                device);
    else
        return false;
    return true;
}

static void record(pid_t parent, const char *device)
{
    const int complaints = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);

    /* Nobody reads libpulse's warnings, so they would fill the pipe. */
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    /* In a session of its own it gets no signal from the keyboard. */
    setsid();
    signal(SIGPIPE, SIG_IGN);

    for (bool first = true; getppid() == parent; first = false) {
        const double retry = clock_now() + RETRY_SECONDS;
        Error error;
        const SoundClientEnd end = sound_client_record(device, &error);

        if (first && complain(complaints, end, device, &error))
            return;
        /* libpulse may start a server by itself, but not again one that the user has stopped. */
        setenv("PULSE_BINARY", "/bin/false", true);
        ready_to_read(-1, retry - clock_now()); /* only waits */
    }
}

static bool ends_soon(int descriptor)
{
    int waiting = 0;

    return ready_to_read(descriptor, FAILING_SECONDS) &&
           ioctl(descriptor, FIONREAD, &waiting) == 0 && waiting == 0;
}

bool recorder_start(Child *recorder, const char *device, Error *error)
{
    const pid_t parent = getpid();

    if (!child_fork(recorder, error))
        return false;
    if (recorder->pid == 0) {
        record(parent, device);
        _exit(EXIT_FAILURE);
    }
    return !ends_soon(recorder->output) || recorder_check(recorder, error);
}

bool recorder_check(const Child *recorder, Error *error)
{
    char complaint[sizeof error->message] = "";

    if (!ready_to_read(recorder->errors, FAILING_SECONDS))
        return true;
    if (read(recorder->errors, complaint, sizeof complaint - 1) > 0)
        return error_set(error, "%s", complaint);
    return error_set(error, "the process that records has been killed");
}
