/* Holds this process to a share of the host. */
#include "os/ration.h"

#include "os/clock.h"
#include "os/ready.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>

#define MOST_SAVED 1.0 /* seconds whose share can be used at once */

enum { MICROSECONDS_BETWEEN_CHECKS = 10000 }; /* of the processor's time */

/* AddressSanitizer maps terabytes for itself. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZES_ADDRESSES true
#elif defined(__has_feature)
#define SANITIZES_ADDRESSES __has_feature(address_sanitizer)
#else
#define SANITIZES_ADDRESSES false
#endif

/* Once the timer runs, only its handler touches these. */
static double allowed_share;
static double used;      /* seconds of the processor, as of the last check */
static double earned_at; /* the time by which its share covers those */

static double processor_seconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static void sleep_off_excess(int number)
{
    const int saved = errno;
    const double before = used;

    (void)number;
    used = processor_seconds();
    earned_at = fmax(earned_at, clock_now() - MOST_SAVED) + (used - before) / allowed_share;
    while (clock_now() < earned_at) /* with no descriptor, it only sleeps */
        ready_to_read(-1, earned_at - clock_now());
    errno = saved;
}

/* A timer of the processor's time reaches every loop, and never wakes a process that is idle. */
void ration_processor(double share)
{
    const struct timeval interval = {.tv_usec = MICROSECONDS_BETWEEN_CHECKS};
    sigset_t timer;

    allowed_share = share;
    used = processor_seconds();
    sigemptyset(&timer);
    sigaddset(&timer, SIGPROF);
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = sleep_off_excess, .sa_flags = SA_RESTART},
              NULL);
    sigprocmask(SIG_UNBLOCK, &timer, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}

void ration_memory(size_t bytes)
{
    struct rlimit limit;

    if (!SANITIZES_ADDRESSES && getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur > (rlim_t)bytes)
        setrlimit(RLIMIT_AS, &(struct rlimit){(rlim_t)bytes, (rlim_t)bytes});
}

void ration_no_core_file(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}
