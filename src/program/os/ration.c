/* Holds this process to a share of the host. */
#include "os/ration.h"

#include "os/clock.h"
#include "os/ready.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define MOST_SAVED 1.0 /* seconds whose share can be used at once */

enum { MICROSECONDS_BETWEEN_CHECKS = 10000 }; /* of the processor's time */

/* AddressSanitizer keeps freed memory resident. */
#if defined(__SANITIZE_ADDRESS__)
#define SANITIZES_ADDRESSES true
#elif defined(__has_feature)
#define SANITIZES_ADDRESSES __has_feature(address_sanitizer)
#else
#define SANITIZES_ADDRESSES false
#endif

/* Once the timer runs, only its handler touches these. */
static long allowed_mebibytes;
static double allowed_share;
static double used;      /* seconds of the processor, as of the last check */
static double earned_at; /* the time by which its share covers those */

static double processor_seconds(void)
{
    struct timespec now = {0};

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static long peak_mebibytes(void)
{
    struct rusage usage = {0};

    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss >> 20;
#else
    return usage.ru_maxrss >> 10;
#endif
}

static void end_if_too_large(void)
{
    static const char message[] = "cinders: stopped for taking more memory than --kiosk allows\n";

    if (SANITIZES_ADDRESSES || peak_mebibytes() <= allowed_mebibytes)
        return;
    allowed_mebibytes = LONG_MAX;
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    raise(SIGTERM);
}

static void sleep_off_excess(void)
{
    const double before = used;

    used = processor_seconds();
    earned_at = fmax(earned_at, clock_now() - MOST_SAVED) + (used - before) / allowed_share;
    while (clock_now() < earned_at) /* with no descriptor, it only sleeps */
        ready_to_read(-1, earned_at - clock_now());
}

static void check(int number)
{
    const int saved = errno;

    (void)number;
    end_if_too_large();
    sleep_off_excess();
    errno = saved;
}

/* A timer of the processor's time reaches every loop, and never wakes a process that is idle. */
void ration_start(double share, long mebibytes)
{
    const struct timeval interval = {.tv_usec = MICROSECONDS_BETWEEN_CHECKS};
    sigset_t timer;

    /* On Linux the peak starts as that of the program which ran this one. */
    allowed_mebibytes = mebibytes > peak_mebibytes() ? mebibytes : peak_mebibytes();
    allowed_share = share;
    used = processor_seconds();
    sigemptyset(&timer);
    sigaddset(&timer, SIGPROF);
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = check, .sa_flags = SA_RESTART}, NULL);
    sigprocmask(SIG_UNBLOCK, &timer, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){interval, interval}, NULL);
}

void ration_no_core_file(void)
{
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}
