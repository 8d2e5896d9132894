/* --follow cpu and --follow memory: the share in use. */
#include "base/maths.h"
#include "follow/counters.h"
#include "follow/feed_kind.h"
#include "os/clock.h"
#include "os/ready.h"

#include <stdio.h>

#define SAMPLE_GAP 0.05  /* seconds; every other frame, at the usual rate */
#define FIRST_SAMPLE 0.1 /* seconds of processor time that the first frame shows */
#define CPU_SECONDS 0.2  /* over which ticks are averaged, since there are only 100 a second */

typedef struct {
    double sampled; /* when, on the real clock, which is the only one that counters know */
    Usage ticks;    /* at that time */
    Usage recent;
    Rise rise;
} Load;

/* Seconds since the last sample, if the next is due; otherwise 0. */
static double take_turn(Load *load)
{
    const double now = clock_now();
    const double seconds = now - load->sampled;

    if (seconds < SAMPLE_GAP)
        return 0;
    load->sampled = now;
    return seconds;
}

static void report(Load *load, double seconds, FeedReading *reading)
{
    const Usage *recent = &load->recent;
    const float level = recent->total > 0 ? clamp((float)(recent->used / recent->total), 0, 1) : 0;

    reading->levels = levels_all_at(level);
    reading->beats = rise_is_sharp(&load->rise, level, seconds);
    snprintf(reading->value, sizeof reading->value, "%.0f%%", 100 * (double)level);
}

static bool open_cpu(void *state, const FeedRequest *request, Error *error)
{
    Load *load = state;

    (void)request;
    load->sampled = clock_now();
    if (!counters_cpu(&load->ticks, error))
        return false;
    ready_wait(NULL, 0, FIRST_SAMPLE);
    return true;
}

static void measure_cpu(void *state, double frame_seconds, FeedReading *reading)
{
    Load *load = state;
    const double seconds = take_turn(load);
    const double kept = CPU_SECONDS / (CPU_SECONDS + seconds);
    Usage ticks;

    (void)frame_seconds;
    if (seconds == 0 || !counters_cpu(&ticks, &reading->notice))
        return;
    if (ticks.total > load->ticks.total) { /* macOS's counters wrap */
        load->recent.used = load->recent.used * kept + (ticks.used - load->ticks.used);
        load->recent.total = load->recent.total * kept + (ticks.total - load->ticks.total);
    }
    load->ticks = ticks;
    report(load, seconds, reading);
}

static bool open_memory(void *state, const FeedRequest *request, Error *error)
{
    Load *load = state;

    (void)request;
    return counters_memory(&load->recent, error);
}

static void measure_memory(void *state, double frame_seconds, FeedReading *reading)
{
    Load *load = state;
    const double seconds = take_turn(load);

    (void)frame_seconds;
    if (seconds > 0 && counters_memory(&load->recent, &reading->notice))
        report(load, seconds, reading);
}

const FeedKind feed_cpu = {.name = "cpu",
                           .level = LEVEL_CPU,
                           .state_size = sizeof(Load),
                           .open = open_cpu,
                           .measure = measure_cpu};
const FeedKind feed_memory = {.name = "memory",
                              .level = LEVEL_MEMORY,
                              .state_size = sizeof(Load),
                              .open = open_memory,
                              .measure = measure_memory};
