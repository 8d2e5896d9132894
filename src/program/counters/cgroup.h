/* A Linux container's use of the processors or the memory, against its own limit. */
#pragma once

#include "counters/counters.h"

#include <limits.h>

typedef enum { CGROUP_CPU, CGROUP_MEMORY } CgroupResource;

typedef struct {
    const char *root; /* as in counters.h */
    CgroupResource resource;
    double machine;      /* how much of it the whole machine has */
    bool is_unified;     /* of version 2 */
    char path[PATH_MAX]; /* from the top of the hierarchy, which is "" */
} Cgroup;

/* Finds the control group with the tightest limit among those that hold this process. False if none
 * allows less than the machine has. */
bool cgroup_find(Cgroup *cgroup, const char *root, CgroupResource resource);

/* For memory, bytes. For the processors, the seconds that the group has had of its whole allowance,
 * and `now`. False if the limit has been lifted. */
bool cgroup_usage(const Cgroup *cgroup, double now, Usage *usage);
