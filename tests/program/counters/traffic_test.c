/* The bytes that interfaces and disks move, and their rate. */
#include "counters/traffic.h"

#include "base/maths.h"
#include "counters/meter.h"
#include "support/suite.h"
#include "support/tempdir.h"

static Traffic traffic;
static Error error;

#ifdef __linux__

static void write_interfaces(void)
{
    tempdir_write("proc/net/dev", "Inter-|   Receive   |  Transmit\n"
                                  " face |bytes packets|bytes packets\n"
                                  "    lo: 7000 1 0 0 0 0 0 0 7000 1 0 0 0 0 0 0\n"
                                  "  eth0:5000000000 1 0 0 0 0 0 0 1 1 0 0 0 0 0 0\n"
                                  " wlan0: 20 1 0 0 0 0 0 0 300 1 0 0 0 0 0 0\n"
                                  "   wg0: 40000 1 0 0 0 0 0 0 0 1 0 0 0 0 0 0\n"
                                  "  sit0: 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n");
}

static double bytes_of(DeviceLister *list, const char *name)
{
    ck_assert_msg(traffic_read(list, ".", name, &traffic, &error), "%s", error.message);
    return traffic.bytes;
}

START_TEST(a_tunnel_and_the_loopback_count_only_by_name)
{
    write_interfaces();
    tempdir_write("sys/class/net/eth0/device/uevent", "");
    tempdir_write("sys/class/net/wlan0/device/uevent", "");
    ck_assert_double_eq(bytes_of(counters_network, ""), 5000000321);
    ck_assert_uint_eq(traffic.devices, 2);
    ck_assert_double_eq(bytes_of(counters_network, "wg0"), 40000);
    ck_assert_double_eq(bytes_of(counters_network, "lo"), 14000);
}

START_TEST(a_container_counts_its_virtual_interfaces)
{
    write_interfaces();
    ck_assert_double_eq(bytes_of(counters_network, ""), 5000040321);
}

START_TEST(a_wrong_name_gets_those_in_use)
{
    write_interfaces();
    ck_assert(!traffic_read(counters_network, ".", "eth", &traffic, &error));
    ck_assert_str_eq(error.message,
                     "no device is called 'eth'; these are in use: lo, eth0, wlan0, wg0");
}

START_TEST(a_partition_and_a_volume_count_only_by_name)
{
    tempdir_write("proc/diskstats", " 259 0 nvme0n1 9 9 100 9 9 9 20 9 0 9 9\n"
                                    " 259 1 nvme0n1p1 9 9 90 9 9 9 20 9 0 9 9\n"
                                    " 253 0 dm-0 9 9 80 9 9 9 20 9 0 9 9\n"
                                    "   8 0 sda 9 9 3 9 9 9 0 9 0 9 9\n");
    tempdir_write("sys/block/nvme0n1/device/uevent", "");
    tempdir_write("sys/block/sda/device/uevent", "");
    tempdir_write("sys/block/dm-0/uevent", "");
    ck_assert_double_eq(bytes_of(counters_disks, ""), 123 * 512);
    ck_assert_double_eq(bytes_of(counters_disks, "nvme0n1p1"), 110 * 512);
    ck_assert_double_eq(bytes_of(counters_disks, "dm-0"), 100 * 512);
}

#endif

static const struct {
    double rate;
    const char *text;
} rates[] = {
    {0, "0 B/s"},        {999.4, "999 B/s"},    {999.6, "1.00 kB/s"},   {9996, "10.0 kB/s"},
    {99960, "100 kB/s"}, {1.03e6, "1.03 MB/s"}, {999.7e6, "1.00 GB/s"},
};

START_TEST(a_rate_has_three_figures)
{
    char text[16];

    traffic_format(rates[_i].rate, text, sizeof text);
    ck_assert_str_eq(text, rates[_i].text);
}

START_TEST(a_burst_is_forgotten_whole)
{
    Meter meter = {0};

    meter_add(&meter, (Usage){5000, 10});
    ck_assert_double_eq(meter_rate(&meter), 0);
    for (int step = 1; step <= METER_STEPS; step++) {
        meter_add(&meter, (Usage){5600, 10 + step});
        ck_assert_double_eq_tol(meter_rate(&meter), 600.0 / step, 1e-9);
    }
    meter_add(&meter, (Usage){5600, 11 + METER_STEPS});
    ck_assert_double_eq(meter_rate(&meter), 0);
}

START_TEST(a_counter_that_wraps_keeps_its_rate)
{
    Meter meter = {0};

    for (int second = 0; second < 12; second++) {
        meter_add(&meter, (Usage){second * 300 % 1024, second});
        ck_assert_double_eq(meter_rate(&meter), second ? 300 : 0);
    }
}

void add_tests(TCase *tests)
{
    tempdir_add(tests);
#ifdef __linux__
    tcase_add_test(tests, a_tunnel_and_the_loopback_count_only_by_name);
    tcase_add_test(tests, a_container_counts_its_virtual_interfaces);
    tcase_add_test(tests, a_wrong_name_gets_those_in_use);
    tcase_add_test(tests, a_partition_and_a_volume_count_only_by_name);
#endif
    tcase_add_loop_test(tests, a_rate_has_three_figures, 0, COUNT_OF(rates));
    tcase_add_test(tests, a_burst_is_forgotten_whole);
    tcase_add_test(tests, a_counter_that_wraps_keeps_its_rate);
}
