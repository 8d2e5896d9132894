/* Adds and removes whole sections and lines of a scene, and leaves the rest of its text alone. */
#pragma once

#include "scenefile/document.h"
#include "scenefile/scene.h"

/* A section that the editor can add, and that does something at once. */
typedef struct {
    Kind kind;
    const char *name;
    const char *about;
    const char *lines;
    const char
        *helpers; /* whole sections that it needs, or NULL; in both, `@` stands for its name */
} Preset;

extern const Preset presets[];
extern const size_t preset_count;

/* Each gives the new scene, or NULL and an error. A new section comes last in the file. Its name is
 * the preset's, with a number if that is taken. */
Scene *sections_add(const Scene *scene, const Preset *preset, Error *error);

/* The copy has the section's own lines, and is named likewise. */
Scene *sections_copy(const Scene *scene, const Section *section, Error *error);

/* With the comment above it, and its name out of every list that has it. The sections that are
 * like it get its lines. It is refused if a formula, or a value with a `$NAME`, would have to
 * change. */
Scene *sections_remove(const Scene *scene, const char *name, Error *error);

/* So that the key has its default, or what it inherits. `target` is as in an assignment; inside a
 * layer, the lines that go are that layer's `set` lines. */
Scene *sections_reset(const Scene *scene, const char *target, Error *error);
