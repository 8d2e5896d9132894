/* Numbers as tools print them. */
#include "follow/first_number.h"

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
    {"0x10", 0},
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
    {"1e999", INFINITY},
};

START_TEST(the_first_number_is_read_as_a_person_would)
{
    double number = 0;

    ck_assert_msg(first_number(lines[_i].line, &number), "none in '%s'", lines[_i].line);
    ck_assert_msg(number == lines[_i].number, "%g in '%s'", number, lines[_i].line);
}

static const char *const headers[] = {
    "",
    "procs -----------memory---------- ---swap-- -----io---- -system-- ------cpu-----",
    " r  b   swpd   free   buff  cache   si   so    bi    bo   in   cs us sy id wa st",
    "nan inf - . -. e5",
    "12:30:01 PM  CPU    %usr   p99",
};

START_TEST(a_header_has_none)
{
    double number = 0;

    ck_assert_msg(!first_number(headers[_i], &number), "%g in '%s'", number, headers[_i]);
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_first_number_is_read_as_a_person_would, 0, COUNT_OF(lines));
    tcase_add_loop_test(tests, a_header_has_none, 0, COUNT_OF(headers));
}
