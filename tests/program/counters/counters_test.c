/* The system's counters. The columns are those of proc(5). */
#include "counters/counters.h"

#include "support/suite.h"
#include "support/tempdir.h"

static Usage usage;
static Error error;

#ifdef __linux__

#define MEMINFO "MemTotal:  8000000000 kB\nMemFree:  100 kB\nMemAvailable:  6000000000 kB\n"

START_TEST(idle_time_and_waiting_are_not_use_and_guests_count_once)
{
    tempdir_write("proc/stat", "cpu  1 2 4 8 16 32 64 128 256 512\ncpu0 1 2 3 4\n");
    ck_assert(counters_cpu(".", &usage, &error));
    ck_assert_double_eq(usage.total, 255);
    ck_assert_double_eq(usage.used, 255 - 8 - 16);
}

START_TEST(memory_in_use_is_what_is_not_available)
{
    tempdir_write("proc/meminfo", MEMINFO);
    ck_assert(counters_memory(".", &usage, &error));
    ck_assert_double_eq(usage.total, 8e9 * 1024);
    ck_assert_double_eq(usage.used, 2e9 * 1024);
}

START_TEST(the_cache_that_zfs_would_give_up_is_not_in_use)
{
    tempdir_write("proc/meminfo", MEMINFO);
    tempdir_write("proc/spl/kstat/zfs/arcstats", "9 1 0x01 147 39984 1 2\n"
                                                 "name        type data\n"
                                                 "c_min       4    24000000000\n"
                                                 "c_max       4    4000000000000\n"
                                                 "size_like   4    7\n"
                                                 "size        4    1048000000000\n"
                                                 "data_size   4    5\n");
    ck_assert(counters_memory(".", &usage, &error));
    ck_assert_double_eq(usage.used, 1e9 * 1024);
}

/* Some sandboxes give nothing but zeros. */
START_TEST(a_file_without_the_counters_is_refused)
{
    ck_assert(!counters_cpu(".", &usage, &error));
    assert_contains(error.message, "/proc/stat: No such file");
    tempdir_write("proc/stat", "cpu  0 0 0 0 0 0 0 0 0 0\n");
    ck_assert(!counters_cpu(".", &usage, &error));
    assert_contains(error.message, "/proc/stat: it does not have the counters");
    tempdir_write("proc/meminfo", "MemTotal: 8000 kB\nMemFree: 100 kB\n");
    ck_assert(!counters_memory(".", &usage, &error));
    assert_contains(error.message, "/proc/meminfo: it does not have the counters");
}

#endif

START_TEST(work_done_here_is_counted_as_use)
{
    Usage before;

    ck_assert_msg(counters_cpu("", &before, &error), "%s", error.message);
    do
        ck_assert(counters_cpu("", &usage, &error));
    while (usage.used < before.used + 5);
    ck_assert_double_ge(usage.total, before.total + 4);
}

START_TEST(some_of_the_memory_is_in_use)
{
    ck_assert_msg(counters_memory("", &usage, &error), "%s", error.message);
    ck_assert(usage.used > 0 && usage.used < usage.total);
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
#ifdef __linux__
    tcase_add_test(tests, idle_time_and_waiting_are_not_use_and_guests_count_once);
    tcase_add_test(tests, memory_in_use_is_what_is_not_available);
    tcase_add_test(tests, the_cache_that_zfs_would_give_up_is_not_in_use);
    tcase_add_test(tests, a_file_without_the_counters_is_refused);
#endif
    tcase_add_test(tests, work_done_here_is_counted_as_use);
    tcase_add_test(tests, some_of_the_memory_is_in_use);
}
