/* Describes a change to a playing scene: which sections differ, and what must be updated for
 * each. */
#pragma once

#include "scene/defs.h"

#include <stdbool.h>
#include <stddef.h>

/* What must happen when a key changes during play, besides storing the new value. */
typedef enum {
    EFFECT_REBUILD = 1 << 0, /* the memory layout depends on the key, so rebuild the world */
    EFFECT_LAUNCH = 1 << 1,  /* restart a finished emitter, so that the change is visible */
    EFFECT_BURST = 1 << 2,   /* the same, but a permanent burst only grows or shrinks */
    EFFECT_PLACE = 1 << 3,   /* undo any move that an action made */
    EFFECT_TIMER = 1 << 4,
    EFFECT_RUNNING = 1 << 5,
    EFFECT_EVENTS = 1 << 6, /* earlier births and hits must not trigger the new event */
    EFFECT_TABLE = 1 << 7,  /* fill the curve's table again */
    EFFECT_FORM = 1 << 8,   /* rebuild the obstacle's pieces */

    /* Living particles get the new value. */
    EFFECT_LIFE = 1 << 9,
    EFFECT_MASS = 1 << 10,
    EFFECT_CHARGE = 1 << 11,
    EFFECT_GLYPH = 1 << 12,

    EFFECT_PHASE = 1 << 13, /* changing the key makes a cycle jump, so it cannot be scaled */
} KeyEffect;

typedef struct {
    size_t old_index; /* of the section of the same kind and name; NO_SECTION if it is new */
    bool changed;
    unsigned effects; /* KeyEffect bits of all the keys that differ */
} SectionDiff;

/* Sections are in the order of the new version. */
typedef struct {
    bool changed;
    bool in_place; /* the new values can overwrite the old, without any allocation */
    SectionDiff sections[KIND_COUNT][MAX_SECTIONS];
} SceneDiff;
