/* The files in scenes/, compiled in by tools/embed.sh. */
#pragma once

#include <stddef.h>

typedef struct {
    const char *name;
    const char *text;
} Builtin;

/* In the order of scenes/order. The first is the default scene. */
extern const Builtin builtin_scenes[];
extern const size_t builtin_scene_count;
