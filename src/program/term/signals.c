/* Handles signals while the terminal is in raw mode. */
#include "term/signals.h"

#include "base/maths.h"
#include "os/ready.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

enum {
    RESTORE_TIMEOUT_SECONDS = 1,
    RESTORE_MOST_READS = 1000,
    HANDLER_STACK_BYTES = 1 << 16,
};

typedef enum {
    HANDLING_URGENT,
    HANDLING_DEFERRED,
    HANDLING_CRASH, /* restores the terminal, then runs any earlier handler */
    HANDLING_FATAL, /* restores the terminal, unless the signal is already handled */
} Handling;

static const struct {
    int number;
    Handling handling;
} caught[] = {
    {SIGHUP, HANDLING_URGENT},     {SIGTERM, HANDLING_URGENT},  {SIGINT, HANDLING_URGENT},
    {SIGQUIT, HANDLING_URGENT},    {SIGTSTP, HANDLING_URGENT},  {SIGCONT, HANDLING_DEFERRED},
    {SIGWINCH, HANDLING_DEFERRED}, {SIGSEGV, HANDLING_CRASH},   {SIGBUS, HANDLING_CRASH},
    {SIGFPE, HANDLING_CRASH},      {SIGILL, HANDLING_CRASH},    {SIGABRT, HANDLING_CRASH},
    {SIGTRAP, HANDLING_CRASH},     {SIGSYS, HANDLING_CRASH},    {SIGPIPE, HANDLING_FATAL},
    {SIGALRM, HANDLING_FATAL},     {SIGUSR1, HANDLING_FATAL},   {SIGUSR2, HANDLING_FATAL},
    {SIGXCPU, HANDLING_FATAL},     {SIGVTALRM, HANDLING_FATAL},
};

static struct sigaction earlier[COUNT_OF(caught)];
static volatile sig_atomic_t pending[COUNT_OF(caught)];
static volatile sig_atomic_t signal_pipe_has_bytes;
static int signal_pipe[2] = {-1, -1};
static CrashRestore crash_restore;
static pid_t owner;

static size_t index_of(int number)
{
    size_t index = 0;

    while (index + 1 < COUNT_OF(caught) && caught[index].number != number)
        index++;
    return index;
}

static void record_signal(int number)
{
    const int saved = errno;

    pending[index_of(number)] = true;
    signal_pipe_has_bytes = write(signal_pipe[1], "", 1) == 1 || signal_pipe_has_bytes;
    errno = saved;
}

static bool write_fully(const char *bytes)
{
    const int device = crash_restore.tty->descriptor;

    for (size_t left = strlen(bytes); left > 0;) {
        const ssize_t length =
            ready_to_write(device, RESTORE_TIMEOUT_SECONDS) ? write(device, bytes, left) : -1;

        if (length <= 0)
            return false;
        bytes += length;
        left -= (size_t)length;
    }
    return true;
}

/* Discards pending replies after a crash, when the pacer's state cannot be trusted. The caller has
 * asked for the cursor position. That reply comes last, and is the only one that ends in a digit
 * and `R`. */
static void read_last_replies(void)
{
    const int device = crash_restore.tty->input;
    bool after_digit = false;
    char byte = 0;

    for (int i = 0; i < RESTORE_MOST_READS && ready_to_read(device, RESTORE_TIMEOUT_SECONDS); i++)
        while (read(device, &byte, 1) == 1) {
            if (byte == 'R' && after_digit)
                return;
            after_digit = byte >= '0' && byte <= '9';
        }
}

static void restore_and_die(int number)
{
    if (getpid() == owner) {
        if (write_fully(crash_restore.leave_sequence) && crash_restore.asks &&
            write_fully("\033[6n"))
            read_last_replies();
        tty_restore(crash_restore.tty);
    }
    owner = 0;
    sigaction(number, &earlier[index_of(number)], NULL);
    raise(number);
}

/* The handler for a stack overflow needs a separate stack. */
static void provide_stack(void)
{
    static char spare[HANDLER_STACK_BYTES];
    stack_t stack = {0};

    if (sigaltstack(NULL, &stack) == 0 && stack.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
}

static void catch_one(size_t index)
{
    const Handling handling = caught[index].handling;
    const bool waits = handling == HANDLING_URGENT || handling == HANDLING_DEFERRED;
    struct sigaction action = {.sa_handler = waits ? record_signal : restore_and_die,
                               .sa_flags = SA_RESTART | SA_ONSTACK};

    sigfillset(&action.sa_mask);
    sigaction(caught[index].number, NULL, &earlier[index]);
    if ((handling == HANDLING_URGENT && earlier[index].sa_handler == SIG_IGN) ||
        (handling == HANDLING_FATAL && earlier[index].sa_handler != SIG_DFL))
        return;
    sigaction(caught[index].number, &action, NULL);
}

int signals_catch(const CrashRestore *restore)
{
    if (signal_pipe[0] < 0 && pipe(signal_pipe) == 0)
        for (size_t end = 0; end < COUNT_OF(signal_pipe); end++) {
            fcntl(signal_pipe[end], F_SETFD, FD_CLOEXEC);
            fcntl(signal_pipe[end], F_SETFL, O_NONBLOCK);
        }
    crash_restore = *restore;
    owner = getpid();
    provide_stack();
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        catch_one(i);
    return signal_pipe[0];
}

/* A signal that arrived too late for the main loop is raised again, so that it is not lost. */
void signals_release(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i].number, &earlier[i], NULL);
    for (int number = signals_take(); number; number = signals_take())
        if (number != SIGTSTP && caught[index_of(number)].handling == HANDLING_URGENT)
            raise(number);
}

int signals_take(void)
{
    while (signal_pipe_has_bytes) {
        char byte = 0;

        signal_pipe_has_bytes = false;
        if (read(signal_pipe[0], &byte, 1) == 1)
            signal_pipe_has_bytes = true;
    }
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (pending[i]) {
            pending[i] = false;
            return caught[i].number;
        }
    return 0;
}

bool signals_urgent(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        if (pending[i] && caught[i].handling == HANDLING_URGENT)
            return true;
    return false;
}
