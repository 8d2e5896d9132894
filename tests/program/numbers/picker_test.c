/* The numbers that are taken from the output of tools, with --pick and without. */
#include "numbers/picker.h"

#include "base/maths.h"
#include "support/suite.h"

#include <stdio.h>

#define PING                                                                 \
    "PING localhost (127.0.0.1) 56(84) bytes of data.\n"                     \
    "64 bytes from localhost (127.0.0.1): icmp_seq=1 ttl=64 time=0.041 ms\n" \
    "[1798865694.944095] 64 bytes from localhost (::1): icmp_seq=2 ttl=64 time=0.013 ms\n"
#define PING_END                            \
    "\n--- localhost ping statistics ---\n" \
    "2 packets transmitted, 2 received, 0% packet loss, time 412ms\n"
#define FREE                                                                             \
    "               total        used        free      shared  buff/cache   available\n" \
    "Mem:            23Gi       425Mi        22Gi        13Mi       1.1Gi        21Gi\n" \
    "Swap:          2.0Gi          0B       2.0Gi\n\n"
#define DF                                                          \
    "Filesystem     1K-blocks     Used Available Use% Mounted on\n" \
    "/dev/vda       264212084 18071456  82265732  19% /\n"          \
    "devtmpfs        12331856        0  12331856   0% /dev\n"
#define UPTIME " 04:54:55 up 9 min,  1 user,  load average: 3.77, 1.19, 0.42\n"
#define VMSTAT                                                                              \
    "procs -----------memory---------- ---swap-- -----io---- -system-- ------cpu-----\n"    \
    " r  b   swpd   free   buff  cache   si   so    bi    bo   in   cs us sy id wa st\n"    \
    " 9  0      0 23326380  36044 1175788    0    0  1088  1471  365 1005  9  5 86  0  0\n" \
    " 2  0      0 23326380  36044 1175788    0    0 32404   132 1476 2894 58 22 17  3  0\n"
#define IOSTAT                                                                              \
    "avg-cpu:  %user   %nice %system %iowait  %steal   %idle\n"                             \
    "           8.38    0.37    4.91    0.44    0.10   85.80\n\n"                           \
    "Device             tps    kB_read/s    kB_wrtn/s    kB_dscd/s    kB_read    kB_wrtn\n" \
    "vda             237.40      2175.59      2940.30       532.76    1264541    1709020\n" \
    "vdb               1.00         2.00         3.00         4.00          5          6\n\n"
#define PV \
    " 945KiB 0:00:01 [ 945KiB/s] [=>  ] 34% ETA 0:00:01\n1.95MiB 0:00:02 [1.03MiB/s] [==> ] 69%\n"
#define RSYNC                                         \
    "      2,097,152  10%    1.96MB/s    0:00:01  \n" \
    "      6,000,000 100%    1.95MB/s    0:00:02 (xfr#1, to-chk=0/2)\n"
#define CURL                                                                            \
    "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n" \
    "                                 Dload  Upload   Total   Spent    Left  Speed\n\n" \
    "  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\n"  \
    " 13 28.6M   13 3840k    0     0  1742k      0  0:00:16  0:00:02  0:00:14 1743k\n"
#define TOP                                               \
    "%Cpu(s):  1.0 us,  2.0 sy,  0.0 ni, 96.5 id\n"       \
    "MiB Mem :  2410.7 total,    425.1 used,  9.0 buff\n" \
    "MiB Swap:   512.0 total,      3.0 used.  8.0 avail\n"
#define SAR                                                  \
    "Linux 6.1.0-18 (vm) \t01/02/27 \t_x86_64_\t(2 CPU)\n\n" \
    "05:32:02 AM     IFACE   rxpck/s    rxkB/s   txkB/s\n"   \
    "05:32:03 AM        lo      1.00      2.00     0.00\n"   \
    "05:32:03 AM      eth0      3.00      4.00     0.00\n"   \
    "Average:         eth0      5.00      6.00     0.00\n"
#define PS(first, second) "USER  PID %CPU CPU COMMAND\nroot  " first " cc1\nroot  " second " make\n"
#define DOCKER                                                             \
    "CONTAINER ID   NAME   CPU %    MEM USAGE / LIMIT     MEM %    PIDS\n" \
    "3f4a9c1b2d7e   web    12.50%   120.5MiB / 7.667GiB   1.53%    5\n"    \
    "812345678901   db     0.30%    1.1GiB / 7.667GiB     14.30%   31\n"
