/* Reads a Linux container's use of CPU or memory, relative to the container's limit. */
#pragma once

#include "counters/counters.h"

#include <limits.h>

typedef enum { CGROUP_CPU, CGROUP_MEMORY } CgroupResource;

typedef struct {
    const char *root; /* as in counters.h */
    CgroupResource resource;
    double machine;      /* the whole machine's amount of the resource */
    bool is_unified;     /* control groups version 2 */
    char path[PATH_MAX]; /* within the hierarchy; "" is the root */
} Cgroup;

/* Finds the control group with the lowest limit among those that contain this process. Returns
 * false if no limit is below what the machine has. */
bool cgroup_find(Cgroup *cgroup, const char *root, CgroupResource resource);

/* For memory, the usage is in bytes. For CPU, `used` is the group's CPU seconds divided by its
 * limit, and `total` is `now`. Returns false if the limit has been removed. */
bool cgroup_usage(const Cgroup *cgroup, double now, Usage *usage);
