/* Runs a real program in an emulated terminal. */
#include "support/pty.h"

#include "base/maths.h"
#include "support/fake_link.h"
#include "support/job.h"
#include "support/modes.h"

#include <check.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

enum { PUMP_MILLISECONDS = 4, MOST_SETTINGS = 64, READ_BYTES = 1 << 16 };

extern char **environ; /* NOLINT: only some systems declare it */

struct Pty {
    PtyOptions options;
    int master, device;
    struct termios settings_at_start;
    Job job;
    Screen *screen;
    FakeLink down, up;
    Buffer output, typed, faults;
    bool stalled;
};

double pty_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void set_size(const Pty *pty, size_t cols, size_t rows)
{
    const struct winsize size = {.ws_col = (unsigned short)cols, .ws_row = (unsigned short)rows};

    ck_assert_int_eq(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

static void open_device(Pty *pty)
{
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    pty->device = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    ck_assert_int_eq(tcgetattr(pty->device, &pty->settings_at_start), 0);
}

static int pipe_holding(const char *text)
{
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    ck_assert_int_eq(write(ends[1], text, strlen(text)), strlen(text));
    close(ends[1]);
    return ends[0];
}

static void start_job(Pty *pty, const PtyOptions *options)
{
    const char *settings[MOST_SETTINGS] = {"TERM=xterm-256color", "LANG=C.UTF-8",
                                           "HOME=/nonexistent"};
    size_t count = 3;
    const int input = options->input ? pipe_holding(options->input) : dup(pty->device);

    for (char **own = environ; *own; own++)
        if (strncmp(*own, "PATH=", strlen("PATH=")) == 0 || strstr(*own, "SAN_OPTIONS="))
            settings[count++] = *own;
    for (const char *const *extra = options->environment; extra && *extra; extra++)
        settings[count++] = *extra;
    pty->job = job_start(options->argv ? options->argv : WORDS(CINDERS_PATH), settings, pty->device,
                         input);
    close(input);
}

Pty *pty_start(const PtyOptions *options)
{
    Pty *pty = calloc(1, sizeof *pty);
    const size_t cols = options->cols ? options->cols : 80;
    const size_t rows = options->rows ? options->rows : 24;

    ck_assert_ptr_nonnull(pty);
    pty->options = *options;
    pty->screen = screen_open(cols, rows);
    pty->down.bits_per_second = options->bits_per_second;
    pty->down.delay = pty->up.delay = options->round_trip / 2;
    buffer_add_string(&pty->output, "");
    open_device(pty);
    if (!options->unsized)
        set_size(pty, cols, rows);
    start_job(pty, options);
    return pty;
}

void pty_close(Pty *pty)
{
    job_finish(&pty->job);
    pty_hang_up(pty);
    screen_close(pty->screen);
    fake_link_free(&pty->down);
    fake_link_free(&pty->up);
    buffer_free(&pty->output);
    buffer_free(&pty->typed);
    buffer_free(&pty->faults);
    free(pty);
}

static void deliver_input(Pty *pty)
{
    Buffer *typed = &pty->typed;

    fake_link_receive(&pty->up, pty_now(), typed);

    const ssize_t length = typed->length ? write(pty->master, typed->bytes, typed->length) : 0;

    if (length > 0)
        buffer_drop(typed, (size_t)length);
}

void pty_type(Pty *pty, const char *keys)
{
    fake_link_send(&pty->up, pty_now(), keys, strlen(keys));
    deliver_input(pty);
}

static bool just_sent(const Pty *pty, size_t end, const char *bytes)
{
    const size_t length = strlen(bytes);

    return end >= length && memcmp(pty->output.bytes + end - length, bytes, length) == 0;
}

/* If a query ends at `end` and the options give its answer, writes the answer and returns true. */
static bool own_answer(const Pty *pty, size_t end, char *answer, size_t capacity)
{
    if (pty->options.background && just_sent(pty, end, "\033]11;?"))
        return snprintf(answer, capacity, "\033]11;%s\033\\", pty->options.background) > 0;
    if (pty->options.name && just_sent(pty, end, "\033[>q"))
        return snprintf(answer, capacity, "\033P>|%s\033\\", pty->options.name) > 0;
    if (pty->options.model && just_sent(pty, end, "\033[>c"))
        return snprintf(answer, capacity, "\033[>%sc", pty->options.model) > 0;
    if (pty->options.synchronises && just_sent(pty, end, "\033[?2026$p"))
        return snprintf(answer, capacity, "\033[?2026;2$y") > 0;
    return false;
}

static void show_from(Pty *pty, size_t start)
{
    char own[128];
    char answers[4096];

    while (start < pty->output.length) {
        size_t end = start;
        bool asked = false;

        while (end < pty->output.length && !asked)
            asked = own_answer(pty, ++end, own, sizeof own);
        screen_feed(pty->screen, pty->output.bytes + start, end - start);
        answers[screen_answers(pty->screen, answers, sizeof answers - 1)] = '\0';

        char *replaced = asked ? strrchr(answers, '\033') : NULL;

        /* Drop libvterm's own reply about mode 2026 or about its model. */
        if (replaced && (strcmp(replaced, "\033[?2026;0$y") == 0 || replaced[2] == '>'))
            *replaced = '\0';
        if (!pty->options.mute) {
            pty_type(pty, answers);
            pty_type(pty, asked ? own : "");
        }
        start = end;
    }
}

/* Moves bytes in both directions, and says whether the program had written any. */
static bool pump(Pty *pty, int milliseconds)
{
    static char bytes[READ_BYTES];
    struct pollfd master = {.fd = pty->stalled ? -1 : pty->master, .events = POLLIN};
    const size_t shown = pty->output.length;
    size_t length = 0;

    for (; length < sizeof bytes && poll(&master, 1, length ? 0 : milliseconds) > 0;) {
        const ssize_t more = read(pty->master, bytes + length, sizeof bytes - length);

        if (more <= 0)
            break;
        length += (size_t)more;
    }
    fake_link_send(&pty->down, pty_now(), bytes, length);
    fake_link_receive(&pty->down, pty_now(), &pty->output);
    show_from(pty, shown);
    deliver_input(pty);
    return length > 0;
}

void pty_keep_waiting(Pty *pty, double since, const char *condition, const char *file, int line)
{
    if (pty_now() - since > PTY_TIMEOUT) {
        fprintf(stderr, "The screen shows:\n%s", screen_text(pty->screen));
        ck_abort_msg("%s:%d: waited in vain for %s", file, line, condition);
    }
    pump(pty, PUMP_MILLISECONDS);
}

void pty_run_for(Pty *pty, double seconds)
{
    for (const double end = pty_now() + seconds; pty_now() < end;)
        pump(pty, PUMP_MILLISECONDS);
}

void pty_resize(Pty *pty, size_t cols, size_t rows)
{
    screen_resize(pty->screen, cols, rows);
    set_size(pty, cols, rows);
}

void pty_signal(Pty *pty, int number)
{
    ck_assert_int_eq(kill(pty->job.pid, number), 0);
}

void pty_hang_up(Pty *pty)
{
    if (pty->master < 0)
        return;
    close(pty->master);
    close(pty->device);
    pty->master = pty->device = -1;
}

void pty_set_mute(Pty *pty, bool mute)
{
    pty->options.mute = mute;
}

void pty_set_stalled(Pty *pty, bool stalled)
{
    pty->stalled = stalled;
}

static bool all_is_shown(Pty *pty)
{
    return !pump(pty, 0) && fake_link_is_empty(&pty->down);
}

bool pty_has_ended(Pty *pty)
{
    job_update(&pty->job);
    return pty->job.ended && all_is_shown(pty);
}

bool pty_is_stopped(Pty *pty)
{
    job_update(&pty->job);
    return pty->job.stopped && all_is_shown(pty);
}

int pty_wait_for_exit(Pty *pty)
{
    PTY_WAIT_UNTIL(pty, pty_has_ended(pty));
    return pty->job.status;
}

Screen *pty_screen(Pty *pty)
{
    return pty->screen;
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(screen_text(pty->screen), text) != NULL;
}

const Buffer *pty_output(const Pty *pty)
{
    return &pty->output;
}

size_t pty_count_sent(const Pty *pty, const char *bytes)
{
    size_t count = 0;

    for (size_t end = 1; end <= pty->output.length; end++)
        count += just_sent(pty, end, bytes);
    return count;
}

bool pty_mode(const Pty *pty, int mode)
{
    return modes_is_on(&pty->output, mode);
}

pid_t pty_pid(const Pty *pty)
{
    return pty->job.pid;
}

int pty_device(const Pty *pty)
{
    return pty->device;
}

const char *pty_left_behind(Pty *pty)
{
    PTY_WAIT_UNTIL(pty, fake_link_is_empty(&pty->up));
    buffer_clear(&pty->faults);
    modes_add_screen_faults(&pty->output, &pty->faults);
    modes_add_device_faults(pty->device, &pty->settings_at_start, &pty->faults);
    return pty->faults.length ? pty->faults.bytes : "";
}
