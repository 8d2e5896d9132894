/* Makes random frames, and checks that a screen shows a given frame. */
#pragma once

#include "base/random.h"
#include "cells/view.h"
#include "support/screen.h"

/* Puts `count` cells of every kind at random places, in the inks that the depth has. */
void random_frames_fill(Grid *grid, Random *random, ColorDepth depth, size_t count);

size_t screen_differences(Screen *screen, const Grid *grid);
