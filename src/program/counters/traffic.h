/* The bytes that a machine's network interfaces or disks have moved, each counted once. */
#pragma once

#include "counters/counters.h"

#include <stddef.h>

typedef bool DeviceLister(const char *root, DeviceVisitor *visit, void *context, Error *error);

typedef struct {
    double bytes;
    size_t devices; /* that they were summed over */
} Traffic;

/* Of the device called `name`. If that is empty, of all real devices; or, in a container, which
 * sees none, of all virtual ones. A name that is not there is an error that lists the others. */
bool traffic_read(DeviceLister *list, const char *root, const char *name, Traffic *traffic,
                  Error *error);

/* In three figures at most, as in "1.03 MB/s". */
void traffic_format(double bytes_a_second, char *text, size_t size);
