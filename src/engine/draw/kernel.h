/* Soft round shapes, which fall off from their centres. */
#pragma once

#include "draw/plane.h"
#include "scene/defs.h"

/* The table is indexed by the leading bits of the squared distance, as a float. That takes no
 * square root, and puts most entries near the centre, where the root changes fastest. */
enum { KERNEL_OCTAVES = 20, KERNEL_BITS = 9, KERNEL_SIZE = (KERNEL_OCTAVES << KERNEL_BITS) + 1 };

typedef struct {
    Falloff falloff;
    float weights[KERNEL_SIZE]; /* if linear; the smooth one takes less time to work out than to
                                   look up */
} Kernel;

void kernel_init(Kernel *kernel, Falloff falloff);

/* Paints an upright ellipse, given in samples. Returns the samples visited. */
size_t kernel_stamp(const Kernel *kernel, Plane *plane, Vec2 centre, Vec2 reach,
                    const Paint *paint);
