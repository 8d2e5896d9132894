/* Detects whether the machine is running on its battery. On Linux, see sysfs-class-power. */
#include "counters/battery.h"

#if defined(__APPLE__)

/* macOS reports this only through IOKit, which is not linked. */
bool battery_is_in_use(const char *root)
{
    (void)root;
    return false;
}

#elif defined(__FreeBSD__)

#include <stddef.h>
#include <sys/types.h>

#include <sys/sysctl.h>

bool battery_is_in_use(const char *root)
{
    int on_mains = 1;
    size_t size = sizeof on_mains;

    (void)root;
    return sysctlbyname("hw.acpi.acline", &on_mains, &size, NULL, 0) == 0 && on_mains == 0;
}

#else

#include "base/ascii.h"
#include "counters/kernel_file.h"

#include <dirent.h>
#include <limits.h>

static bool says(const char *supply, const char *name, const char *word)
{
    char line[KERNEL_LINE_BYTES];

    return kernel_file_line(supply, name, line) && starts_with(line, word);
}

static bool stores_energy(const char *supply)
{
    return says(supply, "type", "Battery") || says(supply, "type", "UPS");
}

/* `online` is 0 if unplugged, 1 for a fixed voltage and 2 for a programmable one. */
static bool is_plugged_in(const char *supply)
{
    char online[KERNEL_LINE_BYTES];

    return !stores_energy(supply) && kernel_file_line(supply, "online", online) && online[0] != '0';
}

static bool is_draining(const char *supply)
{
    return stores_energy(supply) && says(supply, "status", "Discharging");
}

/* Whether `holds` is true of any power supply. Those of peripherals, such as a mouse, are
 * skipped. */
static bool any_supply(const char *root, bool (*holds)(const char *supply))
{
    char path[PATH_MAX];
    const int length = snprintf(path, sizeof path, "%s/sys/class/power_supply/", root);
    DIR *supplies = length < PATH_MAX - NAME_MAX ? opendir(path) : NULL;
    bool found = false;

    if (!supplies)
        return false;
    for (const struct dirent *entry; !found && (entry = readdir(supplies));) {
        snprintf(path + length, sizeof path - (size_t)length, "%s", entry->d_name);
        found = entry->d_name[0] != '.' && !says(path, "scope", "Device") && holds(path);
    }
    closedir(supplies);
    return found;
}

/* A battery can also discharge while plugged in, down to a charge limit that the user has set. */
bool battery_is_in_use(const char *root)
{
    return !any_supply(root, is_plugged_in) && any_supply(root, is_draining);
}

#endif
