/* Makes this process run, die or stop as the command does. */
#include "command/stand_in.h"

#include "base/error.h"
#include "os/output.h"
#include "os/process.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    STATUS_CANNOT_RUN = 126,
    STATUS_NOT_FOUND = 127,
    STATUS_SIGNALLED = 128, /* plus the signal */
};

void stand_in_exec(char *const argv[])
{
    Error error;

    execvp(argv[0], argv);

    const bool missing = errno == ENOENT;

    error_set(&error, "%s: %s", argv[0], missing ? "command not found" : strerror(errno));
    output_warn(error.message);
    _exit(missing ? STATUS_NOT_FOUND : STATUS_CANNOT_RUN);
}

void stand_in_die(int number, bool whole_job)
{
    process_forbid_core_dump();
    signal(number, SIG_DFL);
    kill(whole_job ? 0 : getpid(), number);
    _exit(STATUS_SIGNALLED + number); /* the signal was blocked, or this is process 1 */
}

void stand_in_stop(int number)
{
    struct sigaction before = {0};

    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, &before);
    kill(0, number);
    sigaction(number, &before, NULL);
}
