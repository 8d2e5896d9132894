/* How much of each pixel of a cell a character covers. */
#pragma once

#include <stdint.h>

enum { CELL_WIDTH = 8, CELL_HEIGHT = 16 };
enum { COVER_HALF = 128, COVER_FULL = 255 };

typedef struct {
    uint8_t cover[CELL_HEIGHT][CELL_WIDTH];
} Stencil;

/* In pixels. The right and the bottom are just outside it. */
typedef struct {
    int left, top, right, bottom;
} PixelBox;

static inline void stencil_fill(Stencil *stencil, PixelBox box, uint8_t cover)
{
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++)
            stencil->cover[y][x] = cover;
}
