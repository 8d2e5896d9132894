/* The files in scenes/, compiled in by tools/embed.sh. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *text;
} Builtin;

/* In the order of scenes/order, whose first is the one to open on. */
extern const Builtin builtin_scenes[];
extern const size_t builtin_scene_count;
