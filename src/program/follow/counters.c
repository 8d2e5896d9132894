/* The system's own counts of processor time and memory. */
#include "follow/counters.h"

#include "base/prefix.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#if defined(__APPLE__)
#include <mach/mach.h>
#endif
#if defined(__APPLE__) || defined(__FreeBSD__)
#include <sys/resource.h>
#include <sys/sysctl.h>
#include <sys/types.h>
#endif

bool counters_parse_stat(const char *text, Usage *usage)
{
    /* The columns after these are for guests, whose time USER and NICE include. */
    enum { USER, NICE, SYSTEM, IDLE, IOWAIT, IRQ, SOFTIRQ, STEAL, COLUMNS };

    if (!starts_with(text, "cpu "))
        return false;
    text += strlen("cpu ");
    *usage = (Usage){0};
    for (int column = USER; column < COLUMNS; column++) {
        char *end = NULL;
        const double ticks = (double)strtoull(text, &end, 10);

        usage->total += ticks;
        usage->used += column == IDLE || column == IOWAIT ? 0 : ticks;
        text = end;
    }
    return usage->total > 0;
}

static bool find_field(const char *text, const char *name, double *value)
{
    const char *field = strstr(text, name);

    if (field)
        *value = (double)strtoull(field + strlen(name), NULL, 10);
    return field != NULL;
}

bool counters_parse_meminfo(const char *text, Usage *usage)
{
    double available = 0;

    if (!find_field(text, "MemTotal:", &usage->total) ||
        !find_field(text, "MemAvailable:", &available))
        return false;
    usage->used = usage->total - available;
    return usage->total > 0;
}

#if defined(__APPLE__) || defined(__FreeBSD__)

static bool read_sysctl(const char *name, void *value, size_t size, Error *error)
{
    return sysctlbyname(name, value, &size, NULL, 0) == 0 ||
           error_set(error, "sysctl %s: %s", name, strerror(errno));
}

#endif
#if defined(__APPLE__)

static bool read_host(host_flavor_t flavor, void *info, mach_msg_type_number_t count, Error *error)
{
    const mach_port_t host = mach_host_self();
    const kern_return_t result = host_statistics64(host, flavor, info, &count);

    mach_port_deallocate(mach_task_self(), host);
    return result == KERN_SUCCESS ||
           error_set(error, "host_statistics64: %s", mach_error_string(result));
}

bool counters_cpu(Usage *usage, Error *error)
{
    host_cpu_load_info_data_t load;

    if (!read_host(HOST_CPU_LOAD_INFO, &load, HOST_CPU_LOAD_INFO_COUNT, error))
        return false;
    *usage = (Usage){0};
    for (int state = 0; state < CPU_STATE_MAX; state++)
        usage->total += load.cpu_ticks[state];
    usage->used = usage->total - load.cpu_ticks[CPU_STATE_IDLE];
    return true;
}

bool counters_memory(Usage *usage, Error *error)
{
    vm_statistics64_data_t pages;
    uint64_t bytes = 0;

    if (!read_host(HOST_VM_INFO64, &pages, HOST_VM_INFO64_COUNT, error) ||
        !read_sysctl("hw.memsize", &bytes, sizeof bytes, error))
        return false;
    usage->used = (double)pages.internal_page_count - pages.purgeable_count + pages.wire_count +
                  pages.compressor_page_count;
    usage->total = (double)bytes / (double)vm_kernel_page_size;
    return true;
}

#elif defined(__FreeBSD__)

bool counters_cpu(Usage *usage, Error *error)
{
    long ticks[CPUSTATES];

    if (!read_sysctl("kern.cp_time", ticks, sizeof ticks, error))
        return false;
    *usage = (Usage){0};
    for (int state = 0; state < CPUSTATES; state++)
        usage->total += (double)ticks[state];
    usage->used = usage->total - (double)ticks[CP_IDLE];
    return true;
}

bool counters_memory(Usage *usage, Error *error)
{
    unsigned all = 0, unused = 0, inactive = 0;

    if (!read_sysctl("vm.stats.vm.v_page_count", &all, sizeof all, error) ||
        !read_sysctl("vm.stats.vm.v_free_count", &unused, sizeof unused, error) ||
        !read_sysctl("vm.stats.vm.v_inactive_count", &inactive, sizeof inactive, error))
        return false;
    *usage = (Usage){(double)all - unused - inactive, all};
    return true;
}

#else

static bool read_proc(const char *path, bool (*parse)(const char *, Usage *), Usage *usage,
                      Error *error)
{
    char text[256] = ""; /* all that is wanted is in the first three lines */
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const int failure = file < 0 || read(file, text, sizeof text - 1) < 0 ? errno : 0;

    if (file >= 0)
        close(file);
    if (!failure && parse(text, usage))
        return true;
    return error_set(error, "%s: %s; pipe a tool's figures into --follow numbers instead", path,
                     failure ? strerror(failure) : "it does not have the counters");
}

bool counters_cpu(Usage *usage, Error *error)
{
    return read_proc("/proc/stat", counters_parse_stat, usage, error);
}

bool counters_memory(Usage *usage, Error *error)
{
    return read_proc("/proc/meminfo", counters_parse_meminfo, usage, error);
}

#endif
