/* The system's counters. The columns are those of proc(5). */
#include "follow/counters.h"

#include "support/suite.h"

START_TEST(idle_time_and_waiting_are_not_use_and_guests_count_once)
{
    Usage usage;

    ck_assert(counters_parse_stat("cpu  1 2 4 8 16 32 64 128 256 512\ncpu0 1 2 3 4\n", &usage));
    ck_assert_double_eq(usage.total, 255);
    ck_assert_double_eq(usage.used, 255 - 8 - 16);
}

START_TEST(memory_in_use_is_what_is_not_available)
{
    Usage usage;

    ck_assert(counters_parse_meminfo("MemTotal:  8000000000 kB\nMemFree:  100 kB\n"
                                     "MemAvailable:  6000000000 kB\n",
                                     &usage));
    ck_assert_double_eq(usage.used / usage.total, 0.25);
}

/* Some sandboxes give nothing but zeros. */
START_TEST(a_file_without_the_counters_is_refused)
{
    Usage usage;

    ck_assert(!counters_parse_stat("", &usage));
    ck_assert(!counters_parse_stat("cpu  0 0 0 0 0 0 0 0 0 0\n", &usage));
    ck_assert(!counters_parse_meminfo("MemTotal: 8000 kB\nMemFree: 100 kB\n", &usage));
}

START_TEST(work_done_here_is_counted_as_use)
{
    Usage before, after;
    Error error;

    ck_assert_msg(counters_cpu(&before, &error), "%s", error.message);
    do
        ck_assert(counters_cpu(&after, &error));
    while (after.used < before.used + 5);
    ck_assert_double_ge(after.total, before.total + 4);
}

START_TEST(some_of_the_memory_is_in_use)
{
    Usage usage;
    Error error;

    ck_assert_msg(counters_memory(&usage, &error), "%s", error.message);
    ck_assert(usage.used > 0 && usage.used < usage.total);
}

void add_tests(TCase *tests)
{
    tcase_add_test(tests, idle_time_and_waiting_are_not_use_and_guests_count_once);
    tcase_add_test(tests, memory_in_use_is_what_is_not_available);
    tcase_add_test(tests, a_file_without_the_counters_is_refused);
    tcase_add_test(tests, work_done_here_is_counted_as_use);
    tcase_add_test(tests, some_of_the_memory_is_in_use);
}
