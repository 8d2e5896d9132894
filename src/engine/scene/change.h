/* A change to a scene that is playing: which sections differ, and what each needs. */
#pragma once

#include "scene/defs.h"

#include <stdbool.h>
#include <stddef.h>

/* What a change to a key takes while the scene plays, beyond writing the new value in its field. */
typedef enum {
    EFFECT_REBUILD = 1 << 0, /* it cannot change in place, since memory is laid out by it */
    EFFECT_LAUNCH = 1 << 1,  /* an emitter that has finished starts again, or it would not show */
    EFFECT_BURST = 1 << 2,   /* likewise, but a permanent burst just grows or shrinks */
    EFFECT_PLACE = 1 << 3,   /* it undoes an action's move */
    EFFECT_TIMER = 1 << 4,
    EFFECT_RUNNING = 1 << 5,
    EFFECT_EVENTS = 1 << 6, /* births and hits that are past must not start it */
    EFFECT_TABLE = 1 << 7,  /* the world keeps its curve in a table */
    EFFECT_FORM = 1 << 8,   /* an obstacle's pieces are made again */

    /* The particles that are alive are given the new value. */
    EFFECT_LIFE = 1 << 9,
    EFFECT_MASS = 1 << 10,
    EFFECT_CHARGE = 1 << 11,
    EFFECT_GLYPH = 1 << 12,

    EFFECT_PHASE = 1 << 13, /* a cycle jumps to where it would have been, so it cannot be scaled */
} KeyEffect;

typedef struct {
    size_t old_index; /* of the section of the same kind and name; NO_SECTION if it is new */
    bool changed;
    unsigned effects; /* of KeyEffect, for all its keys that differ */
} SectionDiff;

/* Sections are in the order of the new version. */
typedef struct {
    bool changed;
    bool in_place; /* the new values can be written over the old, and nothing allocated */
    SectionDiff emitters[MAX_SECTIONS], forces[MAX_SECTIONS], obstacles[MAX_SECTIONS],
        actions[MAX_SECTIONS], follows[MAX_SECTIONS], layers[MAX_SECTIONS], links[MAX_SECTIONS];
} SceneDiff;
