/* The named inputs of a scene's formulas, as indices into FormulaScene.inputs. */
#pragma once

#include "scene/defs.h"

typedef enum {
    INPUT_WIDTH, /* of the screen, in units */
    INPUT_HEIGHT,
    INPUT_COLUMNS, /* of the screen, in cells */
    INPUT_ROWS,
    INPUT_POINTER_X,
    INPUT_POINTER_Y,
    INPUT_LEVELS,                                  /* one for each named Level */
    INPUT_FOLLOWS = INPUT_LEVELS + LEVEL_SPECTRUM, /* the factor of each [follow] section */
    INPUT_COUNT = INPUT_FOLLOWS + MAX_SECTIONS,
} SceneInputIndex;
