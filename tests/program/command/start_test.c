/* command_start where the system refuses a process or a pseudo-terminal. No limit brings that about
 * for root, so this program has functions of its own in front of the C library's. */
#include "command/command.h"
#include "support/suite.h"
#include "support/tempdir.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { FORKS = 2, STATUS = 5 };

static int *forks_left; /* shared by all the processes; NULL for no limit */
static bool out_of_ptys;

pid_t fork(void)
{
    pid_t (*real)(void) = dlsym(RTLD_NEXT, "fork");

    errno = EAGAIN;
    return forks_left && (*forks_left)-- <= 0 ? -1 : real();
}

int posix_openpt(int oflag)
{
    int (*real)(int) = dlsym(RTLD_NEXT, "posix_openpt");

    errno = ENOSPC;
    return out_of_ptys ? -1 : real(oflag);
}

static _Noreturn void start_on(const char *terminal, int forks)
{
    char *argv[] = {"sh", "-c", "echo $$ >>pids; exit 5", NULL};

    setsid();

    const int device = open(terminal, O_RDWR);

    ioctl(device, TIOCSCTTY, 0);
    dup2(device, STDOUT_FILENO);
    setenv("TERM", "xterm", 1);
    forks_left = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    *forks_left = forks;
    out_of_ptys = forks == FORKS;
    command_start(argv, &(TerminalOptions){0});
    _exit(EXIT_FAILURE);
}

START_TEST(the_command_takes_its_place_and_runs_once)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    char expected[32];
    int status;

    ck_assert(grantpt(master) == 0 && unlockpt(master) == 0);

    const pid_t child = fork();

    if (child == 0)
        start_on(ptsname(master), _i);
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(WEXITSTATUS(status), STATUS);
    snprintf(expected, sizeof expected, "%d\n", (int)child);
    ck_assert_str_eq(tempdir_read("pids"), expected);
    close(master);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_loop_test(tests, the_command_takes_its_place_and_runs_once, 0, FORKS + 1);
}
