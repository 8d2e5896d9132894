/* The numbers of a scene, one by one, for an editor to show and nudge. */
#pragma once

#include "base/buffer.h"
#include "base/error.h"
#include "scenefile/scene.h"

#include <stdbool.h>
#include <stddef.h>

/* One number in one key's value: `speed = 1..2` has two. Its strings last as long as its list. */
typedef struct {
    const char *kind;    /* "scene", "emitter", "force" or "action" */
    const char *section; /* "scene", or the section's own name */
    const char *key;
    const char *value; /* the key's whole value, as the file or the default has it */
    size_t start;      /* the number is these bytes of `value` */
    size_t length;
    size_t part;      /* which of the value's numbers it is, from 0 */
    const char *unit; /* such as "seconds"; may be empty */
    const char *help; /* one line */
    bool in_file;     /* otherwise the value is the default */

    double least, most; /* what the number may be */
    double finest_step; /* which it takes near 0 */
    bool steps_evenly;  /* otherwise its steps grow with it */
} Knob;

/* Section by section in the order of the file, and key by key in a fixed order, so that a nudge
 * moves no knob. A default that has no effect in its section is left out; a nudge can bring one
 * into play, so find the chosen knob again with knobs_find. */
typedef struct {
    size_t count;
    Knob *knobs;
    Scene *scene; /* a copy, which holds their strings */
} Knobs;

/* The list needs the scene no longer. If it fails, the list is empty. */
bool knobs_list(Knobs *knobs, const Scene *scene, Error *error);
void knobs_free(Knobs *knobs);

/* The index of the knob with the same section, key and part, or `count` if there is none. */
size_t knobs_find(const Knobs *knobs, const Knob *like);

/* Replaces the buffer's bytes with the `SECTION.KEY=VALUE`, for scene_with, that moves the number
 * up by `steps` (down if negative), as far as its range allows. A step suits the number's size. */
void knob_nudge(const Knob *knob, int steps, Buffer *assignment);
