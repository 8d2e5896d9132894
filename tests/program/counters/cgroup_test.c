/* A container's limits, in both versions of Linux's control groups. */
#include "counters/cgroup.h"

#include "support/suite.h"
#include "support/tempdir.h"

#define TOP "sys/fs/cgroup/"

static Cgroup cgroup;
static Usage usage;

/* It has 8 processors and 1,024,000 bytes. */
static void write_machine(const char *own_groups)
{
    tempdir_write("sys/devices/system/cpu/online", "0-7\n");
    tempdir_write("proc/meminfo", "MemTotal: 1000 kB\nMemAvailable: 900 kB\n");
    tempdir_write("proc/self/cgroup", own_groups);
}

static void assert_usage(CgroupResource resource, double used, double total)
{
    ck_assert(cgroup_find(&cgroup, ".", resource));
    ck_assert(cgroup_usage(&cgroup, 60, &usage));
    ck_assert_double_eq_tol(usage.used, used, 1e-9);
    ck_assert_double_eq(usage.total, total);
}

START_TEST(a_quota_is_the_whole_of_the_processors)
{
    write_machine("0::/\n");
    tempdir_write(TOP "cpu.max", "150000 100000\n");
    tempdir_write(TOP "cpuset.cpus.effective", "0-7\n");
    tempdir_write(TOP "cpu.stat", "usage_usec 45000000\nuser_usec 1\n");
    assert_usage(CGROUP_CPU, 30, 60);
}

START_TEST(so_is_a_set_of_processors)
{
    write_machine("0::/\n");
    tempdir_write(TOP "cpu.max", "max 100000\n");
    tempdir_write(TOP "cpuset.cpus.effective", "0-1,5\n");
    tempdir_write(TOP "cpu.stat", "usage_usec 45000000\n");
    assert_usage(CGROUP_CPU, 15, 60);
}

START_TEST(a_lifted_limit_is_none)
{
    write_machine("0::/\n");
    tempdir_write(TOP "cpu.max", "150000 100000\n");
    tempdir_write(TOP "cpu.stat", "usage_usec 45000000\n");
    assert_usage(CGROUP_CPU, 30, 60);
    tempdir_write(TOP "cpu.max", "max 100000\n");
    ck_assert(!cgroup_usage(&cgroup, 61, &usage));
    ck_assert(!cgroup_find(&cgroup, ".", CGROUP_CPU));
}

START_TEST(a_limit_on_a_service_is_not_a_container_s)
{
    write_machine("0::/system.slice/wall.service\n");
    tempdir_write(TOP "system.slice/wall.service/cpu.max", "10000 100000\n");
    ck_assert(!cgroup_find(&cgroup, ".", CGROUP_CPU));
}

#ifdef __linux__

START_TEST(memory_goes_by_the_tightest_limit_above_and_leaves_out_files)
{
    write_machine("0::/pod/box\n");
    tempdir_write(TOP "pod/box/memory.max", "900000\n");
    tempdir_write(TOP "pod/memory.max", "400000\n");
    tempdir_write(TOP "pod/memory.current", "390000\n");
    tempdir_write(TOP "pod/memory.stat", "anon 1\ninactive_file 200000\nactive_file 90000\n");
    assert_usage(CGROUP_MEMORY, 100000, 400000);
}

/* Docker mounts the container's own group at the top, but leaves its whole path in /proc. */
START_TEST(version_1_has_the_same_limits)
{
    write_machine("5:cpuset:/\n4:memory:/docker/1f3a\n3:cpu,cpuacct:/docker/1f3a\n0::/other\n");
    tempdir_write(TOP "cpu/cpu.cfs_quota_us", "50000\n");
    tempdir_write(TOP "cpu/cpu.cfs_period_us", "100000\n");
    tempdir_write(TOP "cpuacct/cpuacct.usage", "6000000000\n");
    tempdir_write(TOP "memory/memory.limit_in_bytes", "500000\n");
    tempdir_write(TOP "memory/memory.usage_in_bytes", "300000\n");
    tempdir_write(TOP "memory/memory.stat",
                  "active_file 1\ntotal_active_file 20000\ntotal_inactive_file 30000\n");
    assert_usage(CGROUP_CPU, 12, 60);
    assert_usage(CGROUP_MEMORY, 250000, 500000);
}

START_TEST(a_limit_above_the_machine_is_none)
{
    write_machine("4:memory:/\n3:cpu,cpuacct:/\n");
    tempdir_write(TOP "cpu/cpu.cfs_quota_us", "-1\n");
    tempdir_write(TOP "cpu/cpu.cfs_period_us", "100000\n");
    tempdir_write(TOP "memory/memory.limit_in_bytes", "9223372036854771712\n");
    ck_assert(!cgroup_find(&cgroup, ".", CGROUP_CPU));
    ck_assert(!cgroup_find(&cgroup, ".", CGROUP_MEMORY));
}

#endif

void add_tests(TCase *tests)
{
    tempdir_add(tests);
    tcase_add_test(tests, a_quota_is_the_whole_of_the_processors);
    tcase_add_test(tests, so_is_a_set_of_processors);
    tcase_add_test(tests, a_lifted_limit_is_none);
    tcase_add_test(tests, a_limit_on_a_service_is_not_a_container_s);
#ifdef __linux__
    tcase_add_test(tests, memory_goes_by_the_tightest_limit_above_and_leaves_out_files);
    tcase_add_test(tests, version_1_has_the_same_limits);
    tcase_add_test(tests, a_limit_above_the_machine_is_none);
#endif
}
