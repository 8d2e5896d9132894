/* Waiting for descriptors. */
#include "os/clock.h"
#include "os/ready.h"
#include "support/suite.h"

#include <fcntl.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <unistd.h>

START_TEST(only_what_would_not_block_is_ready)
{
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);

    Awaited awaited[] = {{ends[0], TO_READ, true}, {ends[1], TO_WRITE, false}, {-1, TO_READ, true}};

    ck_assert(ready_wait(awaited, 3, INFINITY));
    ck_assert(!awaited[0].ready && awaited[1].ready && !awaited[2].ready);
}
END_TEST

START_TEST(silence_takes_the_whole_time_and_the_end_of_input_none)
{
    const double start = clock_now();
    int ends[2];

    ck_assert_int_eq(pipe(ends), 0);
    ck_assert(!ready_to_read(ends[0], -INFINITY));
    ck_assert(!ready_to_read(ends[0], 0.05));
    ck_assert_double_ge(clock_now() - start, 0.05);
    close(ends[1]);
    ck_assert(ready_to_read(ends[0], INFINITY));
}
END_TEST

START_TEST(a_descriptor_past_fd_setsize_is_heard)
{
    struct rlimit limit;
    int ends[2];

    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = (rlim_t)2 * FD_SETSIZE;
    ck_assert_int_eq(setrlimit(RLIMIT_NOFILE, &limit), 0);
    ck_assert_int_eq(pipe(ends), 0);

    const int high = fcntl(ends[0], F_DUPFD, FD_SETSIZE + 70);

    ck_assert(!ready_to_read(high, 0));
    ck_assert_int_eq(write(ends[1], "", 1), 1);
    ck_assert(ready_to_read(high, 0));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, only_what_would_not_block_is_ready);
    tcase_add_test(tests, silence_takes_the_whole_time_and_the_end_of_input_none);
    tcase_add_test(tests, a_descriptor_past_fd_setsize_is_heard);
}