#define METRICS                                                    \
    "# HELP load 1m load average.\n# TYPE load gauge\nload 0.42\n" \
    "requests{code=\"200\"} 1027 1395066363000\nrequests{code=\"400\"} 3 1395066363000\n"
#define SENSORS "Package id 0:  +52.0°C  (high = +80.0°C)\nCore 0:  +48.0°C\nCore 1:  +50.0°C\n"
#define JQ "{\n  \"cpu\": {\n    \"user\": 12\n  },\n  \"mem\": {\n    \"user\": 3\n  }\n}\n"
#define JSON                                                    \
    "{\"ts\":\"2026-12-29T10:00:00Z\",\"cpu_max\":99,\"cpu\": " \
    "42,\"mem\":{\"used\":7,\"cpu\":1}}\n"
#define CSV \
    "time,host,cpu,mem\n12:00:01,\"a, \"\"5\"\"\",100,200\n12:00:02,b,,30\n12:00:03,c,7,\"1,5\"\n"

static const struct {
    const char *pick, *input, *taken;
} outputs[] = {
    {"", PING, "56|64 bytes|64 bytes|"},
    {"time", PING PING_END, "0.041 ms|0.013 ms|"},
    {"time=", PING, "0.041 ms|0.013 ms|"},
    {"4", PING, "0.041 ms|0.013 ms|"},
    {"loss", PING PING_END, "0%|"},
    {"received", PING PING_END, "2|"},
    {"", FREE FREE, "23Gi|23Gi|"},
    {"used", FREE FREE, "425Mi|425Mi|"},
    {"swap.used", FREE, "0B|"},
    {"cache", FREE, "1.1Gi|"},
    {"Mem:", FREE, "23Gi|"},
    {"used", "total used free\nMem: 10 4 6\nSwap: 2 0 2\n", "4|"},
    {"", DF, "19%|"},
    {"use", "Filesystem Size Used Avail Use% Mounted on\n/dev/vda 252G 18G 79G 19% /\n", "19%|"},
    {"use", DF, "19%|"},
    {"/dev.Available", DF, "12331856|"},
    {"", "150M\t/usr/share/doc\n4.0K\t/srv/2026\n", "150M|4.0K|"},
    {"load", UPTIME, "3.77|"},
    {"load average", UPTIME, "3.77|"},
    {"users", UPTIME, "1|"},
    {"", VMSTAT, "9|2|"},
    {"id", VMSTAT "a remark among the rows\n" VMSTAT, "86|17|86|17|"},
    {"cpu", VMSTAT, ""},
    {"idle", IOSTAT IOSTAT, "85.80|85.80|"},
    {"tps", IOSTAT IOSTAT, "237.40|237.40|"},
    {"vdb.kB_read", IOSTAT, "5|"},
    {"", PV, "34%|69%|"},
    {"MiB/s", PV, "945KiB/s|1.03MiB/s|"},
    {"", RSYNC, "10%|100%|"},
    {"1", RSYNC, "2097152|6000000|"},
    {"", CURL, "0|13|"},
    {"Received", CURL, "0|3840k|"},
    {"Speed", CURL, "0|1743k|"},
    {"Dload", CURL, "0|1742k|"},
    {"", "ninja: Entering directory `n'\n[2/3] Building C object a.dir/b2.c.o\n", "2|"},
    {"", "[ 33%] Building C object CMakeFiles/a.dir/a.c.o\n[100%] Built target a\n", "33%|100%|"},
    {"sy", TOP, "2.0|"},
    {"used", TOP TOP, "425.1|425.1|"},
    {"Swap.used", TOP, "3.0|"},
    {"took", "INFO: took=12\nWARN: took=900\n", "12|900|"},
    {"took", "job took 35 ms\nbackup took 70 ms\n", "35 ms|70 ms|"},
    {"", SAR, "1.00|"},
    {"eth0.rxkB/s", SAR, "4.00|"},
    {"Average.rxkB/s", SAR, "6.00|"},
    {"%CPU", PS("701 52.9   1", "702 29.4   0") PS("703 46.9   1", "701  1.0   0"), "52.9|46.9|"},
    {"CPU", PS("701 52.9   1", "702 29.4   0"), "1|"},
    {"702.%CPU", PS("701 52.9   1", "702 29.4   0"), "29.4|"},
    {"us", "  cs us sy                 UTC\n123456 60 11 2027-01-02 05:39:12\n", "60|"},
    {"db.CPU", DOCKER, "0.30%|"},
    {"MEM %", DOCKER, "1.53%|"},
    {"usage", DOCKER, "120.5MiB|"},
    {"PIDS", DOCKER, "5|"},
    {"load", METRICS, "0.42|"},
    {"code=\"400", METRICS, "3|"},
    {"Package", SENSORS, "52°C|"},
    {"Core 1", SENSORS, "50°C|"},
    {"user", JQ JQ, "12|12|"},
    {"mem.user", JQ, "3|"},
    {"signal", "Link Quality=58/70  Signal level=-52 dBm\n", "-52 dBm|"},
    {"used", "45 used 30 free\nused 46 free 31\n", "45|46|"},
    {"min", "avg 5 min 3 max 9\n", "3|"},
    {"load", "waiting for load\nload 0.4 0.5\n", "0.4|"},
    {"température", "humidité: 60%, température: \u221221,5 °C\n", "-21.5 °C|"},
    {"", JSON, "99|"},
    {"cpu", JSON, "42|"},
    {"mem.cpu", JSON, "1|"},
    {"cpu", "{\"cpu\":null,\"mem\":3}\n  \"cpu\": 5,\n", "5|"},
    {"", CSV, "100|7|"},
    {"MEM", CSV, "200|30|1.5|"},
    {"c.cpu", CSV, "7|"},
    {"cpu", "\ufeff\"cpu\";\"mem\"\n1,234;2\n1.234,5;3\n1\u00a0234;4\n", "1.234|1234.5|1234|"},
    {"cpu load", "host\tcpu load\nweb 1\t0.5\nweb 2\t0.7\n", "0.5|0.7|"},
    {"n", "x;n\n0,5;1.200\n1;25.000\nTotal;26.200\n", "1200|25000|"},
    {"n", "x;n\n0.5;1.200\n", "1.200|"},
    {"n", "x,n,m\n\"two\n\nlines\",1,2\n5\" disk,3,4\n", "1|3|"},
    {"温度", "湿度：60 温度：２１\n", "21|"},
    {"real", "real\t0m0.109s\nuser\t0m0.001s\n", "0.109s|"},
    {"5m", "host,1m,5m\na,1,2\n", "2|"},
    {"gpu", "name, utilization.gpu [%]\nT4, 35 %\n", "35 %|"},
    {"b", "a,b\n1,2\nb,a\n3,4\n", "2|3|"},
    {"2", "10,20\n1,2,3\n", "20|2|"},
    {"2", "12:00:01,480,7\nweb1,480,7\n1700000000,480,7\n1,480,7\n", "480|480|480|480|"},
    {"2", "t,val,n\n12:00:01,480,7\nweb1,480,7\n1700000000,480,7\n", "480|480|480|"},
    {"2", "2027-01-02 12:00:01,480,7\n2027-01-02T12:00:01Z,480\n", "480|480|"},
    {"2", "web1,480\nweb 1,480,7\nweb 1,480,250\nNew York,480,disk full\n", "480|480|480|480|"},
    {"2", "a,,7\n,480,7\n\"b, c\",\"1,234\",7\na,none,7\n", "480|1234|"},
    {"2", "web1, 480, 7\nweb1;480;7\nweb1\t480\t7\n", "480|480|480|"},
    {"3", CSV, "100|7|"},
    {"1", "12,480,250\n1,480\n1700000000,480\nweb1,480\n", "12|1|1700000000|"},
    {"", "12,30,7\n12,480,250\n1,480\n", "12|12|1|"},
    {"", "a,b,c\n12,480,250\n", "12|"},
    {"", "a, b, c\n12,480,250\n", "12|"},
    {"", "1700000000,480,7\n12:00:01,480,7\ncpu=5,10,15\n", "480|480|5|"},
    {"", "1,480\n0,42\n2,480\n1,234,567\n", "1480|0.42|2480|1234567|"},
    {"", "12,30,7\ncopied 1,234 files\n", "12|1234|"},
    {"1", "copied 1,234 files\ntotal 1,234\n1,234 kB\nsize=1,234\n", "1234|1234|1234 kB|1234|"},
    {"1", "copied 1,234,567 files\nMemFree:\t12 kB\n", "1234567|12 kB|"},
    {"4", UPTIME, "1.19|"},
    {"", "\"GET /\" sent 1,234\n45,5%\n\"1,234\"\n", "1234|45.5%|1234|"},
    {"2", "12,45%\n12,480ms,7\n", "45%|480ms|"},
    {"2", "{\"a\":\"x\",\"b\":[1,2,3]}\n", "2|"},
    {"", "Starting, please wait\n1,234 files\n", "1234|"},
};

