/* Limits this process to a share of one processor. */
#include "os/throttle.h"

#include "os/clock.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

#define MOST_SAVED 1.0 /* seconds of unused share that can be saved up */

enum { MICROSECONDS_BETWEEN_CHECKS = 10000 }; /* of processor time */
enum { MILLISECONDS_OF_SLEEP = 5 };

/* Once the timer runs, only its handler touches these. */
static double allowed_share;
static double used;      /* processor seconds at the last check */
static double resume_at; /* when the process is back within its share */

/* A signal handler, so it calls only clock_gettime and poll. */
static void sleep_off_excess(int number)
{
    const int saved = errno;
    const double earliest = clock_now() - MOST_SAVED;
    const double before = used;

    (void)number;
    used = clock_processor_time();
    if (resume_at < earliest)
        resume_at = earliest;
    resume_at += (used - before) / allowed_share;
    while (clock_now() < resume_at)
        poll(NULL, 0, MILLISECONDS_OF_SLEEP);
    errno = saved;
}

/* A timer on processor time interrupts any busy loop, and never wakes an idle process. */
void throttle_start(double share)
{
    const struct timeval interval = {.tv_usec = MICROSECONDS_BETWEEN_CHECKS};
    const struct sigaction action = {.sa_handler = sleep_off_excess, .sa_flags = SA_RESTART};
    sigset_t timer;

    allowed_share = share;
    used = clock_processor_time();
    sigemptyset(&timer);
    sigaddset(&timer, SIGPROF);
    sigaction(SIGPROF, &action, NULL);
    sigprocmask(SIG_UNBLOCK, &timer, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}
