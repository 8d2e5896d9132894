/* Hides the jump where an animation loops. The show plays a little longer than the loop. Its first
 * frames are held back, and then faded in over its last frames. So the loop's last frame leads
 * straight into its first. */
#pragma once

#include "cells/grid.h"

/* A zeroed Seam passes every frame through unchanged. */
typedef struct {
    size_t loop_frames;
    size_t frames; /* the fade's length, which the show must play in addition */
    size_t played;
    Grid *opening; /* the frames that are held back */
    Grid mixed;
} Seam;

/* Returns false if memory runs out. Call seam_close in either case. */
bool seam_open(Seam *seam, size_t cols, size_t rows, size_t loop_frames, double fps);
void seam_close(Seam *seam);

/* Takes the show's next frame and gives the loop's, or NULL if that frame is held back. */
const Grid *seam_pass(Seam *seam, const Grid *frame);
