/* --follow network and --follow disk: the level is the bytes per second, in and out, relative to
 * their recent peak. */
#include "base/ascii.h"
#include "base/maths.h"
#include "counters/meter.h"
#include "counters/traffic.h"
#include "follow/feed_kind.h"
#include "follow/peak.h"
#include "os/clock.h"

#include <stdio.h>
#include <string.h>

#define SAMPLE_GAP (1.0 / METER_STEPS) /* so that the rate covers the last second */
#define LEAST_PEAK 1e6                 /* bytes a second; keeps the level of an idle machine low */

typedef struct {
    DeviceLister *list;
    char device[FEED_DEVICE_BYTES];
    size_t devices; /* the number of devices in the last sample */
    Meter meter;
    Peak peak;
    Rise rise;
} Throughput;

static bool read_device(FeedRequest *request, const char *name, Error *error)
{
    if (!*name || strlen(name) >= sizeof request->device)
        return error_set(error, "give a device's name after '=', as in network=eth0 or disk=sda");
    snprintf(request->device, sizeof request->device, "%s",
             starts_with(name, "/dev/") && name[strlen("/dev/")] ? name + strlen("/dev/") : name);
    return true;
}

/* When a device appears or disappears, the total jumps by its whole count. That step is ignored. */
static bool sample(Throughput *throughput, Error *error)
{
    Traffic traffic = {0};
    const bool is_read = traffic_read(throughput->list, "", throughput->device, &traffic, error);

    if (traffic.devices != throughput->devices)
        throughput->meter.begun = false;
    throughput->devices = traffic.devices;
    meter_add(&throughput->meter, (Usage){traffic.bytes, clock_now()});
    return is_read;
}

static bool start(Throughput *throughput, DeviceLister *list, const char *device, Error *error)
{
    throughput->list = list;
    snprintf(throughput->device, sizeof throughput->device, "%s", device);
    return sample(throughput, error);
}

static bool open_network(void *state, const FeedRequest *request, Error *error)
{
    return start(state, counters_network, request->device, error);
}

static bool open_disk(void *state, const FeedRequest *request, Error *error)
{
    return start(state, counters_disks, request->device, error);
}

static void measure(void *state, double seconds, FeedReading *reading)
{
    Throughput *throughput = state;

    sample(throughput, &reading->notice);

    const double rate = meter_rate(&throughput->meter);
    const double peak = peak_follow(&throughput->peak, fmax(rate, LEAST_PEAK), seconds);
    const float level = (float)(rate / peak);

    reading->levels = levels_all_at(level);
    reading->beats = rise_is_sharp(&throughput->rise, level, seconds);
    traffic_format(rate, reading->value, sizeof reading->value);
}

const FeedKind feed_network = {
    .name = "network",
    .level = LEVEL_NETWORK,
    .sample_gap = SAMPLE_GAP,
    .state_size = sizeof(Throughput),
    .read_argument = read_device,
    .open = open_network,
    .measure = measure,
};

const FeedKind feed_disk = {
    .name = "disk",
    .level = LEVEL_DISK,
    .sample_gap = SAMPLE_GAP,
    .state_size = sizeof(Throughput),
    .read_argument = read_device,
    .open = open_disk,
    .measure = measure,
};
