/* Sums the bytes moved by network interfaces or disks, without counting any byte twice. */
#pragma once

#include "counters/counters.h"

#include <stddef.h>

typedef bool DeviceLister(const char *root, DeviceVisitor *visit, void *context, Error *error);

typedef struct {
    double bytes;
    size_t devices; /* the number of devices in the sum */
} Traffic;

/* Reads the traffic of the device called `name`. If `name` is empty, it sums all real devices, or
 * all virtual ones if there are no real ones, as in a container. An unknown name is an error that
 * lists the devices in use. */
bool traffic_read(DeviceLister *list, const char *root, const char *name, Traffic *traffic,
                  Error *error);

/* Formats a rate with at most three digits, as in "1.03 MB/s". */
void traffic_format(double bytes_a_second, char *text, size_t size);
