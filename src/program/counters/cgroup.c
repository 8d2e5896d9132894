/* Reads a Linux container's use of CPU or memory, relative to the container's limit.
 *
 * Version 1 of control groups has a hierarchy for each controller, and version 2 has one for all. A
 * value that cannot be read is NAN, which fmin ignores. */
#include "counters/cgroup.h"

#include "base/ascii.h"
#include "counters/kernel_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char path[2 * PATH_MAX];
} Folder;

static Folder folder_of(const Cgroup *cgroup, const char *controller)
{
    Folder folder;

    snprintf(folder.path, sizeof folder.path, "%s/sys/fs/cgroup/%s%s", cgroup->root,
             cgroup->is_unified ? "" : controller, cgroup->path);
    return folder;
}

/* Returns NAN for "max" and -1, which mean no limit. */
static double number_in(const Folder *folder, const char *name)
{
    char line[KERNEL_LINE_BYTES];

    return kernel_file_line(folder->path, name, line) && is_digit(*line)
               ? (double)strtoull(line, NULL, 10)
               : (double)NAN;
}

/* Counts the processors in a list such as "0-3,8". */
static double processors_in(const char *folder, const char *name)
{
    char line[KERNEL_LINE_BYTES];
    double count = 0;

    if (!kernel_file_line(folder, name, line))
        return NAN;
    for (char *at = line; is_digit(*at); at += *at == ',') {
        const unsigned long first = strtoul(at, &at, 10);
        const unsigned long last = *at == '-' ? strtoul(at + 1, &at, 10) : first;

        count += (double)(last - first + 1);
    }
    return count > 0 ? count : (double)NAN;
}

/* The quota as a number of processors. */
static double cpu_quota(const Cgroup *cgroup)
{
    const Folder folder = folder_of(cgroup, "cpu");
    char line[KERNEL_LINE_BYTES];
    char *period = NULL;

    if (!cgroup->is_unified)
        return number_in(&folder, "cpu.cfs_quota_us") / number_in(&folder, "cpu.cfs_period_us");
    if (!kernel_file_line(folder.path, "cpu.max", line) || !is_digit(*line))
        return NAN;

    const double quota = (double)strtoull(line, &period, 10);

    return quota / (double)strtoull(period, NULL, 10);
}

static double cpu_seconds(const Cgroup *cgroup)
{
    const Folder folder = folder_of(cgroup, "cpuacct");

    return cgroup->is_unified ? kernel_file_field(folder.path, "cpu.stat", "usage_usec") / 1e6
                              : number_in(&folder, "cpuacct.usage") / 1e9;
}

/* The page cache is subtracted: the group is charged for it, but it is freed at the limit. */
static double memory_in_use(const Cgroup *cgroup)
{
    const Folder folder = folder_of(cgroup, "memory");

    if (cgroup->is_unified)
        return number_in(&folder, "memory.current") -
               kernel_file_field(folder.path, "memory.stat", "active_file") -
               kernel_file_field(folder.path, "memory.stat", "inactive_file");
    return number_in(&folder, "memory.usage_in_bytes") -
           kernel_file_field(folder.path, "memory.stat", "total_active_file") -
           kernel_file_field(folder.path, "memory.stat", "total_inactive_file");
}

static double limit_of(const Cgroup *cgroup)
{
    const bool is_cpu = cgroup->resource == CGROUP_CPU;
    const Folder folder = folder_of(cgroup, is_cpu ? "cpuset" : "memory");
    const char *processors = cgroup->is_unified ? "cpuset.cpus.effective" : "cpuset.effective_cpus";

    if (is_cpu)
        return fmin(cpu_quota(cgroup), processors_in(folder.path, processors));
    return number_in(&folder, cgroup->is_unified ? "memory.max" : "memory.limit_in_bytes");
}

static double machine_has(const char *root, CgroupResource resource)
{
    Usage memory;
    Error unknown;

    if (resource == CGROUP_CPU)
        return processors_in(root, "sys/devices/system/cpu/online");
    return counters_memory(root, &memory, &unknown) ? memory.total : (double)NAN;
}

static bool lists(char *controllers, const char *controller)
{
    for (const char *word; (word = strsep(&controllers, ","));)
        if (strcmp(word, controller) == 0)
            return true;
    return false;
}

/* Finds this process's group in lines such as "4:cpu,cpuacct:/docker/1f3a". The line for version 2
 * lists no controllers, and applies to those that no other line lists. */
static bool find_own(Cgroup *cgroup)
{
    const char *controller = cgroup->resource == CGROUP_CPU ? "cpu" : "memory";
    FILE *file = kernel_file_open(cgroup->root, "proc/self/cgroup");
    char line[PATH_MAX];
    bool found = false;

    if (!file)
        return false;
    while ((!found || cgroup->is_unified) && fgets(line, sizeof line, file)) {
        char *rest = line;

        strsep(&rest, ":");

        char *controllers = strsep(&rest, ":");
        const bool is_unified = rest && !*controllers;

        if (is_unified || (rest && lists(controllers, controller))) {
            snprintf(cgroup->path, sizeof cgroup->path, "%s", strsep(&rest, "\n"));
            cgroup->is_unified = is_unified;
            found = true;
        }
    }
    fclose(file);
    return found;
}

/* A systemd service is not a container. Its limit restricts cinders, as on a wall display, and is
 * not the load to be shown. */
static bool is_service(const Cgroup *cgroup)
{
    const char *suffix = strrchr(cgroup->path, '.');

    return suffix && strcmp(suffix, ".service") == 0;
}

static bool go_up(Cgroup *cgroup)
{
    char *slash = strrchr(cgroup->path, '/');

    if (slash)
        *slash = '\0';
    return slash != NULL;
}

/* Checks every ancestor, because a container may see its own group as the root, without the
 * directories of its path. */
bool cgroup_find(Cgroup *cgroup, const char *root, CgroupResource resource)
{
    Cgroup at = {.root = root, .resource = resource, .machine = machine_has(root, resource)};
    double tightest = INFINITY;

    for (bool more = find_own(&at); more; more = go_up(&at)) {
        const double limit = limit_of(&at);

        if (limit < at.machine && limit <= tightest && !is_service(&at)) {
            tightest = limit;
            *cgroup = at;
        }
    }
    return isfinite(tightest);
}

bool cgroup_usage(const Cgroup *cgroup, double now, Usage *usage)
{
    const double limit = limit_of(cgroup);

    *usage = cgroup->resource == CGROUP_CPU ? (Usage){cpu_seconds(cgroup) / limit, now}
                                            : (Usage){memory_in_use(cgroup), limit};
    return limit < cgroup->machine && isfinite(usage->used);
}
