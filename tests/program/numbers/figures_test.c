/* Numbers as tools print them. */
#include "numbers/figures.h"

#include "base/maths.h"
#include "support/suite.h"

static const struct {
    const char *line;
    double number;
} lines[] = {
    {"42", 42},
    {"  42%", 42},
    {"load: 0.42", 0.42},
    {"1e3", 1000},
    {"2.5E-2 s", 0.025},
    {"5em", 5},
    {"0.045 ms", 0.045},
    {"time=0.045 ms", 0.045},
    {".5", 0.5},
    {"It is 7.", 7},
    {"Copying...42%", 42},
    {"-5", -5},
    {"signal: -67 dBm", -67},
    {"- 5 apples", 5},
    {"Tctl: +42.5 C", 42.5},
    {"3-4 days", 3},
    {"3/4", 3},
    {"010", 10},
    {"{\"p95\":12.5,\"n\":3}", 12.5},
    {"eth0: 12", 12},
    {"eth0.100 x86-64 sda1 nvme0n1p2 9", 9},
    {"12:30:01 17", 17},
    {"2026-12-29T10:00:00.123+01:00 17", 17},
    {"29/12/2026 17", 17},
    {"192.168.100.200 17", 17},
    {"1,234", 1234},
    {"1,234,567.5 bytes", 1234567.5},
    {"0,42", 0.42},
    {"0,045 ms", 0.045},
    {"-12,5", -12.5},
    {"1234,567", 1234.567},
    {"1.234", 1.234},
    {"1.234,5", 1234.5},
    {"load average: 0,52, 0,58, 0,59", 0.52},
    {"load average: 0.52, 0.58, 0.59", 0.52},
    {"1,2,3", 1},
    {"7,2.5", 7},
    {"1.5,2.5", 1.5},
    {"1'234.5", 1234.5},
    {"1,002 s, 1,1 MB/s", 1.002},
    {"Core 0:   +48.0°C", 48},
    {"404: not found", 404},
    {"cpu:42|g", 42},
    {"{\"a\":[100,200]}", 100},
    {"{\"1m\":0.5}", 0.5},
    {"{\"note\":\"3 \\\"tries\\\" 4\",\"cpu\":\"42%\"}", 42},

    /* Multiples */
    {"945KiB/s", 945 * 1024},
    {"1.5MiB/s", 1.5 * 1024 * 1024},
    {"347 MB/s", 347e6},
    {"94 Mbits/sec", 94e6},
    {"2.5 GHz", 2.5e9},
    {"425Mi", 425 * 1024 * 1024},
    {"4.0K\t/etc", 4096},
    {"512k", 512 * 1024},
    {"2T", 2.0 * 1024 * 1024 * 1024 * 1024},
    {"1234567B", 1234567},
    {"64 bytes from", 64},
    {"250m", 250},
    {"12 mW", 12},
    {"300 K", 300},
    {"5 km", 5},
    {"7 Threads", 7},
    {"2m30s", 150},
    {"real\t0m1.5s", 1.5},

    /* Timestamps */
    {"Dec 29 12:30:01 host cron[812]: 17", 17},
    {"Jan  2 04:54:31 2048", 2048},
    {"Sat Jan  2 04:54:31 UTC 2027 17", 17},
    {"Tue, 29 Dec 2026 12:30:01 -0500 17", 17},
    {"December 29, 2026: 17", 17},
    {"10.0.0.1 - - [29/Dec/2026:12:30:01 +0000] \"GET /users/7 HTTP/1.1\" 200 512", 200},
    {"2026-12-29 12:30:01,123 INFO 17", 17},
    {"2026-12-29 12:30:01,17", 17},
    {"2026/12/29 12:30:01 -17", -17},
    {"29.12.2026 12:30 17", 17},
    {"[   12.345678] took 17", 17},
    {"[1798865694.738606] 17", 17},
    {"Jan 02 05:31:07 web1 kernel: [12345.678901] 17", 17},
    {"1798865694 17", 17},
    {"{\"ts\":1798865694123,\"n\":17}", 17},
    {"{\"bytes\":1798865694,\"n\":17}", 1798865694},
    {"1798865694\t/home", 1798865694},

    /* Identifiers */
    {"10.0.0.1:8080 10.1.0.0/16 17", 17},
    {"(::1) fe80::1%eth0 2001:db8::8a2e:370 17", 17},
    {"00:1a:2b:3c:4d:5e 12:34:56:78:9a:bc 17", 17},
    {"v1.2 6.1.0-18-amd64 17", 17},
    {"3f2a9c1 1234abc 123e456 0x10 17", 17},
    {"550e8400-e29b-41d4-a716-446655440000 12345678-1234-4234-8234-123456789012 17", 17},
    {"main.c:12:5: http://host:8080/a?b=1 #12 17", 17},
    {"1920x1080 64-bit 17", 17},
    {"\"GET /items/?page=3&n=4\" /a%20b/~c/5 17", 17},
    {"requests{method=\"post\",code=\"200\"} 17", 17},
    {"[####17%", 17},
};

START_TEST(the_first_number_is_read_as_a_person_would)
{
    Figures figures;

    figures_read(&figures, lines[_i].line, COMMA_GUESSED);
    ck_assert_msg(figures.count > 0, "none in '%s'", lines[_i].line);

    const double number = figures.at[0].quantity.number * figures.at[0].quantity.unit.multiple;

    ck_assert_msg(fabs(number / lines[_i].number - 1) < 1e-12, "%g in '%s'", number,
                  lines[_i].line);
}

static const char *const headers[] = {
    "",
    "procs -----------memory---------- ---swap-- -----io---- -system-- ------cpu-----",
    " r  b   swpd   free   buff  cache   si   so    bi    bo   in   cs us sy id wa st",
    "nan inf - . -. e5",
    "12:30:01 PM  CPU    %usr   p99",
    "Filesystem     1K-blocks     Used Available Use% Mounted on",
    "-- The C compiler identification is GNU 12.2.0",
    "1e999",
};

START_TEST(a_header_has_none)
{
    Figures figures;

    figures_read(&figures, headers[_i], COMMA_GUESSED);
    ck_assert_msg(figures.count == 0, "a number in '%s'", headers[_i]);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_first_number_is_read_as_a_person_would, 0, COUNT_OF(lines));
    tcase_add_loop_test(tests, a_header_has_none, 0, COUNT_OF(headers));
}
