/* Reads the operating system's counters of CPU time, memory, and network and disk traffic. */
#pragma once

#include "base/error.h"

/* Both fields have the same unit. */
typedef struct {
    double used, total;
} Usage;

/* `root` is the directory that holds Linux's proc and sys. It is "" except in tests. */

/* CPU time since boot, summed over all processors. Waiting for a disk counts as idle. */
bool counters_cpu(const char *root, Usage *usage, Error *error);

/* In bytes. Caches that the system can free count as unused. */
bool counters_memory(const char *root, Usage *usage, Error *error);

typedef enum {
    DEVICE_REAL,
    DEVICE_VIRTUAL, /* a bridge, tunnel or array, whose bytes a real device counts too */
    DEVICE_INNER,   /* the loopback interface, or a partition */
    DEVICE_KINDS,
} DeviceKind;

/* A network interface or a disk. */
typedef struct {
    const char *name;
    DeviceKind kind;
    double bytes; /* in and out, since it appeared */
} Device;

typedef void DeviceVisitor(const Device *device, void *context);

bool counters_network(const char *root, DeviceVisitor *visit, void *context, Error *error);
bool counters_disks(const char *root, DeviceVisitor *visit, void *context, Error *error);
