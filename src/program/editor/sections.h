/* Adds and removes whole sections and lines of a scene, leaving the rest of its text unchanged. */
#pragma once

#include "scenefile/document.h"
#include "scenefile/scene.h"

/* A section that the editor can add. It has a visible effect without further editing. */
typedef struct {
    Kind kind;
    const char *name;
    const char *about;
    const char *lines;
    /* Extra sections that the preset needs, or NULL. Here and in `lines`, `@` is replaced by the
     * new section's name. */
    const char *helpers;
} Preset;

extern const Preset presets[];
extern const size_t preset_count;

/* Each function returns the new scene, or NULL with an error. A new section is appended to the
 * file. It gets the preset's name, plus a number if that name is taken. */
Scene *sections_add(const Scene *scene, const Preset *preset, Error *error);

/* Appends a copy of the section, with a number added to its name. */
Scene *sections_copy(const Scene *scene, const Section *section, Error *error);

/* Removes the section and the comment above it, and removes its name from every list. Sections that
 * are `like` it receive its lines. Fails if a formula or a value with `$NAME` would have to
 * change. */
Scene *sections_remove(const Scene *scene, const char *name, Error *error);

/* Removes a key's line, so that the key has its default or inherited value. `target` is written as
 * in --set. For a key inside a layer, this removes the layer's `set` lines for that key. */
Scene *sections_reset(const Scene *scene, const char *target, Error *error);
