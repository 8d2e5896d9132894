/* Measures a program that plays on a pty. */
#include "bench/meter.h"

#include "base/maths.h"
#include "bench/score.h"
#include "support/pty.h"

#include <errno.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define RESPONSIVE_SECONDS 20.0 /* for the first picture */

/* A column of cmatrix waits for up to a screen's height, and then falls at 25 rows a second. */
#define CMATRIX_SECONDS_A_ROW (2 / 25.0)

enum { ESCAPE = 033, POLL_MILLISECONDS = 10, READ_BYTES = 1 << 16 };

typedef enum { IN_TEXT, IN_ESCAPE, IN_CONTROL, IN_STRING } Place;

typedef struct {
    const char *name;
    pid_t pid;
    int master;
    Place place;
    char control[16]; /* the start of the control sequence being read, after its ESC [ */
    size_t control_length;
    bool has_picture;
    size_t bytes, frames;
} Meter;

static const struct {
    const char *query, *answer;
} answers[] = {{"5n", "\033[0n"}, {"c", "\033[?62c"}, {"?2026$p", "\033[?2026;2$y"}};

static void obey_control(Meter *meter)
{
    meter->control[meter->control_length] = '\0';
    meter->frames += strcmp(meter->control, "?2026l") == 0;
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (strcmp(meter->control, answers[i].query) == 0 &&
            write(meter->master, answers[i].answer, strlen(answers[i].answer)) < 0)
            score_abandon(meter->name, strerror(errno));
}

/* By the grammar of ECMA-48. Returns where the next byte stands. */
static Place follow(Meter *meter, unsigned char byte)
{
    if (byte == ESCAPE)
        return IN_ESCAPE;
    switch (meter->place) {
    case IN_TEXT:
        meter->has_picture |= byte > ' ';
        break;
    case IN_ESCAPE:
        meter->control_length = 0;
        if (byte == '[')
            return IN_CONTROL;
        if (byte == ']')
            return IN_STRING;
        return byte < '0' ? IN_ESCAPE : IN_TEXT;
    case IN_CONTROL:
        if (meter->control_length < sizeof meter->control - 1)
            meter->control[meter->control_length++] = (char)byte;
        if (byte < '@')
            return IN_CONTROL;
        obey_control(meter);
        break;
    case IN_STRING:
        return byte == '\a' ? IN_TEXT : IN_STRING;
    }
    return IN_TEXT;
}

static double now(void)
{
    return score_seconds(CLOCK_MONOTONIC);
}

static void drain(Meter *meter)
{
    static unsigned char bytes[READ_BYTES];

    if (poll(&(struct pollfd){.fd = meter->master, .events = POLLIN}, 1, POLL_MILLISECONDS) <= 0)
        return;

    const ssize_t length = read(meter->master, bytes, sizeof bytes);

    if (length <= 0)
        score_abandon(meter->name, "it ended, or is not installed; 'make deps bench' installs it");
    meter->bytes += (size_t)length;
    for (ssize_t i = 0; i < length; i++)
        meter->place = follow(meter, bytes[i]);
}

static void drain_for(Meter *meter, double seconds)
{
    for (const double end = now() + seconds; now() < end;)
        drain(meter);
}

/* In the same surroundings wherever it is run: no user's settings, and no sign of tmux. */
static _Noreturn void become(const char *const *argv, Setting setting)
{
    const char *own_path = getenv("PATH");
    char *path = strdup(own_path ? own_path : "/usr/bin");

    if (path && clearenv() == 0) {
        setenv("PATH", path, 1);
        setenv("HOME", "/nonexistent", 1);
        setenv("TERM", "xterm-256color", 1);
        setenv("LANG", "C.UTF-8", 1);
        setenv("CACA_DRIVER", "ncurses", 1);
        if (setting.over_ssh)
            setenv("SSH_CONNECTION", "192.0.2.1 50000 192.0.2.2 22", 1);
        execvp(argv[0], (char *const *)argv);
    }
    _exit(EXIT_FAILURE);
}

/* Not from getrusage, whose peak includes the process as it was before the exec. */
static double peak_mebibytes(const Meter *meter)
{
    char line[256];
    double kibibytes = NAN;

    snprintf(line, sizeof line, "/proc/%d/status", (int)meter->pid);

    FILE *status = fopen(line, "r");

    while (status && fgets(line, sizeof line, status))
        sscanf(line, "VmHWM: %lf", &kibibytes);
    if (status)
        fclose(status);
    if (isnan(kibibytes))
        score_abandon(meter->name, "/proc does not give its peak memory");
    return kibibytes / 1024;
}

/* Of all its threads. */
static double cpu_seconds(pid_t pid, bool with_children)
{
    clockid_t clock = 0;
    char path[64];

    if (clock_getcpuclockid(pid, &clock) != 0)
        score_abandon("a process", "its CPU time cannot be read");
    snprintf(path, sizeof path, "/proc/%d/task/%d/children", (int)pid, (int)pid);

    FILE *children = with_children ? fopen(path, "r") : NULL;
    double seconds = score_seconds(clock);

    if (with_children && !children)
        score_abandon(path, strerror(errno));
    for (int child = 0; children && fscanf(children, "%d", &child) == 1;)
        seconds += cpu_seconds(child, true);
    if (children)
        fclose(children);
    return seconds;
}

static Reading read_rates(Meter *meter, bool with_children, double seconds)
{
    const double cpu_before = cpu_seconds(meter->pid, with_children);
    const double start = now();

    meter->bytes = meter->frames = 0;
    drain_for(meter, seconds);

    const double elapsed = now() - start;

    return (Reading){.cpu = 100 * (cpu_seconds(meter->pid, with_children) - cpu_before) / elapsed,
                     .megabits = 8e-6 * (double)meter->bytes / elapsed,
                     .fps = (double)meter->frames / elapsed};
}

Reading meter_read_after(double settling, const char *const *argv, Setting setting, double seconds)
{
    const double start = now();
    Meter meter = {.name = argv[0]};

    meter.pid = forkpty(&meter.master, NULL, NULL,
                        &(struct winsize){.ws_col = setting.cols, .ws_row = setting.rows});
    if (meter.pid < 0)
        score_abandon("pty", strerror(errno));
    if (meter.pid == 0)
        become(argv, setting);
    for (; !meter.has_picture; drain(&meter))
        if (now() - start > RESPONSIVE_SECONDS)
            score_abandon(meter.name, "it shows no picture");

    const double first_frame = 1e3 * (now() - start);

    drain_for(&meter, settling);

    Reading reading = read_rates(&meter, setting.with_children, seconds);

    reading.first_frame = first_frame;
    reading.resident = peak_mebibytes(&meter);
    kill(meter.pid, SIGKILL);
    waitpid(meter.pid, NULL, 0);
    close(meter.master);
    return reading;
}

Reading meter_read(const char *const *argv, Setting setting, double seconds)
{
    return meter_read_after(METER_SETTLING_SECONDS, argv, setting, seconds);
}

Reading meter_read_cmatrix(Setting setting, double seconds)
{
    return meter_read_after(CMATRIX_SECONDS_A_ROW * setting.rows, WORDS("cmatrix"), setting,
                            seconds);
}
