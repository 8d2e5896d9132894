/* The sections that the editor can add, each of which does something at once. */
#pragma once

#include "scenefile/keys.h"

typedef struct {
    Kind kind;
    const char *name;
    const char *about;
    const char *lines;
} Preset;

extern const Preset presets[];
extern const size_t preset_count;
