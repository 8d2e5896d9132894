/* Starts a program as a shell would. */
#include "support/job.h"

#include <check.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { REPORTS = 3, MOST_DESCRIPTORS = 256, NOT_FOUND = 127 };

extern char **environ; /* NOLINT: only some systems declare it */

static volatile sig_atomic_t foreground, is_stopped;

/* As in bash, only a stopped job gets SIGCONT. A running job may be exiting, and SIGCONT would then
 * undo the SIGSTOP that LeakSanitizer uses to attach, so the job would never end. */
static void pass_hang_up_on(int number)
{
    kill(-foreground, number);
    if (is_stopped)
        kill(-foreground, SIGCONT);
}

static void set_environment(const char *const *settings)
{
    static char *nothing[] = {NULL};

    environ = nothing;
    for (; *settings; settings++)
        if (strchr(*settings, '='))
            putenv((char *)*settings);
        else
            unsetenv(*settings);
}

static void report(int number)
{
    if (write(REPORTS, &number, sizeof number) < 0)
        _exit(EXIT_FAILURE);
}

void job_reset_signals(void)
{
    sigset_t none;

    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

static _Noreturn void be_program(const char *const *argv, const char *const *settings)
{
    struct rlimit cores = {0};

    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDOUT_FILENO, getpid());
    job_reset_signals();
    getrlimit(RLIMIT_CORE, &cores);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, cores.rlim_max});
    report(getpid());
    close(REPORTS);
    set_environment(settings);
    execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(NOT_FOUND);
}

static _Noreturn void be_shell(const char *const *argv, const char *const *settings)
{
    sigset_t hang_up;

    sigemptyset(&hang_up);
    sigaddset(&hang_up, SIGHUP);
    sigprocmask(SIG_BLOCK, &hang_up, NULL); /* until it can be passed on */
    for (int descriptor = REPORTS + 1; descriptor < MOST_DESCRIPTORS; descriptor++)
        close(descriptor);
    setsid();
    ioctl(STDOUT_FILENO, TIOCSCTTY, 0);
    foreground = fork();
    if (foreground < 0)
        _exit(EXIT_FAILURE);
    if (foreground == 0)
        be_program(argv, settings);
    signal(SIGHUP, pass_hang_up_on);
    sigprocmask(SIG_UNBLOCK, &hang_up, NULL);
    for (;;) {
        int status = 0;

        if (waitpid(foreground, &status, WUNTRACED | WCONTINUED) > 0) {
            is_stopped = WIFSTOPPED(status);
            report(status);
        } else if (errno != EINTR) {
            _exit(EXIT_SUCCESS);
        }
    }
}

Job job_start(const char *const *argv, const char *const *settings, int terminal, int input)
{
    int ends[2];
    int pid = 0;

    ck_assert_int_eq(pipe(ends), 0);

    const pid_t shell = fork();

    ck_assert_int_ge(shell, 0);
    if (shell == 0) {
        dup2(input, STDIN_FILENO);
        dup2(terminal, STDOUT_FILENO);
        dup2(terminal, STDERR_FILENO);
        dup2(ends[1], REPORTS);
        be_shell(argv, settings);
    }
    close(ends[1]);
    ck_assert_int_eq(read(ends[0], &pid, sizeof pid), sizeof pid);
    ck_assert_int_gt(pid, 1); /* kill() takes -1 for every process, and 0 for our own group */
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return (Job){.shell = shell, .pid = pid, .reports = ends[0]};
}

void job_update(Job *job)
{
    int status = 0;

    while (read(job->reports, &status, sizeof status) == sizeof status) {
        job->stopped = WIFSTOPPED(status);
        job->ended = WIFEXITED(status) || WIFSIGNALED(status);
        job->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    }
}

void job_finish(Job *job)
{
    job_update(job);
    if (!job->ended)
        kill(-job->pid, SIGKILL);
    waitpid(job->shell, NULL, 0);
    close(job->reports);
}
