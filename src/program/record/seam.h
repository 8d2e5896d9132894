/* Hides the jump where an animation loops. The show is played a little longer than the loop lasts,
 * and its first frames are held back, to be faded in over its last. So the loop ends on the frame
 * before the one that it starts with. */
#pragma once

#include "cells/grid.h"

/* Zeroed, it lets every frame through as it is. */
typedef struct {
    size_t loop_frames;
    size_t frames; /* of the fade, and so that many more are to be played */
    size_t played;
    Grid *opening; /* the frames that are held back */
    Grid mixed;
} Seam;

/* False if memory runs out. Close it in either case. */
bool seam_open(Seam *seam, size_t cols, size_t rows, size_t loop_frames, double fps);
void seam_close(Seam *seam);

/* Takes the show's next frame and gives the loop's, or NULL if that frame is held back. */
const Grid *seam_pass(Seam *seam, const Grid *frame);
