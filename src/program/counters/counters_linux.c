/* The counters of Linux, from /proc and /sys. The columns are those of proc(5). */
#include "counters/counters.h"

#if !defined(__APPLE__) && !defined(__FreeBSD__)

#include "base/ascii.h"
#include "counters/kernel_file.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

enum { KIB = 1024, SECTOR_BYTES = 512 };

/* The caller must clear errno first. It is then still 0 if the file was read but lacks the
 * counters. */
static bool refuse(const char *name, Error *error)
{
    return error_set(error, "/%s: %s; pipe a tool's output into --follow numbers instead", name,
                     errno ? strerror(errno) : "it does not have the counters");
}

static void read_columns(char *text, double *columns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        columns[i] = (double)strtoull(text, &text, 10);
}

bool counters_cpu(const char *root, Usage *usage, Error *error)
{
    /* The columns after these are for guests, whose time USER and NICE include. */
    enum { USER, NICE, SYSTEM, IDLE, IOWAIT, IRQ, SOFTIRQ, STEAL, COLUMNS };
    char line[KERNEL_LINE_BYTES];
    double ticks[COLUMNS] = {0};

    errno = 0;
    if (kernel_file_line(root, "proc/stat", line) && starts_with(line, "cpu "))
        read_columns(line + strlen("cpu "), ticks, COLUMNS);
    usage->total = 0;
    for (size_t i = 0; i < COLUMNS; i++)
        usage->total += ticks[i];
    usage->used = usage->total - ticks[IDLE] - ticks[IOWAIT];
    return usage->total > 0 || refuse("proc/stat", error);
}

/* The part of ZFS's cache that can be freed. The cache is separate from the kernel's page cache,
 * and shrinks on demand to c_min. */
static double zfs_cache(const char *root)
{
    const char *name = "proc/spl/kstat/zfs/arcstats";
    const double size = kernel_file_field(root, name, "size");

    return size > 0 ? fmax(size - kernel_file_field(root, name, "c_min"), 0) : 0;
}

bool counters_memory(const char *root, Usage *usage, Error *error)
{
    errno = 0;

    const double total = KIB * kernel_file_field(root, "proc/meminfo", "MemTotal:");
    const double available = KIB * kernel_file_field(root, "proc/meminfo", "MemAvailable:");

    if (!(total > 0) || isnan(available))
        return refuse("proc/meminfo", error);
    *usage = (Usage){total - available - zfs_cache(root), total};
    return true;
}

static bool sys_has(const char *root, const char *folder, const char *device, const char *part)
{
    char path[PATH_MAX];

    snprintf(path, sizeof path, "%s/sys/%s/%s/%s", root, folder, device, part);
    return access(path, F_OK) == 0;
}

/* As in "  eth0: 80313225 2059 0 ...". The headings have no colon. */
static bool read_interface(const char *root, char *line, Device *device)
{
    enum { RECEIVED = 0, SENT = 8, COLUMNS };
    char *colon = strchr(line, ':');
    double columns[COLUMNS];

    if (!colon)
        return false;
    *colon = '\0';
    read_columns(colon + 1, columns, COLUMNS);
    *device = (Device){line + strspn(line, " "), DEVICE_INNER, columns[RECEIVED] + columns[SENT]};
    if (strcmp(device->name, "lo") != 0)
        device->kind =
            sys_has(root, "class/net", device->name, "device") ? DEVICE_REAL : DEVICE_VIRTUAL;
    return true;
}

/* As in " 254 0 vda 49957 10542 2113914 ...". */
static bool read_disk(const char *root, char *line, Device *device)
{
    enum { SECTORS_READ = 2, SECTORS_WRITTEN = 6, COLUMNS };
    char *name = line + strspn(line, " 0123456789");
    char *blank = strchr(name, ' ');
    double columns[COLUMNS];

    if (!blank)
        return false;
    *blank = '\0';
    read_columns(blank + 1, columns, COLUMNS);
    *device = (Device){name, DEVICE_REAL,
                       SECTOR_BYTES * (columns[SECTORS_READ] + columns[SECTORS_WRITTEN])};
    if (!sys_has(root, "block", name, "device"))
        device->kind = sys_has(root, "block", name, "") ? DEVICE_VIRTUAL : DEVICE_INNER;
    return true;
}

typedef struct {
    const char *name;
    bool (*read_device)(const char *root, char *line, Device *device);
} DeviceTable;

static bool visit_table(const char *root, DeviceTable table, DeviceVisitor *visit, void *context,
                        Error *error)
{
    FILE *file = kernel_file_open(root, table.name);
    char line[KERNEL_LINE_BYTES];
    Device device;

    if (!file)
        return refuse(table.name, error);
    while (fgets(line, sizeof line, file))
        if (table.read_device(root, line, &device))
            visit(&device, context);
    fclose(file);
    return true;
}

bool counters_network(const char *root, DeviceVisitor *visit, void *context, Error *error)
{
    return visit_table(root, (DeviceTable){"proc/net/dev", read_interface}, visit, context, error);
}

bool counters_disks(const char *root, DeviceVisitor *visit, void *context, Error *error)
{
    return visit_table(root, (DeviceTable){"proc/diskstats", read_disk}, visit, context, error);
}

#endif
