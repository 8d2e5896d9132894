/* The counters of macOS and FreeBSD, from system calls. */
#include "counters/counters.h"

#if defined(__APPLE__) || defined(__FreeBSD__)

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/sysctl.h>

#if defined(__APPLE__)
#include <mach/mach.h>
#else
#include <sys/devicestat.h>
#include <unistd.h>
#endif

enum { ETHERNET = 6, LOOPBACK = 24 }; /* IANA's types of interface; Wi-Fi counts as Ethernet */

static bool read_sysctl(const char *name, void *value, size_t size, Error *error)
{
    return sysctlbyname(name, value, &size, NULL, 0) == 0 ||
           error_set(error, "sysctl %s: %s", name, strerror(errno));
}

bool counters_network(const char *root, DeviceVisitor *visit, void *context, Error *error)
{
    struct ifaddrs *addresses;

    (void)root;
    if (getifaddrs(&addresses) != 0)
        return error_set(error, "getifaddrs: %s", strerror(errno));
    for (const struct ifaddrs *at = addresses; at; at = at->ifa_next) {
        const struct if_data *data = at->ifa_data;

        if (!at->ifa_addr || at->ifa_addr->sa_family != AF_LINK || !data)
            continue;

        const DeviceKind kind = data->ifi_type == ETHERNET   ? DEVICE_REAL
                                : data->ifi_type == LOOPBACK ? DEVICE_INNER
                                                             : DEVICE_VIRTUAL;

        visit(&(Device){at->ifa_name, kind, (double)data->ifi_ibytes + (double)data->ifi_obytes},
              context);
    }
    freeifaddrs(addresses);
    return true;
}

#if defined(__APPLE__)

/* host_statistics would be simpler, but it may give only two fresh results a second and then repeat
 * them. counters_memory needs those two. */
bool counters_cpu(const char *root, Usage *usage, Error *error)
{
    const mach_port_t host = mach_host_self();
    processor_info_array_t ticks = NULL; /* one entry for each state of each processor */
    mach_msg_type_number_t count = 0;
    natural_t processors = 0;
    const kern_return_t result =
        host_processor_info(host, PROCESSOR_CPU_LOAD_INFO, &processors, &ticks, &count);

    (void)root;
    mach_port_deallocate(mach_task_self(), host);
    if (result != KERN_SUCCESS)
        return error_set(error, "host_processor_info: %s", mach_error_string(result));
    *usage = (Usage){0};
    for (size_t i = 0; i < count; i++) {
        usage->total += (unsigned)ticks[i];
        usage->used += i % CPU_STATE_MAX == CPU_STATE_IDLE ? 0 : (unsigned)ticks[i];
    }
    vm_deallocate(mach_task_self(), (vm_address_t)ticks, count * sizeof *ticks);
    return true;
}

bool counters_memory(const char *root, Usage *usage, Error *error)
{
    const mach_port_t host = mach_host_self();
    vm_statistics64_data_t pages;
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    const kern_return_t result =
        host_statistics64(host, HOST_VM_INFO64, (host_info64_t)&pages, &count);
    uint64_t bytes = 0;

    (void)root;
    mach_port_deallocate(mach_task_self(), host);
    if (result != KERN_SUCCESS)
        return error_set(error, "host_statistics64: %s", mach_error_string(result));
    if (!read_sysctl("hw.memsize", &bytes, sizeof bytes, error))
        return false;

    const double used = (double)pages.internal_page_count - pages.purgeable_count +
                        pages.wire_count + pages.compressor_page_count;

    *usage = (Usage){used * (double)vm_kernel_page_size, (double)bytes};
    return true;
}

bool counters_disks(const char *root, DeviceVisitor *visit, void *context, Error *error)
{
    (void)root, (void)visit, (void)context;
    return error_set(error, "cinders cannot read macOS's disk counters; "
                            "try 'iostat -w 1 | cinders --follow numbers --pick MB/s'");
}

#else

bool counters_cpu(const char *root, Usage *usage, Error *error)
{
    long ticks[CPUSTATES];

    (void)root;
    if (!read_sysctl("kern.cp_time", ticks, sizeof ticks, error))
        return false;
    *usage = (Usage){0};
    for (int state = 0; state < CPUSTATES; state++)
        usage->total += (double)ticks[state];
    usage->used = usage->total - (double)ticks[CP_IDLE];
    return true;
}

/* The part of ZFS's cache that can be freed. The cache is wired, but shrinks on demand to c_min. */
static double zfs_cache(void)
{
    uint64_t size = 0, least = 0;
    Error absent;

    if (!read_sysctl("kstat.zfs.misc.arcstats.size", &size, sizeof size, &absent) ||
        !read_sysctl("kstat.zfs.misc.arcstats.c_min", &least, sizeof least, &absent))
        return 0;
    return size > least ? (double)(size - least) : 0;
}

bool counters_memory(const char *root, Usage *usage, Error *error)
{
    const double page = getpagesize();
    unsigned all = 0, unused = 0, inactive = 0;

    (void)root;
    if (!read_sysctl("vm.stats.vm.v_page_count", &all, sizeof all, error) ||
        !read_sysctl("vm.stats.vm.v_free_count", &unused, sizeof unused, error) ||
        !read_sysctl("vm.stats.vm.v_inactive_count", &inactive, sizeof inactive, error))
        return false;
    *usage = (Usage){page * ((double)all - unused - inactive) - zfs_cache(), page * all};
    return true;
}

/* The kernel gives a generation number, and then a record for each device. GEOM's providers, such
 * as partitions, are among them with a unit of -1. */
bool counters_disks(const char *root, DeviceVisitor *visit, void *context, Error *error)
{
    size_t size = 0;
    char *list = sysctlbyname("kern.devstat.all", NULL, &size, NULL, 0) == 0 ? malloc(size) : NULL;
    const bool is_read = list && sysctlbyname("kern.devstat.all", list, &size, NULL, 0) == 0;
    struct devstat record;
    char name[DEVSTAT_NAME_LEN + sizeof "2147483647"];

    (void)root;
    if (!is_read)
        error_set(error, "sysctl kern.devstat.all: %s", strerror(errno));
    for (size_t at = sizeof(long); is_read && at + sizeof record <= size; at += sizeof record) {
        memcpy(&record, list + at, sizeof record);
        if (record.unit_number < 0 || record.device_type & DEVSTAT_TYPE_PASS)
            continue;
        snprintf(name, sizeof name, "%s%d", record.device_name, record.unit_number);
        visit(&(Device){name, DEVICE_REAL,
                        (double)(record.bytes[DEVSTAT_READ] + record.bytes[DEVSTAT_WRITE])},
              context);
    }
    free(list);
    return is_read;
}

#endif
#endif
