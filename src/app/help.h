/* The panel that lists the scene's actions and the keys. */
#pragma once

#include "app/pen.h"
#include "scene/defs.h"

/* `scroll` is the first row to show on a screen too small for all; it is brought into range. */
void help_draw(const char *name, const SceneDef *scene, int *scroll, const Pen *screen);