/* Returns the values, each with a bar after it. */
static const char *take_all(Picker *picker, const char *pick, const char *input)
{
    static char taken[256];
    char line[PICKER_LINE_BYTES], value[32];
    Quantity quantity;
    Error error;

    *picker = (Picker){0};
    *taken = '\0';
    ck_assert(!*pick || pick_read(&picker->pick, pick, &error));
    for (const char *at = input; *at; at = strchr(at, '\n') + 1) {
        snprintf(line, sizeof line, "%.*s", (int)strcspn(at, "\n"), at);
        if (picker_take(picker, line, &quantity)) {
            quantity_format(&quantity, value, sizeof value);
            snprintf(taken + strlen(taken), sizeof taken - strlen(taken), "%s|", value);
        }
    }
    return taken;
}

START_TEST(the_number_that_was_meant_is_taken)
{
    Picker picker;

    ck_assert_str_eq(take_all(&picker, outputs[_i].pick, outputs[_i].input), outputs[_i].taken);
}

static const struct {
    const char *pick, *input, *hint;
} hints[] = {
    {"", "42\nload: 7\n", ""},
    {"time", PING, ""},
    {"", PING, "took 64 bytes; for another, --pick icmp_seq, ttl, time"},
    {"", DF, "took 19% (Use%); for another, --pick 1K-blocks, Used, Available"},
    {"", UPTIME, "took 9 min; for another, --pick user, 'load average', 4, 5"},
    {"", PV, "took 34%; for another, --pick B, B/s"},
    {"", "a=1 b=2\nc=1 d=2\ne=1 f=2\n", "took 1 (c); for another, --pick d"},
    {"", "sending incremental file list\n  32,768   0%  0.00kB/s  0:00:00\n",
     "took 0%; for another, --pick 1, B/s"},
    {"", "web1,480,x,7\n", "took 480; for another, --pick 4"},
    {"used", FREE, "took the row Mem; for another, --pick Swap.used"},
    {"used", TOP, "took the row MiB Mem; for another, --pick 'MiB Swap.used'"},
    {"rxkB/s", SAR, "took the row lo; for another, --pick eth0.rxkB/s"},
    {"Core", SENSORS, "took both 'Core 0' and 'Core 1'; for one, --pick more of its name"},
    {"n", "05:31:07 web1 n=1\n05:31:08 web1 n=2\n", ""},
};

START_TEST(a_choice_among_several_is_told)
{
    Picker picker;

    take_all(&picker, hints[_i].pick, hints[_i].input);
    ck_assert_str_eq(picker.advice.hint.message, hints[_i].hint);
}

START_TEST(a_number_that_the_limit_cuts_is_not_taken)
{
    char line[2 * PICKER_LINE_BYTES];
    Picker picker;

    snprintf(line, sizeof line, "%*s\n", PICKER_LINE_BYTES + 1, "a=1 b=2345");
    ck_assert_str_eq(take_all(&picker, "a", line), "1|");
    ck_assert_str_eq(take_all(&picker, "b", line), "");
}

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_number_that_was_meant_is_taken, 0, COUNT_OF(outputs));
    tcase_add_loop_test(tests, a_choice_among_several_is_told, 0, COUNT_OF(hints));
    tcase_add_test(tests, a_number_that_the_limit_cuts_is_not_taken);
}
