/* Whether the machine runs on its battery. The files are those of Linux's sysfs-class-power. */
#include "counters/battery.h"

#include "base/maths.h"
#include "support/suite.h"
#include "support/tempdir.h"

#ifdef __linux__

/* Each is a supply's name, and what its files say. */
#define MAINS(online) "supply AC type=Mains online=" online ";"
#define USB(online) "supply usb type=USB scope=System online=" online ";"
#define BATTERY(name, status) "supply " name " type=Battery status=" status ";"
#define MOUSE "supply hid-0 type=Battery scope=Device online=1 status=Discharging;"

static const struct {
    const char *supplies;
    bool in_use;
} machines[] = {
    {"", false},
    {MAINS("0") BATTERY("BAT0", "Discharging"), true},
    {MAINS("1") BATTERY("BAT0", "Charging"), false},
    {MAINS("1") BATTERY("BAT0", "Discharging"), false},
    {BATTERY("BAT0", "Discharging"), true},
    {BATTERY("BAT0", "Full"), false},
    {MAINS("0") BATTERY("BAT0", "Unknown") BATTERY("BAT1", "Discharging"), true},
    {MAINS("0") BATTERY("BAT0", "Discharging") BATTERY("BAT1", "Unknown"), true},
    {MAINS("0") USB("1") BATTERY("BAT0", "Discharging"), false},
    {MAINS("0") USB("2") BATTERY("BAT0", "Discharging"), false},
    {USB("0"), false},
    {MOUSE, false},
    {MOUSE MAINS("0") BATTERY("BAT0", "Discharging"), true},
    {"supply pen type=USB scope=Device online=1;" BATTERY("BAT0", "Discharging"), true},
    {"supply ups type=UPS online=1 status=Discharging;", true},
    {"supply empty;", false},
};

START_TEST(it_is_in_use_when_a_battery_of_the_system_drains_and_nothing_is_plugged_in)
{
    tempdir_output("supply() { at=sys/class/power_supply/$1; shift; mkdir -p $at; "
                   "for file; do echo ${file#*=} >$at/${file%%=*}; done; }; %s",
                   machines[_i].supplies);
    ck_assert_int_eq(battery_is_in_use("."), machines[_i].in_use);
}
END_TEST

#endif

void add_tests(TCase *tests)
{
    tempdir_add(tests);
#ifdef __linux__
    tcase_add_loop_test(tests,
                        it_is_in_use_when_a_battery_of_the_system_drains_and_nothing_is_plugged_in,
                        0, COUNT_OF(machines));
#endif
}
