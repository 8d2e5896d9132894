/* Waits until descriptors can be read or written. */
#define _DARWIN_UNLIMITED_SELECT 1 /* or macOS refuses descriptors past FD_SETSIZE */
#include "os/ready.h"

#include "base/maths.h"

#include <sys/select.h>

/* A parent that leaks descriptors can push ours past FD_SETSIZE, so sets are laid end to end. */
enum { SETS = 16, MOST_DESCRIPTORS = SETS * FD_SETSIZE };

static const double longest_wait = 86400; /* seconds; macOS refuses more than 10^8 */

static bool is_selectable(const Awaited *one)
{
    return one->descriptor >= 0 && one->descriptor < MOST_DESCRIPTORS;
}

static fd_set *set_for(const Awaited *one, fd_set sets[][SETS])
{
    return &sets[one->purpose][one->descriptor / FD_SETSIZE];
}

/* The type is narrow because FD_SET takes a signed number on some systems and an unsigned number on
 * others. */
static unsigned short bit_for(const Awaited *one)
{
    return (unsigned short)(one->descriptor % FD_SETSIZE);
}

static struct timeval to_timeval(double seconds)
{
    const long long microseconds = (long long)ceil(1e6 * fmin(fmax(seconds, 0), longest_wait));

    return (struct timeval){.tv_sec = (time_t)(microseconds / 1000000),
                            .tv_usec = (suseconds_t)(microseconds % 1000000)};
}

bool ready_wait(Awaited *awaited, size_t count, double seconds)
{
    fd_set sets[TO_WRITE + 1][SETS] = {0};
    struct timeval timeout = to_timeval(seconds);
    int end = 0;

    for (size_t i = 0; i < count; i++) {
        const Awaited *one = &awaited[i];

        if (is_selectable(one)) {
            FD_SET(bit_for(one), set_for(one, sets));
            end = max_int(end, one->descriptor + 1);
        }
    }

    const bool any = select(end, sets[TO_READ], sets[TO_WRITE], NULL, &timeout) > 0;

    for (size_t i = 0; i < count; i++) {
        Awaited *one = &awaited[i];

        one->ready = any && is_selectable(one) && FD_ISSET(bit_for(one), set_for(one, sets));
    }
    return any;
}

bool ready_to_read(int descriptor, double seconds)
{
    return ready_wait(&(Awaited){.descriptor = descriptor, .purpose = TO_READ}, 1, seconds);
}

bool ready_to_write(int descriptor, double seconds)
{
    return ready_wait(&(Awaited){.descriptor = descriptor, .purpose = TO_WRITE}, 1, seconds);
}
