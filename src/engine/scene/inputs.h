/* The numbers that a scene gives its formulas by name, as indices in FormulaScene.inputs. */
#pragma once

#include "scene/defs.h"

typedef enum {
    INPUT_WIDTH, /* of the screen, in units */
    INPUT_HEIGHT,
    INPUT_COLUMNS, /* and in cells */
    INPUT_ROWS,
    INPUT_POINTER_X,
    INPUT_POINTER_Y,
    INPUT_LEVELS,                                  /* one for each named Level */
    INPUT_FOLLOWS = INPUT_LEVELS + LEVEL_SPECTRUM, /* the factor of each [follow] section */
    INPUT_COUNT = INPUT_FOLLOWS + MAX_SECTIONS,
} SceneInputIndex;
