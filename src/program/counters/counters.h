/* The system's own counts of processor time, memory and bytes moved. */
#pragma once

#include "base/error.h"

/* In any one unit. */
typedef struct {
    double used, total;
} Usage;

/* `root` is the folder that holds Linux's proc and sys. It is "" but in tests. */

/* Since the system started, over all processors. Waiting for a disk is not use. */
bool counters_cpu(const char *root, Usage *usage, Error *error);

/* In bytes. Caches that the system would give up are not use. */
bool counters_memory(const char *root, Usage *usage, Error *error);

typedef enum {
    DEVICE_REAL,
    DEVICE_VIRTUAL, /* such as a bridge, a tunnel or an array, whose bytes pass a real one too */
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
