/* --follow cpu and --follow memory: the level is the fraction in use. In a container, the fraction
 * is relative to the container's limit. */
#include "base/maths.h"
#include "counters/cgroup.h"
#include "counters/meter.h"
#include "follow/feed_kind.h"
#include "os/clock.h"

#include <stdio.h>

typedef struct {
    bool is_limited;
    Cgroup cgroup;
    Meter meter; /* of processor time */
    Rise rise;
} Load;

static bool read_usage(Load *load, CgroupResource resource, Usage *usage, Error *error)
{
    if (load->is_limited) {
        if (cgroup_usage(&load->cgroup, clock_now(), usage))
            return true;
        load->is_limited = false;
        load->meter = (Meter){0};
    }
    return resource == CGROUP_CPU ? counters_cpu("", usage, error)
                                  : counters_memory("", usage, error);
}

static bool sample_cpu(Load *load, Error *error)
{
    Usage time;

    if (!read_usage(load, CGROUP_CPU, &time, error))
        return false;
    meter_add(&load->meter, time);
    return true;
}

static void report(Load *load, double share, double seconds, FeedReading *reading)
{
    const float level = clamp((float)share, 0, 1);

    reading->levels = levels_all_at(level);
    reading->beats = rise_is_sharp(&load->rise, level, seconds);
    snprintf(reading->value, sizeof reading->value, "%.0f%%", 100 * (double)level);
}

static bool open_cpu(void *state, const FeedRequest *request, Error *error)
{
    Load *load = state;

    (void)request;
    load->is_limited = cgroup_find(&load->cgroup, "", CGROUP_CPU);
    return sample_cpu(load, error);
}

static void measure_cpu(void *state, double seconds, FeedReading *reading)
{
    Load *load = state;

    if (sample_cpu(load, &reading->notice))
        report(load, meter_rate(&load->meter), seconds, reading);
}

static bool open_memory(void *state, const FeedRequest *request, Error *error)
{
    Load *load = state;
    Usage bytes;

    (void)request;
    load->is_limited = cgroup_find(&load->cgroup, "", CGROUP_MEMORY);
    return read_usage(load, CGROUP_MEMORY, &bytes, error);
}

static void measure_memory(void *state, double seconds, FeedReading *reading)
{
    Usage bytes;

    if (read_usage(state, CGROUP_MEMORY, &bytes, &reading->notice))
        report(state, bytes.used / bytes.total, seconds, reading);
}

const FeedKind feed_cpu = {
    .name = "cpu",
    .level = LEVEL_CPU,
    .sample_gap = 0.1, /* there are only 100 ticks a second */
    .state_size = sizeof(Load),
    .open = open_cpu,
    .measure = measure_cpu,
};

const FeedKind feed_memory = {
    .name = "memory",
    .level = LEVEL_MEMORY,
    .sample_gap = 0.5, /* macOS may update its figures only twice a second */
    .state_size = sizeof(Load),
    .open = open_memory,
    .measure = measure_memory,
};
