/* Draws an alarm over a finished frame: a red wash and a striped border. */
#pragma once

#include "cells/composite.h"

/* `reach` is how far the wash extends from the edges to the middle, from 0 to 1. `layers` are those
 * that the frame was typeset from; their text stays legible. */
void alarm_wash_draw(const CanvasLayer *layers, const View *view, float reach, Grid *grid);
