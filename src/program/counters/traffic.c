/* Sums the bytes moved by network interfaces or disks, without counting any byte twice. */
#include "counters/traffic.h"

#include "base/maths.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *name;
    Traffic named, of_kind[DEVICE_KINDS];
} Sums;

static void add(Traffic *traffic, const Device *device)
{
    traffic->bytes += device->bytes;
    traffic->devices++;
}

static void sum_device(const Device *device, void *context)
{
    Sums *sums = context;

    add(&sums->of_kind[device->kind], device);
    if (strcmp(device->name, sums->name) == 0)
        add(&sums->named, device);
}

/* Lists a device in an error message. Idle devices, such as Linux's eight loop devices, are
 * omitted. */
static void name_device(const Device *device, void *context)
{
    Error *names = context;
    const size_t length = strlen(names->message);

    if (device->bytes > 0)
        snprintf(names->message + length, sizeof names->message - length, "%s%s",
                 length ? ", " : "; these are in use: ", device->name);
}

bool traffic_read(DeviceLister *list, const char *root, const char *name, Traffic *traffic,
                  Error *error)
{
    Sums sums = {.name = name};
    Error names = {""};

    if (!list(root, sum_device, &sums, error))
        return false;
    *traffic = *name                               ? sums.named
               : sums.of_kind[DEVICE_REAL].devices ? sums.of_kind[DEVICE_REAL]
                                                   : sums.of_kind[DEVICE_VIRTUAL];
    if (!*name || traffic->devices)
        return true;
    return list(root, name_device, &names, error) &&
           error_set(error, "no device is called '%s'%s", name, names.message);
}

void traffic_format(double bytes_a_second, char *text, size_t size)
{
    static const char *const units[] = {"B/s", "kB/s", "MB/s", "GB/s", "TB/s"};
    double number = bytes_a_second;
    size_t unit = 0;

    for (; number >= 999.5 && unit + 1 < COUNT_OF(units); unit++)
        number /= 1000;

    const int decimals = unit == 0 ? 0 : (number < 99.95) + (number < 9.995);

    snprintf(text, size, "%.*f %s", decimals, number, units[unit]);
}
