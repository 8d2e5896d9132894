/* Records what the machine plays, through PulseAudio's parec, which PipeWire also serves. */
#include "follow/parec.h"

#include "follow/wav.h"
#include "os/ready.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

#define OR_PIPE "or pipe sound in: " WAV_FROM_FFMPEG

/* Seconds to wait for it to fail, so that this is told before the screen is taken. */
#define FAILING_SECONDS 0.25

enum { NOT_RUN = 127 };

/* In a session of its own it gets no signal from the keyboard, and has no terminal to write on. If
 * cinders is killed, its next write fails and ends it; Linux ends it even while it has nothing to
 * write. The property keeps it from the microphone where PipeWire is too old to know the device. */
static _Noreturn void become_parec(pid_t parent, int samples, int complaints)
{
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    setsid();
    dup2(samples, STDOUT_FILENO);
    dup2(complaints, STDERR_FILENO);
    dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    if (getppid() == parent)
        execlp("parec", "parec", "--device=@DEFAULT_MONITOR@",
               "--property=stream.capture.sink=true", "--client-name=cinders", "--raw",
               "--format=s16le", "--channels=2", "--rate=44100", "--latency-msec=20", (char *)NULL);
    _exit(NOT_RUN);
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

static bool ends_soon(int descriptor)
{
    int waiting = 0;

    return ready_to_read(descriptor, FAILING_SECONDS) &&
           ioctl(descriptor, FIONREAD, &waiting) == 0 && waiting == 0;
}

bool parec_start(Parec *parec, Error *error)
{
    const pid_t parent = getpid();
    int samples[2] = {-1, -1};
    int complaints[2] = {-1, -1};
    const pid_t pid = open_pipe(samples) && open_pipe(complaints) ? fork() : -1;
    const int cause = errno;

    if (pid == 0)
        become_parec(parent, samples[1], complaints[1]);
    close(samples[1]);
    close(complaints[1]);
    if (pid < 0) {
        close(samples[0]);
        close(complaints[0]);
        return error_set(error, "cannot start parec: %s", strerror(cause));
    }
    *parec = (Parec){pid, samples[0], complaints[0]};
    return !ends_soon(parec->samples) || parec_explain(parec, error);
}

bool parec_explain(const Parec *parec, Error *error)
{
    char complaint[128] = "";
    siginfo_t ending = {0};

    if (ready_to_read(parec->complaints, 0) &&
        read(parec->complaints, complaint, sizeof complaint - 1) > 0)
        return error_set(error, "parec says '%.*s'; start PulseAudio or pipewire-pulse, " OR_PIPE,
                         (int)strcspn(complaint, "\n"), complaint);
    waitid(P_PID, (id_t)parec->pid, &ending, WEXITED | WNOWAIT);
    if (ending.si_code == CLD_EXITED && ending.si_status == NOT_RUN)
        return error_set(error, "there is no parec to hear what the machine plays; "
                                "install pulseaudio-utils, " OR_PIPE);
    return error_set(error, "parec has ended");
}

void parec_stop(Parec *parec)
{
    if (!parec->pid)
        return;
    kill(parec->pid, SIGKILL);
    waitpid(parec->pid, NULL, 0);
    close(parec->samples);
    close(parec->complaints);
    *parec = (Parec){0};
}
